package main

import (
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// Some scenarios of the suite pin an order that follows hashes of names, so a
// few may change. All must load.
func TestScenariosSurviveAnonymizing(t *testing.T) {
	found, changed := mustList(t, suitePaths()), 0
	for _, one := range found {
		original := one.Load().Scenario
		renamed, _, err := dsl.Anonymize(scenario.Unwrap(original))
		if err != nil {
			t.Errorf("%s: %v", one.Name(), err)
			continue
		}
		before, after := runtime.Run(t.Context(), original, model.New(""), runtime.Options{}), runtime.Run(t.Context(), renamed, model.New(""), runtime.Options{})
		if changes := bundle.ChangedOutcomes(bundle.InPlayingOrder(before, original), bundle.InPlayingOrder(after, renamed)); changes != nil {
			changed++
			t.Logf("%s: %v", one.Name(), changes)
		}
	}
	if changed > len(found)/20 {
		t.Errorf("the outcomes of %d of %d scenarios changed", changed, len(found))
	}
}
