package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// headroomSource is CapacityHeadroomProvider. It goes on reading the queue and
// user that it was set for, even after a move.
type headroomSource struct {
	leaf *leaf
	user *user
	size resource // of the request last looked at, where the user limit depends on it
}

// setHeadroom points the attempt's headroom at this queue, and reports whether
// the queue knows the user. Mirrors LeafQueue.computeUserLimitAndSetHeadroom.
func (l *leaf) setHeadroom(a *attempt, size resource) bool {
	member := l.memberOf(a)
	if member.user == nil && l.s.has(release.SharedUserLimit) {
		return false
	}
	if !l.s.has(release.AMLimitByPartition) && l.headroomLimit != l.offeredLimit {
		l.Touch() // the AM limit follows it
	}
	l.headroomLimit, a.source = l.offeredLimit, headroomSource{l, member.enrol(), size}
	return true
}

// headroom is what the AM is told that it may still have.
// Mirrors CapacityHeadroomProvider.getHeadroom.
func (a *attempt) headroom() (room resource) {
	switch l, u := a.source.leaf, a.source.user; {
	case l == nil:
	case !l.s.has(release.SharedUserLimit):
		room = l.roomBelow(u, core.DefaultPartition, l.userLimitFor(a.source.size, core.DefaultPartition))
	case len(a.RequestedPartitions) == 0:
		room = l.headroomIn(u, core.DefaultPartition)
	default:
		for _, p := range a.RequestedPartitions {
			room = room.Add(l.headroomIn(u, p))
		}
	}
	room.Memory = max(room.Memory, 0)
	return room
}

// headroomIn mirrors LeafQueue.getHeadroom.
func (l *leaf) headroomIn(u *user, p core.Partition) resource {
	s, total := l.s, l.s.cluster.PartitionTotal(p)
	return s.calc.Min(total, total.Sub(s.root.in(p).used), l.roomBelow(u, p, u.member.limit(p, respectLabels)))
}

// roomBelow is what is left below both the user's limit and the queue's.
func (l *leaf) roomBelow(u *user, p core.Partition, userLimit resource) resource {
	s, share, queueLimit := l.s, l.in(p), l.headroomLimit
	if p != core.DefaultPartition {
		queueLimit = share.maximum
	}
	subtract := resource.Sub
	if s.has(release.HeadroomStopsAtZero) {
		subtract = calc.SubtractNonNegative
	}
	return s.calc.RoundDown(calc.ComponentMin(subtract(userLimit, u.used.Get(p)), subtract(queueLimit, share.used)), s.minimum)
}
