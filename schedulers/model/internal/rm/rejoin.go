package rm

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// disconnectNodes awaits the nodes that ran. One that was draining is on the
// exclude list, and so cannot come back.
func (m *manager) disconnectNodes(old *manager) {
	for id, n := range old.Nodes {
		switch n.State {
		case core.NodeDecommissioning, core.NodeDecommissioned:
			m.Nodes[id].State = core.NodeDecommissioned
		case core.NodeExpired:
			m.Nodes[id].State = n.State
		case core.NodeNew:
		default:
			old.nodeManager(n).awaited = true
		}
	}
}

// giveUp ends the wait for a node, which then keeps that state.
func (m *manager) giveUp(n *core.Node, state core.NodeState) {
	if m.recovery != nil && m.nodeManager(n).awaited {
		m.nodeManager(n).awaited, n.State = false, state
		n.Touch()
	}
}

func (m *manager) reconnect(call *schedulers.ReconnectNode) error {
	n := m.Nodes[call.Node]
	if err := cmp.Or(m.checkRecovers("a reconnect"), m.checkNodeSize(n.Name, call.Resource)); err != nil {
		return err
	}
	m.rejoin(n, call)
	return nil
}

// rejoin mirrors ResourceTrackerService.registerNodeManager, for a NodeManager
// that has been there before.
func (m *manager) rejoin(n *core.Node, call *schedulers.ReconnectNode) {
	nm := m.nodeManager(n)
	statuses := m.list(nm, call)
	for id := range nm.apps {
		m.noteRunningOn(n, id)
	}
	switch own := &m.nodes[n.ID]; {
	case active(n):
		own.heardAt = m.Now
		m.nodeReconnected(n, call, len(nm.apps) > 0)
	case m.neverHad(n):
		*own = node{heardAt: m.Now, recovering: statuses}
		m.startAgain(n, call.Resource)
	default: // what a lost node still runs is found out at its next heartbeat
		for _, a := range m.liveApps {
			if !nm.apps[a.ID] {
				m.ranOn(a).remove(n.ID)
			}
		}
		*own = node{heardAt: m.Now, unannounced: slices.SortedFunc(maps.Keys(nm.running), schedulers.ContainerID.Compare)}
		m.startAgain(n, call.Resource)
	}
	nm.size, nm.awaited = call.Resource, false
}

// neverHad is true of a node that has not registered since the restart.
func (m *manager) neverHad(n *core.Node) bool { return n.Capability == core.Resource{} }

// startAgain makes it a new RMNode.
func (m *manager) startAgain(n *core.Node, size schedulers.Resource) {
	n.Capability, n.ToStop = size, nil
	m.post(core.Event{Kind: nodeStarted, Node: n})
}

// nodeReconnected replaces a node that runs no application, whose containers
// then end. Mirrors RMNodeImpl.ReconnectNodeTransition.
func (m *manager) nodeReconnected(n *core.Node, call *schedulers.ReconnectNode, runsApps bool) {
	own, resized := &m.nodes[n.ID], n.Capability != call.Resource
	n.Capability = call.Resource
	switch {
	case runsApps:
		own.unannounced = append(own.unannounced, call.Started...)
		m.stopExpiries(call)
		if resized && n.State == core.NodeRunning {
			m.post(core.Event{Kind: resizeNode, Node: n, Resource: call.Resource})
		}
	case n.State == core.NodeDecommissioning:
		m.deactivate(n, core.NodeDecommissioned)
	case n.State == core.NodeUnhealthy:
		own.unannounced, own.strays = nil, nil
	default:
		own.unannounced, own.strays = nil, nil
		m.post(core.Event{Kind: removeNode, Node: n})
		m.post(core.Event{Kind: addNode, Node: n})
	}
}

// stopExpiries is the part of RMNodeImpl.handleContainerStatus that does not wait for a heartbeat.
func (m *manager) stopExpiries(call *schedulers.ReconnectNode) {
	ids := slices.Clone(call.Started)
	for _, completion := range call.Completed {
		ids = append(ids, completion.ID)
	}
	for _, id := range ids {
		if c := m.Container(id); c != nil {
			m.Unclaimed.Remove(c)
		}
	}
}

// recoverContainers mirrors AbstractYarnScheduler.recoverContainersOnNode.
func (m *manager) recoverContainers(n *core.Node) {
	own := &m.nodes[n.ID]
	for i := range own.recovering {
		s := &own.recovering[i]
		if current := m.CurrentAttempt(s.ID); current != nil && (current.App.KeepContainers || !current.Stopped && current.Number == s.ID.Attempt) {
			m.recoverContainer(n, m.attemptOf(current), s)
		} else if !s.exit.Present {
			n.ToStop, own.strays = append(n.ToStop, s.ID), append(own.strays, s.ID)
		}
	}
	own.recovering = nil
}

func (m *manager) recoverContainer(n *core.Node, t *attempt, s *status) {
	c := t.NewContainer(s.ID.Sequence, t.Key(core.KeyID{Priority: s.Priority, RequestID: s.RequestID.Value}), n, s.Resource)
	if c.ID = s.ID; s.version > 0 {
		c.SetVersion(s.version)
	}
	c.State, c.Created, c.Label = core.Running, s.created, m.Partition(s.label)
	if t.Master != nil && t.Master.ID == c.ID {
		t.Master, c.AM = c, true
	}
	if s.exit.Present {
		c.Finish(core.Ending{Status: s.exit.Value, State: core.Completed})
	}
	t.Recover(c)
	m.Scheduler.RecoverContainer(t.Attempt, c)
	if t.releasedEarly[c.ID] && m.remembersReleases() {
		c.Finish(core.ReleasedByAM) // it stays in every ledger until its node reports it
	}
}

// noteEarlyReleases keeps the releases of containers whose nodes are not back yet.
// Mirrors AbstractYarnScheduler.releaseContainers.
func (m *manager) noteEarlyReleases(t *attempt, ids []schedulers.ContainerID) {
	if m.Epoch == 0 || m.Age() >= m.nodeMonitor.interval {
		return
	}
	for _, id := range ids {
		if m.Container(id) != nil {
			continue
		}
		if t.releasedEarly == nil {
			t.releasedEarly = map[schedulers.ContainerID]bool{}
		}
		t.releasedEarly[id] = true
	}
}

// remembersReleases is false once the timer of clearPendingContainerCache has run.
func (m *manager) remembersReleases() bool { return m.lastExpire-m.Booted < m.nodeMonitor.interval }
