package explore

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/runtime/internal/generate"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers"
)

// run is one made-up scenario, as it is played and afterwards.
type run struct {
	*trial.Referee
	explorer *explorer
	world    *state.World
	legs     []generate.Leg

	actions   int  // made up so far
	replaying bool // it is on an earlier run's route, whose shapes the corpus has
	steps     int
	lastVerb  string
	worked    []string // verbs after which the run went on
	novelties []novelty

	tree    *scenario.Scenario // nil if it did not start
	outcome trial.Outcome
}

// legs plans the run of that number: a fresh one, or one that goes on from a state that was new.
func (e *explorer) legs(number int) []generate.Leg {
	dice := rand.New(rand.NewPCG(e.Seed, uint64(number*e.Shards+e.Shard)))
	leg := generate.Leg{Seed: dice.Uint64(), Actions: 20 + dice.IntN(31), Without: e.without}
	if e.Blind || len(e.corpus.routes) == 0 || dice.IntN(100) < 30 {
		return []generate.Leg{leg}
	}
	leg.Actions /= 2
	return append(slices.Clip(e.corpus.pick(dice)), leg)
}

func (e *explorer) play(ctx context.Context, legs []generate.Leg) *run {
	r := &run{explorer: e, legs: legs, replaying: len(legs) > 1}
	tree, err := e.maker.Play(ctx, legs, e.bench.Target, func(s *scenario.Scenario, cluster *sim.Cluster) generate.Spectator {
		r.Referee, r.world = trial.NewReferee(s, cluster, e.Release, ""), cluster.World
		return r
	})
	if r.outcome.Err = err; tree != nil {
		r.outcome = r.Finish(err)
		if len(r.outcome.Failed) > 0 {
			r.tree = trial.EndingAt(tree, tree.Duration)
		}
	}
	r.Referee, r.world = nil, nil // a round keeps all its runs
	return r
}

func (r *run) Entering(leg int) { r.replaying = leg < len(r.legs)-1 }

func (r *run) Acting(action *scenario.Action) {
	if !slices.Contains(r.worked, r.lastVerb) {
		r.worked = append(r.worked, r.lastVerb)
	}
	r.actions, r.lastVerb = r.actions+1, action.Verb
}

func (r *run) Stepped(step assertions.Step, refusal *schedulers.Refusal) error {
	r.steps = step.Number
	err := r.Referee.Stepped(step, refusal)
	if !r.explorer.Blind && !r.replaying && !slices.ContainsFunc(r.Failed(), r.explorer.isNews) {
		eachShape(r.world, step.Verb, refusal != nil, len(r.Failed()), r.notice)
	}
	return err
}

// counts reports whether the failure of a check is a finding.
func (e *explorer) counts(check string) bool {
	if len(e.symptoms) > 0 {
		return slices.Contains(e.symptoms, check)
	}
	return scenario.IsInvariant(check) && check != scenario.RefusalCheck
}

func (e *explorer) isNews(check string) bool { return e.counts(check) && !e.foregone[check] }

func (r *run) notice(s shape) {
	if !r.explorer.corpus.seen[s] {
		r.novelties = append(r.novelties, novelty{s, r.actions})
	}
}
