package capacity

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// rival is TempAppPerPartition: an application in a contest.
type rival struct {
	*attempt
	user *rivalUser

	used, amUsed, pending resource
	chosen                resource // by earlier selectors
	assigned              resource // its due, without its AM

	spare resource // the most that it may lose
	claim resource // what it is due from others
	owed  resource // what it is to lose
}

// rivalUser is TempUserPerPartition.
type rivalUser struct {
	used, amUsed     resource
	limit            resource // less the AMs
	chosen, assigned resource
	exhausted        bool // all that it holds over the limit is claimed
}

// contest is FifoIntraQueuePreemptionPlugin, at work on one leaf and partition.
type contest struct {
	withinQueues
	x *pass
	t *snapshot
}

// settle works out what each application owes. Mirrors computeAppsIdealAllocation.
func (k contest) settle() {
	s, t, l := k.x.s, k.t, k.t.of.leaf
	var all java.HashMap[*attempt, *attempt]
	for _, a := range slices.Concat(l.waiting.attempts, l.active.attempts) {
		all.Put(a, java.AttemptHash(a.App.ID, a.Number), a)
	}
	if all.Len() == 1 {
		return
	}
	free, ams := t.Used.Sub(t.owed), map[string]resource{}
	for _, a := range l.active.attempts {
		free, ams[a.App.User] = free.Sub(a.amIn(t.partition)), ams[a.App.User].Add(a.amIn(t.partition))
	}
	t.users = map[string]*rivalUser{}
	deserving := java.PriorityQueue[*rival]{Compare: k.compare}
	for a := range all.All() {
		deserving.Add(k.enter(a, ams[a.App.User]))
	}
	var reversed java.TreeSet[*rival]
	for len(deserving.Items) > 0 {
		r := deserving.Remove()
		reversed.Add(r, func(a, b *rival) int { return k.compare(b, a) })
		if s.positive(free) && (!k.conservative || !s.calc.AnyZeroOrNegative(free)) {
			free = k.assign(r, free)
		}
	}
	t.rivals = slices.Collect(reversed.All)
	k.findSpare()
	for _, claimant := range slices.Backward(t.rivals) {
		if s.positive(claimant.claim) {
			for _, debtor := range t.rivals {
				k.transfer(claimant, debtor)
			}
		}
	}
}

// amIn is SchedulerApplicationAttempt.getAMResource.
func (a *attempt) amIn(p core.Partition) resource {
	if a.amPartition != p {
		return resource{}
	}
	return a.amSize
}

// enter mirrors createTempAppForResCalculation.
func (k contest) enter(a *attempt, usersAMs resource) *rival {
	t, p := k.t, k.t.partition
	if t.users[a.App.User] == nil {
		m := t.of.leaf.memberOf(a)
		m.mustBeKnown()
		u := &rivalUser{used: m.enrol().used.Get(p), amUsed: usersAMs}
		u.limit = m.limitAmongAll(p).Sub(usersAMs)
		t.users[m.name] = u
	}
	r := &rival{attempt: a, user: t.users[a.App.User], used: a.Used.Get(p)}
	if !a.WaitingForAM() {
		r.amUsed = a.amIn(p)
	}
	for _, key := range a.Keys {
		if ask := key.Any(); ask != nil && ask.Count > 0 && key.Partition == p {
			r.pending = r.pending.Add(ask.Size.Times(int64(ask.Count)))
		}
	}
	return r
}

// limitAmongAll is the user limit if all the queue's users were asking.
// Mirrors UsersManager.getComputedResourceLimitForAllUsers.
func (m *member) limitAmongAll(p core.Partition) resource {
	l := m.leaf
	cached := l.cachedAmongAll.at(int(p))
	if cached.version != l.version {
		var weights float32
		for _, u := range l.present.All() {
			weights += u.member.weight()
		}
		limit := l.shareAmongUsers(p, respectLabels, func(size resource) resource { return l.s.calc.DivideUpFloat(size, weights) })
		*cached, l.numOnlyWaitingSeen = cachedLimit{l.version, l.s.calc.RoundDown(limit, l.s.minimum)}, l.numOnlyWaiting
	}
	return m.weighted(cached.limit)
}

