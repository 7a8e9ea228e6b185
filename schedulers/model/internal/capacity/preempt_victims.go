package capacity

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

type containerSet = java.HashMap[*core.Container, *core.Container]

// victims is a set of containers, in the order of Hadoop's map from attempts to sets.
type victims struct {
	byAttempt java.HashMap[attemptID, *containerSet]
}

type attemptID struct{ app, number int32 }

func attemptOf(c *core.Container) (id attemptID, hash int32) {
	return attemptID{int32(c.ID.App), c.ID.Attempt}, java.AttemptHash(c.ID.App, c.ID.Attempt)
}

func (v *victims) add(c *core.Container) {
	id, hash := attemptOf(c)
	if v.byAttempt.Get(id, hash) == nil {
		v.byAttempt.Put(id, hash, &containerSet{})
	}
	v.byAttempt.Get(id, hash).Put(c, java.ContainerHash(c.ID), c)
}

func (v *victims) has(c *core.Container) bool {
	set := v.byAttempt.Get(attemptOf(c))
	return set != nil && set.Get(c, java.ContainerHash(c.ID)) != nil
}

// of lists those that were allocated to an attempt.
func (v *victims) of(a *attempt) []*core.Container {
	if set := v.byAttempt.Get(attemptID{int32(a.App.ID), a.Number}, java.AttemptHash(a.App.ID, a.Number)); set != nil {
		return set.Values()
	}
	return nil
}

func (v *victims) all(yield func(*core.Container) bool) {
	for _, set := range v.byAttempt.All() {
		for c := range set.All() {
			if !yield(c) {
				return
			}
		}
	}
}

func (x *pass) pick(c *core.Container) {
	x.chosen.add(c)
	x.current.add(c)
}

// debts is what is still to be taken from one queue, by partition.
type debts map[core.Partition]resource

// debtsOf mirrors CapacitySchedulerPreemptionUtils.getResToObtainByPartitionForLeafQueue.
func (x *pass) debtsOf(q *queue) debts {
	owed := debts{}
	for _, t := range x.snapshots[q] {
		if x.s.positive(t.owed) {
			owed[t.partition] = t.owed
		}
	}
	return owed
}

// collect chooses a container if that lowers a debt and the pass may take so much.
// Mirrors CapacitySchedulerPreemptionUtils.tryPreemptContainerAndDeductResToObtain.
func (x *pass) collect(c *core.Container, owed debts, conservative bool) bool {
	s, p := x.s, c.Node.Partition
	if !c.Node.Scheduled {
		java.Throw("NullPointerException", "the scheduler has no node %s", c.Node)
	}
	debt, owes := owed[p]
	if !owes || x.chosen.has(c) {
		return false
	}
	// Hadoop marks a resource of which nothing is owed with -1.
	debt = calc.Build(s.calc.Types, func(i int) int64 { return cmp.Or(debt.Amount(i), -1) })
	owed[p] = debt
	rest := debt.Sub(c.Size())
	helps := s.compare(calc.ComponentMax(rest, resource{}), calc.ComponentMax(debt, resource{})) < 0
	if conservative {
		helps = !s.calc.AnyZeroOrNegative(debt)
	}
	if !helps || !s.calc.AnyAboveZero(debt) || !s.calc.FitsIn(c.Size(), x.allowed) {
		return false
	}
	if owed[p], x.allowed = rest, x.allowed.Sub(c.Size()); !s.positive(rest) {
		delete(owed, p)
	}
	x.pick(c)
	return true
}

// spareFirst lists an attempt's live containers that are neither chosen nor
// killable: the least urgent first, and of those the youngest.
// Mirrors PreemptionCandidatesSelector.sortContainers.
func (x *pass) spareFirst(a *attempt) []*core.Container {
	spare := slices.DeleteFunc(a.LiveContainers(), func(c *core.Container) bool {
		return x.chosen.has(c) || x.s.root.in(c.Node.Partition).killable.has[c]
	})
	slices.SortFunc(spare, func(c, d *core.Container) int {
		return cmp.Or(d.Key.Compare(c.Key.KeyID), youngestFirst(c, d))
	})
	return spare
}

func youngestFirst(a, b *core.Container) int { return b.ID.Compare(a.ID) }
