package fair

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// earmarks is what FSSchedulerNode keeps of preemption. Nil has nothing.
type earmarks struct {
	doomed   map[*core.Container]*attempt // with the attempt that counts it as losing
	promises []promise                    // oldest first
}

// A promise is room on a node that was preempted for an attempt.
type promise struct {
	to   *attempt
	room resource
}

func (e *earmarks) dooms(container *core.Container) bool {
	return e != nil && e.doomed[container] != nil
}

func (e *earmarks) total() (sum resource) {
	if e != nil {
		for _, p := range e.promises {
			sum = sum.Add(p.room)
		}
	}
	return sum
}

// promiseTo returns an index in promises, or -1.
func (e *earmarks) promiseTo(a *attempt) int {
	if e == nil {
		return -1
	}
	return slices.IndexFunc(e.promises, func(p promise) bool { return p.to == a })
}

func (s *scheduler) earmarksOf(node *core.Node) *earmarks {
	if s.preemption == nil {
		return nil
	}
	return s.preemption.earmarks[node]
}

// mark mirrors FSAppAttempt.trackContainerForPreemption. It follows doom.
func (s *scheduler) mark(container *core.Container) {
	owner := s.earmarksOf(container.Node).doomed[container]
	owner.losing = owner.losing.Add(container.Size())
	container.Mark(core.Warned)
}

// doom mirrors FSSchedulerNode.addContainersForPreemption.
func (s *scheduler) doom(container *core.Container, starved *attempt) {
	e, owner := s.earmarksOf(container.Node), attemptOf(s.cluster.CurrentAttempt(container.ID))
	if e == nil {
		e = &earmarks{doomed: map[*core.Container]*attempt{}}
		s.preemption.earmarks[container.Node] = e
	}
	e.doomed[container] = owner
	if i := e.promiseTo(starved); i >= 0 {
		e.promises[i].room = e.promises[i].room.Add(container.Size())
	} else {
		e.promises = append(e.promises, promise{starved, container.Size()})
	}
}

// unmark is for a container that has ended. Its room stays promised.
// Mirrors FSAppAttempt.untrackContainerForPreemption and FSSchedulerNode.releaseContainer.
func (s *scheduler) unmark(container *core.Container) {
	if e := s.earmarksOf(container.Node); e.dooms(container) {
		owner := e.doomed[container]
		owner.losing = owner.losing.Sub(container.Size())
		delete(e.doomed, container)
	}
}

// redeem counts a new container against a promise. Mirrors FSSchedulerNode.allocateContainer.
func (s *scheduler) redeem(a *attempt, container *core.Container) {
	e := s.earmarksOf(container.Node)
	if i := e.promiseTo(a); i >= 0 {
		p := &e.promises[i]
		if p.room = p.room.Sub(calc.ComponentMin(p.room, container.Size())); p.room == nothing {
			e.promises = slices.Delete(e.promises, i, i+1)
		}
	}
}

// hasLapsed mirrors FSSchedulerNode.cleanupPreemptionList.
func (s *scheduler) hasLapsed(p promise) bool {
	owed := p.to.starvation
	return p.to.Stopped || !s.isStarved(p.to) || owed.ofFairShare == nothing && owed.ofMinShare == nothing
}

// promisedRoom is what the node's next offer would keep for an attempt.
func (s *scheduler) promisedRoom(a *attempt, node *core.Node) resource {
	e := s.earmarksOf(node)
	if i := e.promiseTo(a); i >= 0 && !s.hasLapsed(e.promises[i]) {
		return e.promises[i].room
	}
	return nothing
}

// keepPromises offers a node first to those for whom it was preempted, whatever
// its reservation and their blacklists.
// Mirrors FairScheduler.assignPreemptedContainers.
func (s *scheduler) keepPromises(node *core.Node) {
	e := s.earmarksOf(node)
	if e == nil {
		return
	}
	e.promises = slices.DeleteFunc(e.promises, s.hasLapsed)
	for _, p := range slices.Clone(e.promises) {
		for p.room != nothing {
			size := s.tryKeys(p.to, node)
			if size == nothing || size == reserved {
				break
			}
			p.room = calc.SubtractNonNegative(p.room, size)
		}
	}
}
