package capacity

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

func TestRerankingKeepsTheOrderOfAFreshSort(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	s := mustStart(t, "3.4.2", "root.queues=a", "root.a.capacity=100")
	order := appOrder{s: s, activated: true, fair: true}
	var attempts []*attempt
	for id := range schedulers.AppID(12) {
		a := &attempt{Attempt: (&core.App{Cluster: s.cluster, ID: id + 1}).NewAttempt(1)}
		a.StartTime = dice.Int64N(3)
		a.rank, attempts = rankOf(a), append(attempts, a)
		order.add(a)
	}
	for step := range 1000 {
		for range dice.IntN(4) {
			a := attempts[dice.IntN(len(attempts))]
			a.Used.Set(core.DefaultPartition, resource{Memory: 1024 * dice.Int64N(4)})
			order.markStale(a)
		}
		kept := order.servingOrder()
		if slices.SortFunc(attempts, order.compare); !slices.Equal(kept, attempts) {
			t.Fatalf("step %d: the order is not that of a fresh sort", step)
		}
	}
}
