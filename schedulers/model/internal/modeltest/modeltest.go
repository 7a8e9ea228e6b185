// Package modeltest plays generated scenarios on a scheduler that a test has
// wrapped, so that it can hold a short cut against the plain way as they run.
package modeltest

import (
	"context"
	"testing"

	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/rm"
)

// Play runs that many seeds on each release, every other one with all features.
func Play(t *testing.T, kind schedulers.Kind, seeds uint64, construct core.Constructor) {
	t.Helper()
	for _, name := range release.Names() {
		for seed := range seeds {
			recipe := runtime.Recipe{Seed: seed, Release: name, Scheduler: kind}
			if seed%2 == 1 {
				recipe.Features = []string{"all"}
			}
			if _, err := runtime.Generate(t.Context(), recipe, target(construct)); err != nil || t.Failed() {
				t.Fatalf("%+v: %v", recipe, err)
			}
		}
	}
}

type target core.Constructor

func (target) Identify(_ context.Context, written string) (schedulers.Identity, error) {
	return schedulers.Identity{Name: "model:" + written, Release: written}, nil
}

func (t target) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	r, _ := release.Named(setup.Written)
	return rm.Start(ctx, r, &setup, core.Constructor(t))
}

func (target) Close() error { return nil }
