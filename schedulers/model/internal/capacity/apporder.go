package capacity

import (
	"cmp"
	"math"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// appOrder is an OrderingPolicy: a set of attempts in the order in which they
// are served. Attempts that compare as equal count as the same.
type appOrder struct {
	s        *scheduler
	attempts []*attempt
	dormant  int // how many of them, from the first; see dormant.go

	activated    bool // its attempts are the queue's active ones
	fair, bySize bool
	cyclic       *skipList // decides the order if the comparison has cycles

	stale     []*attempt // whose rank is out of date
	mostStale int
}

// rank is the usage by which an attempt was last put in its place.
type rank struct {
	used, demand int64 // memory
	started      int64 // this and app never change, and are here to be read with the rest
	app          schedulers.AppID
	bySize       float64 // 0 until it is needed; see magnitude
	staleIn      *appOrder
}

// readOrdering starts a new order with the same attempts, and forgets which of
// their ranks were out of date. Mirrors LeafQueue.setOrderingPolicy.
func (l *leaf) readOrdering() {
	s := l.s
	if !s.has(release.AppOrderingPolicies) {
		return
	}
	l.defaultPriority = int32(l.own().Int("default-application-priority", 0))
	policy := l.own().Text("ordering-policy", "fifo")
	if policy != "fifo" && policy != "fair" {
		java.Throw("RuntimeException", "Unable to construct ordering policy for: %s, %s", policy, policy)
	}
	earlier := l.active
	for _, a := range earlier.stale {
		a.rank.staleIn = nil
	}
	l.active = appOrder{s: s, activated: true, fair: policy == "fair"}
	l.active.bySize = l.active.fair && l.own().Bool("ordering-policy.fair.enable-size-based-weight", false)
	if l.active.bySize && s.has(release.EmptyAppHasNoWeight) {
		l.active.cyclic = newSkipList(l.active.compare)
	}
	for _, a := range earlier.attempts {
		a.countActive(-1)
		l.active.add(a)
	}
}

// rankOf mirrors updateSchedulingResourceUsage.
func rankOf(a *attempt) rank {
	used := a.Used.Sum().Memory
	return rank{used: used, demand: used + a.Pending.Sum().Memory, started: a.StartTime, app: a.App.ID}
}

// magnitude mirrors FairOrderingPolicy.getMagnitude with size-based weight.
func (s *scheduler) magnitude(r *rank) float64 {
	if r.bySize == 0 {
		r.bySize = float64(r.used)
		if weight := math.Log1p(float64(r.demand)) / math.Ln2; weight != 0 || s.has(release.EmptyAppHasNoWeight) {
			r.bySize /= weight
		}
	}
	return r.bySize
}

// compare mirrors the comparators of FifoOrderingPolicy and FairOrderingPolicy.
func (o *appOrder) compare(a, b *attempt) int {
	if !o.activated && a.recovered != b.recovered { // RecoveryComparator
		return firstIf(a.recovered)
	}
	switch {
	case !o.fair:
		if a.App.Priority != b.App.Priority {
			return firstIf(a.App.Priority > b.App.Priority)
		}
	case o.bySize:
		if difference := o.s.magnitude(&a.rank) - o.s.magnitude(&b.rank); difference < 0 || difference > 0 { // a NaN is neither
			return firstIf(difference < 0)
		}
	case a.rank.used != b.rank.used:
		return firstIf(a.rank.used-b.rank.used < 0)
	}
	if o.fair && o.s.has(release.FairTiesByStart) {
		if a.rank.started != b.rank.started {
			return firstIf(a.rank.started < b.rank.started)
		}
		if (a.rank.demand > 0) != (b.rank.demand > 0) {
			return firstIf(a.rank.demand > 0)
		}
	}
	switch {
	case a.rank.app != b.rank.app:
		return int(a.rank.app - b.rank.app)
	case o.s.has(release.AttemptsOrderedByStart):
		return cmp.Compare(a.rank.started, b.rank.started)
	}
	return 0
}

// lead has compare's sign in an active order by usage alone, or is
// 0 where it takes compare to tell. It is small enough to be inlined.
func (r *rank) lead(other *rank) int64 {
	switch {
	case r.used != other.used:
		return r.used - other.used
	case r.started == other.started && r.demand > 0 && other.demand > 0:
		return int64(r.app - other.app)
	}
	return 0
}

// search bisects the attempts but the one at the index skipped, if there is
// one, and returns a's place among them and whether it ties with the one there.
func (o *appOrder) search(a *attempt, skipped int) (at int, found bool) {
	high := len(o.attempts)
	if skipped < high {
		high--
	}
	attempts, byUsage := o.attempts, o.activated && o.fair && !o.bySize
	for at < high {
		middle := int(uint(at+high) / 2)
		other := attempts[middle]
		if middle >= skipped {
			other = attempts[middle+1]
		}
		var order int64
		if byUsage {
			order = other.rank.lead(&a.rank)
		}
		if order == 0 && other != a {
			order = int64(o.compare(other, a))
		}
		if order < 0 {
			at = middle + 1
		} else {
			high, found = middle, order == 0
		}
	}
	return at, found
}

func (o *appOrder) add(a *attempt) {
	before := len(o.attempts)
	if o.cyclic != nil {
		o.cyclic.add(a)
		o.attempts = o.cyclic.appendAll(o.attempts[:0])
	} else if i, found := o.search(a, len(o.attempts)); !found {
		o.attempts, o.dormant = slices.Insert(o.attempts, i, a), min(o.dormant, i)
	}
	if o.activated && len(o.attempts) > before {
		a.countActive(1)
	}
}

func (o *appOrder) remove(a *attempt) bool {
	if a.rank.staleIn == o {
		removeOnce(&o.stale, a)
		a.rank.staleIn = nil
	}
	return o.unlink(a)
}

// unlink takes out whichever attempt compares as equal, and reports whether there was one.
func (o *appOrder) unlink(a *attempt) bool {
	var gone *attempt
	if o.cyclic != nil {
		gone = o.cyclic.remove(a)
		o.attempts = o.cyclic.appendAll(o.attempts[:0])
	} else if i, found := o.search(a, len(o.attempts)); found {
		if gone = o.attempts[i]; gone != a || a.activeIn > 1 {
			o.dormant = 0
		}
		o.delete(i)
	} else {
		o.dormant = 0 // it may be among them, out of place
	}
	if o.activated && gone != nil {
		gone.countActive(-1)
	}
	return gone != nil
}

func (o *appOrder) delete(place int) {
	if o.attempts = slices.Delete(o.attempts, place, place+1); place < o.dormant {
		o.dormant--
	}
}

// markStale mirrors entityRequiresReordering.
func (o *appOrder) markStale(a *attempt) {
	if o.fair && a.rank.staleIn != o {
		a.rank.staleIn, o.stale = o, append(o.stale, a)
		o.mostStale = max(o.mostStale, len(o.stale))
	}
}

// servingOrder ranks the stale attempts again and returns all. One that was not
// in the set, having been moved here and not yet activated, thereby gets in.
// Mirrors AbstractComparatorOrderingPolicy.getAssignmentIterator.
func (o *appOrder) servingOrder() []*attempt {
	if len(o.stale) > 1 && o.cyclic != nil {
		mask := uint32(java.TableSize(o.mostStale) - 1)
		bucket := func(a *attempt) uint32 { return java.Spread(java.StringHash(a.App.ID.String())) & mask }
		slices.SortStableFunc(o.stale, func(a, b *attempt) int { return cmp.Compare(bucket(a), bucket(b)) })
	}
	for _, a := range o.stale {
		o.rerank(a)
	}
	o.stale = o.stale[:0]
	return o.attempts
}

// rerank takes an attempt out by its old rank and puts it in by its new one.
func (o *appOrder) rerank(a *attempt) {
	from, found := 0, false
	if o.cyclic == nil && o.activated {
		from, found = o.search(a, len(o.attempts))
	}
	if !found || o.attempts[from] != a {
		o.unlink(a)
		a.rank = rankOf(a)
		o.add(a)
		return
	}
	a.rank = rankOf(a)
	if to, ties := o.search(a, from); ties {
		o.delete(from)
		a.countActive(-1)
	} else {
		shift(o.attempts, from, to)
		o.dormant = min(o.dormant, from, to)
		a.countActive(0)
	}
}
