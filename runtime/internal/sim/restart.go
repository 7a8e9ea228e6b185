package sim

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// recovery is what the simulation keeps for restarts.
type recovery struct {
	recovers bool

	// awaited has the nodes that a restarted ResourceManager has yet to hear
	// of, each with the containers that were live on it.
	awaited map[schedulers.NodeID][]schedulers.ContainerID
}

const workPreservingKey = "yarn.resourcemanager.work-preserving-recovery.enabled"

// restart starts the ResourceManager again. If it does not come up, it is
// started with the earlier configuration, as its operator would do.
func (c *Cluster) restart(next schedulers.Config) error {
	if strings.EqualFold(strings.TrimSpace(next.Properties[workPreservingKey]), "false") {
		return &schedulers.Unsupported{Reason: "a restart must preserve work", Advice: "leave " + workPreservingKey + " on"}
	}
	sorter, err := newSorter(next, c.World.Now)
	if err != nil {
		return err
	}
	c.awaitNodes()
	for _, m := range c.running {
		if m.running {
			m.resend = !m.app.usesClient
			c.reportAgain(m)
		}
	}
	outcome := c.call(&schedulers.Restart{Config: next})
	if !isRefusal(outcome) {
		c.passes, c.sorter = passesPerRound(next), sorter
		return outcome
	}
	c.sorter.since, c.sorter.turns = c.World.Now, 0
	err = c.call(&schedulers.Restart{Config: c.config})
	if refusal := refusalIn(err); refusal != nil {
		return &schedulers.Crash{Message: "The ResourceManager does not start again: " + refusal.Error()}
	} else if err != nil {
		return err
	}
	return outcome
}

// awaitNodes keeps the live containers running, though the scheduler forgets them.
func (c *Cluster) awaitNodes() {
	if c.awaited == nil {
		c.awaited = map[schedulers.NodeID][]schedulers.ContainerID{}
	}
	for _, n := range c.World.Nodes {
		if _, already := c.awaited[n.ID]; !already && n.State != "NEW" {
			c.awaited[n.ID] = nil
		}
	}
	for _, a := range c.submitted {
		for container := range a.state.Containers.All() {
			if a.unrecovered == nil {
				a.unrecovered = map[schedulers.ContainerID]bool{}
			}
			a.unrecovered[container.ID] = true
			c.awaited[container.Node] = append(c.awaited[container.Node], container.ID)
		}
	}
}

// reportAgain has nodes repeat the exits of which an AM has not heard. A
// NodeManager keeps those until the ResourceManager says that it has.
func (c *Cluster) reportAgain(m *am) {
	reported := m.tasksThat(func(t heldTask) bool { return t.reported })
	slices.SortFunc(reported, func(x, y heldTask) int { return x.id.Compare(y.id) })
	for _, t := range reported {
		if n := &c.nodes[t.node]; !slices.ContainsFunc(n.heartbeat.Completed, func(e schedulers.Completion) bool { return e.ID == t.id }) {
			n.exit(t.id, t.status)
		}
	}
}

// noteReported remembers the exits that a node has reported, for reportAgain.
func (c *Cluster) noteReported(completed []schedulers.Completion) {
	if !c.recovers {
		return
	}
	for _, completion := range completed {
		if m := c.submitted[completion.ID.App-1].am; m != nil {
			if t := m.tasks.Get(completion.ID); t != nil && !t.reported {
				t.reported, t.status = true, completion.Status
			}
		}
	}
}

// followRecovery ends the wait for nodes that have registered or never will,
// and for the containers of attempts that have ended.
func (c *Cluster) followRecovery() {
	if len(c.awaited) == 0 {
		return
	}
	for _, changed := range c.World.Changed.Nodes {
		if _, awaited := c.awaited[changed.ID]; awaited && changed.State != "NEW" {
			c.stopAwaiting(changed.ID)
			if changed.Scheduled {
				c.nodes[changed.ID].size = changed.Total
			}
		}
	}
	for _, changed := range c.World.Changed.Apps {
		if changed.ID == 0 {
			continue
		}
		switch a := c.submitted[changed.ID-1]; {
		case a.am == nil || changed.Scheduled && changed.Attempt == a.am.container.ID.Attempt:
		case changed.Scheduled && a.KeepContainers:
			delete(a.unrecovered, a.am.container.ID)
		default:
			clear(a.unrecovered)
		}
	}
}

func (c *Cluster) stopAwaiting(node schedulers.NodeID) {
	for _, id := range c.awaited[node] {
		a := c.submitted[id.App-1]
		delete(a.unrecovered, id)
		if a.am != nil && a.am.container.ID == id && !a.isLive(id) {
			a.am.running = false
		}
	}
	delete(c.awaited, node)
}

func (c *Cluster) reconnect(n *node, reconnect scenario.Reconnect) error {
	switch known := c.World.Nodes[n.id()]; {
	case known.State == "DECOMMISSIONED":
		return refuse("node %q is decommissioned, and so may not register", n.Name)
	case known.State == "NEW" && !c.Awaits(n.Name):
		return refuse("node %q has never registered", n.Name)
	}
	call := &schedulers.ReconnectNode{Node: n.id(), Resource: reconnect.Over(n.size), KeepsContainers: reconnect.KeepContainers}
	if call.KeepsContainers {
		call.Started, call.Completed = n.heartbeat.Started, n.heartbeat.Completed
	}
	if err := c.call(call); err != nil {
		return err
	}
	n.size, n.gone, n.heartbeat.Started = call.Resource, false, nil // its exits are reported again
	if !call.KeepsContainers {
		c.wipe(n)
	}
	return nil
}

// Awaits reports whether a restarted ResourceManager has yet to hear of a node.
func (c *Cluster) Awaits(node string) bool {
	_, awaited := c.awaited[c.node(node).id()]
	return awaited
}

// wipe ends all that ran on a node, with nobody left there to report it.
func (c *Cluster) wipe(n *node) {
	n.heartbeat.Completed = nil
	for _, m := range c.running {
		if m.container.Node == n.id() && m.app.isLive(m.container.ID) {
			m.running = false
		}
		for _, t := range m.tasks.All() {
			if t.node == n.id() {
				t.reported = false
			}
		}
	}
}
