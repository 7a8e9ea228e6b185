// Package judge judges a run: its checks, the built-in invariants and the
// verdict. docs/checks.md and docs/invariants.md give the rules.
package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/judge/internal/invariant"
	"github.com/hcl-test/hcl-test/internal/judge/internal/view"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Judge follows one run, on the runtime's goroutine.
type Judge struct {
	scenario *scenario.Scenario
	world    *state.World
	bugs     []scenario.KnownBug // those that affect the release

	claims map[string][]claim // by the name of a check

	view      *view.View
	evaluator *expr.Evaluator
	auditor   *invariant.Auditor

	waiting, open  []*window                               // the waiting ones by their start
	outcomes       map[*scenario.Check]*assertions.Failure // nil for one that passed
	broken         map[string]*assertions.Failure          // by the invariant's name
	firstBreach    *assertions.Earlier
	leads          []*lead
	started        bool
	refusedAsKnown bool     // the run ended at an action that a known bug refuses
	failed         []string // the names of checks and invariants, as they failed
	diagnostics    hcl.Diagnostics
}

// New returns the judge of a run of s on that release. With expectFixed it
// ignores known bugs.
func New(s *scenario.Scenario, w *state.World, release string, expectFixed bool) *Judge {
	j := &Judge{
		scenario: s,
		world:    w,
		view:     view.New(s, w),
		auditor:  invariant.NewAuditor(s, w, releases.Parse(release)),
		waiting:  windowsOf(s),
		outcomes: map[*scenario.Check]*assertions.Failure{},
		broken:   map[string]*assertions.Failure{},
	}
	j.evaluator = expr.NewEvaluator(j.view)
	if !expectFixed {
		j.bugs = bugsOf(s, release)
	}
	j.claims = claimsOf(s.KnownBugs, j.bugs)
	return j
}

// Open comes before the steps of each instant, and at the end of the run. On the
// state as the last step left it, it checks the windows that open by that time,
// and closes those that ended earlier.
func (j *Judge) Open(until time.Duration, last assertions.Step) {
	for len(j.waiting) > 0 && j.waiting[0].From <= until {
		w, opening := j.waiting[0], last
		j.waiting, opening.Time = j.waiting[1:], w.From
		if !j.watch(w, opening) {
			j.open = append(j.open, w)
		} else if failure := j.outcomes[&w.Check]; failure != nil {
			// Its step is an earlier instant's, which would mislead on its own.
			note := fmt.Sprintf("checked as its window opened, before the steps at %s", w.From)
			failure.Message = strings.TrimPrefix(failure.Message+"\n"+note, "\n")
		}
	}
	j.open = slices.DeleteFunc(j.open, func(w *window) bool {
		if w.Until < until {
			j.close(w)
		}
		return w.Until < until
	})
}

// AfterStep checks the invariants over what a step changed, and the open windows.
func (j *Judge) AfterStep(step assertions.Step) {
	j.started = true
	j.view.Follow()
	j.note(j.auditor.AuditChanges(), step)
	j.open = slices.DeleteFunc(j.open, func(w *window) bool { return j.watch(w, step) })
}

// Sweep checks the invariants over everything.
func (j *Judge) Sweep(step assertions.Step) { j.note(j.auditor.AuditAll(), step) }

// SweepIfDue is Sweep, once enough has changed since the last.
func (j *Judge) SweepIfDue(step assertions.Step) {
	if j.auditor.SweepIsDue() {
		j.Sweep(step)
	}
}

func (j *Judge) note(breaches []invariant.Breach, step assertions.Step) {
	for _, breach := range breaches {
		name, failure := scenario.InvariantPrefix+breach.Invariant, &assertions.Failure{Step: step, Message: breach.Message}
		for _, ledger := range breach.Ledgers {
			failure.Ledgers = append(failure.Ledgers, assertions.Ledger(ledger))
		}
		if j.firstBreach == nil {
			j.firstBreach = &assertions.Earlier{Invariant: name, Step: step, Message: breach.Message}
		}
		j.broken[breach.Invariant], j.failed = failure, append(j.failed, name)
		j.comparePins(name, nil, failure)
		j.keepLead(&lead{failure: failure}, nil)
	}
}

// Failed names the checks and invariants that the state has failed so far, in
// that order.
func (j *Judge) Failed() []string { return j.failed }

// Refused notes the refusal that ended the run.
func (j *Judge) Refused(step assertions.Step, message string) {
	j.broken[scenario.NoRefusal] = &assertions.Failure{Step: step, Message: message, Earlier: j.firstBreach}
	j.comparePins(scenario.RefusalCheck, nil, j.broken[scenario.NoRefusal])
	j.keepLead(&lead{failure: j.broken[scenario.NoRefusal]}, func(app *state.App) bool { return app.Name == step.Subject })
}

