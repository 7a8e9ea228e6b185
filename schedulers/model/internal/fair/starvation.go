package fair

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// starvation is what an attempt was owed when it was last looked at.
type starvation struct {
	ofFairShare, ofMinShare resource

	lastAtFairShare int64
	nextCheck       int64
	queued          bool // among the starved
}

func (s *starvation) total() resource { return s.ofFairShare.Add(s.ofMinShare) }

// isBusy mirrors FairScheduler.shouldAttemptPreemption.
func (s *scheduler) isBusy() bool {
	used, total := s.root.metrics.Allocated, s.cluster.Total
	return s.preemption.utilization < max(float32(used.Memory)/float32(total.Memory), float32(used.VCores)/float32(total.VCores))
}

// isBelow mirrors FSAppAttempt.isUsageBelowShare.
func (s *scheduler) isBelow(a *attempt, usage, share resource) bool {
	return s.calculator(a.leaf().policy).CompareDominant(s.cluster.Total, usage, share) < 0
}

// isStarved takes no notice of timeouts and thresholds. Mirrors FSAppAttempt.isStarved.
func (s *scheduler) isStarved(a *attempt) bool {
	return a.starvation.ofMinShare != nothing || s.isBelow(a, a.usage, a.share())
}

// findStarved looks for fair-share starvation only up to the first app that has
// none, and then hands out what the leaf still lacks of its minimum.
// Mirrors FSLeafQueue.updateStarvedApps.
func (s *scheduler) findStarved(q *queue, starved *starvedApps) {
	var wanting java.TreeSet[*contender]
	for _, c := range q.ranking.members {
		if c.demand != c.usage && s.cluster.Now >= c.attempt.starvation.nextCheck {
			s.renewKey(c, q.policy)
			wanting.Add(c, s.comparator(q.policy))
		}
	}
	claimed := nothing
	for c := range wanting.All {
		a := c.attempt
		if a.starvation.ofFairShare = s.fairShareOwed(a); a.starvation.ofFairShare == nothing {
			break
		}
		starved.add(a)
		claimed = claimed.Add(a.starvation.ofFairShare)
	}
	left := calc.SubtractNonNegative(s.minShareOwed(q), claimed)
	for c := range wanting.All {
		a := c.attempt
		if left == nothing {
			a.starvation.ofMinShare = nothing
			continue
		}
		part := calc.SubtractNonNegative(a.demand.Sub(a.usage), a.starvation.ofFairShare)
		if s.calculator(q.policy).Compare(s.cluster.Total, part, left) > 0 {
			// Hadoop gives the app the excess of its demand, not what was left.
			part, left = calc.SubtractNonNegative(part, left), nothing
		} else {
			left = calc.SubtractNonNegative(left, part)
		}
		a.starvation.ofMinShare = part
		starved.add(a)
	}
}

// fairShareOwed mirrors FSAppAttempt.fairShareStarvation.
func (s *scheduler) fairShareOwed(a *attempt) resource {
	terms := a.home.terms
	due := calc.ComponentMin(calc.Multiply(a.share(), float64(terms.threshold.Value)), a.demand)
	if !s.isBelow(a, a.usage, due) {
		a.starvation.lastAtFairShare = s.cluster.Now
		return nothing
	}
	if s.cluster.Now-a.starvation.lastAtFairShare < terms.fairShareTimeout.Value {
		return nothing
	}
	return calc.SubtractNonNegative(due, a.usage)
}

// minShareOwed mirrors FSLeafQueue.minShareStarvation.
func (s *scheduler) minShareOwed(q *queue) resource {
	owed := calc.SubtractNonNegative(calc.ComponentMin(q.minShare, q.demand), q.usage)
	if !s.has(release.FairShortfallByResource) {
		owed = s.calculator(q.policy).Min(s.cluster.Total, q.minShare, q.demand).Sub(q.usage)
	}
	if owed == nothing {
		q.lastAtMinShare = s.cluster.Now
	}
	if s.cluster.Now-q.lastAtMinShare < q.terms.minShareTimeout.Value {
		return nothing
	}
	return owed
}

// starvedApps is FSStarvedApps: a heap that puts the least starved first. Its
// order is not total, so it sifts exactly as Java's PriorityBlockingQueue does,
// which container/heap does not.
type starvedApps []*attempt

func goesFirst(a, b *attempt) bool { return calc.Fits(a.starvation.total(), b.starvation.total()) }

func (h *starvedApps) add(a *attempt) {
	if a.starvation.queued {
		return
	}
	a.starvation.queued = true
	*h = append(*h, a)
	for apps, at := *h, len(*h)-1; at > 0 && goesFirst(a, apps[(at-1)/2]); at = (at - 1) / 2 {
		apps[at], apps[(at-1)/2] = apps[(at-1)/2], a
	}
}

func (h *starvedApps) take() *attempt {
	first, last := (*h)[0], len(*h)-1
	(*h)[0], *h = (*h)[last], (*h)[:last]
	for apps, at := *h, 0; 2*at+1 < last; {
		child := 2*at + 1
		if child+1 < last && !goesFirst(apps[child], apps[child+1]) {
			child++
		}
		if goesFirst(apps[at], apps[child]) {
			break
		}
		apps[at], apps[child], at = apps[child], apps[at], child
	}
	first.starvation.queued = false
	return first
}
