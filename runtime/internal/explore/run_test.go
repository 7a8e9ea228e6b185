package explore

import (
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime/internal/generate"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// watchful looks for new shapes on a route too.
type watchful struct{ *run }

func (watchful) Entering(int) {}

func TestAReplayedRouteHasNoNewShape(t *testing.T) {
	e := &explorer{Plan: search.Plan{Release: "3.5.0", Features: []string{"core", "all"}, Seed: 1, Shards: 1}, corpus: newCorpus()}
	if err := e.prepare(t.Context(), model.New(e.Release)); err != nil {
		t.Fatal(err)
	}
	for number := range 100 {
		legs := e.legs(number)
		plain := &run{explorer: e, legs: legs}
		_, _ = e.maker.Play(t.Context(), legs, e.bench.Target, func(s *scenario.Scenario, cluster *sim.Cluster) generate.Spectator {
			plain.Referee, plain.world = trial.NewReferee(s, cluster, e.Release, ""), cluster.World
			return watchful{plain}
		})
		r := e.play(t.Context(), legs)
		if !slices.Equal(r.novelties, plain.novelties) {
			t.Fatalf("run %d notices %d shapes, and %d if it watches its route", number, len(r.novelties), len(plain.novelties))
		}
		e.corpus.learn(r)
	}
}
