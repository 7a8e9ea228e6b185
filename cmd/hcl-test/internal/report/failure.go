package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
)

// maxNameWidth is the longest expression that others are aligned with.
const maxNameWidth = 44

// failure prints the step, the source with its values, and what led there.
func (t *Terminal) failure(check *assertions.Check, source Sources) {
	failure, heading := check.Failure, t.bad(Line(check.Name))+" failed "
	if check.KnownBug != "" {
		heading = t.notable(Line(check.Name)) + " failed, as part of " + Line(check.KnownBug) + ", "
	}
	t.line()
	t.line("  ", heading, Line(describe(failure.Step)))
	t.quoted = ""
	if isInvariant(check) {
		t.quote(source, failure.Step.Range)
	} else {
		t.annotate(source, failure.Expression, t.worthShowing(failure))
	}
	for _, fact := range t.findings(failure) {
		t.line(t.faint(gutter), "  ", fact)
	}
	if failure.Unlike != "" {
		t.note("unlike", Line(failure.Unlike))
	}
	t.histories(failure.Histories)
	for _, clue := range failure.Clues {
		t.note("clue", Line(spellClue(clue)))
	}
	if !isInvariant(check) || endsRun(check) || !t.failureShown { // an invariant is mostly the footnote to a check
		t.failureReasons(failure)
	}
	t.failureShown = true
	if earlier := failure.Earlier; earlier != nil {
		t.note("earlier", Line(earlier.Invariant+" broke "+describe(earlier.Step)), "  "+Line(earlier.Message))
	}
	t.text("    ", failure.Stack)
}

// note prints lines that are already safe, the first of them beside a label.
func (t *Terminal) note(label string, lines ...string) {
	for _, line := range lines {
		t.line("    ", t.faint(fmt.Sprintf("%-9s", label)), line)
		label = ""
	}
}

// histories tells the last change of each value, and more of a lone value's.
func (t *Terminal) histories(histories []assertions.History) {
	var lines []string
	widest := 0
	for _, history := range histories {
		if cells := width(Line(history.Expression)); cells <= maxNameWidth {
			widest = max(widest, cells)
		}
	}
	for _, history := range histories {
		name := pad(Line(history.Expression), widest)
		switch since := history.Since; {
		case len(history.Changes) > 0:
		case since.Number == 0:
			lines = append(lines, name+"  the same since the start")
		default:
			lines = append(lines, fmt.Sprintf("%s  the same since step %d, and not followed before", name, since.Number))
		}
		for i, change := range history.Changes {
			if i > 0 && len(histories) > 1 && !t.verbose {
				break
			}
			lines = append(lines, name+"  "+Line(transition(change.From, change.To)+" "+describe(change.Step)))
			name = strings.Repeat(" ", width(name))
		}
	}
	t.note("changed", lines...)
}

func spellClue(clue assertions.Clue) string { return describe(clue.Step) + ", " + clue.Text }

func transition(from, to string) string {
	return shorten(cmp.Or(from, "(absent)"), maxColumnWidth) + " → " + shorten(cmp.Or(to, "(absent)"), maxColumnWidth)
}

// briefFailure prints only what was wrong.
func (t *Terminal) briefFailure(check *assertions.Check, source Sources) {
	t.line("  ", t.notable(Line(check.Name)), " failed ", Line(describe(check.Failure.Step)))
	for _, fact := range t.facts(check.Failure, source) {
		t.line("    ", fact)
	}
}

// facts lists the message, the values and the diff, without the source.
func (t *Terminal) facts(failure *assertions.Failure, source Sources) []string {
	lines := splitLines(failure.Message)
	for _, value := range t.worthShowing(failure) {
		lines = append(lines, spellValue(source, value))
	}
	return append(lines, t.diff(failure)...)
}

// worthShowing leaves out a long value beside a diff, which has the part that
// matters, unless all is asked for.
func (t *Terminal) worthShowing(failure *assertions.Failure) []assertions.Value {
	return slices.DeleteFunc(slices.Clone(failure.Values), func(value assertions.Value) bool {
		return failure.Diff != "" && len(value.Text) > maxColumnWidth && !t.verbose
	})
}

// findings lists the two ledgers, or else the message and the diff.
func (t *Terminal) findings(failure *assertions.Failure) (lines []string) {
	if len(failure.Ledgers) == 0 {
		return append(splitLines(failure.Message), t.diff(failure)...)
	}
	widest := 0
	for _, ledger := range failure.Ledgers {
		widest = max(widest, width(Line(ledger.Name)))
	}
	for _, ledger := range failure.Ledgers {
		lines = append(lines, pad(Line(ledger.Name), widest+2)+Line(ledger.Value))
	}
	if failure.Step.Number > 0 {
		lines = append(lines, t.faint("the two agreed until this step"))
	}
	return lines
}

func (t *Terminal) diff(failure *assertions.Failure) []string {
	if failure.Diff == "" {
		return nil
	}
	return append([]string{t.faint("(- want, + actual)")}, splitLines(failure.Diff)...)
}
