package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/affects"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Affects prints the table of a survey, and then its known_bug blocks.
func Affects(out io.Writer, s *scenario.Scenario, survey *affects.Survey) {
	t := NewTerminal(out, false)
	symptoms := Line(strings.Join(survey.Symptoms, ", "))
	switch {
	case survey.SeenOn != "":
		t.line("The bug is what fails on ", Line(survey.SeenOn), ": ", symptoms, ". Any other check is a precondition.\n")
	case symptoms != "":
		t.line("The bug is what known_bug names: ", symptoms, ". Any other check is a precondition.\n")
	}
	targetWidth, outcomeWidth := 0, 0
	for _, row := range survey.Rows {
		targetWidth, outcomeWidth = max(targetWidth, len(Line(row.Target))), max(outcomeWidth, len(row.Outcome))
	}
	for _, row := range survey.Rows {
		outcome := t.paintOutcome(row.Outcome)(row.Outcome) + strings.Repeat(" ", outcomeWidth-len(row.Outcome))
		t.line(fmt.Sprintf("%-*s  %s  %s", targetWidth, Line(row.Target), outcome, Line(causeOf(row))))
	}

	if len(survey.Bugs) == 0 {
		t.line("\nNo release showed a bug, so there is no known_bug block.")
	}
	for _, bug := range survey.Bugs {
		t.line(fmt.Sprintf("\nknown_bug %q {\n  affects = %s\n  fails   = %s", bug.Key, hclList(bug.Affects), hclList(bug.Fails)))
		t.text("", pinsOf(bug, s))
		t.line("}")
	}
	if len(survey.Bugs) > 0 && len(s.KnownBugs) > 0 {
		t.line(t.faint("# This takes the place of the file's own known_bug."))
	}
	_, _ = io.WriteString(out, t.pending.String()) // as in flush
}

// pinsOf prints the blocks within a known bug.
func pinsOf(bug scenario.KnownBug, s *scenario.Scenario) string {
	bare := scenario.KnownBug{Pins: bug.Pins, Refuses: bug.Refuses}
	printed := dsl.Format(scenario.Wrap(&scenario.Scenario{Source: s.Source, Origin: s.Origin, KnownBugs: []scenario.KnownBug{bare}}))
	_, inside, _ := strings.Cut(string(printed), "\nknown_bug \"\" {\n")
	return strings.TrimSuffix(inside, "\n}\n")
}

func (t *Terminal) paintOutcome(outcome affects.Outcome) func(...any) string {
	switch outcome {
	case affects.Affected:
		return t.bad
	case affects.Fixed, affects.NotAffected:
		return t.good
	}
	return t.notable
}

func causeOf(row affects.Row) string {
	const longest = 160
	firstLine := func(text string) string {
		line, _, _ := strings.Cut(text, "\n")
		return shorten(line, longest)
	}
	if row.TargetError != nil {
		return firstLine(row.TargetError.Error())
	}
	if mistake := expr.FirstError(row.Diagnostics); mistake != nil {
		return firstLine(mistake.Summary + ": " + mistake.Detail)
	}
	cause := strings.Join(affects.Names(row.Causes), ", ")
	if row.Outcome != affects.Affected && len(row.Causes) == 1 {
		failure := row.Causes[0].Failure
		if cause += " " + describe(failure.Step); failure.Message+failure.Unlike != "" {
			cause += ": " + firstLine(cmp.Or(failure.Unlike, failure.Message))
		}
	}
	return cause
}

// hclList uses HCL's own escapes where Line would use others, so that it can be pasted.
func hclList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		if quoted[i] = string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()); Line(quoted[i]) != quoted[i] {
			quoted[i] = `"` + escapeSymbols(text) + `"`
		}
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func escapeSymbols(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, `\U%08x`, r)
		}
	}
	return escaped.String()
}
