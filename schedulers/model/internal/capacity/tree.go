package capacity

import (
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// loadQueues mirrors CapacitySchedulerQueueManager.initializeQueues.
func (s *scheduler) loadQueues() {
	s.directory, s.configuredLabels = directory{}, s.labelsByQueue()
	s.configuredWeights, s.templates = s.weightsByQueue(), s.templatesByPath()
	s.root = s.parse(nil, rootName, s.directory)
	s.index()
	if s.startedLegacy = s.legacy(); s.has(release.QueuesSizeThemselves) {
		s.clusterChanged()
	}
	s.publishACLs()
	s.loadRules()
}

// parse builds a queue and all below it from the configuration, and enters them
// in a directory. Mirrors CapacitySchedulerQueueManager.parseQueue.
func (s *scheduler) parse(parent *queue, name string, into directory) *queue {
	q := s.newQueue(parent, name)
	childNames := q.childNames()
	live := s.directory[q.path]
	q.managed = q.switchedOn(legacySwitch)
	if len(childNames) == 0 && !q.managed && !q.switchedOn(flexibleSwitch) && (live == nil || live.leaf != nil || !live.dynamic) {
		if parent == nil {
			java.Throw("IllegalStateException", "Queue configuration missing child queue names for root")
		}
		q.leaf = newLeaf(q)
	}
	if q.configure(); q.managed {
		q.manage()
	}
	if len(childNames) > 0 {
		children := make([]*queue, len(childNames))
		for i, childName := range childNames {
			children[i] = s.parse(q, childName, into)
		}
		q.checkSums(children)
		q.setChildren(children)
	}
	if namesake := into[q.id()]; namesake != nil && namesake.leaf != nil && q.leaf != nil && !s.has(release.QueuesByPath) {
		java.Throw("IOException", "Two leaf queues were named %s. Leaf queue names must be distinct", name)
	}
	into[q.id()] = q
	return q
}

// childNames gives up on names through which one path could be reached twice,
// since a few such keys would make a tree of any size.
func (q *queue) childNames() []string {
	names, seen := q.own().List("queues"), map[string]bool{}
	for _, name := range names {
		if seen[name] || strings.Contains(name, ".") {
			panic(conf.Unsupported("a repeated or dotted queue name (%q in %s)", name, q.key("queues")))
		}
		seen[name] = true
	}
	return names
}

// newQueue returns a queue that shares the metrics of the live one that it
// stands for, and so overwrites their available resources as it is configured.
func (s *scheduler) newQueue(parent *queue, name string) *queue {
	q := &queue{s: s, name: name, path: name, parent: parent}
	var parentMetrics *core.Metrics
	if parent != nil {
		q.path, parentMetrics = parent.path+"."+name, parent.metrics
	}
	q.addShares(core.Partition(len(s.cluster.Partitions) - 1))
	q.allowsZeroSum = q.own().Bool("allow-zero-capacity-sum", false)
	if live := s.directory[q.id()]; live != nil {
		q.metrics = live.metrics
	} else if q.metrics = s.metrics[q.path]; q.metrics == nil {
		q.metrics = s.cluster.NewMetrics(parentMetrics)
		s.cluster.CountPartitions(q.metrics)
		s.metrics[q.path] = q.metrics
	}
	return q
}

func newLeaf(q *queue) *leaf {
	l := &leaf{queue: q}
	l.members = map[string]*member{}
	l.present.Concurrent = true
	l.waiting, l.active = appOrder{s: q.s}, appOrder{s: q.s, activated: true}
	return l
}
