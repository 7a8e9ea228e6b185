package rm

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// update is an UpdateContainerRequest.
type update struct {
	schedulers.Resizing
	version int
}

// resizes is what an AM has asked of its containers' sizes.
type resizes struct {
	updates   []update // for its next heartbeat
	ungranted []update // which an AMRMClient asks of a restarted ResourceManager again
}

// prepareResizes leaves in t.updates what the AM's heartbeat will send. An
// AMRMClient sends that again after a refusal. Mirrors its requestContainerUpdate.
func (m *manager) prepareResizes(t *attempt, resizings []schedulers.Resizing) error {
	if t.client == nil {
		t.updates = nil
	}
	for _, resizing := range resizings {
		if !m.Has(release.ResizesContainers) {
			return conf.Unsupported("resizing a container in Hadoop %s", m.Release)
		}
		next, now := update{Resizing: resizing}, resizing.Resource
		if container := m.Container(resizing.ID); container != nil {
			next.version, now = container.Version(), container.Size()
		}
		switch {
		case t.client == nil:
		case resizing.Resource == core.Resource{}:
			return java.Exception("IllegalArgumentException", "Target resource capability must be greater than 0")
		case resizing.Increase && !calc.Fits(now, resizing.Resource):
			return java.Exception("IllegalArgumentException", "Target resource capability must be more than Original capability")
		}
		if t.updates = append(without(t.updates, next.ID), next); t.client != nil {
			t.ungranted = append(without(t.ungranted, next.ID), next)
		}
	}
	return nil
}

func without(updates []update, id schedulers.ContainerID) []update {
	return slices.DeleteFunc(updates, func(u update) bool { return u.ID == id })
}

// inClientOrder is that of AMRMClientImpl.createUpdateList.
func inClientOrder(updates []update) []update {
	var order java.HashMap[schedulers.ContainerID, update]
	for _, u := range updates {
		order.Put(u.ID, java.ContainerHash(u.ID), u)
	}
	return order.Values()
}

// answerResizes ends a heartbeat that went through.
func (m *manager) answerResizes(t *attempt, resized []schedulers.Resizing, errors []string, reply *schedulers.AllocateReply) {
	slices.SortStableFunc(resized, func(a, b schedulers.Resizing) int { return a.ID.Compare(b.ID) })
	reply.Resized, reply.ResizeErrors, t.updates = resized, slices.Concat(errors, t.PullResizeErrors()), nil
	for _, granted := range resized {
		t.ungranted = without(t.ungranted, granted.ID)
		if container := m.Container(granted.ID); container != nil && !granted.Increase {
			m.granted(container)
		}
	}
	for i := 0; i < len(reply.Completed) && len(t.ungranted) > 0; i++ {
		t.ungranted = without(t.ungranted, reply.Completed[i].ID)
	}
}

// checkResizes mirrors RMServerUtils.validateAndSplitUpdateResourceRequests.
func (m *manager) checkResizes(t *attempt) (valid []core.Resize, errors []string) {
	if len(t.updates) == 0 {
		return nil, nil
	}
	if t.client != nil {
		t.updates = inClientOrder(t.updates)
	}
	maximum := m.limitsOf(t.App.QueueName).maximum
	for _, u := range t.updates {
		switch container := m.Container(u.ID); {
		case container == nil:
			errors = append(errors, "INVALID_CONTAINER_ID")
		case container.Version() != u.version:
			errors = append(errors, "INCORRECT_CONTAINER_VERSION_ERROR")
		case u.Resource.Memory > maximum.Memory || u.Resource.VCores > maximum.VCores:
			errors = append(errors, "RESOURCE_OUTSIDE_ALLOWED_RANGE")
		default:
			valid = append(valid, core.Resize{Container: container, Size: m.Scheduler.NormalizeAM(u.Resource, maximum), Increase: u.Increase})
		}
	}
	return valid, errors
}

// confirmIncreases takes a node's last word on each container, as RMNodeImpl keeps it.
func (m *manager) confirmIncreases(n *core.Node, increases []schedulers.Resizing) {
	if len(increases) == 0 {
		return
	}
	last := make(map[schedulers.ContainerID]int, len(increases))
	for i, increase := range increases {
		last[increase.ID] = i
	}
	for i, increase := range increases {
		if container := m.Container(increase.ID); container != nil {
			m.granted(container)
		}
		if last[increase.ID] == i {
			m.Confirm(n, increase)
		}
	}
}

// expireContainers takes back what no node has reported: containers, and increases.
func (m *manager) expireContainers(deadline int64) {
	due := append(m.Unclaimed.TakeBefore(deadline), m.Unconfirmed.TakeBefore(deadline)...)
	slices.SortFunc(due, func(a, b *core.Container) int { return a.ID.Compare(b.ID) })
	for _, container := range due {
		kind := expireContainer
		if container.Started() {
			kind = expireIncrease
		}
		m.post(core.Event{Kind: kind, Container: container})
	}
}
