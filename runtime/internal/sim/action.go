package sim

import (
	"fmt"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Perform runs an action at the current instant, as one step or as several.
func (c *Cluster) Perform(action *scenario.Action) error {
	outcome := c.steps(action)
	expected, refusal := action.ExpectError, refusalIn(outcome)
	switch {
	case c.scenario.Tolerant:
		return c.tolerate(nil, outcome)
	case expected == nil:
		return unexpected(outcome)
	case outcome == nil:
		return &RefusedError{Message: fmt.Sprintf("expect_error is %q, but nothing was refused", expected)}
	case refusal == nil:
		return outcome
	case !expected.MatchString(refusal.Error()):
		return &RefusedError{Message: fmt.Sprintf("expect_error %q does not match: %s", expected, refusal)}
	}
	return nil
}

// steps returns how the last of an action's steps came out.
func (c *Cluster) steps(action *scenario.Action) error {
	if settle, ok := action.Arguments.(scenario.Settle); ok {
		return c.settle(action, settle)
	}
	times := 1
	if heartbeat, ok := action.Arguments.(scenario.Heartbeat); ok {
		times = heartbeat.Times
	}
	step := assertions.Step{Verb: action.Verb, Subject: action.Subject, Range: action.Range}
	var outcome error
	for i := 0; i < times && outcome == nil; i++ {
		outcome = c.step(step, func() error {
			outcome := c.perform(action)
			c.noteRefusal(c.appOf(action), outcome)
			return c.thenUpdate(outcome)
		})
	}
	return outcome
}

// appOf returns an action's app, or nil. A node may have an app's name.
func (c *Cluster) appOf(action *scenario.Action) *app {
	if action.OnNode() {
		return nil
	}
	return c.apps[action.Subject]
}

func (c *Cluster) perform(action *scenario.Action) error {
	a := c.appOf(action)
	if _, joins := action.Arguments.(scenario.Join); action.OnNode() && !joins {
		if err := c.node(action.Subject).requireJoined(); err != nil {
			return err
		}
	}
	switch arguments := action.Arguments.(type) {
	case scenario.Submit:
		return c.submit(a)
	case scenario.Launch:
		return c.launch(a, c.node(arguments.Node))
	case scenario.Kill:
		return c.kill(a, arguments)
	case scenario.Move:
		return c.move(a, arguments)
	case scenario.Prioritize:
		return c.prioritize(a, arguments)
	case scenario.Renew:
		return c.renew(a, arguments)
	case scenario.Refresh:
		return c.refresh(arguments)
	case scenario.ManageQueues:
		return c.call(&schedulers.ManageQueues{})
	case scenario.Preempt:
		return c.call(&schedulers.Preempt{})

	case scenario.Ask:
		return c.tell(a, func(m *am) { c.ask(m, &arguments.Demand) })
	case scenario.Request:
		return c.tell(a, func(m *am) { m.request(&arguments.Demand, arguments.Count, noBlock) })
	case scenario.Allocate:
		return c.tell(a, func(*am) {})
	case scenario.Blacklist:
		return c.tell(a, func(m *am) { m.heartbeat.BlacklistAdd, m.heartbeat.BlacklistRemove = arguments.Add, arguments.Remove })
	case scenario.Release:
		return c.release(a, arguments)
	case scenario.ResizeContainer:
		return c.resizeContainers(a, arguments)
	case scenario.Exit:
		return c.exit(a, arguments)
	case scenario.Finish:
		return c.finish(a)
	case scenario.CompleteTwice:
		return c.completeTwice(a)

	case scenario.Heartbeat:
		return c.call(&c.node(action.Subject).heartbeat)
	case scenario.Resize:
		return c.resize(c.node(action.Subject), arguments)
	case scenario.Reconnect:
		return c.reconnect(c.node(action.Subject), arguments)
	case scenario.Lose:
		return c.lose(c.node(action.Subject))
	case scenario.Decommission:
		return c.decommission(c.node(action.Subject), arguments)
	case scenario.Join:
		return c.join(c.node(action.Subject))
	case scenario.Unhealthy:
		return c.setHealth(c.node(action.Subject), false)
	case scenario.Healthy:
		return c.setHealth(c.node(action.Subject), true)
	case scenario.Silence:
		c.node(action.Subject).silent = true
		return nil
	case scenario.Resume:
		return c.resume(c.node(action.Subject))
	case scenario.Relabel:
		return c.relabel(c.node(action.Subject), arguments)
	case scenario.Vanish:
		return c.vanish(a, arguments)

	case scenario.Schedule:
		return c.call(&schedulers.Schedule{Hold: arguments.Hold})
	case scenario.Propose:
		return c.call(&schedulers.Propose{Node: c.node(action.Subject).id()})
	case scenario.SortNodes:
		return c.call(&schedulers.SortNodes{})
	case scenario.Commit:
		return c.commit(arguments)
	}
	return fmt.Errorf("the runtime has no action %q", action.Verb)
}