// Crashed notes the crash that ended the run.
func (j *Judge) Crashed(step assertions.Step, crash *schedulers.Crash) {
	j.broken[scenario.NoCrash] = &assertions.Failure{Step: step, Message: crash.Message, Stack: crash.Stack, Earlier: j.firstBreach}
	j.comparePins(scenario.CrashCheck, nil, j.broken[scenario.NoCrash])
}

// Evaluate judges an assert or an expect, after that step.
func (j *Judge) Evaluate(check *scenario.Check, step assertions.Step) {
	step.Time = j.world.Now // an at block need not have a step of its own
	j.view.SetNow(step.Time)
	var holds bool
	var mistake *hcl.Diagnostic
	if check.Kind == scenario.Expect {
		holds, mistake = j.evaluator.Expectation(check.Actual, check.Want)
	} else {
		holds, mistake = j.evaluator.Condition(check.Condition)
	}
	switch {
	case mistake != nil:
		j.complain(check, step, mistake)
	case holds:
		j.outcomes[check] = nil
	default:
		j.outcomes[check] = j.account(check, step)
	}
}

// Unmet reports whether a check that was evaluated is a precondition that failed.
func (j *Judge) Unmet(check *scenario.Check) bool { return check.Required && j.outcomes[check] != nil }

// account describes a check that fails in the state as it stands.
func (j *Judge) account(check *scenario.Check, step assertions.Step) *assertions.Failure {
	j.view.SetNow(step.Time)
	j.failed = append(j.failed, check.Name)
	failure, shown := &assertions.Failure{Step: step, Earlier: j.firstBreach}, check.Condition
	if check.Kind == scenario.Expect {
		failure.Diff, shown = j.evaluator.Diff(check.Actual, check.Want), check.Actual
	}
	failure.Expression = shown.Range()
	for _, reading := range j.evaluator.Explain(shown) {
		failure.Values = append(failure.Values, assertions.Value(reading))
	}
	j.keepLeadOf(check, failure)
	j.comparePins(check.Name, check, failure)
	if check.Message != nil {
		var mistake *hcl.Diagnostic
		if failure.Message, mistake = j.evaluator.Message(check.Message); mistake != nil {
			mistake.Severity = hcl.DiagWarning // the check itself was judged
			j.complain(check, step, mistake)
		}
	}
	return failure
}

// Show evaluates an expression that is no check's, in the state as it stands.
func (j *Judge) Show(e *expr.Expr, now time.Duration) (string, *hcl.Diagnostic) {
	j.view.SetNow(now)
	return expr.NewEvaluator(j.view).Show(e) // the checks keep their budget
}

func (j *Judge) complain(check *scenario.Check, step assertions.Step, mistake *hcl.Diagnostic) {
	mistake.Detail += fmt.Sprintf(" This was in check %q at %s, after step %d.", check.Name, step.Time, step.Number)
	mistake.Extra = nil // it would keep the whole state alive
	j.diagnostics = append(j.diagnostics, mistake)
}

// Finish returns the verdict, the file's checks in its order followed by the
// invariants, and what could not be evaluated. A run is complete if it reached
// its duration.
func (j *Judge) Finish(complete bool) (assertions.Verdict, []assertions.Check, hcl.Diagnostics) {
	if complete {
		for _, w := range j.open {
			j.close(w)
		}
	}
	checks := j.appendInvariants(j.ownChecks())
	own := len(checks) - len(scenario.Invariants)
	verdict := decide(checks[:own], checks[own:], j.bugs, j.refusedAsKnown)
	if j.diagnostics.HasErrors() {
		verdict = assertions.VerdictError
	}
	return verdict, checks, j.diagnostics
}

func (j *Judge) ownChecks() []assertions.Check {
	var checks []assertions.Check
	add := func(check *scenario.Check) {
		failure, judged := j.outcomes[check]
		checks = append(checks, assertions.Check{Name: check.Name, Range: check.Range, Required: check.Required, Status: statusOf(judged, failure), Failure: failure})
	}
	for _, moment := range j.scenario.Moments {
		for _, item := range moment.Items {
			if check, ok := item.(*scenario.Check); ok {
				add(check)
			}
		}
	}
	for i := range j.scenario.Windows {
		add(&j.scenario.Windows[i].Check)
	}
	slices.SortStableFunc(checks, func(x, y assertions.Check) int { return expr.ByPlace(x.Range, y.Range) })
	return checks
}

func (j *Judge) appendInvariants(checks []assertions.Check) []assertions.Check {
	checks = slices.Grow(checks, len(scenario.Invariants))
	for _, name := range scenario.Invariants {
		check := assertions.Check{Name: scenario.InvariantPrefix + name, Status: assertions.NotRun}
		if failure := j.broken[name]; !slices.Contains(j.scenario.SkipInvariants, name) {
			check.Status, check.Failure = statusOf(j.started, failure), failure
		}
		checks = append(checks, check)
	}
	return checks
}

func statusOf(judged bool, failure *assertions.Failure) assertions.Status {
	switch {
	case failure != nil:
		return assertions.Failed
	case judged:
		return assertions.Passed
	}
	return assertions.NotRun
}
