package batch

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestInOrderCollectsInOrderUntilItIsStopped(t *testing.T) {
	const workers, wanted = 3, 1_000
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var started, running atomic.Int64
	collected := 0
	InOrder(ctx, workers, 100*wanted, func(i int) int {
		started.Add(1)
		if running.Add(1) > workers {
			t.Error("more jobs run than there are workers")
		}
		defer running.Add(-1)
		if i%workers == 0 {
			runtime.Gosched()
		}
		return i
	}, func(i int) {
		if collected < wanted && i != collected {
			t.Errorf("result %d came as number %d", i, collected)
		}
		if collected++; collected == wanted {
			stop()
		}
	})
	if collected < wanted || started.Load() > wanted+workers+lookahead+1 || running.Load() > 0 {
		t.Errorf("%d collected, %d started, %d still running", collected, started.Load(), running.Load())
	}
}
