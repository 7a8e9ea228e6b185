package fair

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// amWouldExceedShare mirrors FSAppAttempt.isOverAMShareLimit.
func (s *scheduler) amWouldExceedShare(a *attempt) bool {
	return !a.amRunning && !a.App.Unmanaged && len(a.Keys) > 0 && s.has(release.FairChargesAMOnce) &&
		!s.fitsAMShare(a.home, a.Keys[0].Any().Size)
}

// loneContainerWouldExceedShare is the check of the releases that take any
// container for the AM while an attempt has no other.
func (s *scheduler) loneContainerWouldExceedShare(a *attempt) bool {
	return !s.has(release.FairChargesAMOnce) && a.NumLive() == 0 && !a.App.Unmanaged && !s.fitsAMShare(a.home, a.amSize)
}

// fitsAMShare makes no exception for a queue's first AM.
// Mirrors FSLeafQueue.canRunAppAM.
func (s *scheduler) fitsAMShare(q *queue, am resource) bool {
	if math.Abs(float64(q.maxAMShare+1)) < 0.0001 {
		return true
	}
	wanted := q.amUsed.Add(am)
	if !s.has(release.FairAMLimitOnEveryResource) {
		return s.calculator(q.policy).FitsIn(wanted, calc.Multiply(q.fairShare, float64(q.maxAMShare)))
	}
	limit := s.amLimitOf(q)
	q.metrics.amLimit.Value = resource{Memory: limit.Memory, VCores: limit.VCores}
	q.Touch()
	return calc.Fits(wanted, limit)
}

// amLimitOf mirrors FSLeafQueue.computeMaxAMResource.
func (s *scheduler) amLimitOf(q *queue) resource {
	return calc.Build(s.types, func(i int) int64 {
		share := q.fairShare.Amount(i)
		if i >= basicTypes && !s.has(release.FairAMLimitOnCustomTypes) {
			return share
		}
		if share == 0 {
			share = min(s.root.metrics.Available.Amount(i), q.maxShare.Amount(i))
		}
		return int64(math.Ceil(float64(share) * float64(q.maxAMShare)))
	})
}

// chargeIfAM adds a new container to its queue's AM usage if it counts as the
// AM. Where each lone container does, one that follows the AM's exit is charged
// too, and only one AM is ever refunded.
// Mirrors the end of FSAppAttempt.assignContainer.
func (s *scheduler) chargeIfAM(a *attempt, asked, allocated resource) {
	switch once := s.has(release.FairChargesAMOnce); {
	case a.App.Unmanaged:
		return
	case once && !a.amRunning:
		a.amSize, a.home.amUsed = asked, a.home.amUsed.Add(asked)
	case !once && a.NumLive() == 1:
		a.home.amUsed = a.home.amUsed.Add(allocated)
	default:
		return
	}
	a.amRunning = true
	a.publishAMCharge()
}

// guessAMSize takes a lone ask of an attempt with no containers for its AM's.
// Mirrors FairScheduler.allocate of 2.7.2.
func (s *scheduler) guessAMSize(a *attempt, asks []core.Ask) {
	if !s.has(release.FairChargesAMOnce) && len(asks) == 1 && !a.App.Unmanaged && a.NumLive() == 0 {
		a.amSize = asks[0].Size
		a.publishAMCharge()
	}
}

func (a *attempt) publishAMCharge() {
	if a.amRunning && !a.Stopped {
		a.ChargeAM(core.DefaultPartition, a.amSize)
	} else {
		a.ChargeAM(core.DefaultPartition, nothing)
	}
}
