package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// problem is a diagnostic that has no place yet.
type problem struct {
	summary, detail string
	warning         bool

	// hint words a "did you mean". It is only called for what is shown, since
	// it may search every name.
	hint func(*report) string
}

func mistake(summary, format string, args ...any) *problem {
	return &problem{summary: summary, detail: fmt.Sprintf(format, args...)}
}

func caution(summary, format string, args ...any) *problem {
	return &problem{summary: summary, detail: fmt.Sprintf(format, args...), warning: true}
}

func invalid(format string, args ...any) *problem { return mistake("Invalid value", format, args...) }

// among adds a hint at what given may stand for.
func (p *problem) among(given string, candidates []string) *problem {
	p.hint = func(r *report) string { return r.hint(given, candidates) }
	return p
}

// hint names the candidate that is closest to given, or else all of a few.
func (r *report) hint(given string, candidates []string) string {
	const mostListed = 20
	if closest := r.closest(given, candidates); closest != "" {
		return didYouMean(closest)
	}
	if len(candidates) == 0 || len(candidates) > mostListed {
		return ""
	}
	return " The choices are: " + strings.Join(candidates, ", ") + "."
}

// closest gives up once a file has had its fill of suggestions, since each may
// compare a long name with every node's.
func (r *report) closest(given string, candidates []string) string {
	const mostCompared = 200_000_000
	work := len(candidates) * (len(given) + 10) * (len(given) + 10)
	if r.compared+work > mostCompared {
		return ""
	}
	r.compared += work
	return expr.Suggest(given, candidates)
}

func didYouMean(name string) string { return fmt.Sprintf(" Did you mean %q?", name) }

// quote shows a user's text as one short line.
func quote(text string) string {
	const longest = 200
	if len(text) > longest {
		return fmt.Sprintf("%q…", strings.ToValidUTF8(text[:longest], ""))
	}
	return fmt.Sprintf("%q", text)
}

// report gathers diagnostics, at most one error and one warning for a place.
type report struct {
	diags            hcl.Diagnostics
	errors, warnings int
	taken            map[slot]bool
	stopped          bool
	compared         int // letters, in search of suggestions
}

type slot struct {
	file     string
	from, to int
	warning  bool
}

// claim reports whether a diagnostic is still wanted at this place.
func (r *report) claim(place hcl.Range, warning bool) bool {
	at := slot{place.Filename, place.Start.Byte, place.End.Byte, warning}
	if r.taken[at] || r.full() || warning && r.warnings >= maxDiagnostics {
		return false
	}
	if r.taken == nil {
		r.taken = map[slot]bool{}
	}
	r.taken[at] = true
	return true
}

// mute drops what would be said of a place that follows from another mistake.
func (r *report) mute(place hcl.Range) {
	r.claim(place, false)
	r.claim(place, true)
}

// add reports a problem, if there is one, and returns false if it is an error.
func (r *report) add(p *problem, place hcl.Range) bool {
	if p == nil {
		return true
	}
	if r.claim(place, p.warning) {
		diag := &hcl.Diagnostic{Severity: hcl.DiagError, Summary: p.summary, Detail: p.detail, Subject: new(place)}
		if p.warning {
			diag.Severity = hcl.DiagWarning
		}
		if p.hint != nil {
			diag.Detail += p.hint(r)
		}
		r.keep(diag)
	}
	return p.warning
}

func (r *report) extend(diags hcl.Diagnostics) {
	for _, diag := range diags {
		if diag.Summary == expr.BrokenLocal && r.errors > 0 {
			continue
		}
		if diag.Subject == nil || r.claim(*diag.Subject, diag.Severity == hcl.DiagWarning) {
			r.keep(diag)
		}
	}
}

func (r *report) keep(diag *hcl.Diagnostic) {
	r.diags = append(r.diags, diag)
	if diag.Severity == hcl.DiagWarning {
		r.warnings++
	} else {
		r.errors++
	}
}

// full reports whether reading should stop.
func (r *report) full() bool { return r.stopped || r.errors >= maxDiagnostics }

// sorted returns the diagnostics in file order.
func (r *report) sorted() hcl.Diagnostics {
	placeOf := func(diag *hcl.Diagnostic) hcl.Range { return *cmp.Or(diag.Subject, &hcl.Range{}) }
	slices.SortStableFunc(r.diags, func(a, b *hcl.Diagnostic) int { return expr.ByPlace(placeOf(a), placeOf(b)) })
	if r.errors < maxDiagnostics {
		return r.diags
	}
	return append(r.diags, &hcl.Diagnostic{
		Severity: hcl.DiagError,
		Summary:  "Too many mistakes",
		Detail:   fmt.Sprintf("Checking stopped after %d of them.", maxDiagnostics),
	})
}

// novelty notes that a place needs one of these releases.
func (l *loader) novelty(what string, releases keys.Releases, place hcl.Range) {
	if releases != keys.All && !l.novelPlace[place] {
		l.novelPlace[place] = true
		l.tree.Novelties = append(l.tree.Novelties, scenario.Novelty{What: what, Releases: releases, Range: place})
	}
}
