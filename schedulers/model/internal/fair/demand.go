package fair

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Update mirrors FairScheduler.update.
func (s *scheduler) Update() {
	if s.preemption != nil && !s.has(release.FairPreemptsForAsks) {
		s.noteShares()
	}
	s.epoch++
	s.renewDemand(s.root)
	if s.root.fairShare != s.cluster.Total {
		s.root.fairShare = s.cluster.Total
		s.root.Touch()
	}
	s.divideShare(s.root)
	s.publishAvailable()
	s.markForStarved()
}

// renewDemand mirrors updateDemand of FSParentQueue and FSLeafQueue.
func (s *scheduler) renewDemand(q *queue) {
	if !q.leaf || !s.followStirred(q) {
		s.sumDemand(q)
	}
	q.demand = calc.ComponentMin(q.demands.sum, q.maxShare)
}

func (s *scheduler) sumDemand(q *queue) {
	stops, d := s.has(release.FairDemandStopsAtMax), &q.demands
	*d = demands{stirred: d.stirred[:0], complete: !stops}
	renew := func(c *contender) {
		switch {
		case stops && d.sum == q.maxShare && (q.leaf || c != q.ranking.members[0]):
			return
		case q.leaf:
			s.setDemand(c.attempt, s.demandOf(c.attempt))
		default:
			s.renewDemand(c.queue)
		}
		if d.sum = s.wrapped(d.sum.Add(c.demand)); stops {
			d.sum = calc.ComponentMin(d.sum, q.maxShare)
		}
	}
	for _, c := range q.ranking.members {
		renew(c)
	}
	for _, a := range q.waiting {
		renew(&a.contender)
	}
}

// demands lets an update look at no attempts of a leaf but those that have changed.
type demands struct {
	sum      resource
	complete bool // sum is of all the attempts' demands, and stirred has all that may be stale
	stirred  []*attempt
}

// stir is for when an attempt's usage or asks may have changed.
func (a *attempt) stir() {
	if !a.stirred && a.home != nil {
		a.stirred, a.home.demands.stirred = true, append(a.home.demands.stirred, a)
	}
}

// followStirred brings a leaf's sum up to date, unless that takes sumDemand.
func (s *scheduler) followStirred(q *queue) bool {
	d := &q.demands
	if !d.complete {
		return false
	}
	for _, a := range d.stirred {
		demand := s.demandOf(a)
		d.sum = s.wrapped(d.sum.Sub(a.demand).Add(demand))
		s.setDemand(a, demand)
	}
	d.stirred = d.stirred[:0]
	return true
}

// demandOf is what an attempt has and what it asks for.
// Mirrors FSAppAttempt.updateDemand.
func (s *scheduler) demandOf(a *attempt) resource {
	demand := a.usage
	include := func(ask *core.Ask) {
		demand = demand.Add(calc.ComponentMin(ask.Size.Times(int64(ask.Count)), s.unbounded))
	}
	for _, key := range a.Keys {
		if ask := key.Any(); ask != nil {
			include(ask)
		}
		if s.has(release.FairDemandCountsEveryLocation) {
			for ask := range key.LocalAsks() {
				include(ask)
			}
		}
	}
	return s.wrapped(demand)
}

// setDemand also sets the weight. Mirrors FSAppAttempt.getWeight.
func (s *scheduler) setDemand(a *attempt, demand resource) {
	a.demand, a.weight, a.stirred = demand, 1, false
	if s.sizeBasedWeight {
		a.weight = float32(math.Log1p(float64(demand.Memory)) / math.Ln2)
	}
}
