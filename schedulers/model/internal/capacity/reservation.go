package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// tradesIn reports whether the queue gives up a reservation to allocate on
// another node of that partition.
func (q *queue) tradesIn(p core.Partition) bool {
	return q.keepsLooking && (p == core.DefaultPartition || q.s.has(release.TradesLabelledReservations))
}

// wantsAnother reports whether the request is for more than it has reserved.
// One that has waited long counts as asking for more, the smaller the sooner.
// Mirrors RegularContainerAllocator.shouldAllocOrReserveNewContainer.
func (r *request) wantsAnother(size resource) bool {
	key, l := r.key, r.leaf
	reserved, starvation := key.Reservations.Len(), 0
	if reserved > 0 {
		smallness := 1 - min(l.s.calc.Ratio(size, l.maximumAllocation), l.spareFactor)
		starvation = truncate(float32(key.ReReservations) / float32(reserved) * smallness)
	}
	return starvation+key.Count(core.Anywhere) > reserved
}

// makeWay decides whether the request may allocate or reserve here, and returns
// the reservation that it must give up to do so, if any. With over set, that
// has to free the excess over a limit.
func (r *request) makeWay(size resource, reserves, over bool, excess resource) (*core.Container, hold) {
	switch {
	case r.reservation != nil:
		return nil, free
	case reserves:
		if !r.wantsAnother(size) || over && r.leaf.keepsLooking {
			return nil, nodeFull
		}
		return nil, free
	case !r.leaf.tradesIn(r.node.Partition):
		return nil, free
	case over:
		return r.findTrade(excess)
	case !r.wantsAnother(size):
		return r.findTrade(size)
	}
	return nil, free
}

// findTrade mirrors FiCaSchedulerApp.findNodeToUnreserve.
func (r *request) findTrade(needed resource) (*core.Container, hold) {
	reservation := r.largeEnoughReservation(needed)
	if reservation == nil {
		return nil, nothingToTrade
	}
	r.attempt.headroom() // Hadoop works it out here, which fills the cache of the user limit
	return reservation, free
}

// largeEnoughReservation picks the first in hash order, or returns nil.
func (r *request) largeEnoughReservation(needed resource) *core.Container {
	for _, reservation := range r.key.Reservations.All() {
		if r.leaf.s.within(release.CommitsProposals, needed, reservation.Size()) {
			return reservation
		}
	}
	return nil
}

// serveReservation turns the node's reservation into a container, renews it or
// drops it. No limit is tested, since the queue is charged for it already.
// Mirrors CapacityScheduler.allocateFromReservedContainer.
func (s *scheduler) serveReservation(node *core.Node) {
	reservation := node.Reserved
	a := own(s.cluster.CurrentAttempt(reservation.ID))
	if a == nil {
		return
	}
	r := request{attempt: a, leaf: a.leaf(), key: reservation.Key, offer: offer{node: node}, reservation: reservation}
	r.leaf.setOfferedLimit(s.cluster.PartitionTotal(core.DefaultPartition))
	if r.key.Count(core.Anywhere) == 0 {
		s.proposal = proposal{request: r, traded: reservation, onlyReleases: true}
		s.submit()
	} else if r.try(&limits{}) == free {
		s.submit()
	}
}

// reserve makes a reservation, or renews it. Mirrors FiCaSchedulerApp.reserve.
func (a *attempt) reserve(c *core.Container) {
	if c.State == core.New {
		a.Queue.Metrics().AddReserved(c.Node.Partition, 1, c.Size())
		share := a.leaf().in(c.Node.Partition)
		share.reserved = share.reserved.Add(c.Size())
	}
	a.Reserve(c)
	c.Node.Reserve(c)
}

// unreserve reports whether the attempt had the reservation. The queue stays
// charged. Mirrors FiCaSchedulerApp.unreserve.
func (a *attempt) unreserve(c *core.Container) bool {
	if a.Unreserve(c.Key, c.Node) == nil {
		return false
	}
	c.Node.Unreserve(a.Attempt)
	a.Queue.Metrics().AddReserved(c.Node.Partition, -1, c.Size())
	share := a.leaf().in(c.Node.Partition)
	share.reserved = share.reserved.Sub(c.Size())
	return true
}
