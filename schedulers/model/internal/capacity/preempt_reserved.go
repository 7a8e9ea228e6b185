package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// clearing makes room for reservations, out of what queues owe.
type clearing struct {
	*pass
	owed map[*queue]debts
}

// chooseForReservations frees the nodes first where the least must go.
// Mirrors ReservedContainerCandidatesSelector.
func chooseForReservations(x *pass) {
	x.reckon(true, false)
	k := clearing{x, map[*queue]debts{}}
	for _, q := range x.leaves {
		k.owed[q] = x.debtsOf(q)
	}
	var nodes []*core.Node
	costs := map[*core.Node]float64{}
	for _, node := range x.s.cluster.ScheduledNodes() {
		if node.Reserved == nil {
			continue
		}
		if fresh, enough := k.clear(node, false); enough {
			nodes, costs[node] = append(nodes, node), float64(x.s.calc.Ratio(sizeOf(fresh), node.Reserved.Size()))
		}
	}
	slices.SortStableFunc(nodes, func(a, b *core.Node) int { return java.CompareDoubles(costs[a], costs[b]) })
	for _, node := range nodes {
		fresh, enough := k.clear(node, true)
		for _, c := range fresh {
			if enough {
				x.pick(c)
			} else { // the pass's allowance stays spent
				k.owed[queueOf(c)][node.Partition] = k.owed[queueOf(c)][node.Partition].Add(c.Size())
			}
		}
	}
}

// clear goes through a node's containers, the youngest first, until its
// reservation would fit. It returns those that were not chosen before.
// Mirrors ReservedContainerCandidatesSelector.getPreemptionCandidatesOnNode.
func (k clearing) clear(node *core.Node, spend bool) (fresh []*core.Container, enough bool) {
	s, p, needed := k.s, node.Partition, node.Reserved.Size()
	killable := s.killableOn(node)
	room := node.Available.Add(sizeOf(killable))
	if s.calc.FitsIn(needed, room) {
		return nil, false
	}
	for _, c := range slices.SortedFunc(slices.Values(node.Containers()), youngestFirst) {
		debt, owes := k.owed[queueOf(c)][p]
		if c.AM || !owes || !s.calc.FitsIn(c.Size(), debt) || !s.calc.FitsIn(c.Size(), k.allowed) || slices.Contains(killable, c) {
			continue
		}
		if spend {
			k.owed[queueOf(c)][p], k.allowed = debt.Sub(c.Size()), k.allowed.Sub(c.Size())
		}
		if !k.chosen.has(c) {
			fresh = append(fresh, c)
		}
		if room = room.Add(c.Size()); s.calc.FitsIn(needed, room) {
			return fresh, true
		}
	}
	return fresh, false
}

func sizeOf(containers []*core.Container) (sum resource) {
	for _, c := range containers {
		sum = sum.Add(c.Size())
	}
	return sum
}
