package rm

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// drain is a graceful decommission, as DecommissioningNodesWatcher follows it.
type drain struct {
	since, lastHeard int64 // since is 0 until its first heartbeat
	seen             []*app
	overcommitKills  bool // its overcommit timeout is set, and is zero
}

// quietFor is how long a draining node must be silent for the poll to look at it.
const quietFor = 5000

func (m *manager) decommission(call *schedulers.DecommissionNode) error {
	kind := nodeDecommissioned
	if call.Graceful {
		if kind = nodeDraining; !m.Has(release.GracefulDecommission) {
			return lacks(m.Release, "graceful decommissioning")
		}
	}
	m.giveUp(m.Nodes[call.Node], core.NodeDecommissioned)
	m.post(core.Event{Kind: kind, Node: m.Nodes[call.Node]})
	return nil
}

func (m *manager) startDrain(n *core.Node) {
	if n.State != core.NodeDecommissioning {
		n.State, m.nodes[n.ID].drain = core.NodeDecommissioning, &drain{}
		n.Touch()
		m.draining = append(m.draining, n)
	}
}

// watch takes a draining node's heartbeat, and reports whether the node can go.
// Mirrors DecommissioningNodesWatcher.update and checkReadyToBeDecommissioned.
func (m *manager) watch(n *core.Node, report *schedulers.NodeHeartbeat) bool {
	own := &m.nodes[n.ID]
	d := own.drain
	d.since, d.lastHeard = cmp.Or(d.since, m.Now), m.Now

	running := slices.Concat(report.Started, own.strays)
	for _, container := range n.Containers() {
		if container.Started() {
			running = append(running, container.ID)
		}
	}
	for _, id := range running {
		d.see(m.apps[id.App-1])
	}
	for _, completion := range report.Completed {
		d.see(m.apps[completion.ID.App-1])
	}
	busy := slices.ContainsFunc(running, func(id schedulers.ContainerID) bool { return !omits(report, id) })
	if m.Has(release.DrainWaitsForApps) {
		busy = busy || m.runsApps(n)
	} else {
		busy = busy || slices.ContainsFunc(d.seen, func(a *app) bool { return !a.state.ended() })
	}
	return !busy || m.drainTimeout >= 0 && m.Now-d.since >= m.drainTimeout
}

func (d *drain) see(a *app) {
	if !slices.Contains(d.seen, a) {
		d.seen = append(d.seen, a)
	}
}

func (m *manager) runsApps(n *core.Node) bool {
	return slices.ContainsFunc(m.liveApps, func(a *app) bool { return m.ranOn(a).has(n.ID) })
}

// drained is the node's own test, which knows only of containers that it has
// reported before (YARN-10873).
func (m *manager) drained(n *core.Node) bool {
	return !m.runsApps(n) && (!m.Has(release.DrainWaitsForAM) ||
		!slices.ContainsFunc(n.Containers(), func(c *core.Container) bool { return c.AM }))
}

// pollDraining mirrors DecommissioningNodesWatcher.PollTimerTask.
func (m *manager) pollDraining() {
	if m.drainPoll <= 0 {
		return
	}
	poll := m.Now - (m.Now-m.Booted)%m.drainPoll
	if poll == m.lastDrainPoll {
		return
	}
	m.lastDrainPoll = poll
	m.draining = slices.DeleteFunc(m.draining, func(n *core.Node) bool { return !active(n) || m.nodes[n.ID].drain == nil }) // it may have left and come back
	for _, n := range m.draining {
		d := m.nodes[n.ID].drain
		if d.since != 0 && m.Now-d.lastHeard >= quietFor && m.drainTimeout >= 0 && d.since+m.drainTimeout < m.Now {
			m.post(core.Event{Kind: nodeDecommissioned, Node: n})
		}
	}
}

// shrinkToUsage keeps a draining node from taking more. It comes too late for
// the heartbeat in which it is posted.
func (m *manager) shrinkToUsage(n *core.Node) {
	if n.Total != n.Allocated || !m.Has(release.DrainResizesOnlyOnChange) {
		m.post(core.Event{Kind: nodeResized, Node: n, Resource: n.Allocated, Urgent: true})
	}
	m.relieve(n)
}

func (m *manager) resizeInScheduler(event *core.Event) {
	n := event.Node
	changed := n.Total != event.Resource
	m.Scheduler.ResizeNode(n, event.Resource)
	switch d := m.nodes[n.ID].drain; {
	case d == nil || !changed || !m.Has(release.OvercommitKills):
	case event.Urgent:
		d.overcommitKills = true
		m.relieve(n)
	default: // a resize without a timeout leaves the drain's in force, but only warns
		m.eachExcess(n, func(victim *core.Container) { victim.Mark(core.Warned) })
	}
}

func (m *manager) relieve(n *core.Node) {
	m.eachExcess(n, func(victim *core.Container) { m.post(core.Event{Kind: preemptContainer, Container: victim}) })
}

// eachExcess visits the youngest containers, AMs last, until the node's total
// holds the rest. FIFO does not listen.
// Mirrors AbstractYarnScheduler.signalContainersIfOvercommitted.
func (m *manager) eachExcess(n *core.Node, visit func(*core.Container)) {
	if !m.nodes[n.ID].drain.overcommitKills || m.Conf.Scheduler == schedulers.FIFO {
		return
	}
	victims := n.Containers()
	slices.SortStableFunc(victims, func(a, b *core.Container) int {
		if a.AM != b.AM {
			if a.AM {
				return 1
			}
			return -1
		}
		return cmp.Compare(b.Created, a.Created)
	})
	free := n.Available
	for _, victim := range victims {
		if m.calculator.FitsIn(core.Resource{}, free) {
			return
		}
		visit(victim)
		free = free.Add(victim.Size())
	}
}
