package report

import (
	"fmt"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/impact"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// maxRows is how many queues, apps and harms are shown without --verbose.
const maxRows = 40

// Change prints what a proposal does to a workload. The ranges of the proposed
// run point into source.
func (t *Terminal) Change(change *impact.Change, proposal string, source Sources) {
	current := &change.Current.Result
	t.onModel = isModel(current.Target)
	t.line(Line(current.File), " → ", Line(proposal), t.faint(" on "+Line(current.Target)+", for "+current.Time.String()))

	before, after := amountsIn(change.Current), amountsIn(change.Proposed)
	t.changes("queue", []string{"guarantee", "maximum", "peak usage", "longest wait"},
		rowsOf(change.Queues, before.queueCells, after.queueCells))
	t.changes("app", []string{"queue", "wait for AM", "run time", "peak usage", "ends as"},
		rowsOf(change.Apps, before.appCells, after.appCells))

	t.line()
	shown := t.limited(len(change.Harms))
	for i := range change.Harms[:shown] {
		t.harm(&change.Harms[i], source)
	}
	t.leftOut(len(change.Harms) - shown)
	if change.RefreshRefusal != "" {
		t.line(t.notable("needs a restart"), ", since a refresh is refused")
		t.text("  ", change.RefreshRefusal)
	}
	if len(change.Harms) == 0 {
		t.line(t.good("safe for this workload"), ": nothing is newly refused, starved or failing")
	} else {
		t.line(t.bad("not safe"), ": ", wording.Count(len(change.Harms), "new problem"))
	}
	_, _ = fmt.Fprint(t.out, t.pending.String()) // the exit status still tells
	t.pending.Reset()
}

func (t *Terminal) harm(harm *impact.Harm, source Sources) {
	app := Line(fmt.Sprintf("app %q", harm.Subject))
	switch harm.Kind {
	case impact.AppRefused:
		t.line(app, t.bad(" is refused"))
	case impact.AppStarved:
		t.line(app, t.bad(" is starved"))
	case impact.AppFailed:
		t.line(app, t.bad(" fails"))
	case impact.ActionRefused:
		t.line(Line(harm.Subject), t.bad(" is refused"))
	case impact.CheckFailed:
		if harm.Check.Failure == nil {
			t.line(Line(harm.Subject), t.bad(" is not run"))
			return
		}
		t.line(Line(harm.Subject), t.bad(" fails "), Line(describe(harm.Check.Failure.Step)))
		for _, fact := range t.facts(harm.Check.Failure, source) {
			t.line("  ", fact)
		}
	}
	t.text("  ", harm.Refusal)
	for _, line := range t.reasons(harm.Reasons) {
		t.line("  ", line)
	}
}

func (t *Terminal) limited(count int) int {
	if t.verbose {
		return count
	}
	return min(count, maxRows)
}

func (t *Terminal) leftOut(count int) {
	if count > 0 {
		t.line(t.faint(fmt.Sprintf("and %d more; --verbose shows all", count)))
	}
}
