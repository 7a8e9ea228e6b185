package capacity

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// standing is what holds for an ask on every node of one partition.
type standing struct {
	offer offer

	access    *core.Obstacle
	lasting   *core.Obstacle // holds however much room there is
	passing   *core.Obstacle // is worth telling only of a node that has room
	rejection *core.Obstacle // by the commit
	crowding  *core.Obstacle // holds on a node that no app before it takes
}

func (x *inquiry) standingOn(node *core.Node) *standing {
	if known := x.partitions[node.Partition]; known != nil {
		return known
	}
	st := &standing{offer: offer{node: node}}
	x.partitions[node.Partition] = st
	if x.Key.Partition == core.DefaultPartition && !x.s.cluster.Partitions[node.Partition].Exclusive {
		st.offer.mode = borrowLabel
	}
	if st.access = x.labelAccess(st.offer); st.access == nil {
		x.weigh(st)
	}
	return st
}

func (x *inquiry) labelAccess(o offer) *core.Obstacle {
	switch wanted := x.Key.Partition; {
	case wanted != o.wanted():
		return &core.Obstacle{Rule: why.LabelAccess, Words: func(nodes string) string {
			return fmt.Sprintf("it asks for %s, which has %s in all; that rules out %s, in %s",
				x.partition(wanted), x.Amount(x.s.cluster.PartitionTotal(wanted)), nodes, x.partition(o.node.Partition))
		}}
	case o.mode == borrowLabel && x.a.WaitingForAM() && !x.s.amsMayBorrow:
		return core.Bar(why.LabelAccess, "an AM without a label may not borrow the nodes of %s", x.partition(o.node.Partition))
	}
	for q := x.l.queue; q != nil; q = q.parent {
		if !q.in(o.wanted()).accessible {
			return core.Bar(why.LabelAccess, "queue %s may not use %s; its labels are %q", q.path, x.partition(o.wanted()), q.labels)
		}
	}
	return nil
}

func (x *inquiry) weigh(st *standing) {
	o := st.offer
	for q := x.l.queue; q != nil && !x.direct; q = q.parent {
		if q.checkInterest(o) != free {
			st.lasting = core.Bar(why.Other, "%s counts %s as pending, so it is never offered a node", x.name(q, o.wanted()), x.Amount(q.in(o.wanted()).pending))
			return
		}
	}
	own, withheld, open := x.descend(o)
	userExcess, overUser := x.userLimit(x.a, x.Key, o)
	r := request{attempt: x.a, leaf: x.l, key: x.Key, offer: o}
	switch {
	case !open || !x.admits(&r, &own):
		if st.lasting = x.overMaximum(o); st.lasting == nil {
			st.lasting, st.passing = overUser, x.overShare(o, own, withheld)
		}
	case overUser != nil:
		st.lasting = overUser
	case !x.l.keepsLooking && !r.wantsAnother(x.Size):
		st.passing = core.Bar(why.Reservation, "it has reserved a node for each container, and with reservations-continue-look-all-nodes off it looks at no other")
	default:
		if st.passing = x.blocker(o, own); st.passing == nil {
			st.passing, st.rejection = x.trade(&r, own, userExcess)
			st.crowding = x.crowding(&r, own)
		}
	}
}

// descend follows the limits from root to the leaf, and reports whether every
// parent lets the offer through.
func (x *inquiry) descend(o offer) (own limits, withheld denial, open bool) {
	var path []*queue
	for q := x.l.queue; q != nil; q = q.parent {
		path = append(path, q)
	}
	slices.Reverse(path)
	p := o.node.Partition
	if own.limit = x.s.cluster.PartitionTotal(o.wanted()); x.direct {
		own.limit, p = x.s.cluster.PartitionTotal(core.DefaultPartition), core.DefaultPartition
	}
	open = true
	for i, child := range path[1:] {
		q := path[i]
		if x.direct {
			open = open && q.hasRoomFor(x.s.minimum, o.node.Partition, &own, q.reservedByMetrics())
		} else {
			open = open && q.checkQueueLimit(o, &own, q.reservedByMetrics()) == free
		}
		if d := child.denied[o.mode]; d.by != nil && d.partition == p && d.by.checkInterest(o) == free {
			own.withheld, withheld = d.amount, d
		}
		own = limits{limit: q.limitOf(child, p, &own)}
	}
	return own, withheld, open
}

