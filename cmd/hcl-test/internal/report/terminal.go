package report

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
	"github.com/hcl-test/hcl-test/runtime"
)

// Terminal prints results for a person, one by one.
type Terminal struct {
	out     io.Writer
	verbose bool
	pending strings.Builder // the result being printed, which is written whole

	good, bad, notable, faint func(...any) string

	counts map[assertions.Verdict]int
	shown  map[string]bool // the diagnostics of the current file
	file   string
	quoted string // the set-up file of the last lines that were quoted, if any

	onModel      bool                // so that its reasons need no mark
	failureShown bool                // in the current result
	reasonsShown []assertions.Reason // the last of the current result
}

// NewTerminal prints to out. Verbose shows a reproduced bug as fully as a failure.
func NewTerminal(out io.Writer, verbose bool) *Terminal {
	return &Terminal{
		out:     out,
		verbose: verbose,
		good:    painter(out, color.FgGreen, color.Bold),
		bad:     painter(out, color.FgRed, color.Bold),
		notable: painter(out, color.FgYellow, color.Bold),
		faint:   painter(out, color.Faint),
		counts:  map[assertions.Verdict]int{},
	}
}

// line takes parts that are already safe for a terminal.
func (t *Terminal) line(parts ...string) {
	t.pending.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	t.pending.WriteByte('\n')
}

// text prints users' or Hadoop's text, each line after the prefix.
func (t *Terminal) text(prefix, text string) {
	for _, line := range splitLines(text) {
		t.line(prefix, line)
	}
}

// flush ends an entry. One of several lines is set off by an empty one.
func (t *Terminal) flush() {
	entry := strings.TrimRight(t.pending.String(), "\n") + "\n"
	if strings.Count(entry, "\n") > 1 {
		entry += "\n"
	}
	_, _ = io.WriteString(t.out, entry) // the exit status still tells
	t.quoted = ""
	t.pending.Reset()
}

// send writes what is pending as it is.
func (t *Terminal) send() {
	_, _ = io.WriteString(t.out, t.pending.String()) // the exit status still tells
	t.pending.Reset()
}

var verdicts = []assertions.Verdict{
	assertions.VerdictPassed, assertions.VerdictReproduced, assertions.VerdictFailed,
	assertions.VerdictNotReproduced, assertions.VerdictNotApplicable, assertions.VerdictUnsupported, assertions.VerdictError,
}

func (t *Terminal) paint(verdict assertions.Verdict) func(...any) string {
	switch verdict {
	case assertions.VerdictPassed, assertions.VerdictReproduced:
		return t.good
	case assertions.VerdictUnsupported, assertions.VerdictNotApplicable:
		return t.notable
	}
	return t.bad
}

func (t *Terminal) heading(paint func(...any) string, outcome, file, on string) {
	if on != "" {
		on = t.faint(" on " + Line(on))
	}
	t.line(paint(fmt.Sprintf("%-11s", outcome)), " ", Line(file), on)
}

// Result prints one result. Its ranges point into source.
func (t *Terminal) Result(result *runtime.Result, source Sources) {
	t.counts[result.Verdict]++
	t.heading(t.paint(result.Verdict), wording.Spoken(result.Verdict), scenario.Named(result.File, result.Case), result.Target)
	if result.Title != "" && result.Verdict != assertions.VerdictPassed {
		title := result.Title
		if result.JIRA != "" {
			title = result.JIRA + ": " + title
		}
		t.line("  ", Line(title))
	}
	if len(result.SkippedInvariants) > 0 {
		t.line("  ", t.notable("skips invariants: "), Line(strings.Join(result.SkippedInvariants, ", ")))
	}
	t.diagnostics(result.File, result.Diagnostics, source)
	if result.TargetError != nil {
		t.text("  ", trouble(result.TargetError))
	}
	t.text("  ", Inapplicable(result))
	t.checks(result, source)
	t.flush()
}

// Inapplicable says why a scenario does not apply, or returns "" if it does.
func Inapplicable(result *runtime.Result) string {
	if unmet := unmetIn(result.Checks); unmet != nil {
		return Line(fmt.Sprintf("require %q fails, so the scenario does not apply, and says nothing about a bug", unmet.Name))
	}
	return ""
}

func unmetIn(checks []assertions.Check) *assertions.Check {
	for i := range checks {
		if checks[i].Required && checks[i].Failure != nil {
			return &checks[i]
		}
	}
	return nil
}

// trouble says why a target did not finish a run.
func trouble(err error) string {
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	return err.Error()
}
