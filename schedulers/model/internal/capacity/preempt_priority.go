package capacity

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// precedence makes room for the reservations of a queue below its guarantee,
// at the cost of queues of lower priority, however little those hold.
type precedence struct {
	*pass
	settled map[*core.Node]bool
	running map[*core.Node][]*core.Container // each sort starts from the last one's order
}

// chooseForPriority mirrors QueuePriorityContainerCandidateSelector.
func chooseForPriority(x *pass) {
	s := x.s
	k := precedence{x, map[*core.Node]bool{}, map[*core.Node][]*core.Container{}}
	delay := x.conf.Long(keys.PriorityPreemptionPrefix+"reserved-container-delay-ms", 60_000)
	mayMove := x.conf.Bool(keys.PriorityPreemptionPrefix+"allow-move-reservation", false)
	promised := map[*snapshot]resource{}
	for _, reservation := range k.reservations() {
		node, q := reservation.Node, queueOf(reservation)
		t := x.snapshotOf(q, node.Partition)
		held := t.Used.Sub(q.in(node.Partition).reserved).Add(promised[t])
		if s.cluster.Now-reservation.Created < delay || s.compare(held, t.Guarantee) >= 0 {
			continue
		}
		switch room, enough := k.roomOn(node, reservation); {
		case enough:
			k.settled[node], promised[t] = true, promised[t].Add(reservation.Size())
			for _, c := range room {
				x.pick(c)
			}
			x.allowed = x.allowed.Sub(sizeOf(room))
		case mayMove:
			k.move(reservation)
		}
	}
}

// reservations lists those of the queues that outrank some other.
func (k precedence) reservations() (all []*core.Container) {
	for _, node := range k.s.cluster.ScheduledNodes() {
		if c := node.Reserved; c != nil && slices.ContainsFunc(k.leaves, queueOf(c).outranks) {
			all = append(all, c)
		}
	}
	java.Sort(all, compareRanks)
	return all
}

// outranks compares two queues where their paths part.
func (q *queue) outranks(other *queue) bool {
	for mine := q; mine.parent != nil; mine = mine.parent {
		for theirs := other; theirs.parent != nil; theirs = theirs.parent {
			if mine.parent == theirs.parent {
				return mine.parent.ordering == byPriority && mine.priority > theirs.priority
			}
		}
	}
	return false
}

func compareRanks(a, b *core.Container) int {
	switch p, q := queueOf(a), queueOf(b); {
	case p.outranks(q):
		return -1
	case q.outranks(p):
		return 1
	}
	return cmp.Compare(a.Created, b.Created)
}

// roomOn returns the containers that must leave a node for a reservation to fit.
// Mirrors QueuePriorityContainerCandidateSelector.canPreemptEnoughResourceForAsked.
func (k precedence) roomOn(node *core.Node, reservation *core.Container) (room []*core.Container, enough bool) {
	s := k.s
	if k.settled[node] {
		return nil, false
	}
	if k.running[node] == nil {
		k.running[node] = node.Containers()
	}
	java.Sort(k.running[node], compareRanks)
	lacking, allowed := reservation.Size().Sub(node.Total.Sub(node.Allocated)), k.allowed
	for _, c := range k.running[node] {
		if k.chosen.has(c) {
			lacking = lacking.Sub(c.Size())
		}
	}
	for _, c := range k.running[node] {
		if !s.calc.AnyAboveZero(lacking) {
			break
		}
		if !c.AM && !k.chosen.has(c) && queueOf(reservation).outranks(queueOf(c)) && s.compare(allowed, c.Size()) >= 0 {
			room, allowed, lacking = append(room, c), allowed.Sub(c.Size()), lacking.Sub(c.Size())
		}
	}
	return room, !s.calc.AnyAboveZero(lacking)
}

// move takes a reservation to each node in turn where room could be made.
// Mirrors tryToMakeBetterReservationPlacement and FiCaSchedulerApp.moveReservation.
func (k precedence) move(c *core.Container) {
	for _, node := range k.s.cluster.ScheduledNodes() {
		if node.Reserved != nil || node.Partition != c.Label || !c.Key.CanDelayTo(core.Anywhere) {
			continue
		}
		if _, enough := k.roomOn(node, c); enough && node.Partition == c.Node.Partition && c.MoveReservation(node) {
			k.settled[node] = true
		}
	}
}
