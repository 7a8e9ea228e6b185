package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime/internal/generate"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers"
)

const forever = math.MaxInt64

func (e *explorer) prepare(ctx context.Context, target schedulers.Target) (err error) {
	e.bench = trial.Bench{Target: target, Release: e.Release, Without: e.Without}
	var ground *generate.Ground
	if e.Opening != nil {
		if ground, err = e.open(ctx); err != nil {
			return err
		}
	}
	e.maker, err = generate.NewSearch(generate.Recipe{Release: e.Release, Scheduler: e.Scheduler, Features: e.Features}, ground)
	return err
}

func (e *explorer) open(ctx context.Context) (*generate.Ground, error) {
	e.opening = openingOf(e.Opening, e.Release)
	for _, window := range e.opening.Windows {
		e.symptoms = append(e.symptoms, window.Name)
	}
	if len(e.symptoms) > 0 && readsRequested(e.opening) {
		e.without = append(slices.Clip(e.without), "ask")
	}
	return e.playOpening(ctx)
}

// openingOf keeps the symptoms, which then last as long as a run does. The
// opening ends with its last action, or as the last of their windows opens.
func openingOf(s *scenario.Scenario, release string) *scenario.Scenario {
	opening := shrink.OnlyCheck(s, func(check *scenario.Check) bool { return check.Kind == scenario.Always || check.Kind == scenario.Never })
	opening.Release, opening.Duration = release, 0
	opening.Moments = slices.DeleteFunc(opening.Moments, func(m scenario.Moment) bool { return len(m.Items) == 0 || m.At > s.Duration })
	for _, moment := range opening.Moments {
		opening.Duration = moment.At
	}
	for _, app := range opening.Apps {
		if app.SubmitAt != nil {
			opening.Duration = max(opening.Duration, *app.SubmitAt)
		}
	}
	for i := range opening.Windows {
		window := &opening.Windows[i]
		if opening.Duration = max(opening.Duration, window.From); window.Until >= s.Duration {
			window.Until = forever
		}
	}
	return opening
}

// dropPreconditions comes once they have held. One that walks over all apps would fail for those that are added.
func dropPreconditions(opening *scenario.Scenario) {
	for i := range opening.Moments {
		moment := &opening.Moments[i]
		moment.Items = slices.DeleteFunc(moment.Items, func(item scenario.Item) bool {
			_, isCheck := item.(*scenario.Check)
			return isCheck
		})
	}
	opening.Moments = slices.DeleteFunc(opening.Moments, func(m scenario.Moment) bool { return len(m.Items) == 0 })
}

// given is what a finding for a check must begin with. A scenario ends at its
// failure, so one that comes midway through the opening is shrunk freely.
func (e *explorer) given(check string) *scenario.Scenario {
	if e.early[check] {
		return nil
	}
	return e.opening
}

// readsRequested reports whether a symptom reads the figure that raw asks leave
// at zero. It would mean nothing for an app that makes them.
func readsRequested(s *scenario.Scenario) bool {
	tokens, _ := hclsyntax.LexConfig(format(s), "", hcl.InitialPos)
	for i, token := range tokens[1:] {
		if tokens[i].Type == hclsyntax.TokenDot && string(token.Bytes) == "requested" {
			return true
		}
	}
	return false
}

func (e *explorer) playOpening(ctx context.Context) (*generate.Ground, error) {
	cluster, err := sim.Start(ctx, e.opening, e.bench.Target)
	if refusal, ok := errors.AsType[*schedulers.Refusal](err); ok {
		return nil, search.BadOpening{Reason: "the ResourceManager does not start with this configuration: " + refusal.Error()}
	} else if err != nil {
		return nil, err
	}
	defer cluster.Close()
	referee := trial.NewReferee(e.opening, cluster, e.Release, "")
	outcome := referee.Finish(cluster.Play(referee))
	if ended := cmp.Or(outcome.Failure(scenario.RefusalCheck), outcome.Failure(scenario.CrashCheck)); ended != nil {
		return nil, search.BadOpening{Reason: fmt.Sprintf("its own actions end the run at %s: %s", ended.Step.Time, ended.Message)}
	}
	if errors.Is(outcome.Err, trial.ErrDoesNotApply) {
		return nil, &schedulers.Unsupported{Reason: "the scenario does not apply here: " + outcome.Err.Error()}
	} else if outcome.Err != nil && !trial.IsMistake(outcome.Err) { // what a check awaits may come later
		return nil, outcome.Err
	}
	if len(e.opening.Nodes) == 0 {
		return nil, search.BadOpening{Reason: "it declares no node"}
	}
	for _, failed := range outcome.Failed {
		e.foregone[failed.Name], e.early[failed.Name] = true, failed.Failure.Step.Number < cluster.Step.Number
		if slices.Contains(e.symptoms, failed.Name) {
			e.tally.Foregone = append(e.tally.Foregone, failed.Name)
		}
	}
	dropPreconditions(e.opening)
	return generate.NewGround(e.opening, cluster.World), nil
}
