package capacity

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// betweenQueues is FifoCandidatesSelector: it takes from the queues that hold
// more than their due.
type betweenQueues struct{ countsReserved, balances bool }

func (b betweenQueues) choose(x *pass) {
	x.reckon(b.countsReserved, b.balances)
	x.creditChosen()
	for _, q := range x.leaves {
		if q.protected {
			continue
		}
		if q.leaf == nil {
			java.Throw("NullPointerException", "%s is no leaf", q.path)
		}
		owed := x.debtsOf(q)
		x.collectBorrowed(q, owed)
		var ams []*core.Container
		for _, a := range slices.Backward(q.leaf.active.servingOrder()) {
			if len(owed) == 0 {
				break
			}
			ams = append(ams, x.collectFrom(a, owed)...)
		}
		x.collectAMs(q, ams, owed)
	}
}

// collectBorrowed takes what runs on a label that it did not ask for. Hadoop
// walks the map of debts as it pays them off, so it throws unless the one that
// was paid is the last.
func (x *pass) collectBorrowed(q *queue, owed debts) {
	var names []string
	for _, p := range x.partitions {
		if _, owes := owed[p]; owes {
			names = append(names, x.s.cluster.PartitionName(p))
		}
	}
	for _, name := range java.HashOrder(names) {
		if len(owed) < len(names) {
			java.Throw("ConcurrentModificationException", "the debts of %s", q.path)
		}
		borrowed := q.in(x.s.cluster.Partition(name)).borrowed
		for _, c := range slices.SortedFunc(maps.Keys(borrowed), youngestFirst) {
			if x.collect(c, owed, x.conservative) && borrowed[c] {
				x.asReserved[c] = true
			}
		}
	}
}

// collectFrom cancels an attempt's reservations, at once, and then takes its
// containers. It returns the AM if it got that far.
// Mirrors FifoCandidatesSelector.preemptFrom.
func (x *pass) collectFrom(a *attempt, owed debts) (ams []*core.Container) {
	for _, c := range a.ReservedContainers() {
		if len(owed) == 0 || x.chosen.has(c) {
			continue
		}
		if x.collect(c, owed, x.conservative); !x.observeOnly {
			x.s.post(func() { x.s.cluster.CompleteContainer(c, core.Unreserved) })
		}
	}
	for _, c := range x.spareFirst(a) {
		switch {
		case len(owed) == 0:
			return ams
		case c.AM:
			ams = append(ams, c)
		default:
			x.collect(c, owed, x.conservative)
		}
	}
	return ams
}

// collectAMs takes AMs only down to the queue's share for them.
// Mirrors FifoCandidatesSelector.preemptAMContainers.
func (x *pass) collectAMs(q *queue, ams []*core.Container, owed debts) {
	share := q.in(core.DefaultPartition)
	guarantee := share.guarantee
	if !x.s.has(release.EffectiveResources) {
		guarantee = calc.Multiply(x.s.cluster.Total, float64(share.absCapacity))
	}
	kept := calc.Multiply(guarantee, float64(share.amPercent))
	var held resource
	for _, am := range ams {
		held = held.Add(am.Size())
	}
	for _, am := range ams {
		if x.s.compare(held, kept) > 0 && x.collect(am, owed, x.conservative) {
			held = held.Sub(am.Size())
		}
	}
}

// noteBorrowed keeps AbstractLeafQueue.ignorePartitionExclusivityRMContainers,
// as a container is charged to the leaf or, with -1, refunded.
func (l *leaf) noteBorrowed(c *core.Container, sign int) {
	if c.Node.Partition == core.DefaultPartition || c.Label != core.DefaultPartition {
		return
	}
	c.Pin() // a move or a new label can leave it in the ledger
	switch share := l.in(c.Node.Partition); {
	case sign < 0:
		delete(share.borrowed, c)
	case share.borrowed == nil:
		share.borrowed = map[*core.Container]bool{c: c.State == core.Reserved}
	default:
		share.borrowed[c] = c.State == core.Reserved
	}
}
