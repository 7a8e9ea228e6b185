package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/impact"
	"github.com/hcl-test/hcl-test/internal/wording"
	"github.com/hcl-test/hcl-test/schedulers"
)

// changedRow is a queue's or an app's cells, as "current → proposed" where they differ.
type changedRow struct {
	cells   []string
	differs []bool
}

func rowsOf[T any](pairs []impact.Pair[T], before, after func(*T) []string) []changedRow {
	rows := make([]changedRow, len(pairs))
	for i, pair := range pairs {
		var from, to []string
		name := pair.Name
		switch {
		case pair.Current == nil:
			name, from, to = name+" (new)", after(pair.Proposed), after(pair.Proposed)
		case pair.Proposed == nil:
			name, from, to = name+" (gone)", before(pair.Current), before(pair.Current)
		default:
			from, to = before(pair.Current), after(pair.Proposed)
		}
		row := changedRow{[]string{name}, []bool{name != pair.Name}}
		for k := range from {
			row.cells, row.differs = append(row.cells, arrow(from[k], to[k])), append(row.differs, from[k] != to[k])
		}
		rows[i] = row
	}
	return rows
}

func arrow(from, to string) string {
	if from == to {
		return from
	}
	return from + " → " + to
}

// changes prints the rows that changed, and of those the columns that did.
func (t *Terminal) changes(kind string, headings []string, rows []changedRow) {
	all := len(rows)
	if all == 0 {
		return
	}
	wanted := slices.Repeat([]bool{t.verbose}, len(headings)+1)
	if !t.verbose {
		rows = slices.DeleteFunc(rows, func(row changedRow) bool { return !slices.Contains(row.differs, true) })
	}
	shown := t.limited(len(rows))
	for _, row := range rows[:shown] {
		for i, differs := range row.differs {
			wanted[i] = wanted[i] || differs || row.differs[0] || i == 0
		}
	}

	t.line()
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, row := range slices.Concat([]changedRow{{cells: append([]string{kind}, headings...)}}, rows[:shown]) {
		for i, cell := range row.cells {
			if wanted[i] {
				fmt.Fprint(table, Line(cell), "\t")
			}
		}
		fmt.Fprintln(table)
	}
	if shown > 0 && table.Flush() == nil {
		t.text("", text.String())
	}
	t.leftOut(len(rows) - shown)
	if same := all - len(rows); same > 0 {
		t.line(t.faint("no change in " + wording.Count(same, kind)))
	}
}

// amounts puts one run's resources into words. It holds the custom types.
type amounts []string

func amountsIn(run *impact.Run) amounts { return run.ResourceTypes }

func (types amounts) of(r schedulers.Resource) string {
	const mbInGB = 1024
	text := fmt.Sprintf("%dMB/%dv", r.Memory, r.VCores)
	if r.Memory%mbInGB == 0 {
		text = fmt.Sprintf("%dGB/%dv", r.Memory/mbInGB, r.VCores)
	}
	for i, name := range types {
		if amount := r.Amount(2 + i); amount != 0 {
			text += fmt.Sprintf("/%d %s", amount, name)
		}
	}
	return text
}

func (types amounts) queueCells(q *impact.Queue) []string {
	return []string{types.of(q.Capacity), types.of(q.Maximum), types.of(q.Peak), q.LongestWait.String()}
}

// appCells marks with a plus a time that the end of the run cut short.
func (types amounts) appCells(a *impact.App) []string {
	wait, run := a.Wait.String(), a.RunTime.String()
	switch {
	case a.Started && !a.Ended():
		run += "+"
	case a.Started:
	case a.State == "ACCEPTED":
		wait, run = wait+"+", "none"
	default:
		wait, run = "none", "none"
	}
	return []string{cmp.Or(a.Queue, "none"), wait, run, types.of(a.Peak), a.State}
}
