package capacity

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

func TestSeatsKeepTheOrderOfAFreshSort(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	s := mustStart(t, "3.4.2", "root.queues=a,b,c,d,e,f", "root.a.capacity=10", "root.b.capacity=20", "root.c.capacity=10",
		"root.d.capacity=40", "root.e.capacity=10", "root.f.capacity=10")
	s.AddNode(s.cluster.NewNode(&schedulers.RegisterNode{Host: "n", Resource: resource{Memory: 102400, VCores: 10}}))
	for step := range 500 {
		s.root.servingOrder(core.DefaultPartition)
		for range 3 {
			child := s.root.children[dice.IntN(len(s.root.children))]
			child.in(core.DefaultPartition).used.Memory = 1024 * (dice.Int64N(6) - 1)
			child.updateStatistics(core.DefaultPartition)
		}
		if len(s.root.in(core.DefaultPartition).seats) == 0 {
			t.Fatal("these queues have no seats")
		}
		kept := slices.Clone(s.root.servingOrder(core.DefaultPartition))
		if s.root.forgetOrder(); !slices.Equal(kept, s.root.servingOrder(core.DefaultPartition)) {
			t.Fatalf("step %d: the order is not that of a fresh sort", step)
		}
	}
}
