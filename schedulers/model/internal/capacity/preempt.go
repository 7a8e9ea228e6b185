package capacity

import (
	"maps"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

func init() { editPolicies[preemptionPolicy] = newPreempter }

// preempter is ProportionalCapacityPreemptionPolicy. Each pass takes a snapshot
// of the queues (preempt_pass.go) and lets its selectors choose containers. One
// is marked when it is first chosen, and killed when it is chosen after its wait.
type preempter struct {
	s    *scheduler
	conf *conf.Conf // that the settings are from
	preemptionSettings

	markedAt map[*core.Container]int64
}

type preemptionSettings struct {
	period, wait                 int64
	perRound                     float32
	deadZone, naturalTermination float64
	observeOnly, conservative    bool

	selectors []selector
}

// selector is PreemptionCandidatesSelector.
type selector struct {
	choose func(*pass)
	wait   int64
}

func newPreempter(s *scheduler) editPolicy {
	p := &preempter{s: s, markedAt: map[*core.Container]int64{}}
	p.followConfiguration()
	return p
}

// followConfiguration mirrors updateConfigIfNeeded.
func (p *preempter) followConfiguration() {
	const key = keys.PreemptionPrefix
	c := p.s.conf
	if c == p.conf {
		return
	}
	p.conf, p.preemptionSettings = c, preemptionSettings{
		period:             c.Long(key+"monitoring_interval", 3000),
		wait:               c.Long(key+"max_wait_before_kill", 15000),
		perRound:           c.Float(key+"total_preemption_per_round", 0.1),
		deadZone:           c.Double(key+"max_ignored_over_capacity", 0.1),
		naturalTermination: c.Double(key+"natural_termination_factor", 0.2),
		observeOnly:        c.Bool(key+"observe_only", false),
		conservative:       c.Bool(key+"conservative-drf", false) && p.s.has(release.ConservativeDRFIsOption),
	}
	add := func(on bool, choose func(*pass), wait int64) {
		if wait <= 0 {
			wait = p.wait
		}
		if on {
			p.selectors = append(p.selectors, selector{choose, wait})
		}
	}
	countsReserved := c.Bool(key+"additional_res_balance_based_on_reserved_containers", false)
	add(c.Bool(keys.PriorityPreemptionPrefix+"enabled", false), chooseForPriority, 0)
	add(c.Bool(key+"select_based_on_reserved_containers", false), chooseForReservations, 0)
	add(true, betweenQueues{countsReserved: countsReserved}.choose, 0)
	add(c.Bool(keys.BalancePrefix+"enabled", false) && p.s.has(release.PreemptionBalances),
		betweenQueues{balances: true}.choose, c.Long(keys.BalancePrefix+"max-wait-before-kill", 300_000))
	add(c.Bool(keys.WithinQueuesPrefix+"enabled", false), p.s.readWithinQueues().choose, 0)
}

func (p *preempter) interval() int64 { return p.period }

// Preempt runs a pass out of turn.
func (s *scheduler) Preempt() bool {
	policy := s.policy(preemptionPolicy)
	if policy != nil {
		_ = java.Try(policy.edit) // its thread logs an exception and goes on
		s.handlePosted()
	}
	return policy != nil
}

// edit mirrors containerBasedPreemptOrKill.
func (p *preempter) edit() {
	p.followConfiguration()
	x := p.newPass()
	choices := make([]victims, len(p.selectors))
	for i, selector := range p.selectors {
		if x.current = &choices[0]; p.s.has(release.PreemptionBalances) {
			x.current = &choices[i]
		}
		selector.choose(x)
	}
	if p.observeOnly {
		return
	}
	for i := range choices {
		for c := range choices[i].all {
			x.markOrKill(c, p.selectors[i].wait)
		}
	}
	p.forget(func(markedAt int64) bool { return markedAt+2*p.wait < p.s.cluster.Now })
}

// markOrKill mirrors preemptOrkillSelectedContainerAfterWait.
func (x *pass) markOrKill(c *core.Container, wait int64) {
	s, p := x.s, x.preempter
	switch since, marked := p.markedAt[c]; {
	case !marked:
		p.markedAt[c] = s.cluster.Now
		c.Mark(core.Candidate)
		s.post(func() {
			if a := s.cluster.CurrentAttempt(c.ID); a != nil && a.IsLive(c) {
				c.Mark(core.Warned)
			}
		})
	case since+wait <= s.cluster.Now:
		delete(p.markedAt, c)
		c.Unmark(core.Candidate)
		if x.asReserved[c] && !s.lazy {
			c = c.AsReservation()
		}
		s.post(func() { s.cluster.Evict(c) })
	}
}

func (p *preempter) forget(lapsed func(markedAt int64) bool) {
	maps.DeleteFunc(p.markedAt, func(c *core.Container, markedAt int64) bool {
		if lapsed(markedAt) {
			c.Unmark(core.Candidate)
		}
		return lapsed(markedAt)
	})
}

func (p *preempter) stop() { p.forget(func(int64) bool { return true }) }

// protection is CSQueuePreemptionSettings: what may not be taken from a queue.
type protection struct {
	protected       bool // nothing at all
	protectedWithin bool // nothing for the sake of its own applications
}

func (q *queue) readProtection() {
	var above protection
	if q.parent != nil {
		above = q.parent.protection
	}
	q.protection = protection{
		protected:       q.own().Bool("disable_preemption", above.protected) || !q.s.conf.Bool(keys.Monitors, false),
		protectedWithin: q.own().Bool("intra-queue-preemption.disable_preemption", above.protectedWithin),
	}
}
