package page

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/history"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// The most of each that a result shows.
const (
	maxFailures    = 30
	maxChecks      = 300
	maxDiagnostics = 20
	maxFacts       = 40
	maxDiffLines   = 100
	maxText        = 4_000 // bytes of a message, a value or a stack
)

// result is what the template "result" shows.
type result struct {
	ID, File, Title, JIRA string
	Target, Ground        string
	Verdict               assertions.Verdict
	Started               bool
	Steps                 int
	Time                  time.Duration
	Skipped, Error        string
	Inapplicable          string

	Mistakes, Warnings []diagnostic
	Unexpected         []string // checks that passed against a known bug
	Failures           []failure
	Checks             []check
	Tally              string
	Notes              []string
	Source             []line
	SetUp              []setUp
	History            template.JS // set only while it is rendered

	history         *history.History
	bare            bool // nothing is left to leave out
	size, fixedSize int
}

type check struct {
	Name   string
	Status assertions.Status
}

type diagnostic struct {
	Class, Summary, Detail string
	Quote                  []line
}

func newResult(id string, entry *report.Entry) *result {
	r := &result{
		ID: id, File: text(scenario.Named(entry.File, entry.Case)), Title: text(entry.Title), JIRA: text(entry.JIRA),
		Target: text(entry.Target), Ground: ground(entry), Verdict: entry.Verdict,
		Started: len(entry.Checks) > 0, Steps: entry.Steps, Time: entry.Time,
		Skipped: text(strings.Join(entry.SkippedInvariants, ", ")), Inapplicable: text(report.Inapplicable(&entry.Result)),
	}
	if entry.TargetError != nil {
		r.Error = text(entry.TargetError.Error())
	}
	if entry.History != nil && !entry.History.Empty() {
		r.history = entry.History
	}
	source := splitSources(entry.Source)
	r.addDiagnostics(entry.Diagnostics, source)
	r.addChecks(entry, source)
	r.addSource(source[""])
	r.addSetUp(source)
	return r
}

// ground says how much a result is worth as evidence.
func ground(entry *report.Entry) string {
	if strings.HasPrefix(strings.ToLower(entry.Target), "hadoop") {
		return strings.TrimSuffix("the real ResourceManager of Hadoop "+text(entry.Release), " of Hadoop ")
	}
	return "the Go model, not real Hadoop"
}

func (r *result) addDiagnostics(diagnostics hcl.Diagnostics, source sources) {
	for _, one := range diagnostics {
		list, shown := &r.Mistakes, diagnostic{Class: "bad", Summary: text(one.Summary), Detail: text(one.Detail)}
		if one.Severity == hcl.DiagWarning {
			list, shown.Class = &r.Warnings, "warning"
		}
		if one.Subject != nil {
			shown.Quote = source.quote(*one.Subject)
			if expr.IsSetUp(one.Subject.Filename) {
				shown.Summary += ", on " + text(expr.LineOf(*one.Subject))
			}
		}
		if len(*list) < maxDiagnostics {
			*list = append(*list, shown)
		}
	}
	if left := len(diagnostics) - len(r.Mistakes) - len(r.Warnings); left > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("Thinned: %d further errors and warnings are left out.", left))
	}
}

func (r *result) addChecks(entry *report.Entry, source sources) {
	counts := map[assertions.Status]int{}
	for _, one := range entry.Checks {
		counts[one.Status]++
		if len(r.Checks) < maxChecks || scenario.IsInvariant(one.Name) {
			r.Checks = append(r.Checks, check{text(one.Name), one.Status})
		}
		if one.Status == assertions.Passed && one.KnownBug != "" && len(r.Unexpected) < maxFailures {
			r.Unexpected = append(r.Unexpected, text(report.Unexpected(&one, entry.Release)+"."))
		}
	}
	r.Failures = failuresOf(entry, source)
	if len(r.Failures) < counts[assertions.Failed] || len(r.Checks) < len(entry.Checks) {
		r.Notes = append(r.Notes, fmt.Sprintf("Thinned: %d of %d failures are shown, and %d of %d checks are listed.",
			len(r.Failures), counts[assertions.Failed], len(r.Checks), len(entry.Checks)))
	}

	var parts []string
	for _, status := range []assertions.Status{assertions.Failed, assertions.NotRun, assertions.Passed} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], wording.Spoken(status)))
		}
	}
	if len(parts) > 0 {
		r.Tally = "Checks and invariants: " + strings.Join(parts, ", ") + ". "
	}
	if len(r.Warnings) > 0 {
		r.Tally += fmt.Sprintf("Warnings: %d.", len(r.Warnings))
	}
}

func (r *result) render() (template.HTML, error) {
	whole := *r
	if r.history != nil {
		whole.History = template.JS(r.history.Encode())
	}
	section, err := execute("result", &whole)
	return template.HTML(section), err
}

// text shows control characters as escapes, and cuts what is too long.
func text(raw string) string { return report.Lines(wording.Cut(raw, maxText)) }
