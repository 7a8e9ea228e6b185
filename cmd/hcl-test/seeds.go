package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// seedFlags are the flags of every command that generates scenarios.
type seedFlags struct {
	seed      uint64
	scheduler string
	features  []string
}

func (f *seedFlags) addTo(command *cobra.Command, seedUsage string) {
	command.Flags().Uint64Var(&f.seed, "seed", 1, seedUsage)
	command.Flags().StringVar(&f.scheduler, "scheduler", "", "generate only for the scheduler `NAME`: capacity, fair or fifo")
	command.Flags().StringSliceVar(&f.features, "features", nil, "also use these `FEATURES` of YARN, such as preemption,restart, or all (default: core)")
}

// recipe is that of the first seed, for the oldest release among the targets.
// A target that names no release has the model's latest.
func (f *seedFlags) recipe(ctx context.Context, opened *targets.Opened) (runtime.Recipe, error) {
	recipe := runtime.Recipe{Seed: f.seed, Scheduler: schedulers.Kind(strings.ToLower(f.scheduler))}
	for _, name := range f.features {
		recipe.Features = append(recipe.Features, strings.ToLower(strings.TrimSpace(name)))
	}
	if !slices.Contains([]schedulers.Kind{"", schedulers.Capacity, schedulers.Fair, schedulers.FIFO}, recipe.Scheduler) {
		return recipe, fmt.Errorf("--scheduler %q is not capacity, fair or fifo", f.scheduler)
	}
	modelled := model.Releases()
	var releases []*version.Version
	for _, target := range opened.List {
		identity, err := target.Identify(ctx, modelled[len(modelled)-1])
		if err != nil {
			return recipe, targets.Unavailable(err)
		}
		release, err := version.NewVersion(identity.Release)
		if err != nil {
			return recipe, targets.Unavailable(err)
		}
		releases = append(releases, release)
	}
	recipe.Release = slices.MinFunc(releases, (*version.Version).Compare).Core().String()
	return recipe, recipe.Check()
}

// generated loads the text of a seed's scenario, so that what runs is exactly
// what can be saved, and its steps have lines.
func generated(ctx context.Context, recipe runtime.Recipe, guide schedulers.Target) input.File {
	path := fmt.Sprintf("seed-%d.hcl", recipe.Seed)
	made, err := runtime.Generate(ctx, recipe, guide)
	if err != nil {
		return input.Unreadable(path, err)
	}
	return input.Parse(path, dsl.Format(made), dsl.Options{})
}
