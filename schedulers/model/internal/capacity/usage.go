package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// charge enters a container in the ledgers of its user, the leaf and every
// queue above, or with -1 takes it out. Mirrors allocateResource and
// releaseResource.
func (l *leaf) charge(a *attempt, p core.Partition, size resource, sign int) {
	s, amount := l.s, size.Times(int64(sign))
	for q := l.queue; q != nil; q = q.parent {
		q.numContainers += sign
		if share := q.in(p); s.has(release.UsageByPartition) || q.countsUsageIn(p) {
			share.used, share.listed = share.used.Add(amount), true
		}
		q.updateStatistics(p)
	}
	l.memberOf(a).addUsed(p, amount)
	// Hadoop now works out a headroom for the user's metrics, which fills the
	// cache of the user limit.
	switch {
	case !s.has(release.SharedUserLimit):
	case !s.has(release.HeadroomStopsAtZero):
		a.headroom()
	case s.userMetrics:
		l.userLimit(p, respectLabels)
	}
	if sign > 0 {
		l.enforceMaximums(p)
	}
}

// countsUsageIn is for releases that count only the labels listed by name.
func (q *queue) countsUsageIn(p core.Partition) bool {
	return p == core.DefaultPartition || slices.Contains(q.labels, q.s.cluster.PartitionName(p))
}

func (q *queue) updateAllStatistics() {
	for p := range q.partitions {
		q.updateStatistics(p)
	}
}

// updateStatistics mirrors CSQueueUtils.updateQueueStatistics.
func (q *queue) updateStatistics(p core.Partition) {
	s := q.s
	if !s.has(release.UsageByPartition) {
		q.updateClusterWideStatistics()
		return
	}
	share, total := q.in(p), s.cluster.PartitionTotal(p)
	share.tracked = share.listed
	share.usedCapacity, share.absUsedCapacity = s.usedCapacities(share, &total)
	if q.parent != nil {
		q.parent.reorder(q, p)
	}
	if p == core.DefaultPartition || share.listed || share.limited {
		q.metrics.SetAvailable(p, q.available(p))
	}
}

// usedCapacities measures a share's usage against what it is entitled to, and against the partition.
func (s *scheduler) usedCapacities(share *share, total *resource) (own, absolute float32) {
	switch c := s.calc; {
	case !c.Less(*total, resource{}, *total):
		return 0, 0
	case !c.Dominant: // with no call, since every container asks for this twice at each level
		used := float32(share.used.Memory)
		return used / float32(max(share.entitled.Memory, s.minimum.Memory)), used / float32(total.Memory)
	default:
		return c.Divide(*total, share.used, c.Max(*total, share.entitled, s.minimum)), c.Divide(*total, share.used, *total)
	}
}

// available mirrors CSQueueUtils.getMaxAvailableResourceToQueue.
func (q *queue) available(p core.Partition) (sum resource) {
	if !q.s.has(release.AvailableSumsPartitions) {
		return q.s.unused(q.shares[p])
	}
	for _, share := range q.shares {
		if share.accessible {
			sum = sum.Add(q.s.unused(share))
		}
	}
	return sum
}

func (s *scheduler) unused(share *share) resource {
	if !s.calc.Less(s.cluster.Total, share.used, share.entitled) {
		return resource{}
	}
	return calc.ComponentMax(share.entitled.Sub(share.used), resource{})
}

// updateClusterWideStatistics measures the unlabelled usage against the queue's
// part of the whole cluster, labelled nodes included.
func (q *queue) updateClusterWideStatistics() {
	s, share := q.s, q.in(core.DefaultPartition)
	var entitled resource
	if s.positive(s.cluster.Total) {
		entitled = calc.Multiply(s.cluster.Total, float64(share.absCapacity))
	}
	if share.usedCapacity = 0; entitled != (resource{}) {
		share.usedCapacity = s.calc.Divide(s.cluster.Total, share.used, entitled)
	}
	q.metrics.SetAvailable(core.DefaultPartition, s.greater(entitled.Sub(share.used), resource{}))
}
