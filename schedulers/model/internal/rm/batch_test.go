package rm_test

import (
	"context"
	"testing"
	"time"

	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// unbatched is a target that never sees which call comes next.
type unbatched struct{ schedulers.Target }

type singly struct{ schedulers.ResourceManager }

func (u unbatched) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	running, err := u.Target.Start(ctx, setup)
	return singly{running}, err
}

func (s singly) Do(now time.Duration, calls []schedulers.Call) (schedulers.Outcome, error) {
	return s.ResourceManager.Do(now, calls[:1])
}

func TestABatchEndsAsItsCallsDoOneByOne(t *testing.T) {
	for _, release := range model.Releases() {
		target, compared := model.New(release), 0
		for seed := range uint64(30) {
			recipe := runtime.Recipe{Seed: seed, Release: release, Scheduler: schedulers.Capacity, Features: []string{"all"}}
			s, err := runtime.Generate(t.Context(), recipe, target)
			if err != nil {
				t.Fatal(err)
			}
			batched, single := runtime.Run(t.Context(), s, target, runtime.Options{}), runtime.Run(t.Context(), s, unbatched{target}, runtime.Options{})
			if batched.TraceHash != single.TraceHash {
				t.Errorf("%+v: the hash is %q, but %q call by call", recipe, batched.TraceHash, single.TraceHash)
			} else if batched.TraceHash != "" { // the older models lack some features
				compared++
			}
		}
		if compared < 10 {
			t.Errorf("only %d runs of %s were compared", compared, release)
		}
	}
}
