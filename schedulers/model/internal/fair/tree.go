package fair

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// fullPath mirrors QueueManager.ensureRootPrefix.
func fullPath(name string) string {
	if name == rootPath || strings.HasPrefix(name, rootPath+".") {
		return name
	}
	return rootPath + "." + name
}

func isBelowDefault(path string) bool { return strings.HasPrefix(path, defaultPath+".") }

func (s *scheduler) leafNamed(name string) *queue {
	if q := s.queues[fullPath(name)]; q != nil && q.leaf {
		return q
	}
	return nil
}

// leaves yields the leaf queues in order of creation.
func (s *scheduler) leaves(yield func(*queue) bool) {
	for _, listed := range s.listed {
		if q := listed.(*queue); q.leaf && !yield(q) {
			return
		}
	}
}

// ensureQueue returns the queue with that path, of whichever kind, making it
// and its ancestors if need be. It returns nil below a leaf, or where policies
// forbid it. Mirrors QueueManager.getQueue and createNewQueues.
func (s *scheduler) ensureQueue(path string, leaf bool) *queue {
	if q := s.queues[path]; q != nil || path == "" {
		return q
	}
	parent := s.ensureQueue(dotted.Parent(path), false)
	if parent == nil || parent.leaf {
		return nil
	}
	policy := s.allocation.defaults.policy
	if s.has(release.FairChecksPolicyTree) {
		policy = s.allocation.limitsOf(path).policy
		if !parent.policy.allowsChild(policy) || !leaf && policy == fifoPolicy {
			return nil
		}
	}
	q := s.newQueue(path, parent, leaf)
	q.adopt(policy)
	return q
}

func (s *scheduler) newQueue(path string, parent *queue, leaf bool) *queue {
	q := &queue{parent: parent, leaf: leaf, dynamic: true, lastAtMinShare: s.cluster.Now, lastAtFairShare: s.cluster.Now, metrics: s.metricsOf(path, parent)}
	q.queue, q.name = q, path
	q.sortsInPlace = leaf && !s.has(release.FairSkipsSatisfiedApps) || !leaf && !s.has(release.FairQueuesInTreeSet)
	s.applyLimits(q)
	s.queues[path], s.listed, s.cluster.Touched.AllQueues = q, append(s.listed, q), true
	if parent != nil {
		parent.ranking.add(&q.contender)
	}
	return q
}

// adopt sets the policy, but for fifo on a parent.
// Mirrors FSParentQueue.setPolicy of 2.7.2.
func (q *queue) adopt(p policy) {
	if q.leaf || p != fifoPolicy {
		q.policy = p
	}
}

// illegalName says what is wrong with the parts of a path that do not exist
// yet. Mirrors QueueManager.buildNewQueueList.
func (s *scheduler) illegalName(path string) (complaint string) {
	if !s.has(release.FairChecksQueueNames) {
		return ""
	}
	for rest := path; s.queues[rest] == nil; rest = dotted.Parent(rest) {
		offset := len(dotted.Parent(rest)) + 1
		if part := rest[offset:]; part == "" || part != strings.TrimSpace(part) {
			return fmt.Sprintf("Illegal node name at offset %d for queue name %s", offset, path)
		}
	}
	return ""
}

// obstacleTo returns the queue that has to go before one of this kind can be
// made at that path, or nil. Mirrors QueueManager.removeEmptyIncompatibleQueues.
func (s *scheduler) obstacleTo(path string, leaf bool) *queue {
	if path == rootPath || isBelowDefault(path) {
		return nil
	}
	if q := s.queues[path]; q != nil {
		if q.leaf != leaf {
			return q
		}
		return nil
	}
	for above := dotted.Parent(path); above != ""; above = dotted.Parent(above) {
		if q := s.leafNamed(above); q != nil {
			return q
		}
	}
	return nil
}

// removeQueue mirrors QueueManager.removeQueue.
func (s *scheduler) removeQueue(q *queue) {
	q.walk(func(gone *queue) {
		delete(s.queues, gone.name)
		s.listed = without(s.listed, core.Queue(gone))
	})
	q.parent.ranking.remove(&q.contender)
	s.cluster.Touched.AllQueues = true
}

// removeIdleQueues removes the dynamic queues that hold nothing, from the
// bottom up. Mirrors QueueManager.removeEmptyDynamicQueues.
func (s *scheduler) removeIdleQueues(q *queue) (removed bool) {
	bare := q.leaf || len(q.ranking.members) == 0
	for _, child := range slices.Collect(q.children) {
		bare = s.removeIdleQueues(child) || bare
	}
	if removed = bare && q.dynamic && q.isEmpty(); removed {
		s.removeQueue(q)
	}
	return removed
}
