package fair

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// This file has the preemption of the releases that do it in the update: it
// sums the memory that leaves lack, and takes as much from anywhere.

// A warning is a marked container that may yet be killed.
type warning struct {
	container *core.Container
	at        int64
}

// noteShares goes by the demands and shares of the update before.
// Mirrors FSLeafQueue.updateStarvationStats.
func (s *scheduler) noteShares() {
	for q := range s.leaves {
		if q.memoryShortOf(q.minShare) == 0 {
			q.lastAtMinShare = s.cluster.Now
		}
		if q.memoryShortOf(calc.Multiply(q.fairShare, float64(q.terms.threshold.Value))) == 0 {
			q.lastAtFairShare = s.cluster.Now
		}
	}
}

func (q *queue) memoryShortOf(share resource) int64 {
	return max(min(share.Memory, q.demand.Memory)-q.usage.Memory, 0)
}

// preemptForQueues mirrors FairScheduler.preemptTasksIfNecessary and resToPreempt.
func (s *scheduler) preemptForQueues() {
	p, now := s.preemption, s.cluster.Now
	if now-p.lastCheck < p.interval {
		return
	}
	p.lastCheck = now
	var wanted int64
	for q := range s.leaves {
		var owed int64
		if now-q.lastAtMinShare > q.terms.minShareTimeout.Value {
			owed = q.memoryShortOf(q.minShare)
		}
		if now-q.lastAtFairShare > q.terms.fairShareTimeout.Value {
			owed = max(owed, q.memoryShortOf(q.fairShare))
		}
		wanted += owed
	}
	if wanted > 0 {
		s.warnMore(s.followWarnings(wanted))
	}
}

// followWarnings kills what has waited long enough, and returns the memory that
// is still wanted. A container that is not needed now, or that its AM has
// collected and not started, is dropped from the list but stays marked, and so
// is never taken. Mirrors the first part of FairScheduler.preemptResources.
func (s *scheduler) followWarnings(wanted int64) int64 {
	p := s.preemption
	p.warnings = slices.DeleteFunc(p.warnings, func(w warning) bool {
		if state := w.container.State; wanted <= 0 || state != core.Running && state != core.Allocated {
			return true
		}
		if w.at+p.waitBeforeKill < s.cluster.Now {
			s.cluster.CompleteContainer(w.container, core.Preempted)
		}
		wanted -= w.container.Size().Memory
		return false
	})
	return wanted
}

// warnMore leaves marked containers out of all usage while it chooses.
// Mirrors the rest of FairScheduler.preemptResources.
func (s *scheduler) warnMore(wanted int64) {
	var discounted []*core.Container
	charge := func(container *core.Container, sign int64) {
		a := attemptOf(s.cluster.CurrentAttempt(container.ID))
		a.addUsage(container.Size().Times(sign))
		a.home.charge(container.Size().Times(sign))
	}
	for q := range s.leaves {
		for _, c := range q.ranking.members {
			for _, container := range c.attempt.LiveContainers() {
				if container.Marked(core.Warned) {
					discounted = append(discounted, container)
					charge(container, -1)
				}
			}
		}
	}
	for wanted > 0 {
		container := s.nextToWarn(s.root)
		if container == nil {
			break
		}
		container.Mark(core.Warned)
		s.preemption.warnings = append(s.preemption.warnings, warning{container, s.cluster.Now})
		discounted, wanted = append(discounted, container), wanted-container.Size().Memory
		charge(container, -1)
	}
	for _, container := range discounted {
		charge(container, 1)
	}
}

// nextToWarn follows the member that each policy would serve last, and does not
// try another if that has nothing to give.
// Mirrors preemptContainer of FSParentQueue, FSLeafQueue and FSAppAttempt.
func (s *scheduler) nextToWarn(q *queue) *core.Container {
	if len(q.ranking.members) == 0 || q.leaf && s.calculator(q.parent.policy).FitsIn(q.usage, q.fairShare) {
		return nil
	}
	var last *contender
	for _, c := range q.ranking.members {
		if s.renewKey(c, q.policy); last == nil || s.comparator(q.policy)(c, last) > 0 {
			last = c
		}
	}
	if !q.leaf {
		return s.nextToWarn(last.queue)
	}
	unmarked := slices.DeleteFunc(last.attempt.LiveContainers(), func(c *core.Container) bool { return c.Marked(core.Warned) })
	if len(unmarked) == 0 {
		return nil
	}
	return slices.MaxFunc(unmarked, func(a, b *core.Container) int {
		return cmp.Or(cmp.Compare(a.Key.Priority, b.Key.Priority), a.ID.Compare(b.ID))
	})
}
