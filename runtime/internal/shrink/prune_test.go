package shrink

import (
	"testing"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/generate"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

func TestPruningLeavesNoActionThatCouldGo(t *testing.T) {
	bench, pruned := trial.Bench{Target: model.New("2.7.2"), Release: "2.7.2"}, 0
	for seed := range uint64(40) {
		s, err := generate.Scenario(t.Context(), generate.Recipe{Seed: seed, Release: bench.Release}, bench.Target)
		if err != nil {
			t.Fatal(err)
		}
		outcome := bench.Run(t.Context(), s, "")
		breach := outcome.FirstBreach()
		if breach == nil {
			continue
		}
		k := &shrinker{ctx: t.Context(), Goal: Goal{Bench: bench, Check: breach.Name, Given: &scenario.Scenario{}}}
		k.Accepts = func(*scenario.Scenario, *trial.Outcome) bool { return true }
		rest := Prune(t.Context(), s, k.Goal).Tree
		pruned++
		actions := Added(rest, nil)
		for i := range actions {
			if played, fails := k.replay(withoutActions(rest, actions[i:i+1])); fails && len(Added(played.Tree, nil)) < len(actions) {
				t.Errorf("seed %d: %s fails without action %d too", seed, breach.Name, i+1)
			}
		}
	}
	if pruned < 5 {
		t.Errorf("only %d scenarios broke an invariant", pruned)
	}
}