// admits reports whether the leaf's limit leaves room for a request.
func (x *inquiry) admits(r *request, own *limits) bool {
	size, reserved := r.key.Any().Size, &r.attempt.Reserved
	if x.direct {
		return x.l.hasRoomFor(size, r.node.Partition, own, reserved.Sum())
	}
	return x.l.checkQueueLimit(r.offer, own, reserved.Get(core.DefaultPartition)) == free && r.fitsHeadroom(size, own.headroom)
}

// overMaximum finds a maximum, short of the whole partition, that the ask would pass.
func (x *inquiry) overMaximum(o offer) *core.Obstacle {
	p := o.node.Partition
	for q := x.l.queue; q != nil; q = q.parent {
		used, most := q.in(p).used, q.ceiling(o)
		if !x.Fits(most.Sub(q.firm(p))) && !x.s.calc.FitsIn(x.s.cluster.PartitionTotal(p), most) {
			return core.Bar(why.QueueMaximum, "%s: usage %s + this ask %s is over the maximum of %s",
				x.name(q, p), x.Amount(used), x.Amount(x.Size), x.Amount(most))
		}
	}
	return nil
}

// overShare is for a queue that is stopped short of any maximum.
func (x *inquiry) overShare(o offer, own limits, withheld denial) *core.Obstacle {
	p := o.node.Partition
	used, total := x.s.root.in(p).used, x.s.cluster.PartitionTotal(p)
	switch {
	case !x.Fits(total.Sub(x.s.root.firm(p))):
		return core.Bar(why.NoRoom, "it needs %s, and %s has %s used or reserved of %s", x.Amount(x.Size), x.partition(p), x.Amount(used), x.Amount(total))
	case withheld.by != nil:
		return core.Bar(why.BehindAnother, "%s is kept back for queue %s, which is served first and whose next ask is over its limit",
			x.Amount(withheld.amount), withheld.by.path)
	}
	return core.Bar(why.QueueMaximum, "%s: usage %s + this ask %s is over the %s that its parent leaves it",
		x.name(x.l.queue, p), x.Amount(x.l.in(p).used), x.Amount(x.Size), x.Amount(own.limit))
}

// userLimit follows checkUserLimit and checkLimits.
func (x *inquiry) userLimit(a *attempt, key *core.Key, o offer) (excess resource, over *core.Obstacle) {
	l, u, p := x.l, x.l.memberOf(a).user, o.node.Partition
	var limit resource
	var allowed bool
	switch {
	case u == nil && x.direct:
		return excess, nil
	case u == nil:
		return excess, core.Bar(why.UserLimit, "queue %s has dropped its record of user %s, and gives that user nothing", l.path, a.App.User)
	case x.direct:
		p = key.Partition
		limit = l.userLimitFor(key.Any().Size, p)
		excess, allowed = l.excessOf(u, p, limit, a.Reserved.Sum(), l.keepsLooking)
	default:
		limit = u.member.weighted(l.peekUserLimit(p, o.mode))
		excess, allowed = l.excessOf(u, p, limit, a.Reserved.Get(core.DefaultPartition), l.tradesIn(p))
	}
	if allowed {
		return excess, nil
	}
	return excess, &core.Obstacle{Rule: why.UserLimit, Words: func(string) string {
		return fmt.Sprintf("user %s in %s: usage %s is over the limit of %s (guarantee %s, user-limit-factor %v, minimum-user-limit-percent %v, active users %d%s)",
			a.App.User, x.name(l.queue, p), x.Amount(u.used.Get(p)), x.Amount(limit), x.Amount(l.in(p).guarantee), l.userFactor, l.userPercent, l.numAsking, u.member.weightNote())
	}}
}

// peekUserLimit is userLimit, but leaves the cache and the count of users alone.
func (l *leaf) peekUserLimit(p core.Partition, m mode) resource {
	cached, seen := *l.cached.at(slot(p, m)), l.numOnlyWaitingSeen
	limit := l.userLimit(p, m)
	*l.cached.at(slot(p, m)), l.numOnlyWaitingSeen = cached, seen
	return limit
}

