package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const legacyModeKey = prefix + "legacy-queue-mode.enabled"

// legacy reports whether siblings must all give their capacities in one way.
// Otherwise resources are divided by vectors, in division.go.
func (s *scheduler) legacy() bool {
	return !s.has(release.CapacityVectors) || s.conf.Bool(legacyModeKey, true)
}

// clusterChanged leaves the work to the last of a run of registrations where that
// overwrites all of it: in an empty cluster whose queues are fractions.
func (s *scheduler) clusterChanged() {
	if !s.cluster.MoreNodesFollow || !s.onlyFractions {
		s.root.reentitle()
	}
}

// reentitle works out the resources of a queue and all below it anew. It is
// updateClusterResource, called with the whole cluster for a limit.
func (q *queue) reentitle() {
	s := q.s
	s.cluster.Touched.AllQueues = true
	whole := &limits{limit: s.cluster.Total}
	switch {
	case s.legacy():
		if q.parent != nil {
			q.parent.forgetOrder()
		}
		q.resize(whole)
	case q.parent == nil:
		s.divideFromRoot()
	default:
		q.parent.divide(whole)
	}
}

// addChild puts a configured queue into the live tree. The caller then calls reentitle.
func (q *queue) addChild(child *queue) {
	q.setChildren(append(slices.Clone(q.children), child))
	q.s.directory[child.id()] = child
	q.s.index()
}

// removeChild takes a queue out of the live tree. The caller then calls reentitle.
func (q *queue) removeChild(child *queue) {
	q.setChildren(slices.DeleteFunc(slices.Clone(q.children), func(c *queue) bool { return c == child }))
	delete(q.s.directory, child.id())
	q.s.index()
}

// resize mirrors updateClusterResource of ParentQueue and LeafQueue, in the legacy mode.
func (q *queue) resize(own *limits) {
	s := q.s
	if s.has(release.QueuesSizeThemselves) {
		q.updateAbsoluteFractions()
	}
	if q.leaf == nil && s.has(release.QueueWeights) {
		q.normalizeWeights()
	}
	if q.parent == nil || s.has(release.QueuesSizeThemselves) {
		q.measure()
	}
	if l := q.leaf; l != nil {
		l.resize(own.limit)
		return
	}
	q.forgetOrder()
	for p, share := range q.partitions {
		if share.configured && s.has(release.AbsoluteResources) {
			q.fitAmounts(p)
		}
	}
	for _, child := range q.childrenInOrder() {
		if !s.has(release.QueuesSizeThemselves) {
			child.measure()
		}
		child.resize(child.limitTo(q.limitOf(child, core.DefaultPartition, own)))
	}
	q.updateAllStatistics()
}

func (l *leaf) resize(limit resource) {
	l.updateAppLimits()
	l.setOfferedLimit(limit)
	l.headroomLimit = l.offeredLimit
	l.recountUsageRatios()
	l.updateAllStatistics()
	l.activateApps()
	l.version++
	for _, a := range l.active.attempts {
		if l.setHeadroom(a, resource{}) && l.s.has(release.SharedUserLimit) {
			l.userLimit(core.DefaultPartition, respectLabels)
		}
	}
}

// updateAbsoluteFractions mirrors CSQueueUtils.updateAbsoluteCapacitiesByNodeLabels.
func (q *queue) updateAbsoluteFractions() {
	legacy, whole := q.s.legacy(), share{absCapacity: 1, absMaxCapacity: 1}
	for p, share := range q.partitions {
		if !share.tracked {
			continue
		}
		above := &whole
		if q.parent != nil {
			above = q.parent.in(p)
		}
		if !legacy {
			share.absCapacity = share.capacity * above.absCapacity
		} else if fraction := max(share.capacity, share.normalWeight); fraction > 0 {
			share.absCapacity = fraction * above.absCapacity
		}
		if share.maxCapacity > 0 {
			share.absMaxCapacity = share.maxCapacity * above.absMaxCapacity
		}
	}
}

// measure turns the queue's fractions or amounts into resources.
// Mirrors AbstractCSQueue.updateEffectiveResources.
func (q *queue) measure() {
	s := q.s
	for p, share := range q.partitions {
		total := s.cluster.PartitionTotal(p)
		part, most := float64(share.absCapacity), float64(share.absMaxCapacity)
		switch {
		case !s.has(release.EffectiveResources):
			s.entitle(share, s.calc.MultiplyUp(total, part, s.minimum), s.calc.MultiplyDown(total, most, s.minimum))
			share.entitled = calc.Multiply(total, part)
		case !q.isMeasuredIn(p):
		case q.parent == nil:
			s.entitle(share, total, total)
			share.absCapacity = 1
		case q.absolute:
			q.measureAmounts(p)
		default:
			s.entitle(share, calc.Multiply(total, part), calc.Multiply(total, most))
		}
	}
}

// entitle sets a share's effective minimum and maximum.
func (s *scheduler) entitle(share *share, guarantee, maximum resource) {
	share.entitled, share.guarantee, share.pooled = guarantee, guarantee, nil
	share.maximum, share.maximumDown = maximum, s.calc.RoundDown(maximum, s.minimum)
}

func (q *queue) isMeasuredIn(p core.Partition) bool {
	if q.parent == nil || q.s.has(release.QueuesSizeThemselves) {
		return q.in(p).configured
	}
	return q.parent.in(p).configured
}
