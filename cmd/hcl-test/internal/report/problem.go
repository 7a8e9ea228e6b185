package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// problem is one thing that is wrong with a result. Its texts are safe to print.
type problem struct {
	warning      bool
	at           hcl.Range // empty if it has no place
	title, story string
}

// plainText returns what a Terminal prints, without colour.
func plainText(verbose bool, write func(*Terminal)) string {
	var text strings.Builder
	terminal := NewTerminal(&text, verbose)
	write(terminal)
	terminal.flush()
	return strings.Trim(text.String(), "\n")
}

// Text is a result as a Terminal prints it, without colour.
func Text(entry *Entry, verbose bool) string {
	return plainText(verbose, func(t *Terminal) { t.Result(&entry.Result, entry.Source) })
}

// AsExpected reports whether a verdict is a success.
func AsExpected(verdict assertions.Verdict) bool {
	return verdict == assertions.VerdictPassed || verdict == assertions.VerdictReproduced
}

func problemsOfFile(diagnostics hcl.Diagnostics) []problem {
	var problems []problem
	for _, diagnostic := range diagnostics {
		found := problem{warning: diagnostic.Severity == hcl.DiagWarning, title: Line(diagnostic.Summary), story: Lines(diagnostic.Detail)}
		if diagnostic.Subject != nil {
			found.at = *diagnostic.Subject
		}
		problems = append(problems, found)
	}
	return problems
}

// problemsOfRun lists why a run did not come out as expected, the file's
// diagnostics aside.
func problemsOfRun(entry *Entry) []problem {
	var problems []problem
	if entry.TargetError != nil {
		story := Lines(entry.TargetError.Error())
		title, _, _ := strings.Cut(story, "\n")
		problems = append(problems, problem{title: title, story: story})
	}
	if AsExpected(entry.Verdict) {
		return problems
	}
	if unmet := unmetIn(entry.Checks); unmet != nil {
		found := problemOfCheck(unmet, entry)
		found.title = Inapplicable(&entry.Result)
		return append(problems, found)
	}
	for _, check := range culprits(entry.Checks) {
		problems = append(problems, problemOfCheck(check, entry))
	}
	if len(problems) == 0 && !entry.Diagnostics.HasErrors() {
		problems = append(problems, problem{title: wording.Spoken(entry.Verdict), story: Text(entry, false)})
	}
	return problems
}

// culprits picks the checks that went against the file. Invariants break in
// groups, so one stands for all, and only if no check of the file's does.
func culprits(checks []assertions.Check) []*assertions.Check {
	var own, invariants []*assertions.Check
	for i := range checks {
		check := &checks[i]
		switch known := check.KnownBug != ""; {
		case known && check.Status == assertions.Passed, !known && check.Failure != nil && !isInvariant(check):
			own = append(own, check)
		case !known && check.Failure != nil:
			invariants = append(invariants, check)
		}
	}
	if len(own) > 0 || len(invariants) == 0 {
		return own[:min(len(own), maxFailures)]
	}
	if i := slices.IndexFunc(invariants, func(check *assertions.Check) bool { return check.Failure.Unlike != "" }); i >= 0 {
		return invariants[i : i+1]
	}
	// What ended the run is a failure on any release; the rest may be a known bug's.
	if i := slices.IndexFunc(invariants, endsRun); i >= 0 {
		return invariants[i : i+1]
	}
	return []*assertions.Check{slices.MinFunc(invariants, func(a, b *assertions.Check) int {
		return a.Failure.Step.Number - b.Failure.Step.Number
	})}
}

func endsRun(check *assertions.Check) bool { return scenario.EndsRun(check.Name) }

// Unexpected says that a check passed although a known bug names it.
func Unexpected(check *assertions.Check, release string) string {
	return fmt.Sprintf("%s passed, though known_bug %q says that it fails on %s", check.Name, check.KnownBug, release)
}

// placeOf is the expression of a failed check, or for an invariant the step.
func placeOf(check *assertions.Check) hcl.Range {
	if isInvariant(check) {
		return check.Failure.Step.Range
	}
	return check.Failure.Expression
}

func problemOfCheck(check *assertions.Check, entry *Entry) problem {
	if check.Failure == nil {
		title := Line(Unexpected(check, entry.Release))
		return problem{at: check.Range, title: title, story: title}
	}
	return problem{
		at:    placeOf(check),
		title: Line(check.Name + " failed " + describe(check.Failure.Step)),
		story: plainText(false, func(t *Terminal) { t.failure(check, entry.Source) }),
	}
}
