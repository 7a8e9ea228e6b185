package fair_test

import (
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// No scenario sends such an ask, but a program that drives the target can.
func TestAnAskMayNameOnlyANode(t *testing.T) {
	size := schedulers.Resource{Memory: 1024, VCores: 1}
	for _, release := range model.Releases() {
		manager, err := model.New(release).Start(t.Context(), schedulers.Setup{Config: schedulers.Config{Scheduler: schedulers.Fair}})
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range []schedulers.Call{
			&schedulers.RegisterNode{Host: "node", Resource: size.Times(8)},
			&schedulers.Submit{App: 1, Name: "app", User: "user", Queue: "default", MaxAttempts: 1, AM: size},
			&schedulers.Update{}, &schedulers.NodeHeartbeat{}, &schedulers.RegisterAM{App: 1},
			&schedulers.Allocate{App: 1, Asks: []schedulers.ResourceRequest{{Priority: 1, Location: "node", Count: 1, Resource: size, RelaxLocality: true}}},
			&schedulers.Update{}, &schedulers.NodeHeartbeat{},
		} {
			if outcome, err := manager.Do(0, []schedulers.Call{call}); err != nil || outcome.Refusal != nil {
				t.Fatalf("on %s, %T gave %v, %v", release, call, outcome.Refusal, err)
			}
		}
	}
}
