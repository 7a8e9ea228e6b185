package fair

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// reserve holds a node that is too full for the ask, if the attempt may.
// Mirrors FSAppAttempt.reserve.
func (s *scheduler) reserve(o *offer) resource {
	a, node := o.attempt, o.node
	if !s.mayReserve(o) {
		s.holdBack(a, nodeFull, a.home, o.size)
		return nothing
	}
	container := o.container()
	if o.held == nil {
		a.countReservation(container, 1)
	}
	a.Reserve(container)
	node.Reserve(container)
	s.holdBack(a, nodeFullAndReserved, a.home, o.size)
	return reserved
}

// mayReserve mirrors FSAppAttempt.isReservable, and the tests around it.
func (s *scheduler) mayReserve(o *offer) bool {
	a := o.attempt
	if !s.has(release.FairLimitsReservations) {
		return a.home.exceededBy(o.size) == nil
	}
	return s.isLargeEnoughToReserve(a, o.size) && s.isStarved(a) &&
		s.earmarksOf(o.node).promiseTo(a) < 0 && (o.node.Reserved == nil || o.node.Reserved.Attempt == a.Attempt) &&
		!s.holdsEnoughNodes(o)
}

// isLargeEnoughToReserve mirrors FairScheduler.isAtLeastReservationThreshold.
func (s *scheduler) isLargeEnoughToReserve(a *attempt, size resource) bool {
	return s.calculator(a.home.policy).Compare(s.cluster.Total, size, s.reservableSize) >= 0
}

// holdsEnoughNodes mirrors FSAppAttempt.reservationExceedsThreshold.
func (s *scheduler) holdsEnoughNodes(o *offer) bool {
	held, nodes := o.attempt.reservations, s.cluster.NumNodes
	switch o.locality {
	case core.NodeLocal:
		return false
	case core.RackLocal:
		held, nodes = o.attempt.rackReservations[o.node.Rack], s.cluster.NodesInRack(o.node.Rack)
	case core.OffSwitch:
	}
	return float64(held) >= math.Ceil(float64(float32(nodes)*s.reservableNodes))
}

// unreserve mirrors FSAppAttempt.unreserve.
func (a *attempt) unreserve(node *core.Node) {
	container := node.Reserved
	a.Unreserve(container.Key, node)
	node.Unreserve(a.Attempt)
	a.countReservation(container, -1)
}

func (a *attempt) countReservation(container *core.Container, delta int) {
	if a.rackReservations == nil {
		a.rackReservations = map[core.Location]int{}
	}
	a.reservations += delta
	a.rackReservations[container.Node.Rack] += delta
	a.leaf().metrics.AddReserved(core.DefaultPartition, delta, container.Size())
}

// serveReservation fills the node's reservation if it now fits. It drops one
// that is no longer of use, and then returns false.
// Mirrors FSAppAttempt.assignReservedContainer and isValidReservation.
func (s *scheduler) serveReservation(node *core.Node) (valid bool) {
	container := node.Reserved
	a := attemptOf(container.Attempt)
	valid = s.suits(a, container.Key, node) && !s.amWouldExceedShare(a) &&
		(s.has(release.FairContainerMustFitMax) || a.home.exceededBy(container.Size()) == nil)
	if !valid {
		a.unreserve(node)
	} else if calc.Fits(container.Size(), node.Available) {
		s.tryKey(a, container.Key, node, container)
	}
	return valid
}
