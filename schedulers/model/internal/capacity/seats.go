package capacity

import (
	"cmp"
	"math"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// A seat is all that compareChildren needs of a child, where only used
// capacities set the children apart and ties always go the same way.
type seat struct {
	used      float32
	seniority int32 // the lower wins a tie
}

// seats lie beside a share's ordered children, so that one of those moves
// without a look at the others. The list is empty where they do not suffice.
type seats []seat

// noteSeats follows the sorting of a parent's children.
func (q *queue) noteSeats(p core.Partition) {
	share := q.in(p)
	for _, child := range share.ordered {
		theirs := child.in(p)
		if !theirs.accessible || !(theirs.absCapacity > 0) || isNaN(theirs.usedCapacity) || theirs.amount != (resource{}) ||
			q.ordering == byPriority && child.priority != share.ordered[0].priority {
			return
		}
	}
	places := make([]int, len(share.ordered))
	for i, child := range share.ordered {
		places[i], share.seats = i, append(share.seats, seat{used: child.in(p).usedCapacity})
	}
	slices.SortFunc(places, func(i, j int) int {
		a, b := share.ordered[i], share.ordered[j]
		return cmp.Or(q.s.compareSizes(b.in(p), a.in(p)), a.position-b.position)
	})
	for seniority, place := range places {
		share.seats[place].seniority = int32(seniority)
	}
}

// move gives the child at an index a new used capacity, and returns its new
// index if the seats can tell.
func (list *seats) move(from int, used float32) (to int, known bool) {
	if isNaN(used) {
		*list = (*list)[:0]
	}
	all := *list
	if len(all) == 0 {
		return 0, false
	}
	moved := seat{used, all[from].seniority}
	for high := len(all); to < high; {
		middle := int(uint(to+high) / 2)
		if other := all[middle]; other.used < used || other.used == used && other.seniority < moved.seniority {
			to = middle + 1
		} else {
			high = middle
		}
	}
	if to > from { // it has counted itself
		to--
	}
	all[from] = moved
	shift(all, from, to)
	return to, true
}

func isNaN(x float32) bool { return math.IsNaN(float64(x)) }
