package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

type cachedLimit struct {
	version int64
	limit   resource
}

// verdict is LeafQueue.CachedUserLimit.
type verdict struct {
	stamp    int64
	limit    resource
	refused  bool
	reserved resource // the most that an application had reserved and was refused with
}

func slot(p core.Partition, m mode) int { return 2*int(p) + int(m) }

// userLimit is the most that each user of weight 1 may hold of a partition.
// Mirrors UsersManager.getComputedResourceLimitForActiveUsers.
func (l *leaf) userLimit(p core.Partition, m mode) resource {
	cached := l.cached.at(slot(p, m))
	if cached.version != l.version {
		*cached = cachedLimit{l.version, l.s.calc.RoundDown(l.computeUserLimit(p, m), l.s.minimum)}
		if l.numOnlyWaitingSeen != l.numOnlyWaiting && l.s.has(release.WaitingUsersAreNotActive) {
			l.numOnlyWaitingSeen = l.numOnlyWaiting
			l.Touch()
		}
	}
	return cached.limit
}

// computeUserLimit gives each active user an equal part of what they hold
// together and one more container, or the minimum percentage if that is more.
// Mirrors UsersManager.computeUserLimit.
func (l *leaf) computeUserLimit(p core.Partition, m mode) resource {
	return l.shareAmongUsers(p, m, func(resource) resource {
		return l.s.calc.DivideUpFloat(l.activeUsed.Get(p).Add(l.s.minimum), l.activeWeight)
	})
}

// shareAmongUsers bounds an equal part, which may depend on the queue's current size.
func (l *leaf) shareAmongUsers(p core.Partition, m mode, equalPart func(size resource) resource) resource {
	c, step := l.s.calc, l.s.minimum
	total, share := l.s.cluster.PartitionTotal(p), l.in(p)
	guarantee := c.Max(total, share.guarantee, step)
	current := guarantee
	if consumed := c.MultiplyUp(total, float64(*l.usageRatio.at(int(p))), step); !c.Less(total, consumed, guarantee) {
		current = consumed.Add(step)
	}

	var most resource
	switch {
	case m == borrowLabel:
		most = total
	case l.usersUncapped() || l.s.has(release.OpenUserLimits) && share.guarantee == resource{}:
		most = share.maximumDown
	default:
		most = calc.Multiply(guarantee, float64(l.userFactor))
	}
	return l.boundUserLimit(total, equalPart(current), current, most)
}

// userLimitFor is the user limit of releases that work it out for each request.
// Mirrors LeafQueue.computeUserLimit.
func (l *leaf) userLimitFor(size resource, p core.Partition) resource {
	s := l.s
	guarantee := s.greater(l.in(p).guarantee, size)
	current := guarantee
	if used := l.in(core.DefaultPartition).used; s.compare(used, guarantee) >= 0 {
		current = used.Add(size)
	}
	equalPart := s.calc.DivideUp(current, int64(l.numAsking))
	return l.boundUserLimit(s.cluster.Total, equalPart, current, calc.Multiply(guarantee, float64(l.userFactor)))
}

// boundUserLimit raises an equal part to the minimum percentage of the queue's
// current size, and caps it.
func (l *leaf) boundUserLimit(total, equalPart, current, most resource) resource {
	c := l.s.calc
	least := c.DivideUp(calc.Multiply(current, float64(l.userPercent)), 100)
	return c.RoundUp(c.Min(total, c.Max(total, equalPart, least), most), l.s.minimum)
}

// verdictStamp says which verdicts still stand: those since the users last
// changed, or in other releases those of this pass over the applications.
func (l *leaf) verdictStamp() int64 {
	if l.s.has(release.UserVerdictsLast) {
		return l.version
	}
	l.passes++
	return l.passes
}

// checkUserLimit mirrors the use of CachedUserLimit in LeafQueue.assignContainers.
// On the way it sets the attempt's headroom.
func (l *leaf) checkUserLimit(a *attempt, o offer, own *limits, stamp int64) hold {
	p, member, reserved := o.node.Partition, l.memberOf(a), a.Reserved.Get(core.DefaultPartition)
	known := l.setHeadroom(a, resource{})
	if known && p != core.DefaultPartition {
		l.metrics.Open(p)
	}
	v := member.verdicts.at(slot(p, o.mode))
	if v.stamp != stamp {
		if *v = (verdict{stamp: stamp}); known {
			v.limit = member.limit(p, o.mode)
		}
	}
	if !v.refused || !calc.Fits(reserved, v.reserved) {
		if known {
			var allowed bool
			if own.excess, allowed = l.excessOf(member.user, p, v.limit, reserved, l.tradesIn(p)); allowed {
				return free
			}
		}
		if calc.Fits(v.reserved, reserved) {
			v.refused, v.reserved = true, reserved
		}
	}
	if known && a.WaitingForAM() {
		a.noteActive(note{why: userLimit, limit: v.limit, used: member.user.used.Get(p)})
	} else {
		a.noteActive(note{why: userLimit})
	}
	return userLimit
}

// excessOf allows a user who is within the limit, or whose unlabelled usage
// would be without the reservations, and returns how much must then be given
// up. Mirrors LeafQueue.canAssignToUser.
func (l *leaf) excessOf(u *user, p core.Partition, limit, reserved resource, trades bool) (excess resource, allowed bool) {
	used := u.used.Get(p)
	if !l.s.less(limit, used) {
		return resource{}, true
	}
	if trades && l.s.compare(u.used.Get(core.DefaultPartition).Sub(reserved), limit) <= 0 {
		return used.Sub(limit), true
	}
	return resource{}, false
}
