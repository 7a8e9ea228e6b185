package report

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/fatih/color"

	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// StatusLine tells how long work is going: on a terminal in one line that is
// written over, and in a log now and then.
type StatusLine struct {
	out      io.Writer
	rewrites bool
	last     time.Time
}

// NewStatusLine writes to out, unless the text goes to a pipe, whose reader would print over the line.
func NewStatusLine(out, text io.Writer) *StatusLine {
	return &StatusLine{out: out, rewrites: isTerminal(out) && !isPipe(text), last: time.Now()}
}

// Show may leave a status out.
func (s *StatusLine) Show(status string) {
	switch since := time.Since(s.last); {
	case s.rewrites && since > 200*time.Millisecond:
		fmt.Fprint(s.out, "\r\x1b[K", status)
	case !s.rewrites && since > 10*time.Second:
		fmt.Fprintln(s.out, status)
	default:
		return
	}
	s.last = time.Now()
}

// Clear makes room for other text.
func (s *StatusLine) Clear() {
	if s.rewrites {
		fmt.Fprint(s.out, "\r\x1b[K")
	}
}

// Confirmation is what real Hadoop made of a finding. It is zero if it was not asked.
type Confirmation struct {
	Target string
	Shows  bool
}

// Exploration prints a search: its progress to notes, and its results to out.
type Exploration struct {
	out, notes  io.Writer
	status      *StatusLine
	target      string
	modelFaults int
}

// NewExploration returns the printer of a search of that target.
func NewExploration(out, notes io.Writer, target string) *Exploration {
	return &Exploration{out: out, notes: notes, status: NewStatusLine(notes, out), target: target}
}

func pace(tally search.Tally) string {
	return fmt.Sprintf("%s in %.1fs, %.0f a second", wording.Count(tally.Runs, "run"), tally.Elapsed.Seconds(), float64(tally.Runs)/max(tally.Elapsed.Seconds(), 0.001))
}

// Progress comes after each round of runs.
func (e *Exploration) Progress(tally search.Tally) {
	e.status.Show(fmt.Sprintf("%s; %s of state; %s", pace(tally), wording.Count(tally.States, "kind"), wording.Count(len(tally.Findings), "finding")))
}

// EndProgress comes before the results.
func (e *Exploration) EndProgress() { e.status.Clear() }

// Found tells of a new cause as soon as its file is written.
func (e *Exploration) Found(found *search.Finding, path string) {
	if len(found.Replaces) == 0 {
		e.status.Clear()
		fmt.Fprintf(e.notes, "found after %.1fs, in run %d: %s\n", found.After.Seconds(), found.Run, Line(path))
	}
}

// Finding prints one of those that stand at the end.
func (e *Exploration) Finding(found *search.Finding, path string, confirmation Confirmation) {
	word, paint, remark := "finding", painter(e.out, color.FgRed, color.Bold), ""
	if confirmation.Shows {
		word, remark = "confirmed", " on "+confirmation.Target
	} else if confirmation.Target != "" {
		word, paint, remark = "model fault", painter(e.out, color.FgYellow), ": "+confirmation.Target+" does not show it"
		e.modelFaults++
	}
	fmt.Fprintf(e.out, "%s %s\n  %s, in %s\n  %s\n\n",
		paint(fmt.Sprintf("%-11s", word)), Line(path+remark), Line(found.Title), wording.Count(found.Actions, "action"), shorten(Line(found.Account), 300))
}

// Summary ends the results.
func (e *Exploration) Summary(tally search.Tally, interrupted bool) {
	head := wording.Count(len(tally.Findings), "finding") + " on " + Line(e.target)
	if interrupted {
		head = "interrupted: " + head
	}
	fmt.Fprintf(e.out, "%s; %s; %s; %d failing\n", head, pace(tally), wording.Count(tally.Steps, "step"), tally.Failing)
	if e.modelFaults > 0 {
		fmt.Fprintf(e.out, "Of these, real Hadoop does not show %d. Such a fault is the model's, not Hadoop's.\n", e.modelFaults)
	}
	for _, symptom := range tally.Foregone {
		fmt.Fprintln(e.out, Line(fmt.Sprintf("%q fails in the file as it stands, before any action is added. Narrow its condition, or give it a from.", symptom)))
	}
	if len(tally.Lacking) > 0 {
		fmt.Fprintf(e.out, "The target lacks %s, so the search went on without.\n", strings.Join(tally.Lacking, ", "))
	}
	if tally.Unplayable > 0 {
		fmt.Fprintf(e.out, "%s could not be played to the end, such as: %s\n", wording.Count(tally.Unplayable, "run"), shorten(Line(tally.Obstacle.Error()), 200))
	}
}
