// Package trial judges the many runs of a search. It says what failed and
// where, and spends nothing on explaining it.
package trial

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/judge"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/schedulers"
)

// ErrDoesNotApply ends a run at a require block that fails.
var ErrDoesNotApply = errors.New("a require block fails")

var errDecided = errors.New("the awaited check has failed")

// Outcome is how a run came out.
type Outcome struct {
	Failed []assertions.Check // in the order of their steps
	Passed []string

	// Err is the target's error, a check that could not be evaluated, or
	// ErrDoesNotApply. A refusal and a crash are failed checks.
	Err error
}

// Failure returns that of a check, or nil.
func (o *Outcome) Failure(check string) *assertions.Failure {
	for _, failed := range o.Failed {
		if failed.Name == check {
			return failed.Failure
		}
	}
	return nil
}

// FirstBreach returns the first broken invariant, or nil.
func (o *Outcome) FirstBreach() *assertions.Check {
	for i, failed := range o.Failed {
		if scenario.IsInvariant(failed.Name) && failed.Name != scenario.RefusalCheck {
			return &o.Failed[i]
		}
	}
	return nil
}

// Referee is the audience of one run. It ignores known bugs.
type Referee struct {
	judge   *judge.Judge
	cluster *sim.Cluster
	awaited string
}

// NewReferee returns one that ends the run once the awaited check, if any, fails.
func NewReferee(s *scenario.Scenario, cluster *sim.Cluster, release, awaited string) *Referee {
	cluster.SkipTrace()
	return &Referee{judge.New(s, cluster.World, release, true), cluster, awaited}
}

// Failed names the checks that have failed so far.
func (r *Referee) Failed() []string { return r.judge.Failed() }

func (r *Referee) decision() error {
	if slices.Contains(r.Failed(), r.awaited) {
		return errDecided
	}
	return nil
}

// Instant implements sim.Watcher.
func (r *Referee) Instant(now time.Duration) error {
	r.judge.Open(now, r.cluster.Step)
	return nil
}

// Stepped implements sim.Watcher.
func (r *Referee) Stepped(step assertions.Step, _ *schedulers.Refusal) error {
	r.judge.AfterStep(step)
	return r.decision()
}

// Reached implements sim.Audience.
func (r *Referee) Reached(check *scenario.Check) error {
	r.judge.Evaluate(check, r.cluster.Step)
	if check.Required && slices.Contains(r.Failed(), check.Name) {
		return ErrDoesNotApply
	}
	return r.decision()
}

// MomentEnded implements sim.Audience.
func (r *Referee) MomentEnded() { r.judge.Sweep(r.cluster.Step) }

// Finish takes the error that ended the run, or nil.
func (r *Referee) Finish(ended error) Outcome {
	var outcome Outcome
	if ended == nil {
		r.judge.Open(r.cluster.World.Now, r.cluster.Step)
		r.judge.Sweep(r.cluster.Step)
	} else if refused, ok := errors.AsType[*sim.RefusedError](ended); ok {
		r.judge.Refused(r.cluster.Step, refused.Message)
	} else if crash, ok := errors.AsType[*schedulers.Crash](ended); ok {
		r.judge.Crashed(r.cluster.Step, crash)
	} else if !errors.Is(ended, errDecided) {
		outcome.Err = ended
	}
	_, checks, diagnostics := r.judge.Finish(ended == nil)
	if diagnostics.HasErrors() && outcome.Err == nil {
		outcome.Err = diagnostics
	}
	outcome.Passed = make([]string, 0, len(checks))
	for _, check := range checks {
		switch check.Status {
		case assertions.Failed:
			outcome.Failed = append(outcome.Failed, check)
		case assertions.Passed:
			outcome.Passed = append(outcome.Passed, check.Name)
		}
	}
	slices.SortStableFunc(outcome.Failed, func(x, y assertions.Check) int { return cmp.Compare(x.Failure.Step.Number, y.Failure.Step.Number) })
	return outcome
}

// IsMistake reports whether an outcome's error is a check that could not be evaluated.
func IsMistake(err error) bool {
	_, is := errors.AsType[hcl.Diagnostics](err)
	return is
}
