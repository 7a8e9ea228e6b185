package shrink

import (
	"context"
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers"
)

// File shrinks a user's scenario, and prints it.
func File(ctx context.Context, target schedulers.Target, r search.Reduction) ([]byte, error) {
	vague := false // the check also fails where nothing happens
	s := OnlyCheck(r.Scenario, func(check *scenario.Check) bool {
		vague = vague || check.Name == r.Check && check.Kind != scenario.Always && check.Kind != scenario.Never
		return check.Name == r.Check
	})
	goal := Goal{Bench: trial.Bench{Target: target, Release: r.Release}, AllowKeys: r.AllowKeys, Check: r.Check}
	first := goal.Bench.Run(ctx, s, r.Check)
	switch {
	case ctx.Err() != nil:
		return dsl.Format(scenario.Wrap(s)), nil //nolint:nilerr // an interruption gives the smallest so far
	case first.Err != nil:
		return nil, first.Err
	case first.Failure(r.Check) == nil:
		return nil, fmt.Errorf("%s does not fail a second time", r.Check)
	}
	goal.Accepts = likeness(ctx, s, &first, r, vague)
	goal.Progress = func(best *Result) { r.Progress(len(best.Tree.Nodes), len(best.Tree.Apps), len(Added(best.Tree, nil))) }
	best := Scenario(ctx, s, goal)
	if best == nil && ctx.Err() != nil {
		best = &Result{Tree: s}
	} else if best == nil {
		return nil, fmt.Errorf("%s no longer fails once the scenario is printed", r.Check)
	}
	shrunk := *best.Tree
	for _, bug := range r.Scenario.KnownBugs {
		if slices.Contains(bug.Fails, r.Check) {
			shrunk.KnownBugs = append(shrunk.KnownBugs, scenario.KnownBug{Key: bug.Key, Affects: bug.Affects, Fails: []string{r.Check}})
		}
	}
	return dsl.Format(scenario.Wrap(&shrunk)), nil
}

// likeness returns the test of whether a smaller scenario still fails for the same reason.
func likeness(ctx context.Context, s *scenario.Scenario, first *trial.Outcome, r search.Reduction, vague bool) func(*scenario.Scenario, *trial.Outcome) bool {
	failure := first.Failure(r.Check)
	site, manner := trial.Site(r.Check, failure), ""
	if vague {
		manner = mannerOf(s, failure)
	}
	ends := scenario.EndsRun(r.Check)
	names := queueNames(&s.Root)
	names["root"], names["default"] = true, true
	contrast := trial.Bench{Target: r.Contrast, Release: r.ContrastRelease}
	return func(smaller *scenario.Scenario, outcome *trial.Outcome) bool {
		own := outcome.Failure(r.Check)
		switch {
		case trial.Site(r.Check, own) != site, vague && mannerOf(smaller, own) != manner:
			return false
		case ends && wordingOf(own, names) != wordingOf(failure, names):
			return false
		case r.Contrast != nil:
			_, other := contrast.Replay(ctx, smaller, r.Check)
			return other.Err == nil && slices.Contains(other.Passed, r.Check)
		}
		return !vague || failure.Earlier == nil || outcome.Failure(failure.Earlier.Invariant) != nil
	}
}
