package sim

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// node is a simulated NodeManager.
type node struct {
	*scenario.Node
	size schedulers.Resource // as declared, or as last resized

	// heartbeat gathers what the node will report next.
	heartbeat schedulers.NodeHeartbeat
	// Its lists start here, so that a round reads the nodes' news in one sweep.
	started   [2]schedulers.ContainerID
	completed [2]schedulers.Completion

	// gone takes it out of the rounds: it was lost, or told to shut down.
	gone bool

	joined, silent bool
	label          string // as declared, or as last relabelled
	forgotten      map[schedulers.ContainerID]bool
}

func newNodes(s *scenario.Scenario) []node {
	nodes, late := make([]node, len(s.Nodes)), s.Latecomers()
	for i := range nodes {
		nodes[i] = node{Node: &s.Nodes[i], size: s.Nodes[i].Resource, label: s.Nodes[i].Label, joined: !late[s.Nodes[i].Name]}
		nodes[i].heartbeat = schedulers.NodeHeartbeat{Node: schedulers.NodeID(i), Started: nodes[i].started[:0], Completed: nodes[i].completed[:0]}
	}
	return nodes
}

func (c *Cluster) node(name string) *node { return &c.nodes[c.World.Node(name).ID] }

func (n *node) id() schedulers.NodeID { return n.heartbeat.Node }

func (c *Cluster) registerNodes() error {
	calls := make([]schedulers.Call, len(c.nodes))
	for i := range c.nodes {
		n := &c.nodes[i]
		registration := n.registration()
		calls[i], registration.Absent = registration, !n.joined
	}
	if _, err := c.callCounting(calls); err != nil {
		return err
	}
	return c.sortIfDue()
}

func (n *node) start(id schedulers.ContainerID) {
	n.heartbeat.Started = append(n.heartbeat.Started, id)
}

func (n *node) exit(id schedulers.ContainerID, status int32) {
	n.heartbeat.Completed = append(n.heartbeat.Completed, schedulers.Completion{ID: id, Status: status})
}

// heard acts on the reply to the heartbeat that was just made.
func (n *node) heard() {
	if report := &n.heartbeat; !report.Unhealthy {
		report.Started, report.Completed, report.Vanished = report.Started[:0], report.Completed[:0], nil
	}
	n.heartbeat.Increased = nil
	for _, id := range n.heartbeat.Reply.Stop {
		if !n.forgotten[id] {
			n.exit(id, schedulers.ExitKilledByResourceManager)
		}
	}
	n.gone = n.gone || n.heartbeat.Reply.Gone
}
