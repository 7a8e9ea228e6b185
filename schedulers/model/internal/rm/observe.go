package rm

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

func (m *manager) Observe(changes *schedulers.Changes) (err error) {
	defer recoverInto(&err)
	*changes = schedulers.Changes{
		Cluster: schedulers.ClusterState{Total: m.Total, RejectedProposals: m.RejectedProposals},
		Queues:  changes.Queues[:0], RemovedQueues: changes.RemovedQueues[:0],
		Apps: changes.Apps[:0], Nodes: changes.Nodes[:0],
		Allocated: changes.Allocated[:0], Ended: changes.Ended[:0],
	}
	if proposing, ok := m.Scheduler.(core.Proposing); ok {
		changes.Cluster.PendingProposals = proposing.PendingProposals()
	}
	m.queues.observe(m.Cluster, changes)
	for _, touched := range m.Touched.Apps {
		if a := m.apps[touched.ID-1]; a != nil {
			changes.Apps = append(changes.Apps, m.appState(a))
		}
	}
	changes.Nodes = slices.Grow(changes.Nodes, len(m.Touched.Nodes))
	for _, n := range m.Touched.Nodes {
		changes.Nodes = append(changes.Nodes, nodeState(n))
	}
	m.Touched.Settle(changes)
	return nil
}

func (m *manager) appState(a *app) schedulers.AppState {
	state := schedulers.AppState{
		ID: a.ID, State: a.state.String(), Attempt: int32(len(a.attempts)), Diagnostics: m.reportedDiagnostics(a),
		Queue: a.submittedTo, Scheduled: a.Scheduled, Preemption: a.Preemption(),
		Priority: m.reportedPriority(a), Expiry: a.reportedExpiry(),
	}
	if a.Queue != nil {
		state.Queue = a.Queue.Path()
	}
	t := a.Attempt
	if t == nil {
		return state
	}
	state.Used = t.Used.Sum()
	state.PendingContainers, state.PendingLabelled = t.PendingContainers()
	if !t.Stopped {
		state.AMCharge, state.AMPartition = t.AMCharge, m.PartitionName(t.AMPartition)
	}
	for _, c := range t.ReservedContainers() {
		state.Reserved = append(state.Reserved, schedulers.Reservation{Node: c.Node.ID, Priority: c.Key.Priority, Resource: c.Size()})
	}
	slices.SortFunc(state.Reserved, func(x, y schedulers.Reservation) int {
		return cmp.Or(cmp.Compare(x.Node, y.Node), cmp.Compare(x.Priority, y.Priority))
	})
	return state
}

func nodeState(n *core.Node) schedulers.NodeState {
	state := schedulers.NodeState{ID: n.ID, State: n.State.String(), Scheduled: n.Scheduled}
	if n.Scheduled {
		state.Total, state.Allocated, state.Available, state.NumContainers = n.Total, n.Allocated, n.Available, n.NumContainers()
		if n.Reserved != nil {
			state.ReservedFor = n.Reserved.ID.App
		}
	}
	return state
}
