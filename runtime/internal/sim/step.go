package sim

import (
	"errors"
	"fmt"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/schedulers"
)

// RefusedError ends a run at a refusal that was not expected, or at an
// expect_error that met none.
type RefusedError struct{ Message string }

func (e *RefusedError) Error() string { return e.Message }

// refuse is a refusal by a simulated node, AM or client, rather than by Hadoop.
func refuse(format string, arguments ...any) error {
	return &schedulers.Refusal{Message: fmt.Sprintf(format, arguments...)}
}

func isRefusal(err error) bool { return refusalIn(err) != nil }

func refusalIn(err error) *schedulers.Refusal {
	if err == nil {
		return nil
	}
	refusal, _ := errors.AsType[*schedulers.Refusal](err)
	return refusal
}

// step runs body as the next step. A refusal ends the body, not the step, and
// is returned once the watcher has seen it.
func (c *Cluster) step(step assertions.Step, body func() error) error {
	if err := c.ctx.Err(); err != nil {
		return err
	}
	step.Number, step.Time = c.Step.Number+1, c.World.Now
	c.Step = step
	return c.finishStep(body())
}

func (c *Cluster) finishStep(outcome error) error {
	refusal := refusalIn(outcome)
	if outcome != nil && refusal == nil {
		return outcome
	}
	if err := c.observe(); err != nil {
		return err
	}
	err := c.watcher.Stepped(c.Step, refusal)
	if c.readFault != nil {
		return c.readFault
	}
	c.traceStep()
	if err != nil {
		return err
	}
	return outcome
}

// thenUpdate runs the FairScheduler's update after an action, refused or not.
func (c *Cluster) thenUpdate(outcome error) error {
	if c.scenario.Cluster.Scheduler != schedulers.Fair || (outcome != nil && !isRefusal(outcome)) {
		return outcome
	}
	if err := c.call(&schedulers.Update{}); err != nil {
		return err
	}
	return outcome
}

// unexpected turns a refusal that no action could have expected into the end
// of the run.
func unexpected(err error) error {
	if refusalIn(err) != nil {
		return &RefusedError{Message: err.Error()}
	}
	return err
}
