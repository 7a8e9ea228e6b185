package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// mode is SchedulingMode.
type mode uint8

const (
	respectLabels mode = iota
	borrowLabel        // a non-exclusive partition is lent to unlabelled requests
)

// offer is one node's room, on its way down the tree.
type offer struct {
	node *core.Node
	mode mode

	among *candidates // with multi-node placement; the node then stands in for them
}

// wanted is the partition that a request must be for, to take the offer.
func (o offer) wanted() core.Partition {
	if o.mode == borrowLabel {
		return core.DefaultPartition
	}
	return o.node.Partition
}

// checkInterest mirrors the first tests of each queue's assignContainers.
func (q *queue) checkInterest(o offer) hold {
	share := q.in(o.wanted())
	if !share.accessible {
		return labelAccess
	}
	if !q.s.positive(share.pending) {
		return nothingAsked
	}
	return free
}

// offer returns free if something at or below the queue has made a proposal.
// Mirrors ParentQueue.assignContainers.
func (q *queue) offer(o offer, own *limits) hold {
	if q.leaf != nil {
		return q.leaf.offer(o, own)
	}
	s := q.s
	if !s.within(release.HeadroomOnEveryResource, s.minimum, s.roomOn(o.node)) {
		return nodeFull
	}
	if why := q.checkQueueLimit(o, own, q.reservedByMetrics()); why != free {
		return why
	}
	return q.offerToChildren(o, own)
}

// offerToChildren mirrors ParentQueue.assignContainersToChildQueues.
func (q *queue) offerToChildren(o offer, own *limits) hold {
	s, p, outcome := q.s, o.node.Partition, noTaker
	var blocked *queue
	for _, child := range q.servingOrder(p) {
		if child.checkInterest(o) != free {
			if s.async && child.leaf != nil { // the commit for an application that has moved there reads it
				child.leaf.setOfferedLimit(q.limitOf(child, p, own))
			}
			continue
		}
		theirs := child.limitTo(q.limitOf(child, p, own))
		child.denied[o.mode] = denial{blocked, p, own.withheld}
		switch child.offer(o, theirs) {
		case free:
			return free
		case queueHeadroom:
			withheld := theirs.headroom
			if child.leaf == nil && s.has(release.OnlyLeavesWithhold) {
				withheld = theirs.withheld
			}
			own.withheld, outcome, blocked = own.withheld.Add(s.greater(withheld, resource{})), queueHeadroom, child
		}
	}
	return outcome
}

// offer mirrors LeafQueue.assignContainers.
func (l *leaf) offer(o offer, own *limits) hold {
	l.setOfferedLimit(own.limit)
	stamp, belowLimit := l.verdictStamp(), false
	for place, order := 0, l.active.servingOrder(); place < len(order); place = l.afterDormant(place) {
		a := order[place]
		if a.listedIn != l && l.s.has(release.SkipsRemovedAttempts) {
			continue
		}
		// The limit is tested again for as long as it may have been met only
		// thanks to an application's own reservations.
		if !belowLimit {
			reserved := a.Reserved.Get(core.DefaultPartition)
			if why := l.checkQueueLimit(o, own, reserved); why != free {
				return why
			}
			belowLimit = !l.keepsLooking || reserved == resource{}
		}
		if l.checkUserLimit(a, o, own, stamp) != free {
			continue
		}
		if why := a.offer(o, own); why == free || why == queueHeadroom {
			return why
		}
		if node := o.single(); node != nil {
			a.notePassedOver(node)
		}
	}
	return noTaker
}
