package rm

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// nodeManager is what a NodeManager would register with again.
type nodeManager struct {
	size    schedulers.Resource
	running map[schedulers.ContainerID]bool
	apps    map[schedulers.AppID]bool // those that have started a container on it
	awaited bool                      // a restarted ResourceManager has yet to hear of it
}

// token is what a node knows of a container.
type token struct {
	schedulers.Container
	created int64
	version int
	label   string
	spent   bool // its node will name it again only if its AM has not heard of its end
}

// status is NMContainerStatus.
type status struct {
	token
	exit schedulers.Optional[int32]
}

// granted keeps the token of a container that an AM, or its launcher, is given.
func (m *manager) granted(c *core.Container) {
	if m.recovery != nil {
		m.recovery.tokens[c.ID] = token{c.Record(), c.Created, c.Version(), m.PartitionName(c.Label), false}
	}
}

// spendToken follows the end of a container.
func (m *manager) spendToken(c *core.Container) {
	if m.recovery == nil {
		return
	}
	if known, had := m.recovery.tokens[c.ID]; had {
		known.spent = c.EndedPlainly()
		m.recovery.tokens[c.ID] = known
	}
}

// dropTokens is for the ends that an AM is told of, so that a long run keeps few.
func (m *manager) dropTokens(heard []schedulers.Completion) {
	if m.recovery == nil {
		return
	}
	for _, completion := range heard {
		if m.recovery.tokens[completion.ID].spent {
			delete(m.recovery.tokens, completion.ID)
		}
	}
}

// nodeManager needs m.recovery.
func (m *manager) nodeManager(n *core.Node) *nodeManager {
	for r := m.recovery; len(r.managers) < len(m.Nodes); {
		r.managers = append(r.managers, nodeManager{
			running: map[schedulers.ContainerID]bool{}, apps: map[schedulers.AppID]bool{},
		})
	}
	return &m.recovery.managers[n.ID]
}

// followNode keeps up with a heartbeat. It returns the report for the
// ResourceManager, or nil if the node has registered again instead.
func (m *manager) followNode(n *core.Node, call *schedulers.NodeHeartbeat) *schedulers.NodeHeartbeat {
	nm := m.nodeManager(n)
	for _, id := range call.Vanished {
		delete(nm.running, id)
	}
	if nm.awaited {
		if !calc.Fits(m.smallestNode, nm.size) {
			panic(conf.Unsupported("a node that is below the minimum allocation when it registers again"))
		}
		m.rejoin(n, &schedulers.ReconnectNode{Resource: nm.size, KeepsContainers: true, Started: call.Started, Completed: call.Completed})
		call.Reply = schedulers.NodeReply{Stop: call.Reply.Stop[:0]}
		return nil
	}
	if !m.neverHad(n) {
		nm.take(call.Started, call.Completed)
	}
	if !active(n) {
		return call
	}
	nm.size = n.Capability // the reply tells it of a resize
	own := &m.nodes[n.ID]
	if len(own.unannounced) == 0 {
		return call
	}
	report := *call
	report.Started, own.unannounced = slices.Concat(own.unannounced, call.Started), nil
	return &report
}

func (nm *nodeManager) take(started []schedulers.ContainerID, completed []schedulers.Completion) {
	for _, id := range started {
		nm.running[id], nm.apps[id.App] = true, true
	}
	for _, completion := range completed {
		delete(nm.running, completion.ID)
	}
}

// list returns a node's containers, by id, and leaves it with the applications that it names.
func (m *manager) list(nm *nodeManager, call *schedulers.ReconnectNode) (statuses []status) {
	if !call.KeepsContainers {
		clear(nm.running)
		clear(nm.apps)
		return nil
	}
	nm.take(call.Started, call.Completed)
	maps.DeleteFunc(nm.apps, func(id schedulers.AppID, _ bool) bool { return m.apps[id-1].state.ended() })
	for id := range nm.running {
		statuses = append(statuses, status{token: m.recovery.tokens[id]})
	}
	for _, completion := range call.Completed {
		if known, had := m.recovery.tokens[completion.ID]; had {
			statuses = append(statuses, status{known, schedulers.Some(completion.Status)})
		}
	}
	slices.SortStableFunc(statuses, func(a, b status) int { return a.ID.Compare(b.ID) })
	statuses = slices.CompactFunc(statuses, func(a, b status) bool { return a.ID == b.ID })
	for i := range statuses {
		nm.apps[statuses[i].ID.App] = true
	}
	return statuses
}
