// Package exit has the statuses with which a command ends.
package exit

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/runtime"
)

// Status is what a command returns once it has told the user all.
type Status int

// The statuses. docs/commands.md promises them.
const (
	OK          Status = 0
	Diverged    Status = 1
	BadInput    Status = 2
	Unavailable Status = 3
	Interrupted Status = 130
)

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// And returns the status that wins when both apply.
func (s Status) And(other Status) Status {
	rising := []Status{OK, Unavailable, Diverged, BadInput}
	return rising[max(slices.Index(rising, s), slices.Index(rising, other))]
}

// OfError takes an error for the user's, unless it is marked as a target's.
func OfError(err error) Status {
	if targets.IsUnavailable(err) {
		return Unavailable
	}
	return BadInput
}

// OfResult is the status of a command that made only this run.
func OfResult(result *runtime.Result) Status {
	switch {
	case result.Diagnostics.HasErrors():
		return BadInput
	case result.TargetError != nil, result.Verdict == assertions.VerdictNotApplicable:
		return Unavailable
	case result.Verdict == assertions.VerdictPassed, result.Verdict == assertions.VerdictReproduced:
		return OK
	}
	return Diverged
}
