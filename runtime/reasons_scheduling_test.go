package runtime_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

func TestReasonsAreTrueOfOtherWaysToSchedule(t *testing.T) {
	const release, seeds = "3.5.0", 8
	for _, feature := range []string{"async", "multi-node", "nodes"} {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(feature, "/", seed), func(t *testing.T) {
				loaded := generated(t, runtime.Recipe{Seed: seed, Release: release, Features: []string{feature}})
				s := &sceptic{
					t: t, tested: map[*regexp.Regexp]int{}, barred: map[*state.App]map[int32]why.Reason{}, open: map[string]why.Reason{},
					holding: map[*state.App][]schedulers.Container{},
				}
				options := runtime.Options{Explain: runtime.ExplainNothing}
				asked := runtime.Follow(t.Context(), loaded, model.New(release), options, follow.Query{Visit: s.visit})
				if left := runtime.Run(t.Context(), loaded, model.New(release), options); asked.TraceHash != left.TraceHash {
					t.Error("asking for reasons changed the run")
				}
			})
		}
	}
}
