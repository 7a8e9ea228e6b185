package java

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestContainerMapWalksAsAHashMap(t *testing.T) {
	for seed := range uint64(20) {
		dice, concurrent := rand.New(rand.NewPCG(seed, 0)), seed%2 == 0
		got, want := ContainerMap[int]{Concurrent: concurrent}, HashMap[schedulers.ContainerID, int]{Concurrent: concurrent}
		for step := range 600 {
			id := schedulers.ContainerID{App: 3, Attempt: 1 + dice.Int32N(2), Sequence: dice.Int64N(40 * int64(seed+1))}
			if dice.IntN(3) > 0 {
				got.Put(id, step)
				want.Put(id, ContainerHash(id), step)
			} else if removed, wanted := got.Remove(id), want.Remove(id, ContainerHash(id)); removed != wanted {
				t.Fatalf("seed %d: removing %s gave %d, want %d", seed, id, removed, wanted)
			}
			if !slices.Equal(got.Values(), want.Values()) {
				t.Fatalf("seed %d, step %d: got %v, want %v", seed, step, got.Values(), want.Values())
			}
		}
	}
}
