package rm

import "github.com/hcl-test/hcl-test/schedulers/model/internal/core"

// The ResourceManager's own events. Each hop of Hadoop's that could put one
// event before another has its kind, those through the state store included.
const (
	// To the scheduler.
	addApp core.EventKind = core.FirstOwnKind + iota
	removeApp
	addAttempt
	removeAttempt
	addNode
	removeNode
	resizeNode
	expireContainer
	expireIncrease
	preemptContainer

	// To a node.
	nodeStarted
	nodeResized
	nodeExpired
	nodeDecommissioned
	nodeDraining

	// To an application. One about an attempt carries it.
	appKill
	appStore
	appStored
	attemptRegistered
	attemptUnregistered
	attemptEnded

	// To an attempt.
	attemptStart
	attemptKill
	attemptExpire
	attemptStore
	attemptStored
	amStore
	amStored
	amLaunch
	amLaunched
	amRegistered
	amUnregistered
)

func (m *manager) post(event core.Event) { m.Events.Post(event) }

// drain handles events until there are none.
func (m *manager) drain() {
	for event := m.Events.Take(); event != nil; event = m.Events.Take() {
		switch kind := event.Kind; {
		case kind == core.ContainerFinished:
			m.containerFinished(m.attemptOf(event.Container.Attempt), event.Container)
			m.spendToken(event.Container)
			event.Container.Forget()
		case kind == core.ContainerAllocated:
			m.fetchAM(m.attemptOf(event.Container.Attempt))
		case kind == core.AttemptAdded || kind >= attemptStart:
			m.handleAttempt(kind, m.attemptOf(event.Attempt))
		case kind == core.AppAccepted || kind == core.AppRejected || kind == core.AppAbandoned || kind >= appKill:
			m.handleApp(kind, m.apps[event.App.ID-1])
		case kind >= nodeStarted:
			m.handleNode(event)
		default:
			m.handleScheduler(event)
		}
	}
}

// handleScheduler mirrors each scheduler's handle.
func (m *manager) handleScheduler(event *core.Event) {
	switch event.Kind {
	case addApp:
		m.Scheduler.AddApp(event.App)
	case removeApp:
		if event.App.Scheduled {
			m.Scheduler.RemoveApp(event.App, m.apps[event.App.ID-1].state.final())
		}
	case addAttempt:
		if event.Attempt.App.Scheduled {
			m.Scheduler.AddAttempt(event.Attempt)
		}
	case removeAttempt:
		if current := event.App.Attempt; current != nil {
			m.Scheduler.RemoveAttempt(current)
		}
	case addNode:
		event.Node.Renew()
		m.Scheduler.AddNode(event.Node)
		m.recoverContainers(event.Node)
	case removeNode:
		m.Scheduler.RemoveNode(event.Node)
	case resizeNode:
		m.resizeInScheduler(event)
	case core.LabelsUpdated:
		m.Scheduler.LabelsUpdated(event.Node)
	case expireIncrease:
		m.RollBack(event.Container)
	case core.ContainerSpent:
		m.CompleteContainer(event.Container, core.ReleasedByAM)
	case expireContainer:
		m.CompleteContainer(m.Container(event.Container.ID), core.Unused)
	case preemptContainer:
		m.Evict(event.Container)
	case core.ContainerRescheduled:
		m.ReturnAsks(event.Container)
	}
}