// blocker finds an ask that is served earlier and is over the queue's limit,
// which ends the whole queue's turn.
func (x *inquiry) blocker(o offer, own limits) *core.Obstacle {
	for _, a := range x.l.active.attempts {
		if !x.direct && a.Pending.Get(o.wanted()) == (resource{}) {
			continue
		}
		for _, key := range a.Keys {
			if key == x.Key {
				return nil
			}
			matches := x.direct || key.Partition == o.wanted()
			if key.Count(core.Anywhere) <= 0 || !matches && !x.s.has(release.HeadroomBeforePartition) {
				continue
			}
			if r := (request{attempt: a, leaf: x.l, key: key, offer: o}); !x.admits(&r, &own) {
				if _, over := x.userLimit(a, key, o); over == nil || x.direct {
					return x.endsTurn(a, key, o)
				}
			}
			if matches && a != x.a {
				break
			}
		}
	}
	return nil
}

func (x *inquiry) endsTurn(a *attempt, key *core.Key, o offer) *core.Obstacle {
	return core.Bar(why.BehindAnother, "app %s is served first, and its ask for %s in %s is over the limit of %s, which ends that queue's turn",
		a.App.Name, x.Amount(key.Any().Size), x.partition(key.Partition), x.name(x.l.queue, o.node.Partition))
}

// crowding is blocker for a node that the apps before it pass up, so that all
// their priorities are tried. One that is over a limit but for its reservations
// leaves its excess in the offer, and later apps must make that up too.
func (x *inquiry) crowding(mine *request, own limits) *core.Obstacle {
	o := mine.offer
	var debtor *attempt
	var owed resource
	for _, a := range x.l.active.attempts {
		if a == x.a {
			break
		}
		for _, key := range a.Keys {
			if key.Count(core.Anywhere) <= 0 || !x.direct && key.Partition != o.wanted() {
				continue
			}
			excess, over := x.userLimit(a, key, o)
			if r := (request{attempt: a, leaf: x.l, key: key, offer: o}); !x.admits(&r, &own) && (over == nil || x.direct) {
				return x.endsTurn(a, key, o)
			}
			if excess = x.s.greater(own.excess, excess); over == nil && x.s.compare(excess, owed) > 0 {
				debtor, owed = a, excess
			}
		}
	}
	if debtor == nil || mine.largeEnoughReservation(owed) != nil {
		return nil
	}
	return core.Bar(why.BehindAnother, "app %s is served first, and is within a limit of %s only if it gives up a reservation; the scheduler then asks the same of this app, which has none large enough",
		debtor.App.Name, x.name(x.l.queue, o.node.Partition))
}

// trade follows makeWay and fitsLimits, on a node that has room.
func (x *inquiry) trade(r *request, own limits, userExcess resource) (noTrade, rejection *core.Obstacle) {
	s, p := x.s, r.node.Partition
	excess := s.greater(own.excess, userExcess)
	if !x.direct {
		excess = s.greater(x.Size.Sub(own.headroom), userExcess)
	}
	over, freed := !s.within(release.LimitsOnEveryResource, excess, resource{}), resource{}
	if x.l.tradesIn(p) && (over || !r.wantsAnother(x.Size)) {
		if !over {
			excess = x.Size
		}
		traded := r.largeEnoughReservation(excess)
		if traded == nil {
			return core.Bar(why.QueueMaximum, "%s has room for it only if it gives up a reservation of %s at this priority, and it has none",
				x.name(x.l.queue, p), x.Amount(excess)), nil
		}
		freed = traded.Size()
	}
	for q := x.l.queue; q != nil && !x.direct; q = q.parent {
		if used := q.in(p).used.Sub(freed); !x.Fits(q.ceiling(r.offer).Sub(used)) {
			return nil, core.Bar(why.RejectedProposal,
				"%s: usage %s + this ask %s is over the maximum of %s; the offer goes by dominant share and proposes it, and the commit rejects it (%d rejected so far)",
				x.name(q, p), x.Amount(used), x.Amount(x.Size), x.Amount(q.ceiling(r.offer)), s.cluster.RejectedProposals)
		}
	}
	return nil, nil
}
