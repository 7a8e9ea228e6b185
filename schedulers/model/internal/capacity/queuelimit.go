package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// limits is ResourceLimits: how far one offer lets a queue grow.
type limits struct {
	limit    resource
	headroom resource // what is left of it
	excess   resource // over a limit, to be made up by unreserving
	withheld resource // the headroom of blocked queues below, which their siblings may not have
}

// denial is what was withheld from a queue for a sibling. Only Explain reads it.
type denial struct {
	by        *queue
	partition core.Partition
	amount    resource
}

// limitTo starts the queue's limits for an offer, in storage that it keeps.
func (q *queue) limitTo(limit resource) *limits {
	q.limits = limits{limit: limit}
	return &q.limits
}

// limitOf gives a child what it uses and all that the parent has left.
// Mirrors ParentQueue.getResourceLimitsOfChild.
func (q *queue) limitOf(child *queue, p core.Partition, own *limits) resource {
	s, share, childShare := q.s, q.in(p), child.in(p)
	clampsOwn := s.has(release.ParentClampsOwnLimit)
	if clampsOwn {
		own.limit = s.lesser(own.limit, share.maximum)
	}
	limit := own.limit.Sub(own.withheld).Sub(q.firm(p)).Add(childShare.used)
	if !clampsOwn {
		limit = s.lesser(limit, childShare.maximumDown)
	}
	return s.calc.RoundDown(limit, s.minimum)
}

// setOfferedLimit mirrors LeafQueue.updateCurrentResourceLimits, which uses the
// default partition's maximum whatever is on offer.
func (l *leaf) setOfferedLimit(limit resource) {
	l.offeredLimit = l.s.lesser(l.in(core.DefaultPartition).maximumDown, limit)
}

// ceiling is the most that the queue may ever hold of what is on offer.
func (q *queue) ceiling(o offer) resource {
	if o.mode == borrowLabel {
		return q.s.cluster.PartitionTotal(o.node.Partition)
	}
	return q.in(o.node.Partition).maximum
}

// checkQueueLimit lets a queue go on if it is below its limit, or would be
// without its reservations. It sets the headroom.
// Mirrors AbstractCSQueue.canAssignToThisQueue.
func (q *queue) checkQueueLimit(o offer, own *limits, reserved resource) hold {
	s, p := q.s, o.node.Partition
	limit, used := q.ceiling(o), q.firm(p)
	if o.mode == respectLabels {
		limit = s.lesser(limit, own.limit)
	}
	own.headroom = limit.Sub(used)
	if s.less(used, limit) || q.tradesIn(p) && s.positive(reserved) && s.less(used.Sub(reserved), limit) {
		return free
	}
	return queueLimit
}

// reservedByMetrics is all that a parent knows of the reservations below it.
func (q *queue) reservedByMetrics() resource {
	return resource{Memory: q.metrics.Reserved.Memory, VCores: q.metrics.Reserved.VCores}
}
