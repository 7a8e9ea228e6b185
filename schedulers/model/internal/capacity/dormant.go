package capacity

import "github.com/hcl-test/hcl-test/schedulers/model/internal/core"

// Hadoop shows each offer to every application ahead of the one that takes it.
// Those that ask for nothing all answer as the first of them does, and are
// unchanged by it, so an order counts how many of them it starts with.

// isDormant reports whether an offer in this leaf would pass the attempt by.
func (l *leaf) isDormant(a *attempt) bool {
	return len(a.Keys) == 0 && !a.WaitingForAM() && a.listedIn == l && a.Reserved.Get(core.DefaultPartition) == resource{} &&
		a.source == headroomSource{leaf: l, user: l.memberOf(a).user} && a.source.user != nil
}

// afterDormant returns the place of the next attempt to be shown an offer.
func (l *leaf) afterDormant(place int) int {
	o := &l.active
	if place == o.dormant && o.cyclic == nil && l.isDormant(o.attempts[place]) {
		o.dormant++
	}
	return max(place+1, o.dormant)
}

// wake is for an attempt that may have begun to ask.
func (o *appOrder) wake(a *attempt) {
	if o.dormant == 0 || a == nil {
		return
	}
	place, found := o.search(a, len(o.attempts))
	if !found || o.attempts[place] != a {
		place = 0
	}
	o.dormant = min(o.dormant, place)
}
