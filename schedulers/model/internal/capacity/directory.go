package capacity

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const rootName = "root"

// directory finds queues by id. Mirrors CSQueueStore.
type directory map[string]*queue

// id is what the release calls the queue: its path, or its last name.
func (q *queue) id() string {
	if q.s.has(release.QueuesByPath) {
		return q.path
	}
	return q.name
}

// ids lists the directory in the order of Hadoop's hash map.
func (d directory) ids() []string { return java.HashOrder(slices.Sorted(maps.Keys(d))) }

// find returns the queue with that id, or else the only one with that last name.
func (s *scheduler) find(name string) *queue {
	if q := s.directory[name]; q != nil {
		return q
	}
	if namesakes := s.namesakes[name]; len(namesakes) == 1 {
		return namesakes[0]
	}
	return nil
}

// index lists the queues anew, after the tree or the directory has changed.
func (s *scheduler) index() {
	defer s.disownLeaves(s.paths)
	for _, namesakes := range s.namesakes {
		for _, q := range namesakes {
			q.numNamesakes = 0
		}
	}
	s.listing, s.paths, s.namesakes = make([]core.Queue, 0, len(s.directory)), map[string]*queue{}, map[string][]*queue{}
	s.onlyFractions, s.cluster.Touched.AllQueues = s.legacy(), true
	s.root.walk(func(q *queue) {
		s.listing, s.paths[q.path] = append(s.listing, q), q
		s.onlyFractions = s.onlyFractions && !q.absolute && !q.managed
	})
	for _, q := range s.directory {
		s.namesakes[q.name] = append(s.namesakes[q.name], q)
	}
	for _, q := range s.directory {
		q.numNamesakes = len(s.namesakes[q.name])
	}
}

// countNamesakes counts the queues of the directory that have this one's last name.
func (q *queue) countNamesakes() int {
	if q.numNamesakes > 0 {
		return q.numNamesakes
	}
	return len(q.s.namesakes[q.name])
}

// disownLeaves finds the leaves that have left the tree. A refresh may take one
// out with its applications, whose AMs an observer then finds in no queue.
func (s *scheduler) disownLeaves(earlier map[string]*queue) {
	var gone []string
	for path, q := range earlier {
		if q.leaf != nil && s.paths[path] != q {
			gone = append(gone, path)
		}
	}
	slices.Sort(gone)
	for _, path := range gone {
		active := &earlier[path].leaf.active
		active.activated = false
		for _, a := range active.attempts {
			a.countActive(-1)
		}
	}
}

// hidden reports whether q's id leads to another queue. Where ids are last
// names, a parent may share one, and the queue that was parsed last has it.
// Mirrors CapacityScheduler.parseQueue.
func (q *queue) hidden() bool {
	if q.s.has(release.QueuesByPath) {
		return false
	}
	listed := q.s.directory[q.name]
	return listed != nil && listed.path != q.path
}

// QueueName leaves a hidden queue its path, so that an app is refused rather
// than sent to the namesake.
func (s *scheduler) QueueName(path string) string {
	if q := s.paths[path]; q != nil && !q.hidden() {
		return q.id()
	}
	return path
}

func (s *scheduler) QueueInfo(name string) (core.QueueInfo, bool) {
	q := s.find(name)
	if q == nil {
		return core.QueueInfo{}, false
	}
	return core.QueueInfo{Name: q.name, Labels: q.labels, DefaultLabel: q.defaultLabel}, true
}

// MaximumAllocation mirrors CapacityScheduler.getMaximumResourceCapability.
func (s *scheduler) MaximumAllocation(name string) resource {
	if q := s.find(name); q != nil && q.leaf != nil {
		return q.leaf.largestAllocation()
	}
	return s.cluster.MaximumAllocation()
}

func (l *leaf) largestAllocation() resource {
	if l.s.has(release.NodesCapQueueAllocation) {
		return calc.ComponentMin(l.maximumAllocation, l.s.cluster.MaximumAllocation())
	}
	return l.maximumAllocation
}
