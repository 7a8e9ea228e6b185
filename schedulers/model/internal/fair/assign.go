package fair

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// offerTo tries an attempt's priorities in turn. The first that the node suits
// decides, even if its container does not fit.
// Mirrors FSAppAttempt.assignContainer.
func (s *scheduler) offerTo(a *attempt, node *core.Node) resource {
	if a.Avoids(node) {
		s.holdBack(a, blacklisted, a.home, nothing)
		return nothing
	}
	return s.tryKeys(a, node)
}

func (s *scheduler) tryKeys(a *attempt, node *core.Node) resource {
	if s.amWouldExceedShare(a) {
		s.holdBack(a, amShareLimit, a.home, a.Keys[0].Any().Size)
		return nothing
	}
	for _, key := range a.Keys {
		if s.suits(a, key, node) {
			if size, decided := s.tryKey(a, key, node, nil); decided {
				return size
			}
		}
	}
	return nothing
}

// suits reports whether the node could ever serve that priority as things are.
// Mirrors FSAppAttempt.hasContainerForNode.
func (s *scheduler) suits(a *attempt, key *core.Key, node *core.Node) bool {
	ask := key.Any()
	var why rule
	switch {
	case ask == nil || ask.Count <= 0:
		s.holdBack(a, nothingAsked, a.home, nothing)
		return false
	case s.isBarredFrom(key, node):
		why = strictLocality
	case ask.Size.Memory > node.Total.Memory || s.has(release.FairNodeMustFitAll) && !calc.Fits(ask.Size, node.Total):
		why = nodeTooSmall
	case s.has(release.FairContainerMustFitMax) && a.home.exceededBy(ask.Size) != nil:
		why = queueMaximum
	default:
		return true
	}
	s.holdBack(a, why, a.home, ask.Size)
	return false
}

// tryKey leaves it undecided when locality passes the turn to the next priority.
func (s *scheduler) tryKey(a *attempt, key *core.Key, node *core.Node, held *core.Container) (size resource, decided bool) {
	key.Opportunities++
	if s.loneContainerWouldExceedShare(a) {
		s.holdBack(a, amShareLimit, a.home, a.amSize)
		return nothing, true
	}
	ask, locality, why := s.nearestAsk(a, key, node)
	if why != noRule {
		s.holdBack(a, why, a.home, key.Any().Size)
		return nothing, false
	}
	offer := offer{attempt: a, key: key, node: node, size: ask.Size, locality: locality, held: held}
	if held == nil && s.has(release.FairSpendsIDOnEveryTry) {
		offer.sequence = a.NextSequence()
	}
	if !calc.Fits(offer.size, node.Available) {
		return s.reserve(&offer), true
	}
	return s.allocate(&offer), true
}

// An offer is a node for one of an attempt's asks.
type offer struct {
	attempt  *attempt
	key      *core.Key
	node     *core.Node
	size     resource
	locality core.Locality
	held     *core.Container // the reservation that is being served, if any
	sequence int64           // 0 until an id is spent
}

// container returns the reserved one, which keeps its size even if the ask's
// has changed since, or else a new one.
func (o *offer) container() *core.Container {
	if o.held != nil {
		return o.held
	}
	if o.sequence == 0 {
		o.sequence = o.attempt.NextSequence()
	}
	return o.attempt.NewContainer(o.sequence, o.key, o.node, o.size)
}

// allocate mirrors FSAppAttempt.allocate and what follows it.
func (s *scheduler) allocate(o *offer) resource {
	a, container := o.attempt, o.container()
	tightenLocality(o.key, o.locality)
	container.Created = s.cluster.Now
	a.Allocate(o.locality, container)
	a.charge(container.Size())
	if o.key.Any() == nil && a.isRunnable() {
		a.home.askMet()
	}
	if o.held != nil {
		a.unreserve(o.node)
	}
	o.node.Allocate(container)
	s.redeem(a, container)
	s.chargeIfAM(a, o.size, container.Size())
	return o.size
}

// ContainerCompleted mirrors FairScheduler.completedContainerInternal and
// FSAppAttempt.containerCompleted.
func (s *scheduler) ContainerCompleted(container *core.Container, ending core.Ending) {
	current := s.cluster.CurrentAttempt(container.ID)
	if current == nil {
		return
	}
	a, node := attemptOf(current), container.Node
	a.stir()
	if container.State == core.Reserved {
		a.unreserve(node)
		return
	}
	if container.State == core.Allocated {
		a.home.forgetOutlook() // its ask comes back
	}
	if a.Complete(container, ending) || !s.has(release.FairIgnoresSecondCompletion) {
		a.leaf().metrics.AddAllocated(core.DefaultPartition, -1, container.Size())
		a.charge(container.Size().Times(-1))
		if ending.Reason == core.ByPreemption {
			a.leaf().metrics.CountPreempted()
		}
	}
	s.unmark(container)
	if node.Scheduled {
		node.Release(container, false)
	}
	s.publishAvailable()
}
