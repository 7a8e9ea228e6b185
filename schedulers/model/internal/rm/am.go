package rm

import (
	"errors"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/client"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

func notInCache(t *attempt) error {
	return java.Exception("InvalidApplicationMasterRequestException", "Application doesn't exist in cache %s", t.Attempt)
}

// registerAM mirrors ApplicationMasterService.registerApplicationMaster.
func (m *manager) registerAM(call *schedulers.RegisterAM) error {
	a := m.apps[call.App-1]
	t := a.launched
	switch {
	case t.state.ended():
		return notInCache(t)
	case t == a.am:
		return java.Exception("InvalidApplicationMasterRequestException", "Application Master is already registered : %s", a.ID)
	case call.UsesClient:
		t.client = client.New(m.Release, m.TypeOrder, m.rackOf)
	}
	if call.Reply = nil; a.KeepContainers {
		call.Reply = t.Kept()
	}
	a.am, t.heardAt = t, m.Now
	m.tell(t, amRegistered)
	return nil
}

func (m *manager) rackOf(host string) string {
	if len(m.racks) != len(m.Nodes) {
		m.racks = make(map[string]string, len(m.Nodes))
		for _, n := range m.Nodes {
			m.racks[n.Name] = m.LocationName(n.Rack)
		}
	}
	if rack, known := m.racks[host]; known {
		return rack
	}
	return schedulers.DefaultRack
}

// finishAM mirrors ApplicationMasterService.finishApplicationMaster.
func (m *manager) finishAM(id schedulers.AppID) error {
	switch a := m.apps[id-1]; {
	case a.state.stored():
	case a.am.state.ended():
		return notInCache(a.am)
	default:
		m.registerAgain(a.am)
		a.am.heardAt = max(a.am.heardAt, m.Now)
		m.tell(a.am, amUnregistered)
	}
	return nil
}

func (m *manager) allocate(call *schedulers.Allocate) error {
	t, reply := m.apps[call.App-1].am, &call.Reply
	*reply = schedulers.AllocateReply{Allocated: reply.Allocated[:0], Completed: reply.Completed[:0]}
	if err := m.prepareResizes(t, call.Resize); err != nil {
		if t.client != nil {
			_, _ = t.client.Prepare(&schedulers.Allocate{Remove: call.Remove}) // removals come first, and cannot fail
		}
		return err
	}
	if t.client == nil {
		m.registerAgain(t)
		return m.serveAM(t, call, reply)
	}
	sent, err := t.client.Prepare(call)
	if err == nil {
		if m.registerAgain(t) {
			sent, t.updates = t.client.Resync(), slices.Clone(t.ungranted)
		}
		err = m.serveAM(t, &sent, reply)
	}
	if err == nil {
		t.client.Sent()
		t.client.Heard(reply.Completed)
	}
	return err
}

// serveAM mirrors ApplicationMasterService.allocate and DefaultAMSProcessor.allocate.
func (m *manager) serveAM(t *attempt, call *schedulers.Allocate, reply *schedulers.AllocateReply) error {
	if t.state.ended() {
		return java.Exception("ApplicationAttemptNotFoundException",
			"Application attempt %s doesn't exist in ApplicationMasterService cache.", t.Attempt)
	}
	if t.state != attemptFinishing {
		t.heardAt = max(t.heardAt, m.Now)
	}
	allocation := &m.allocation
	*allocation = core.Allocation{
		Asks: allocation.Asks[:0], Release: call.Release,
		BlacklistAdd: m.locate(call.BlacklistAdd), BlacklistRemove: m.locate(call.BlacklistRemove),
	}
	if err := m.checkAllocation(t, call.Asks, allocation); err != nil {
		return err
	}
	var resizeErrors []string
	allocation.Resizes, resizeErrors = m.checkResizes(t)
	if t.state != attemptFinishing || !m.Has(release.FinishingAMGetsNothing) {
		m.noteEarlyReleases(t, call.Release)
		if err := m.Scheduler.Allocate(t.Attempt, allocation); err != nil {
			return err
		}
	}
	m.answer(t, allocation, reply)
	m.answerResizes(t, allocation.Resized, resizeErrors, reply)
	allocation.Release = nil
	return nil
}

func (m *manager) locate(names []string) (locations []core.Location) {
	for _, name := range names {
		locations = append(locations, m.Location(name))
	}
	return locations
}

func (m *manager) checkAllocation(t *attempt, requests []schedulers.ResourceRequest, allocation *core.Allocation) error {
	if len(requests) > 0 {
		limits := m.limitsOf(t.App.QueueName)
		for i := range requests {
			ask, err := m.checkRequest(&limits, &requests[i])
			if err != nil {
				m.noteRefusal(t, err)
				return err
			}
			allocation.Asks = append(allocation.Asks, ask)
		}
	}
	if slices.Contains(allocation.BlacklistAdd, core.Anywhere) {
		return java.Exception("InvalidResourceBlacklistRequestException", "Cannot add * to the blacklist!")
	}
	for _, id := range allocation.Release {
		if !t.App.KeepContainers && (id.App != t.App.ID || id.Attempt != t.Number) {
			return java.Exception("InvalidContainerReleaseException",
				"Cannot release container : %s not belonging to this application attempt : %s", id, t.Attempt)
		}
	}
	return nil
}

// noteRefusal mirrors DefaultAMSProcessor.handleInvalidResourceException.
func (m *manager) noteRefusal(t *attempt, err error) {
	if refusal, is := errors.AsType[*schedulers.Refusal](err); is && refusal.Exception == invalidRequest && m.Has(release.RefusalInDiagnostics) {
		t.note(core.AMNote{Detail: core.Words(refusal.Message)})
	}
}

func (m *manager) answer(t *attempt, allocation *core.Allocation, reply *schedulers.AllocateReply) {
	reply.Allocated = slices.Grow(reply.Allocated, len(allocation.Containers))
	for _, container := range allocation.Containers {
		m.granted(container)
		reply.Allocated = append(reply.Allocated, container.Record())
	}
	if !slices.IsSortedFunc(allocation.Containers, func(a, b *core.Container) int { return a.ID.Compare(b.ID) }) {
		slices.SortFunc(reply.Allocated, func(a, b schedulers.Container) int { return a.ID.Compare(b.ID) })
	}
	reply.Completed, t.justFinished = append(reply.Completed, t.justFinished...), t.justFinished[:0]
	slices.SortFunc(reply.Completed, func(a, b schedulers.Completion) int { return a.ID.Compare(b.ID) })

	m.dropTokens(reply.Completed)
	reply.Headroom, reply.ClusterNodes = allocation.Headroom, m.NumNodes
	if m.Has(release.NodesCountedByLabel) && len(m.Partitions) > 1 {
		if info, _ := m.Scheduler.QueueInfo(t.App.QueueName); info.DefaultLabel != "" {
			reply.ClusterNodes = m.ActiveNodes(m.Partition(info.DefaultLabel))
		}
	}
}
