package rm_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/rm"
)

// audit is a target that holds the sum of its observations against a full reading.
type audit struct {
	schedulers.Target
	t            *testing.T
	playing      string
	observations int
}

type audited struct {
	schedulers.ResourceManager
	*audit
	known map[any]any // by id
}

func (a *audit) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	running, err := a.Target.Start(ctx, setup)
	return &audited{running, a, map[any]any{}}, err
}

func (a *audited) Close() error { return a.ResourceManager.Close() }

func (a *audited) Do(now time.Duration, calls []schedulers.Call) (schedulers.Outcome, error) {
	outcome, err := a.ResourceManager.Do(now, calls)
	_, crashed := errors.AsType[*schedulers.Crash](err)
	if _, unsupported := errors.AsType[*schedulers.Unsupported](err); err != nil && !crashed && !unsupported {
		a.t.Fatalf("%s: %v", a.playing, err)
	}
	return outcome, err
}

func (a *audited) Observe(changes *schedulers.Changes) error {
	err := a.ResourceManager.Observe(changes)
	a.observations++
	all := rm.Everything(a.ResourceManager)
	if want := apply(map[any]any{}, &all); !reflect.DeepEqual(apply(a.known, changes), want) {
		a.t.Fatalf("%s: from what was observed to what there is:\n%s", a.playing, cmp.Diff(a.known, want, cmpopts.EquateComparable(schedulers.Resource{})))
	}
	return err
}

func apply(known map[any]any, changes *schedulers.Changes) map[any]any {
	for _, path := range changes.RemovedQueues {
		delete(known, path)
	}
	for _, queue := range changes.Queues {
		known[queue.Path] = queue
	}
	for _, app := range changes.Apps {
		known[app.ID] = app
	}
	for _, node := range changes.Nodes {
		if known[node.ID] = node; node.State == "NEW" { // as after a restart, and as if it had never been reported
			delete(known, node.ID)
		}
	}
	for _, container := range changes.Allocated {
		known[container.ID] = container
	}
	for _, id := range changes.Ended {
		delete(known, id)
	}
	return known
}

func TestObserveMissesNothing(t *testing.T) {
	const seeds = 60
	for _, release := range model.Releases() {
		target := &audit{Target: model.New(release), t: t}
		for seed := range uint64(seeds) {
			recipe := runtime.Recipe{Seed: seed, Release: release}
			if seed%2 == 1 {
				recipe.Features = []string{"all"}
			}
			target.playing = fmt.Sprintf("%+v", recipe)
			if _, err := runtime.Generate(t.Context(), recipe, target); err != nil {
				t.Fatal(err)
			}
		}
		if target.observations < 30*seeds {
			t.Errorf("%s was observed only %d times", release, target.observations)
		}
	}
}

func TestObserveMissesNothingInWrittenScenarios(t *testing.T) {
	const mostNodes = 20 // a full reading after each step is slow
	target := &audit{Target: model.New(""), t: t}
	err := filepath.WalkDir("../../testdata", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".hcl" {
			return err
		}
		if s, _ := dsl.Load(path, dsl.Options{}); s != nil && len(scenario.Unwrap(s).Nodes) <= mostNodes {
			target.playing = path
			runtime.Run(t.Context(), s, target, runtime.Options{Explain: runtime.ExplainNothing})
		}
		return nil
	})
	if err != nil || target.observations < 1000 {
		t.Errorf("%d observations; error: %v", target.observations, err)
	}
}