// compare puts the more deserving first.
// Mirrors TAPriorityComparator and TAFairOrderingComparator.
func (k contest) compare(a, b *rival) int {
	order, byID := &k.t.of.leaf.active, cmp.Compare(a.App.ID, b.App.ID)
	x, y := a.user.used.Sub(a.user.amUsed), b.user.used.Sub(b.user.amUsed)
	switch {
	case !order.fair || !k.byUserLimit:
		return cmp.Or(cmp.Compare(b.App.Priority, a.App.Priority), byID)
	case a.user == b.user:
		return order.compare(a.attempt, b.attempt)
	case x == y:
		return byID
	}
	return firstIf(k.x.s.compare(x, y) < 0)
}

// assign gives an application its due out of what is free, and returns the rest.
// Mirrors calculateIdealAssignedResourcePerApp.
func (k contest) assign(r *rival, free resource) resource {
	s, u := k.x.s, r.user
	for _, c := range k.x.chosen.of(r.attempt) {
		if c.Label == k.t.partition {
			r.chosen, u.chosen = r.chosen.Add(c.Size()), u.chosen.Add(c.Size())
		}
	}
	if s.compare(u.assigned, u.limit) >= 0 {
		return free
	}
	kept := r.used.Sub(r.amUsed).Sub(r.chosen)
	r.assigned = s.lesser(free, s.lesser(kept.Add(r.pending), u.limit.Sub(u.assigned)))
	if u.assigned = u.assigned.Add(r.assigned); s.compare(r.assigned, kept) > 0 {
		r.claim = r.assigned.Sub(kept)
	}
	return calc.SubtractNonNegative(free, r.assigned)
}

// findSpare mirrors calculateToBePreemptedResourcePerApp.
func (k contest) findSpare() {
	s, t := k.x.s, k.t
	var allowed resource
	if most := calc.Multiply(t.Guarantee, float64(k.limit)); s.compare(most, t.owed) > 0 {
		allowed = most.Sub(t.owed)
	}
	allowed = s.lesser(allowed, k.x.allowed)
	for _, r := range t.rivals {
		if !s.positive(allowed) || !s.positive(r.used) {
			continue
		}
		over := calc.SubtractNonNegative(calc.SubtractNonNegative(r.used.Sub(r.assigned), r.chosen), r.amUsed)
		if k.byUserLimit {
			over = calc.SubtractNonNegative(over, s.minimum)
		}
		r.spare = s.lesser(s.greater(over, resource{}), allowed)
		allowed = calc.SubtractNonNegative(allowed, r.spare)
	}
}

// transfer turns as much of a claim into a debt as priorities and user limits allow.
// Mirrors validateOutSameAppPriorityFromDemand.
func (k contest) transfer(claimant, debtor *rival) {
	s, u := k.x.s, debtor.user
	sameUser, overLimit := claimant.user == u, s.compare(u.used.Sub(u.amUsed), u.limit) > 0
	switch {
	case !s.positive(debtor.spare), s.compare(debtor.spare, debtor.owed) <= 0, claimant.claim == resource{},
		sameUser && debtor.App.Priority >= claimant.App.Priority,
		!sameUser && !overLimit && k.byUserLimit:
		return
	}
	available := debtor.spare.Sub(debtor.owed)
	if !sameUser && overLimit && debtor.App.Priority == claimant.App.Priority {
		var excess resource
		if !u.exhausted {
			excess = u.used.Sub(u.amUsed).Sub(u.chosen).Sub(u.limit)
		}
		if s.compare(excess, available) < 0 {
			u.exhausted, available = true, excess
		}
	}
	if s.positive(available) {
		amount := s.lesser(claimant.claim, available)
		claimant.claim, debtor.owed = claimant.claim.Sub(amount), debtor.owed.Add(amount)
	}
}
