package state_test

import (
	"math/rand/v2"
	"testing"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

func TestRehashingMakesUpForUnhashedSteps(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	s := &scenario.Scenario{Nodes: []scenario.Node{{Name: "n1"}, {Name: "n2"}}, Apps: []scenario.App{{Name: "job"}}}
	steady, lazy := state.New(s), state.New(s)
	steady.NextID(steady.Apps[0])
	lazy.NextID(lazy.Apps[0])
	path := func() string { return "root." + string(rune('a'+dice.IntN(3))) }
	for step := range 500 {
		changes := schedulers.Changes{
			RemovedQueues: []string{path()}[:dice.IntN(2)],
			Queues:        []schedulers.QueueState{{Path: path(), NumApps: dice.IntN(3)}},
			Nodes:         []schedulers.NodeState{{ID: schedulers.NodeID(dice.IntN(2)), NumContainers: dice.IntN(3)}},
			Apps:          []schedulers.AppState{{ID: 1, PendingContainers: dice.IntN(3)}},
		}
		for _, w := range []*state.World{steady, lazy} {
			if err := w.Apply(&changes); err != nil {
				t.Fatal(err)
			}
		}
		steady.Settle()
		if lazy.SettleUnhashed(); dice.IntN(4) > 0 {
			continue
		}
		if lazy.Rehash(); lazy.Standing() != steady.Standing() {
			t.Fatalf("the digests differ after step %d", step)
		}
	}
}
