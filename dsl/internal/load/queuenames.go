package load

import (
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

const defaultQueue = "root." + scenario.DefaultQueue

// queueIndex holds every queue of the file: those of blocks, of raw keys and
// of refreshes.
type queueIndex struct {
	paths    []string
	isParent map[string]bool // has every path
	byName   map[string][]string

	// mayCreate is set if a key lets the CapacityScheduler create queues.
	mayCreate bool
}

func (q *queueIndex) has(path string) bool {
	_, found := q.isParent[path]
	return found
}

func (q *queueIndex) add(path string) {
	if q.has(path) {
		return
	}
	if q.isParent == nil {
		q.isParent, q.byName = map[string]bool{}, map[string][]string{}
	}
	name := path
	if dot := strings.LastIndexByte(path, '.'); dot >= 0 {
		q.add(path[:dot])
		q.isParent[path[:dot]], name = true, path[dot+1:]
	}
	q.isParent[path] = false
	q.paths, q.byName[name] = append(q.paths, path), append(q.byName[name], path)
}

// spellings lists the ways to name the queues, in the manner of given.
func (q *queueIndex) spellings(given string) []string {
	if strings.Contains(given, ".") {
		return q.paths
	}
	names := make([]string, 0, len(q.paths))
	for _, path := range q.paths {
		if name := dotted.Last(path); len(q.byName[name]) == 1 {
			names = append(names, name)
		} else {
			names = append(names, path)
		}
	}
	return names
}

func (l *loader) declareQueue(path string, place hcl.Range) {
	if len(path) > hadoopconf.MaxPathLength || strings.Count(path, ".") > hadoopconf.MaxQueueDepth {
		l.add(mistake("Scenario too large", "Queues may nest %d deep, and a full path may have %d bytes.", hadoopconf.MaxQueueDepth, hadoopconf.MaxPathLength), place)
		l.stopped = true
	}
	if l.full() {
		return
	}
	before := len(l.queues.paths)
	l.queues.add(path)
	l.spend(&l.quota.queues, int64(len(l.queues.paths)-before), maxQueues, "queues", place)
}

// declareDefaultQueue adds the queue that there is when the file names none.
func (l *loader) declareDefaultQueue() {
	if scheduler := l.tree.Cluster.Scheduler; scheduler == schedulers.FIFO || scheduler == schedulers.Capacity && !l.queues.isParent["root"] {
		l.queues.add(defaultQueue)
		l.blockQueues = append(l.blockQueues, defaultQueue)
	}
}

// queueUse is a queue's name in an app or a move. It is resolved last, since a
// later refresh may add the queue.
type queueUse struct {
	name    string
	place   hcl.Range
	user    string // an app's; empty for a move
	lenient bool
	set     func(path string)
}

var queueReference = spelt(`[\pL\pM\pN_.-]+`, "A queue is given by its full path or its last name, of letters, digits, hyphens and underscores.")

func (l *loader) resolveQueues() {
	if l.full() {
		return
	}
	var created []queueUse
	for _, use := range l.queueUses {
		path, wrong := l.resolveQueue(use)
		if l.tree.Cluster.Scheduler == schedulers.Fair && use.user != "" {
			if path, wrong = l.placeInFair(use.name, path, wrong); !l.queues.has(path) {
				created = append(created, queueUse{name: fairPath(path, use.user), place: use.place})
			}
		}
		if use.user != "" && use.name == scenario.DefaultQueue && l.placesByUser {
			path, wrong = use.name, nil // to a rule, this means that the app names no queue
		}
		if wrong == nil || !wrong.warning || !use.lenient {
			l.add(wrong, use.place)
		}
		use.set(path)
	}
	l.checkKeyUses()
	for _, queue := range created {
		l.declareQueue(queue.name, queue.place)
	}
	if l.tree.Cluster.Scheduler == schedulers.Fair && len(l.queues.byName[scenario.DefaultQueue]) == 0 {
		l.queues.add(defaultQueue) // most releases create it at the start
	}
}

func (l *loader) resolveQueue(use queueUse) (string, *problem) {
	paths := l.queues.byName[use.name]
	if l.queues.has(use.name) {
		paths = []string{use.name}
	}
	switch {
	case len(paths) > 1:
		const mostShown = 5
		return paths[0], mistake("Ambiguous queue", "More than one queue is named %s: %s. Write the full path.",
			quote(use.name), strings.Join(paths[:min(len(paths), mostShown)], ", "))
	case len(paths) == 1 && l.queues.isParent[paths[0]]:
		return paths[0], caution("Not a leaf queue", "%s has queues below it, so Hadoop will not put an app there.", paths[0])
	case len(paths) == 1:
		return paths[0], nil
	case l.queues.mayCreate || l.inDoubt(use.name):
		return use.name, nil
	}
	unknown := caution("Unknown queue", "No queue is named %s, so the name goes to Hadoop as it is.", quote(use.name))
	unknown.hint = func(r *report) string { return r.hint(use.name, l.queues.spellings(use.name)) }
	return use.name, unknown
}

// placeInFair corrects an app's path for the default queue, which Fair always
// has. It reads the bare name default as "no queue", and then picks one by
// user. That is only what the file wants if it sets the key that says so.
func (l *loader) placeInFair(name, path string, wrong *problem) (string, *problem) {
	switch {
	case name == scenario.DefaultQueue && l.placesByUser:
		return name, nil
	case !l.queues.has(path) && (name == scenario.DefaultQueue || name == defaultQueue):
		return defaultQueue, nil
	}
	return path, wrong
}

// fairPath returns the queue that the FairScheduler creates for a name.
func fairPath(name, user string) string {
	if name == scenario.DefaultQueue {
		name = strings.ReplaceAll(user, ".", "_dot_")
	}
	return "root." + strings.TrimPrefix(name, "root.")
}

// noteQueueKey learns of queues from a raw key.
func (l *loader) noteQueueKey(match keys.Match, value string, place hcl.Range) {
	l.notePlacementKey(match, value)
	if !match.ReadBy(l.tree.Cluster.Scheduler) || match.Pattern != keys.QueuePrefix+"queues" {
		return
	}
	for name := range strings.SplitSeq(value, ",") {
		if _, wrong := queueName.check(name); value != "" && l.add(wrong, place) {
			l.declareQueue(match.Queue+"."+name, place)
			l.blockQueues = append(l.blockQueues, match.Queue+"."+name)
		}
	}
}

// notePlacementKey learns whether Hadoop may create queues, or pick them.
func (l *loader) notePlacementKey(match keys.Match, value string) {
	if match.ReadBy(l.tree.Cluster.Scheduler) && keys.HoldsRules(match.Pattern) && value != "" {
		l.placesByUser = true
	}
	if !match.ReadBy(l.tree.Cluster.Scheduler) || value != "true" {
		return
	}
	switch strings.TrimPrefix(match.Pattern, keys.QueuePrefix) {
	case "auto-create-child-queue.enabled", "auto-queue-creation-v2.enabled":
		l.queues.mayCreate = true
	case "yarn.scheduler.fair.user-as-default-queue":
		l.placesByUser = true
	}
}
