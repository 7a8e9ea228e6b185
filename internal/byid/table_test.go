package byid

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestTableHoldsWhatAMapHolds(t *testing.T) {
	for seed := range uint64(20) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var table Table[int]
		var ids []schedulers.ContainerID
		want, next := map[schedulers.ContainerID]int{}, schedulers.ContainerID{App: 1, Attempt: 1}
		for step := range 4000 {
			putsInTen := 8 - 7*(step/1000%2) // it fills and empties by turns
			if len(ids) == 0 || dice.IntN(10) < putsInTen {
				if next.Sequence += 1 + dice.Int64N(int64(seed)+1); dice.IntN(500) == 0 {
					next.Attempt, next.Sequence = next.Attempt+1, dice.Int64N(3)<<49
				}
				ids = append(ids, next)
				for _, id := range []schedulers.ContainerID{next, ids[dice.IntN(len(ids))]} {
					table.Put(id, step)
					want[id] = step
				}
				continue
			}
			at := dice.IntN(len(ids))
			id := ids[at]
			if got, found := table.Delete(id); !found || got != want[id] {
				t.Fatalf("seed %d: deleting %s gave %d, %t; want %d", seed, id, got, found, want[id])
			}
			if _, found := table.Delete(id); found || table.Get(id) != nil {
				t.Fatalf("seed %d: %s is still there", seed, id)
			}
			ids = slices.Delete(ids, at, at+1)
			if delete(want, id); step%100 == 0 {
				checkHolds(t, &table, want)
			}
		}
	}
}

func checkHolds(t *testing.T, table *Table[int], want map[schedulers.ContainerID]int) {
	t.Helper()
	got := map[schedulers.ContainerID]int{}
	for id := range table.All() {
		got[id] = *table.Get(id)
	}
	if !maps.Equal(got, want) || table.Len() != len(want) {
		t.Fatalf("the table of length %d holds %v, want %v", table.Len(), got, want)
	}
}

func TestRoomFollowsWhatIsHeld(t *testing.T) {
	const window, total = 1000, 100_000
	id := func(sequence int64) schedulers.ContainerID {
		return schedulers.ContainerID{App: 1, Attempt: 1, Sequence: sequence}
	}
	var table Table[bool]
	for sequence := int64(1); sequence <= total+window; sequence++ {
		if sequence <= total {
			table.Put(id(sequence), true)
		}
		if sequence-window > 1 { // the first stays, as an AM does
			table.Delete(id(sequence - window))
		}
		if len(table.ring) > 2*window || len(table.aside) > 1 {
			t.Fatalf("at %d there are %d slots and %d ids aside", sequence, len(table.ring), len(table.aside))
		}
	}
	if table.Len() != 1 || len(table.ring) > window/4 {
		t.Errorf("%d slots are left for %d ids", len(table.ring), table.Len())
	}
}
