package main

import (
	"context"
	"errors"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/importing"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
)

// player plays a scenario for the sake of its apps' last state.
func player(ctx context.Context, target schedulers.Target) importing.Player {
	return func(tree *scenario.Scenario) (apps []state.App, err error) {
		keep := func(frame *follow.Frame) {
			apps = apps[:0]
			for _, app := range frame.World.Apps {
				apps = append(apps, *app)
			}
		}
		result := runtime.Follow(ctx, scenario.Wrap(tree), target, runtime.Options{}, follow.Query{Visit: func(frame *follow.Frame) { frame.Recall = keep }})
		if mistake := expr.FirstError(result.Diagnostics); mistake != nil {
			return nil, &schedulers.Refusal{Message: mistake.Detail}
		}
		if result.Verdict == assertions.VerdictUnsupported {
			return nil, result.TargetError
		} else if result.TargetError != nil {
			return nil, targets.Unavailable(result.TargetError)
		}
		for _, check := range result.Checks {
			if scenario.EndsRun(check.Name) && check.Failure != nil {
				return nil, errors.New(check.Failure.Message)
			}
		}
		return apps, nil
	}
}
