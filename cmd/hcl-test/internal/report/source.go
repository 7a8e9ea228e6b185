package report

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/rivo/uniseg"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/expr"
)

const (
	maxQuotedLines = 8
	maxLineWidth   = 200
	gutter         = "       │ "
	byteOrderMark  = "\uFEFF"
)

func within(source Sources, r hcl.Range) bool {
	return r.Start.Line > 0 && r.Start.Byte >= 0 && r.Start.Byte <= r.End.Byte && r.End.Byte <= len(source.Of(r))
}

// Excerpt returns the source of a range on one line.
func Excerpt(source Sources, r hcl.Range) string {
	if !within(source, r) {
		return ""
	}
	return strings.Join(strings.Fields(string(r.SliceBytes(source.Of(r)))), " ")
}

// quote prints the lines that a range touches, with their numbers.
func (t *Terminal) quote(source Sources, r hcl.Range) { t.quoteWith(source, r, func(int) {}) }

// quoteWith calls below after each line, with its number.
func (t *Terminal) quoteWith(source Sources, r hcl.Range, below func(number int)) {
	if !within(source, r) {
		return
	}
	if file := expr.SetUpFile(r); file != t.quoted {
		t.quoted = file
		t.line(t.faint("       ┌ " + Line(cmp.Or(file, r.Filename))))
	}
	number, content := r.Start.Line, source.Of(r)
	for line := range bytes.Lines(content[lineStart(content, r.Start.Byte):]) {
		if number == r.Start.Line+maxQuotedLines {
			t.line(t.faint(gutter), "…")
			break
		}
		line = line[:min(len(line), 4*maxLineWidth+1)]
		text := strings.TrimPrefix(strings.TrimRight(string(line), "\r\n"), byteOrderMark)
		t.line(t.faint(fmt.Sprintf("%6d │ ", number)), shorten(Line(text), maxLineWidth))
		below(number)
		if number++; number > r.End.Line {
			break
		}
	}
}

// underline marks a range below the line that quote has just printed.
func (t *Terminal) underline(source Sources, r hcl.Range) {
	if !within(source, r) || r.Start.Line != r.End.Line {
		return
	}
	if indent := column(source, r); indent < maxLineWidth {
		length := width(Line(string(r.SliceBytes(source.Of(r)))))
		t.line(t.faint(gutter), strings.Repeat(" ", indent), t.bad(strings.Repeat("^", max(1, min(length, maxLineWidth-indent)))))
	}
}

// column returns where a range starts in its quoted line, from 0. Past the part
// that is quoted, it is maxLineWidth.
func column(source Sources, r hcl.Range) int {
	before := source.Of(r)[lineStart(source.Of(r), r.Start.Byte):r.Start.Byte]
	if len(before) >= maxLineWidth {
		return maxLineWidth
	}
	return width(Line(strings.TrimPrefix(string(before), byteOrderMark)))
}

// width counts the cells that text takes in a terminal.
func width(text string) int { return uniseg.StringWidth(text) }

func pad(text string, cells int) string { return text + strings.Repeat(" ", max(cells-width(text), 0)) }

func lineStart(source []byte, at int) int { return bytes.LastIndexByte(source[:at], '\n') + 1 }

// describe says which step it was: at 10s, step 7 (heartbeat "n1", line 23).
func describe(step assertions.Step) string {
	return fmt.Sprintf("at %s, step %d (%s)", step.Time, step.Number, action(step))
}

func action(step assertions.Step) string {
	what := step.Verb
	if step.Subject != "" {
		what += fmt.Sprintf(" %q", step.Subject)
	}
	if step.Range.Start.Line > 0 {
		what += ", " + expr.LineOf(step.Range)
	}
	return what
}
