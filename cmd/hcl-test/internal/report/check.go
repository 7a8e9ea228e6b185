package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// Without --verbose, a result shows this many failures in full, and this many
// names in a list.
const (
	maxFailures = 10
	maxNames    = 8
)

func isInvariant(check *assertions.Check) bool {
	return scenario.IsInvariant(check.Name)
}

func (t *Terminal) checks(result *runtime.Result, source Sources) {
	brief := result.Verdict == assertions.VerdictReproduced && !t.verbose
	var alsoFailed, notRun []string
	shown := 0
	t.onModel, t.failureShown, t.reasonsShown = isModel(result.Target), false, nil
	for _, check := range inReadingOrder(result.Checks) {
		switch {
		case check.Status == assertions.NotRun && !isInvariant(check):
			notRun = append(notRun, check.Name)
		case check.Status == assertions.Passed && check.KnownBug != "":
			t.line("  ", Line(Unexpected(check, result.Release)))
		case check.Failure == nil:
		case brief && isInvariant(check) && shown > 0, !t.verbose && shown >= maxFailures && !isInvariant(check):
			alsoFailed = append(alsoFailed, check.Name)
		case brief:
			t.briefFailure(check, source)
			shown++
		default:
			t.failure(check, source)
			shown++
		}
	}
	t.names("also failed: ", alsoFailed)
	t.names("not run: ", notRun)
}

// inReadingOrder leaves the file's checks as they are, and lists the invariants
// as they broke.
func inReadingOrder(checks []assertions.Check) []*assertions.Check {
	ordered := make([]*assertions.Check, len(checks))
	for i := range checks {
		ordered[i] = &checks[i]
	}
	brokeAt := func(check *assertions.Check) int {
		if !isInvariant(check) || check.Failure == nil {
			return -1
		}
		return check.Failure.Step.Number
	}
	slices.SortStableFunc(ordered, func(x, y *assertions.Check) int { return brokeAt(x) - brokeAt(y) })
	return ordered
}

func (t *Terminal) names(heading string, names []string) {
	if len(names) == 0 {
		return
	}
	if len(names) > maxNames && !t.verbose {
		names = append(names[:maxNames:maxNames], fmt.Sprintf("and %d more", len(names)-maxNames))
	}
	t.line("  ", t.faint(heading+Line(strings.Join(names, ", "))))
}
