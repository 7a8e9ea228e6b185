package fair

import (
	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
)

const (
	rootPath    = "root"
	defaultName = "default"
	defaultPath = rootPath + "." + defaultName
)

// A queue mirrors FSLeafQueue and FSParentQueue. Its name is its full path.
type queue struct {
	contender
	parent  *queue
	leaf    bool
	dynamic bool // not declared, or no longer
	metrics *metrics

	policy         policy
	maximum        bound
	maxShare       resource // what maximum comes to
	maxContainer   *resource
	maxRunningApps int
	maxAMShare     float32
	terms          terms

	demands      demands
	even         evenShare
	outlook      outlook
	ranking      ranking
	sortsInPlace bool // ordering the members reorders Hadoop's own list

	runnableBelow                   int        // parents only
	waiting                         []*attempt // leaves only: held back by a running-app limit
	amUsed                          resource
	lastAtMinShare, lastAtFairShare int64
}

func (q *queue) children(yield func(*queue) bool) {
	if q.leaf {
		return
	}
	for _, c := range q.ranking.members {
		if !yield(c.queue) {
			return
		}
	}
}

// upwards yields the queue and then its ancestors.
func (q *queue) upwards(yield func(*queue) bool) {
	for q != nil && yield(q) {
		q = q.parent
	}
}

// walk visits the queue and then all below it.
func (q *queue) walk(visit func(*queue)) {
	visit(q)
	for child := range q.children {
		child.walk(visit)
	}
}

func (q *queue) runnableApps() int {
	if q.leaf {
		return len(q.ranking.members)
	}
	return q.runnableBelow
}

// numApps counts the attempts here and below, runnable or not.
func (q *queue) numApps() (count int) {
	if q.leaf {
		return len(q.ranking.members) + len(q.waiting)
	}
	for child := range q.children {
		count += child.numApps()
	}
	return count
}

func (q *queue) isEmpty() bool { return q.numApps() == 0 }

// charge mirrors FSQueue.incUsedResource and decUsedResource.
func (q *queue) charge(delta resource) {
	for ; q != nil; q = q.parent {
		q.addUsage(delta)
		q.metrics.Touched = true
	}
}

// exceededBy returns the lowest queue whose maximum leaves no room for one
// more container, or nil. Mirrors FSQueue.fitsInMaxShare.
func (q *queue) exceededBy(size resource) *queue {
	for ; q != nil; q = q.parent {
		if !calc.Fits(q.usage.Add(size), q.maxShare) {
			return q
		}
	}
	return nil
}

// applyLimits leaves the policy alone, since that is subject to the parent's.
// Mirrors AllocationConfiguration.initFSQueue and FairScheduler.applyChildDefaults.
func (s *scheduler) applyLimits(q *queue) {
	limits := s.allocation.limitsOf(q.name)
	q.weight, q.minShare, q.maxContainer = limits.weight, limits.minResources, limits.maxContainer
	q.maxRunningApps, q.maxAMShare = limits.maxRunningApps, limits.maxAMShare
	q.terms = s.allocation.termsOf(q)
	if inherited := s.allocation.limitsOf(dotted.Parent(q.name)).maxChild; inherited != nil && !s.allocation.declares(q.name) {
		limits.maxResources = *inherited
	}
	s.setMaximum(q, limits.maxResources)
}
