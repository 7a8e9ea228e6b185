package capacity

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const (
	byUtilization = "utilization"
	byPriority    = "priority-utilization"
)

// readQueueOrdering mirrors CapacitySchedulerConfiguration.getQueueOrderingPolicy.
func (q *queue) readQueueOrdering() {
	if !q.s.has(release.CommitsProposals) {
		return
	}
	inherited := byUtilization
	if q.parent != nil {
		inherited = q.parent.ordering
	}
	ordering := q.own().Text("ordering-policy", inherited)
	if ordering != byUtilization && ordering != byPriority {
		java.Throw("YarnRuntimeException", "Unable to construct queue ordering policy=%s queue=%s", ordering, q.path)
	}
	q.ordering = ordering
	q.forgetOrder()
}

func (q *queue) setChildren(children []*queue) {
	q.children, q.byUsage = children, queueTree{}
	q.forgetOrder()
	for i, child := range children {
		if child.position = i; !q.s.has(release.CommitsProposals) {
			q.byUsage.insert(child)
		}
	}
}

// childrenInOrder is the order of Hadoop's own collection of children.
func (q *queue) childrenInOrder() []*queue {
	if q.s.has(release.CommitsProposals) {
		return q.children
	}
	return slices.Collect(q.byUsage.All)
}

func (q *queue) forgetOrder() {
	for _, share := range q.shares {
		share.ordered, share.seats = share.ordered[:0], share.seats[:0]
	}
}

// servingOrder lists the children by who is offered a node first. Hadoop sorts
// them for each offer; here they are sorted once and then kept in order.
func (q *queue) servingOrder(p core.Partition) []*queue {
	share := q.in(p)
	if len(share.ordered) == 0 {
		share.ordered = append(share.ordered, q.children...)
		slices.SortFunc(share.ordered, func(a, b *queue) int { return q.compareChildren(a, b, p) })
		q.noteSeats(p)
	}
	return share.ordered
}

// reorder moves a child whose used capacity has changed.
func (q *queue) reorder(child *queue, p core.Partition) {
	share := q.in(p)
	from := slices.Index(share.ordered, child)
	if from < 0 {
		return
	}
	if to, known := share.seats.move(from, child.in(p).usedCapacity); known {
		shift(share.ordered, from, to)
		return
	}
	others := slices.Delete(share.ordered, from, from+1)
	to, _ := slices.BinarySearchFunc(others, child, func(a, b *queue) int { return q.compareChildren(a, b, p) })
	share.ordered = slices.Insert(others, to, child)
}

// shift moves one item of a list to another index.
func shift[T any](list []T, from, to int) {
	item := list[from]
	if from < to {
		copy(list[from:to], list[from+1:])
	} else {
		copy(list[to+1:], list[to:from])
	}
	list[to] = item
}

// compareChildren mirrors PriorityUtilizationQueueOrderingPolicy, with the
// children's positions standing in for a stable sort.
func (q *queue) compareChildren(a, b *queue, p core.Partition) int {
	x, y := a.in(p), b.in(p)
	if x.accessible != y.accessible {
		return firstIf(x.accessible)
	}
	usedX, usedY := x.usedCapacity, y.usedCapacity
	if (x.absCapacity == 0 || y.absCapacity == 0) && q.s.has(release.EmptyQueuesGoLast) {
		if x.absCapacity != y.absCapacity {
			return firstIf(x.absCapacity != 0)
		}
		usedX, usedY = x.absUsedCapacity, y.absUsedCapacity
	}
	switch {
	case a.priority != b.priority && q.ordering == byPriority && (usedX < 1) == (usedY < 1):
		return firstIf(a.priority > b.priority)
	case usedX != usedY:
		return firstIf(usedX < usedY)
	}
	return cmp.Or(q.s.compareSizes(y, x), a.position-b.position)
}

// compareSizes orders shares by their amounts, or else by their fractions.
func (s *scheduler) compareSizes(x, y *share) int {
	hasX, hasY := x.amount != resource{}, y.amount != resource{}
	if hasX && hasY || hasX != hasY && s.has(release.AnyAmountBreaksTies) {
		return s.compareAmounts(x.amount, y.amount)
	}
	return cmp.Compare(-y.absCapacity, -x.absCapacity) // which puts NaN last, as Float.compare does
}

// firstIf is the result of a comparison that has found a difference.
func firstIf(leftIsFirst bool) int {
	if leftIsFirst {
		return -1
	}
	return 1
}
