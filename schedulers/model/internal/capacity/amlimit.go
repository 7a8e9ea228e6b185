package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// activateApps activates each waiting application whose AM fits the limits.
// Mirrors LeafQueue.activateApplications.
func (l *leaf) activateApps() {
	l.Touch()
	l.renewAMLimits()
	clear(l.amWeighers)
	l.activateFrom(0)
}

// A standstill is when a pass over the waiting applications activated none. While it
// lasts, another pass would tell each of them the same again.
type standstill struct {
	time, version   int64
	onlyWaitingSeen int
	waiting         int
}

// activateNewcomer is activateApps, after one has joined those that wait.
func (l *leaf) activateNewcomer(a *attempt) {
	last := len(l.waiting.attempts) - 1
	if !l.renewAMLimits() && l.userWeights == nil && l.waiting.attempts[last] == a && l.stood == l.standstillOf(last) {
		l.activateFrom(last)
	} else {
		l.activateApps()
	}
}

func (l *leaf) standstillOf(waiting int) standstill {
	return standstill{l.s.cluster.Now, l.version, l.numOnlyWaitingSeen, waiting}
}

func (l *leaf) renewAMLimits() (changed bool) {
	for p, share := range l.partitions {
		if share.accessible {
			limit := l.amLimit(p)
			share.amLimit, changed = limit, changed || limit != share.amLimit
			share.limited = share.limited || !slices.Contains(l.labels, anyLabel)
		}
	}
	return changed
}

func (l *leaf) activateFrom(first int) {
	before := len(l.waiting.attempts)
	l.stood = standstill{}
	left := slices.DeleteFunc(l.waiting.attempts[first:], func(a *attempt) bool {
		if why := l.checkAMLimits(a); why != free {
			a.noteInactive(why)
			return false
		}
		l.activate(a)
		return true
	})
	if l.waiting.attempts = l.waiting.attempts[:first+len(left)]; len(l.waiting.attempts) == before {
		l.stood = l.standstillOf(before)
	}
}

func (l *leaf) activate(a *attempt) {
	member := l.memberOf(a)
	member.countApps(-1, 1)
	l.active.add(a)
	a.noteActive(note{})
	l.chargeAM(a, member.user, 1)
}

// countActive keeps what an observer is told of the attempt's AM cost, which
// holds for as long as some queue lists it as active.
func (a *attempt) countActive(change int) {
	if a.activeIn += change; a.activeIn > 0 && !a.Stopped {
		a.ChargeAM(a.amPartition, a.amSize)
	} else {
		a.ChargeAM(core.DefaultPartition, resource{})
	}
}

func (l *leaf) chargeAM(a *attempt, u *user, sign int64) {
	share, cost := l.in(a.amPartition), a.amSize.Times(sign)
	share.amUsed = share.amUsed.Add(cost)
	u.amUsed.Add(a.amPartition, cost)
}

// checkAMLimits lets the first AM through whatever its size, so that a small
// queue can run anything at all.
func (l *leaf) checkAMLimits(a *attempt) hold {
	s, p := l.s, a.amPartition
	share := l.in(p)
	first := len(l.active.attempts) == 0 || s.has(release.AMLimitByPartition) && !s.positive(share.amUsed)
	if !first && !s.within(release.LimitsOnEveryResource, share.amUsed.Add(a.amSize), share.amLimit) {
		return queueAMLimit
	}
	member := l.memberOf(a)
	if member.user == nil && s.has(release.SharedUserLimit) && !s.has(release.ActivationRestoresUser) {
		java.Throw("NullPointerException", "queue %s has dropped user %s, whose application it activates", l.path, a.App.User)
	}
	used, weight := member.enrol().amUsed.Get(p), l.amWeigher(p, member).weight()
	if !first && !s.within(release.LimitsOnEveryResource, used.Add(a.amSize), l.userAMLimit(p, weight)) {
		return userAMLimit
	}
	return free
}

// amGuarantee is the guarantee that AM limits are shares of.
func (l *leaf) amGuarantee(p core.Partition) resource {
	if s := l.s; !s.has(release.AMLimitByPartition) {
		return s.calc.MultiplyUp(s.cluster.Total, float64(l.in(p).absCapacity), s.minimum)
	}
	return l.in(p).guarantee
}

// amLimit mirrors LeafQueue.calculateAndGetAMResourceLimitPerPartition.
func (l *leaf) amLimit(p core.Partition) resource {
	s, base := l.s, l.amGuarantee(p)
	var current resource
	if p == core.DefaultPartition {
		current = l.headroomLimit
	}
	switch {
	case !s.has(release.AMLimitByPartition):
		base = s.greater(base, current)
	case s.has(release.AMLimitFromLargerShare):
		base = s.greater(current, base)
	case s.calc.FitsIn(base, current):
		base = current
	}
	return s.calc.MultiplyUp(base, float64(l.in(p).amPercent), s.minimum)
}

// userAMLimit mirrors LeafQueue.getUserAMResourceLimitPerPartition.
func (l *leaf) userAMLimit(p core.Partition, weight float32) resource {
	s, share := l.s, l.in(p)
	part := max(l.userPercent/100, 1/float32(max(l.numAsking+l.numOnlyWaitingSeen, 1)))
	if s.has(release.AMLimitByPartition) {
		part = min(part*weight, 1)
	}
	factor := float32(share.amPercent*part) * l.userFactor
	if l.usersUncapped() {
		factor = share.amPercent
	}
	limit := s.calc.MultiplyUp(l.amGuarantee(p), float64(factor), s.minimum)
	if s.has(release.AMLimitByPartition) {
		return s.lesser(limit, share.amLimit)
	}
	return limit
}
