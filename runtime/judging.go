package runtime

import (
	"errors"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/judge"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/figure"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/schedulers"
)

var errFarEnough = errors.New("the run has come as far as it was asked to")

// judging shows a run to its judge, and to a visitor if there is one.
type judging struct {
	judge    *judge.Judge
	cluster  *sim.Cluster
	tolerant bool

	// hashes has the trace's hash through each step at which something failed,
	// and through the last.
	hashes map[int]string
	step   int // the last that was completed
	hashed int // the failures that hashes covers

	visit    follow.Visitor
	until    follow.Point
	reasoner *reasoner
	differ   *figure.Differ // nil unless changes are asked for
	frame    follow.Frame   // the last that the visitor saw
}

func (j *judging) Instant(now time.Duration) error {
	if until := j.until.Time; until != nil && now > *until {
		j.judge.Open(*until, j.cluster.Step)
		return errFarEnough
	}
	j.judge.Open(now, j.cluster.Step)
	j.recallFailure()
	return nil
}

func (j *judging) Stepped(step assertions.Step, refusal *schedulers.Refusal) error {
	if failures := len(j.judge.Failed()); failures > j.hashed {
		j.hashed = failures
		j.keepHash()
	}
	j.step = step.Number
	j.judge.AfterStep(step)
	if j.visit == nil {
		return nil
	}
	j.reasoner.follow(step, refusal)
	j.frame = follow.Frame{Step: step, World: j.cluster.World, Refusal: refusal, Reasons: j.reasoner.reasons, Show: j.judge.Show, Failed: j.frame.Failed}
	if j.differ != nil {
		j.frame.Changes = j.differ.Changes()
	}
	j.visit(&j.frame)
	j.recallFailure()
	if until := j.until.Step; until != nil && step.Number == *until {
		return errFarEnough
	}
	return nil
}

// keepHash comes before the trace takes in the next step.
func (j *judging) keepHash() { j.hashes[j.step] = j.cluster.TraceHash() }

// Reached ends the run at a precondition that fails, since what follows means nothing.
func (j *judging) Reached(check *scenario.Check) error {
	j.judge.Evaluate(check, j.cluster.Step)
	j.recallFailure()
	if j.judge.Unmet(check) && !j.tolerant {
		return errFarEnough
	}
	return nil
}

func (j *judging) MomentEnded() {
	j.judge.SweepIfDue(j.cluster.Step)
	j.recallFailure()
}

func (j *judging) recallFailure() {
	if len(j.judge.Failed()) > len(j.frame.Failed) {
		j.recall(false)
	}
}

func (j *judging) recall(last bool) {
	j.frame.Failed, j.frame.Last = j.judge.Failed(), last
	if j.frame.Recall != nil {
		j.frame.Recall(&j.frame)
	}
}
