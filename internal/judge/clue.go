package judge

import (
	"fmt"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/state"
)

const mostSuspects = 5 // apps, and queues, of one failure

// An oddity describes what is odd about the state, or returns "". It is nothing
// that an invariant could forbid, since Hadoop does it by design at times.
type oddity func(*state.World) string

// surplusOf finds a scheduler that would give an app more than it requested.
func surplusOf(name string) oddity {
	return func(w *state.World) string {
		app := w.App(name)
		got := max(app.Received, app.Containers.Len()-1) // some may await its AM's next heartbeat
		if app.State != "RUNNING" || app.Requested == 0 || got+app.PendingContainers <= app.Requested {
			return ""
		}
		return fmt.Sprintf("app %q has requested %d and got %d, and the scheduler has %d more pending", name, app.Requested, got, app.PendingContainers)
	}
}

// overshootOf goes by memory, which every scheduler limits.
func overshootOf(path string) oddity {
	return func(w *state.World) string {
		queue := w.Queue(path)
		if queue == nil {
			return ""
		}
		used := queue.Used
		if queue.Partitions != nil {
			used = queue.Unlabelled().Used
		}
		if used.Memory <= queue.Maximum.Memory {
			return ""
		}
		return fmt.Sprintf("queue %s uses %d MB, which is over its maximum of %d MB", path, used.Memory, queue.Maximum.Memory)
	}
}

// odditiesOf lists what is odd now about the apps and queues that were read, and
// about those apps' queues.
func odditiesOf(w *state.World, read map[*uint64]bool) []oddity {
	var ofApps, ofQueues []oddity
	homes := map[string]bool{}
	for _, app := range w.Apps {
		if read[&app.Version] {
			homes[app.Queue] = true
			if odd := surplusOf(app.Name); len(ofApps) < mostSuspects && odd(w) != "" {
				ofApps = append(ofApps, odd)
			}
		}
	}
	for _, queue := range w.Queues {
		if odd := overshootOf(queue.Path); (read[&queue.Version] || homes[queue.Path]) && len(ofQueues) < mostSuspects && odd(w) != "" {
			ofQueues = append(ofQueues, odd)
		}
	}
	return append(ofApps, ofQueues...)
}

// followClue keeps the step since which an oddity has lasted.
func followClue(clue *assertions.Clue, odd oddity, w *state.World, step assertions.Step) {
	if text := odd(w); text == "" || clue.Text == "" {
		*clue = assertions.Clue{Step: step, Text: text}
	}
}
