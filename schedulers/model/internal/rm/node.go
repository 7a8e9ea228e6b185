package rm

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// node is the rest of RMNodeImpl.
type node struct {
	heardAt int64
	drain   *drain // from the start of a graceful decommission

	// strays run on the node, but had ended before it first reported them.
	strays []schedulers.ContainerID

	// From its registration: the containers for the scheduler to recover, and
	// those that it hears of at the next heartbeat.
	recovering  []status
	unannounced []schedulers.ContainerID
}

// active reports whether the node is among the ResourceManager's RMNodes.
func active(n *core.Node) bool {
	return n.State == core.NodeRunning || n.State == core.NodeDecommissioning || n.State == core.NodeUnhealthy
}

// registerNode mirrors ResourceTrackerService.registerNodeManager.
func (m *manager) registerNode(call *schedulers.RegisterNode) error {
	if int(call.Node) > len(m.Nodes) {
		return fmt.Errorf("node %d registers where node %d should", call.Node, len(m.Nodes))
	}
	if int(call.Node) == len(m.Nodes) {
		m.NewNode(call)
		m.nodes = append(m.nodes, node{})
	}
	if call.Absent {
		return nil
	}
	n := m.Nodes[call.Node]
	m.nodes[n.ID].heardAt = m.Now
	if err := m.checkNodeSize(call.Host, call.Resource); err != nil {
		return err
	}
	if n.Capability = call.Resource; m.recovery != nil {
		m.nodeManager(n).size = call.Resource
	}
	m.post(core.Event{Kind: nodeStarted, Node: n})
	return nil
}

// amidRegistrations is core.Cluster.MoreNodesFollow, for the first of the calls.
func (m *manager) amidRegistrations(calls []schedulers.Call) bool {
	if len(m.apps) > 0 || m.NumNodes == 0 || len(calls) < 2 {
		return false
	}
	_, registers := calls[0].(*schedulers.RegisterNode)
	next, follows := calls[1].(*schedulers.RegisterNode)
	return registers && follows && !next.Absent && calc.Fits(m.smallestNode, next.Resource)
}

func (m *manager) checkNodeSize(host string, size schedulers.Resource) error {
	if !calc.Fits(m.smallestNode, size) {
		return java.Exception("", "NodeManager from %s doesn't satisfy minimum allocations, Sending SHUTDOWN signal to the NodeManager.", host)
	}
	return nil
}

// resizeNode mirrors AdminService.updateNodeResource.
func (m *manager) resizeNode(call *schedulers.ResizeNode) error {
	n := m.Nodes[call.Node]
	if !active(n) {
		return java.Exception("YarnException", "Resource update get failed on all nodes due to change resource on an unrecognized node: %s", n)
	}
	m.post(core.Event{Kind: nodeResized, Node: n, Resource: call.Resource})
	return nil
}

// heartbeat mirrors ResourceTrackerService.nodeHeartbeat.
func (m *manager) heartbeat(call *schedulers.NodeHeartbeat) error {
	n, reply := m.Nodes[call.Node], &call.Reply
	if m.recovery != nil {
		if call = m.followNode(n, call); call == nil {
			return nil
		}
	}
	*reply = schedulers.NodeReply{Stop: reply.Stop[:0], Gone: !active(n)}
	if reply.Gone {
		return nil
	}
	m.nodes[n.ID].heardAt, m.report = m.Now, call
	if n.State == core.NodeDecommissioning && m.watch(n, call) {
		reply.Gone = true
		m.post(core.Event{Kind: nodeDecommissioned, Node: n})
		return nil
	}
	if len(n.ToStop) > 0 {
		slices.SortFunc(n.ToStop, schedulers.ContainerID.Compare)
		reply.Stop, n.ToStop = append(reply.Stop, slices.Compact(n.ToStop)...), n.ToStop[:0]
	}
	m.nodeReported(n) // the first event of an empty queue
	return nil
}

// handleNode mirrors the state machine of RMNodeImpl.
func (m *manager) handleNode(event *core.Event) {
	n := event.Node
	switch {
	case event.Kind == nodeStarted:
		n.State = core.NodeRunning
		m.post(core.Event{Kind: addNode, Node: n})
	case !active(n):
	case event.Kind == nodeResized:
		if n.Capability = event.Resource; n.State != core.NodeUnhealthy {
			m.post(core.Event{Kind: resizeNode, Node: n, Resource: event.Resource, Urgent: event.Urgent})
		}
	case event.Kind == nodeExpired:
		m.deactivate(n, core.NodeExpired)
	case event.Kind == nodeDecommissioned:
		m.deactivate(n, core.NodeDecommissioned)
	case event.Kind == nodeDraining:
		m.startDrain(n)
	}
}

func (m *manager) deactivate(n *core.Node, state core.NodeState) {
	n.State, m.nodes[n.ID] = state, node{}
	if n.Touch(); n.Scheduled {
		m.post(core.Event{Kind: removeNode, Node: n})
	}
}

// nodeReported mirrors RMNodeImpl.StatusUpdateWhenHealthyTransition.
func (m *manager) nodeReported(n *core.Node) {
	if n.State == core.NodeDecommissioning && m.drained(n) {
		if n.Scheduled || !m.Has(release.DrainWaitsForAM) { // else the look for an AM throws, and is only logged
			m.deactivate(n, core.NodeDecommissioned)
		}
		return
	}
	if m.report.Unhealthy || n.State == core.NodeUnhealthy {
		m.healthReported(n)
		return
	}
	for _, id := range m.report.Started {
		m.noteRunningOn(n, id.App)
	}
	for _, completion := range m.report.Completed {
		m.noteRunningOn(n, completion.ID.App)
	}
	m.updateNode(n) // the only event of the queue
}

// updateNode mirrors AbstractYarnScheduler.nodeUpdate.
func (m *manager) updateNode(n *core.Node) {
	own, report := &m.nodes[n.ID], m.report
	for _, id := range report.Started {
		if container := m.Container(id); container != nil {
			container.Launch()
		} else if !completes(report, id) {
			n.ToStop, own.strays = append(n.ToStop, id), append(own.strays, id)
		}
	}
	m.confirmIncreases(n, report.Increased)
	for _, completion := range report.Completed {
		m.nodeCompleted(n, completion)
	}
	m.findVanished(n)
	if !n.Scheduled { // it was unhealthy when it began to drain
		return
	}
	if n.State == core.NodeDecommissioning {
		m.shrinkToUsage(n)
	}
	if _, waiting := m.RecoveryWait(); waiting {
		n.Heard = m.Now
		return
	}
	n.ReportsEnds = len(report.Completed) > 0
	m.BeginTurn(n)
	m.Scheduler.NodeUpdate(n)
}

func completes(report *schedulers.NodeHeartbeat, id schedulers.ContainerID) bool {
	return slices.ContainsFunc(report.Completed, func(c schedulers.Completion) bool { return c.ID == id })
}

func (m *manager) nodeCompleted(n *core.Node, completion schedulers.Completion) {
	container := m.Container(completion.ID)
	if container == nil {
		own := &m.nodes[n.ID]
		own.strays = slices.DeleteFunc(own.strays, func(id schedulers.ContainerID) bool { return id == completion.ID })
		container = n.Holding(completion.ID)
	} else {
		m.CompleteContainer(container, core.Ending{Status: completion.Status, State: core.Completed})
	}
	if container != nil && m.Has(release.NodeWaitsForStop) {
		n.Release(container, true)
	}
}
