package report

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
)

// Beyond these, values are listed by name, since lines to them would not be followed.
const (
	maxPointedColumn = 110
	maxPointers      = 8
)

// annotate quotes an expression with each value under its part. The parts of
// locals follow, under their own lines.
func (t *Terminal) annotate(source Sources, expression hcl.Range, values []assertions.Value) {
	quote := func(place hcl.Range) {
		t.quoteWith(source, place, func(number int) {
			var here []assertions.Value
			values = slices.DeleteFunc(values, func(value assertions.Value) bool {
				onLine := value.Range.Start.Line == number && value.Range.Filename == place.Filename
				if onLine {
					here = append(here, value)
				}
				return onLine
			})
			t.pointTo(source, here)
		})
	}
	quote(expression)
	for len(values) > 0 {
		line := values[0].Range
		if !within(source, line) {
			values = values[1:]
			continue
		}
		line.End = line.Start
		quote(line)
	}
}

// pointTo prints the values of one line, which are in source order, from the right.
func (t *Terminal) pointTo(source Sources, values []assertions.Value) {
	columns := make([]int, len(values))
	for i, value := range values {
		columns[i] = column(source, value.Range)
	}
	if len(values) > maxPointers || len(values) > 0 && slices.Max(columns) > maxPointedColumn {
		for _, value := range values {
			t.line(t.faint(gutter), "  ", spellValue(source, value))
		}
		return
	}
	for i, value := range slices.Backward(values) {
		rails := []rune(strings.Repeat(" ", columns[i]))
		for _, waiting := range columns[:i] {
			if waiting < len(rails) {
				rails[waiting] = '│'
			}
		}
		corner, text := "└─ ", Line(value.Text)
		if i > 0 && columns[i-1] == columns[i] {
			corner = "├─ "
		}
		if i+1 < len(values) && columns[i+1] == columns[i] { // it starts where a part of it does
			text = spellValue(source, value)
		}
		t.line(t.faint(gutter+string(rails)+corner), text)
	}
}

func spellValue(source Sources, value assertions.Value) string {
	return Line(shorten(Excerpt(source, value.Range), maxLineWidth) + " is " + value.Text)
}
