package judge

import (
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/judge/internal/view"
)

const (
	mostChanges = 3 // of one value

	// readsOfAllTrails bounds the work of following values. A sum over 10,000
	// nodes is followed through the last 200 steps only.
	readsOfAllTrails = 2_000_000
)

// trail follows one value up to a failure.
type trail struct {
	assertions.History
	probe expr.Probe

	last     expr.Sample
	reads    view.Reads
	sampled  bool
	resumeAt int // the step before which it is not followed
}

// follow takes in a step. It reports false for a value that has no history to
// tell: a constant, one that costs too much, or one that time alone changed.
func (h *Hindsight) follow(t *trail, step, failed assertions.Step) bool {
	if step.Number < t.resumeAt {
		return true
	}
	if !t.sampled || t.reads.Stale() {
		if !h.sample(t, step) || t.reads.Len() == 0 && t.last.Text != "" {
			return false
		}
		if affordable := max(h.allowance/max(t.reads.Len(), 1), 2); failed.Number-step.Number > affordable && t.resumeAt == 0 {
			t.sampled, t.Changes, t.resumeAt = false, nil, failed.Number-affordable
		}
	}
	if step.Number < failed.Number || step.Time == failed.Time {
		return true
	}
	h.view.SetNow(failed.Time) // an at block need not have a step of its own
	defer h.view.SetNow(step.Time)
	seen, afforded := h.evaluator.Sample(t.probe, h.evaluator.WholeOf(t.probe))
	return afforded && seen.Same(t.last)
}

func (h *Hindsight) sample(t *trail, step assertions.Step) (afforded bool) {
	if !h.whole.Serves(t.probe) {
		h.view.Record(&h.wholeReads)
		h.whole = h.evaluator.WholeOf(t.probe)
	}
	h.view.RecordAfter(&t.reads, &h.wholeReads)
	next, afforded := h.evaluator.Sample(t.probe, h.whole)
	h.view.Record(nil)
	if !t.sampled {
		t.Since = step
	} else if !next.Same(t.last) {
		t.Changes = slices.Insert(t.Changes[:min(len(t.Changes), mostChanges-1)], 0, assertions.Change{Step: step, From: t.last.Text, To: next.Text})
	}
	t.last, t.sampled = next, true
	return afforded
}
