package fair

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Allocate mirrors FairScheduler.allocate.
func (s *scheduler) Allocate(shared *core.Attempt, call *core.Allocation) error {
	a := attemptOf(shared)
	for _, ask := range call.Asks {
		if s.asksForZeroMax(a.leaf(), ask) {
			return java.Exception(s.invalidAskException(), "Resource request is invalid for application %s because queue %s "+
				"has 0 amount of resource for a resource type! Validation result: %s",
				a.App.ID, a.leaf().name, s.cluster.Text(ask.Size))
		}
	}
	for i := range call.Asks {
		call.Asks[i].Size = s.normalize(call.Asks[i].Size, a.leaf().largestContainer())
	}
	if len(call.Resizes) > 0 { // it takes them, but never tells the AM of the outcome
		shared.Resize(call.Resizes)
		a.stir()
		a.home.forgetOutlook()
	}
	s.guessAMSize(a, call.Asks)
	s.cluster.ReleaseContainers(call.Release)
	if len(call.Asks) > 0 {
		before := len(a.Keys)
		s.cluster.AutoCorrect(call.Asks, shared)
		a.stir()
		a.UpdateAsks(call.Asks)
		s.widenOutlook(a, len(a.Keys)-before)
	}
	if a.UpdateBlacklist(call.BlacklistAdd, call.BlacklistRemove) &&
		!a.WaitingForAM() && s.has(release.FairHeadroomOmitsBlacklist) {
		a.avoided = a.AvoidedNodes()
	}
	call.Containers = a.PullAllocated()
	call.Headroom = s.headroom(a)
	return nil
}

func (s *scheduler) invalidAskException() string {
	if s.has(release.FairSpellsInvalidAsk) {
		return "SchedulerInvalidResourceRequestException"
	}
	return "SchedulerInvalidResoureRequestException"
}

// asksForZeroMax mirrors SchedulerUtils.validateResourceRequestsAgainstQueueMaxResource.
func (s *scheduler) asksForZeroMax(q *queue, ask core.Ask) bool {
	if s.has(release.FairRefusesAsksOfZeroMax) {
		for i := range s.types {
			if ask.Size.Amount(i) > 0 && q.maxShare.Amount(i) == 0 {
				return true
			}
		}
	}
	return false
}

// normalize rounds every resource, whatever the queue's policy.
// Mirrors FairScheduler.getNormalizedResource.
func (s *scheduler) normalize(size, maximum resource) resource {
	return s.byDominant.Normalize(size, s.minimum, maximum, s.increment)
}

// NormalizeAM mirrors RMAppManager.validateAndCreateResourceRequest.
func (s *scheduler) NormalizeAM(size, maximum resource) resource {
	if s.has(release.FairNormalizesAMByMemory) {
		return s.byMemory.Normalize(size, s.minimum, maximum, s.minimum)
	}
	return s.normalize(size, maximum)
}

// headroom is the least of what is left of the cluster, of the leaf's maximum
// and of its fair share. Only the last is kept from going below zero.
// Mirrors FSAppAttempt.getHeadroom and each policy's getHeadroom.
func (s *scheduler) headroom(a *attempt) resource {
	q, free := a.leaf(), s.unallocated()
	for _, node := range a.avoided {
		free = calc.SubtractNonNegative(free, node.Available())
	}
	belowMax, belowShare := s.wrapped(q.maxShare.Sub(q.usage)), calc.SubtractNonNegative(q.fairShare, q.usage)
	room := resource{
		Memory: min(free.Memory, belowMax.Memory, belowShare.Memory),
		VCores: min(free.VCores, belowMax.VCores),
	}
	if q.policy == drfPolicy {
		room.VCores = min(room.VCores, belowShare.VCores)
	}
	return room
}
