package expr

import (
	"maps"
	"strings"
	"sync"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Names holds what a scenario declares, which is what its checks may name.
type Names struct {
	Scheduler schedulers.Kind

	Apps, Users, Nodes, Labels, ResourceTypes []string

	Queues          []string // full paths
	MayCreateQueues bool
}

// domain holds the strings that a name or a state can be.
type domain struct {
	noun       string
	members    []string
	isMember   map[string]bool
	byLastName map[string][]string // of queues
	open       bool                // others may come
}

func newDomain(noun string, members ...string) *domain {
	d := &domain{noun: noun, members: members, isMember: make(map[string]bool, len(members))}
	for _, member := range members {
		d.isMember[member] = true
	}
	return d
}

func queueNames(paths []string) *domain {
	d := newDomain("queue", paths...)
	d.byLastName = map[string][]string{}
	for path := range d.isMember {
		last := dotted.Last(path)
		d.byLastName[last] = append(d.byLastName[last], path)
	}
	return d
}

// has reports whether name stands for one member, or may later.
func (d *domain) has(name string) bool {
	return d.isMember[name] || len(d.byLastName[name]) == 1 || d.open && len(d.byLastName[name]) == 0
}

// refuse says why a name stands for no member.
func (d *domain) refuse(name string) *problem {
	if d.byLastName == nil || strings.Contains(name, ".") {
		return unknown(d.noun, name, d.members)
	}
	var lastNames, namesakes []string
	for _, path := range d.members {
		last := dotted.Last(path)
		if lastNames = append(lastNames, last); last == name {
			namesakes = append(namesakes, path)
		}
	}
	if len(namesakes) > 1 {
		return mistake("Ambiguous queue name", "%q may mean %s or %s. Give the full path: queue[%[2]q].", name, namesakes[0], namesakes[1])
	}
	return unknown(d.noun, name, lastNames)
}

// schema is the shape of the state. The values come from the judge's view,
// whose tests hold the two together.
type schema struct {
	names *Names
	roots map[string]*shape
}

var (
	queueStates = newDomain("queue state", "RUNNING", "DRAINING", "STOPPED")
	appStates   = newDomain("app state",
		"NEW", "NEW_SAVING", "SUBMITTED", "ACCEPTED", "RUNNING", "FINAL_SAVING", "FINISHING", "FINISHED", "FAILED", "KILLING", "KILLED")
	nodeStates = newDomain("node state",
		"NEW", "RUNNING", "UNHEALTHY", "DECOMMISSIONING", "DECOMMISSIONED", "LOST", "REBOOTED", "SHUTDOWN")
)

// outline holds the parts of the state's shape in which no name occurs but those of resource types.
type outline struct {
	app, node, queue, partition fields
	user, cluster               *shape
}

var plainOutline = sync.OnceValue(func() *outline { return newOutline(nil) })

func newOutline(resourceTypes []string) *outline {
	resource := recordOf(fields{}.numbers("memory", "vcores").numbers(resourceTypes...))
	gauges := func() fields {
		return fields{}.all(resource, "allocated", "available", "pending", "reserved").
			numbers("allocated_containers", "pending_containers", "reserved_containers")
	}
	share := func(metrics fields) fields {
		return fields{"metrics": recordOf(metrics)}.
			all(resource, "used", "am_used", "am_limit", "effective_capacity", "effective_maximum", "user_limit", "user_am_limit")
	}
	return &outline{
		app: fields{
			"state": oneOf(appStates), "diagnostics": textShape, "used": resource, "headroom": resource,
			"priority": numberShape, "expires_at": {kind: number | null},
			"report": recordOf(fields{}.all(resource, "used", "reserved", "needed").
				numbers("used_containers", "reserved_containers", "memory_seconds", "vcore_seconds", "queue_percent", "cluster_percent")),
		}.numbers("attempt", "pending_containers", "requested", "received", "cluster_nodes", "wait_time", "run_time", "preempted"),
		node: fields{"state": oneOf(nodeStates)}.all(resource, "total", "allocated", "available").numbers("num_containers"),
		queue: share(gauges().numbers("apps_submitted", "apps_pending", "apps_running", "apps_completed", "apps_killed", "apps_failed", "preempted_containers")).
			all(resource, "fair_share", "maximum_allocation").numbers("num_containers", "num_apps").
			all(oneOf(queueStates), "state").all(booleanShape, existsFigure),
		partition: share(gauges()),
		user:      recordOf(fields{}.all(resource, "used", "am_used")),
		cluster:   recordOf(fields{"total": resource}.numbers("rejected_proposals", "pending_proposals")),
	}
}

func newSchema(names *Names) *schema {
	o := plainOutline()
	if len(names.ResourceTypes) > 0 {
		o = newOutline(names.ResourceTypes)
	}
	apps, nodes, queues := newDomain("app", names.Apps...), newDomain("node", names.Nodes...), queueNames(names.Queues)
	users := newDomain("user", names.Users...)
	queues.open = names.MayCreateQueues
	placed := func() fields { return fields{"node": oneOf(nodes)}.numbers("memory", "vcores", "priority") }
	containers := listOf(recordOf(placed().numbers("id", "attempt", "request_id").all(booleanShape, "am")))
	app, node := maps.Clone(o.app).all(containers, "containers", "marked", "killable"), maps.Clone(o.node)
	app["queue"], app["user"], app["reserved"] = oneOf(queues), oneOf(users), listOf(recordOf(placed()))
	node["reserved_for"] = &shape{kind: text | null, domain: apps}
	return &schema{names, fields{
		"app":     byName(apps, recordOf(app)),
		"node":    byName(nodes, recordOf(node)),
		"queue":   byName(queues, o.queueShape(names, users)),
		"cluster": o.cluster,
		"now":     numberShape,
	}}
}

func (o *outline) queueShape(names *Names, users *domain) *shape {
	queue, partition := maps.Clone(o.queue), maps.Clone(o.partition)
	queue["user"], partition["user"] = byName(users, o.user), byName(users, o.user)
	queue["partition"] = byName(newDomain("partition", append([]string{""}, names.Labels...)...), recordOf(partition))
	for _, figure := range lackingFigures[names.Scheduler] {
		queue[figure] = queue[figure].lacked(figure + " under the " + string(names.Scheduler) + " scheduler")
	}
	return recordOf(queue)
}

// lackingFigures lists what no queue of a scheduler has. What depends on the
// queue or the release shows only in the run.
var lackingFigures = map[schedulers.Kind][]string{
	schedulers.Capacity: {"fair_share"},
	schedulers.Fair:     {"partition", "num_containers", "user", "user_limit", "user_am_limit"},
	schedulers.FIFO:     {"partition", "num_containers", "user", "user_limit", "user_am_limit", "am_used", "am_limit", "fair_share"},
}

type fields map[string]*shape

func (f fields) all(s *shape, names ...string) fields {
	for _, name := range names {
		f[name] = s
	}
	return f
}

func (f fields) numbers(names ...string) fields { return f.all(numberShape, names...) }

func recordOf(f fields) *shape { return &shape{kind: object, fields: f, ofState: true} }

func byName(names *domain, entity *shape) *shape {
	return &shape{kind: object, element: entity, domain: names, ofState: true}
}

func oneOf(d *domain) *shape { return &shape{kind: text, domain: d} }
