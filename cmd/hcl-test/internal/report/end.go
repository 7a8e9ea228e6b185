package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// End prints the last lines of a run.
func (t *Terminal) End(end End) {
	if len(t.counts) == 0 && len(end.NotRun) == 0 {
		t.line("nothing to run: there are fewer files than shards")
		t.flush()
		return
	}
	if len(end.NotRun) > 0 && !end.Interrupted {
		t.line(t.notable(fmt.Sprintf("stopped by --fail-fast, with %d not run", len(end.NotRun))))
		t.flush()
	}
	t.Summary(end.Elapsed, end.Interrupted)
}

// Summary prints the last line of a run.
func (t *Terminal) Summary(elapsed time.Duration, interrupted bool) {
	var parts []string
	for _, verdict := range verdicts {
		if count := t.counts[verdict]; count > 0 && verdict == assertions.VerdictError {
			parts = append(parts, t.bad(wording.Count(count, "error")))
		} else if count > 0 {
			parts = append(parts, t.paint(verdict)(count, " ", wording.Spoken(verdict)))
		}
	}
	t.closingLine(parts, elapsed, interrupted)
}

func (t *Terminal) closingLine(parts []string, elapsed time.Duration, interrupted bool) {
	if interrupted {
		parts = append(parts, t.bad("interrupted"))
	}
	t.line(strings.Join(parts, ", "), t.faint(fmt.Sprintf(" in %.2fs", elapsed.Seconds())))
	t.flush()
}
