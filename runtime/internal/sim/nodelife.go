package sim

import (
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// AwaitJoin keeps nodes from registering at the start, for join actions that
// the scenario does not hold yet.
func (c *Cluster) AwaitJoin(names ...string) {
	for _, name := range names {
		c.node(name).joined = false
	}
}

// HasJoined reports whether a node has ever registered.
func (c *Cluster) HasJoined(name string) bool { return c.node(name).joined }

// IsUnhealthy reports whether a node's health check fails.
func (c *Cluster) IsUnhealthy(name string) bool { return c.node(name).heartbeat.Unhealthy }

// IsSilent reports whether a node has been silenced.
func (c *Cluster) IsSilent(name string) bool { return c.node(name).silent }

// beats reports whether the node heartbeats by itself.
func (n *node) beats() bool { return n.joined && !n.gone && !n.silent }

func (n *node) requireJoined() error {
	if !n.joined {
		return refuse("node %q has not joined", n.Name)
	}
	return nil
}

func (n *node) registration() *schedulers.RegisterNode {
	return &schedulers.RegisterNode{Node: n.id(), Host: n.Name, Rack: n.Rack, Label: n.label, Resource: n.size}
}

func (c *Cluster) join(n *node) error {
	if n.joined {
		return refuse("node %q has joined already", n.Name)
	}
	err := c.call(n.registration())
	n.joined = err == nil
	return err
}

// setHealth changes what the node's health check finds, and reports it at once.
func (c *Cluster) setHealth(n *node, healthy bool) error {
	n.heartbeat.Unhealthy = !healthy
	return c.call(&n.heartbeat)
}

func (c *Cluster) resume(n *node) error {
	n.silent = false
	return c.call(&n.heartbeat)
}

func (c *Cluster) relabel(n *node, relabel scenario.Relabel) error {
	if err := c.call(&schedulers.RelabelNode{Node: n.id(), Label: relabel.To}); err != nil {
		return err
	}
	n.label = relabel.To
	c.World.Relabel(n.id(), relabel.To)
	return nil
}

func (c *Cluster) vanish(a *app, vanish scenario.Vanish) error {
	if vanish.AM {
		if err := a.requireAM(); err != nil {
			return err
		}
		a.am.running = false
		if node := a.am.container.Node; node != schedulers.NoNode { // an unmanaged AM only falls silent
			c.nodes[node].forget(a.am.container.ID)
		}
		return nil
	}
	tasks, err := a.oldest(vanish.Count)
	for _, t := range tasks {
		t.fate = exited
		c.nodes[t.node].forget(t.id)
	}
	return err
}

// forget makes the node say no more of a container, even when told to stop it.
func (n *node) forget(id schedulers.ContainerID) {
	if n.forgotten == nil {
		n.forgotten = map[schedulers.ContainerID]bool{}
	}
	n.forgotten[id] = true
	n.heartbeat.Started = slices.DeleteFunc(n.heartbeat.Started, func(started schedulers.ContainerID) bool { return started == id })
	n.heartbeat.Vanished = append(n.heartbeat.Vanished, id)
}
