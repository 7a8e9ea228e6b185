package sim

import (
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

const roundInterval = time.Second

// expectedHeartbeats counts every node and app in every round.
func expectedHeartbeats(s *scenario.Scenario) int64 {
	if s.Manual {
		return 0
	}
	return int64(len(s.Nodes)+len(s.Apps)) * int64(s.Duration/roundInterval)
}

// Begin registers the nodes, as step 0, and submits what is due at 0s.
func (c *Cluster) Begin(watcher Watcher) error {
	c.watcher = watcher
	if err := c.finishStep(c.thenUpdate(c.registerNodes())); err != nil {
		return unexpected(err)
	}
	return c.enter(0)
}

// AdvanceTo runs all that happens by itself up to and including that instant.
func (c *Cluster) AdvanceTo(until time.Duration) error {
	for c.World.Now < until {
		next := until
		if !c.scenario.Manual {
			next = min(next, c.World.Now.Truncate(roundInterval)+roundInterval)
		}
		if len(c.due) > 0 {
			next = min(next, *c.due[0].SubmitAt)
		}
		if err := c.enter(next); err != nil {
			return err
		}
	}
	return nil
}

// enter moves the clock, and does what comes before that instant's at blocks.
func (c *Cluster) enter(now time.Duration) error {
	if err := c.watcher.Instant(now); err != nil {
		return err
	}
	c.World.Now = now
	c.exitDueContainers()
	if !c.scenario.Manual && now > 0 && now%roundInterval == 0 {
		return unexpected(c.step(assertions.Step{Verb: "round"}, c.round))
	}
	if err := c.sortIfDue(); err != nil {
		return err
	}
	for a := c.nextDue(); a != nil; a = c.nextDue() {
		step := assertions.Step{Verb: "submit", Subject: a.Name, Range: a.Range}
		if err := c.step(step, func() error { return c.thenUpdate(c.tolerate(a, c.submit(a))) }); err != nil {
			return unexpected(err)
		}
	}
	return nil
}

// nextDue takes the next app whose submit_at has come, if there is one.
func (c *Cluster) nextDue() *app {
	if len(c.due) == 0 || *c.due[0].SubmitAt > c.World.Now {
		return nil
	}
	a := c.due[0]
	c.due = c.due[1:]
	return a
}

func (c *Cluster) round() error {
	if err := c.call(&schedulers.Expire{}); err != nil {
		return err
	}
	for a := c.nextDue(); a != nil; a = c.nextDue() {
		if err := c.tolerate(a, c.submit(a)); err != nil {
			return a.blame(err)
		}
	}
	if err := c.sortIfDue(); err != nil {
		return err
	}
	c.nodeCalls = append(c.nodeCalls[:0], &schedulers.Update{})
	for i := range c.nodes {
		if n := &c.nodes[i]; n.beats() {
			c.nodeCalls = append(c.nodeCalls, &n.heartbeat)
		}
	}
	if _, err := c.callCounting(c.nodeCalls); err != nil {
		return err
	}
	if err := c.runThread(); err != nil {
		return err
	}
	return c.heartbeatAMs()
}
