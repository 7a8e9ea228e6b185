package report

import (
	"fmt"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// Explanation is what explain finds at one step.
type Explanation struct {
	File, Target string
	Step         assertions.Step
	Reasons      []assertions.Reason
	Others       []AppNote
	LastWaiting  *assertions.Step // the last step with an unmet ask, if any
}

// AppNote is an app that has no unmet ask.
type AppNote struct{ Name, State, Diagnostics string }

// Explanation prints why asks are unmet.
func (t *Terminal) Explanation(e *Explanation) {
	t.onModel = isModel(e.Target)
	t.line(Line(e.File), t.faint(" on "+Line(e.Target)), " ", Line(describe(e.Step)))
	for _, line := range t.reasons(e.Reasons) {
		t.line("  ", line)
	}
	for _, app := range e.Others {
		t.line("  ", Line(fmt.Sprintf("app %q is %s, and has no unmet ask", app.Name, app.State)))
		t.text("    ", app.Diagnostics)
	}
	if len(e.Reasons)+len(e.Others) == 0 {
		t.line("  no app has an unmet ask")
	}
	if last := e.LastWaiting; len(e.Reasons) == 0 && last != nil {
		t.line("  ", t.faint(Line(fmt.Sprintf("the last unmet ask was %s; see --step %d", describe(*last), last.Number))))
	}
	t.send()
}

// Ending prints what kept a run from its end, and no other failure. It reports
// whether that was a refusal, a crash or a require.
func (t *Terminal) Ending(result *runtime.Result, source Sources) (early bool) {
	t.diagnostics(result.File, result.Diagnostics, source)
	if result.TargetError != nil {
		t.text("", trouble(result.TargetError))
	}
	for i := range result.Checks {
		if check := &result.Checks[i]; check.Failure != nil && (check.Required || endsRun(check)) {
			t.failure(check, source)
			t.line("  the run ends there", lastWholeStep(check))
			early = true
		}
	}
	t.send()
	return early
}

// lastWholeStep is advice after a crash, which leaves no state to look at.
func lastWholeStep(ending *assertions.Check) string {
	if step := ending.Failure.Step.Number; ending.Name == scenario.CrashCheck && step > 0 {
		return fmt.Sprintf("; --step %d shows the state before", step-1)
	}
	return ""
}
