package sim

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// tell makes one heartbeat of an app's AM, after compose has filled it in.
func (c *Cluster) tell(a *app, compose func(*am)) error {
	if err := a.requireAM(); err != nil {
		return err
	}
	compose(a.am)
	return c.heartbeatAM(a.am)
}

func (c *Cluster) release(a *app, release scenario.Release) error {
	if err := a.requireAM(); err != nil {
		return err
	}
	tasks, err := a.oldest(release.Count)
	if err != nil {
		return err
	}
	for _, t := range tasks {
		t.fate = released
		a.am.heartbeat.Release = append(a.am.heartbeat.Release, t.id)
	}
	return c.heartbeatAM(a.am)
}

func (c *Cluster) exit(a *app, exit scenario.Exit) error {
	if exit.AM {
		if err := a.requireAM(); err != nil {
			return err
		}
		c.exitAM(a.am, exit.Status)
		return nil
	}
	tasks, err := a.oldest(exit.Count)
	for _, t := range tasks {
		c.exitTask(t, exit.Status)
	}
	return err
}

func (c *Cluster) finish(a *app) error {
	if err := a.requireAM(); err != nil {
		return err
	}
	m := a.am
	if err := c.finishAM(m); err != nil || a.Unmanaged {
		return err
	}
	return c.call(&c.nodes[m.container.Node].heartbeat)
}

func (c *Cluster) completeTwice(a *app) error {
	tasks, err := a.oldest(1)
	if err != nil {
		return err
	}
	// Its node reports the exit as well, to a scheduler that knows already.
	c.exitTask(tasks[0], 0)
	return c.call(&schedulers.CompleteTwice{Container: tasks[0].id})
}
