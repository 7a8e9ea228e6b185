package input

import (
	"context"
	"errors"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// Run plays the file on one of the targets. A bad file's result is its mistakes.
func (f *File) Run(ctx context.Context, opened *targets.Opened, target int, options runtime.Options) runtime.Result {
	return f.Follow(ctx, opened, target, options, nil)
}

// Follow is Run, and shows each step to a visitor, which may be nil.
func (f *File) Follow(ctx context.Context, opened *targets.Opened, target int, options runtime.Options, visit follow.Visitor) runtime.Result {
	return f.Play(opened.Specs[target], func() runtime.Result {
		return runtime.Follow(ctx, f.Scenario, opened.List[target], options, follow.Query{Visit: visit})
	})
}

// Play calls play unless the file is bad, and puts the file's diagnostics before those of the run.
func (f *File) Play(target string, play func() runtime.Result) runtime.Result {
	result := runtime.Result{File: f.Path, Case: f.CaseName, Target: target, Verdict: assertions.VerdictError}
	if f.Scenario != nil {
		result = play()
	}
	result.Diagnostics = slices.Concat(f.Diagnostics, result.Diagnostics)
	return result
}

// Validate adds what the model says of the configuration, on the file's own release.
func (f *File) Validate(ctx context.Context) {
	if f.Scenario != nil {
		result := runtime.Run(ctx, f.Scenario, configurationOnly{model.New("")}, runtime.Options{})
		f.Diagnostics = slices.Concat(f.Diagnostics, result.Diagnostics)
	}
}

// configurationOnly lets a target refuse a configuration, and then ends the run
// before its first step. What the target does not cover is no mistake.
type configurationOnly struct{ schedulers.Target }

func (configurationOnly) Identify(_ context.Context, written string) (schedulers.Identity, error) {
	return schedulers.Identity{Release: written}, nil
}

func (c configurationOnly) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	started, err := c.Target.Start(ctx, setup)
	if err != nil {
		return nil, err
	}
	return nil, errors.Join(errors.New("the configuration is accepted"), started.Close())
}
