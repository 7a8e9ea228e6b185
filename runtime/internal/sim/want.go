package sim

import (
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// want is a number of equal requests that an AM has added to its AMRMClient.
type want struct {
	*scenario.Demand
	id          int
	outstanding int
	work        block // noBlock for a request action
}

// request adds requests to the AM's next heartbeat.
func (m *am) request(demand *scenario.Demand, count int, work block) {
	if count == 0 {
		return
	}
	if unsent := len(m.heartbeat.Add); unsent > 0 && m.wants[len(m.wants)-1].Demand == demand {
		m.wants[len(m.wants)-1].outstanding += count
		m.heartbeat.Add[unsent-1].Count += count
		return
	}
	m.lastWantID++
	m.wants = append(m.wants, &want{Demand: demand, id: m.lastWantID, outstanding: count, work: work})
	m.heartbeat.Add = append(m.heartbeat.Add, schedulers.ContainerRequest{
		ID:            m.lastWantID,
		Count:         count,
		Priority:      demand.Priority,
		Resource:      demand.Resource,
		Label:         demand.Label,
		Nodes:         demand.Nodes,
		Racks:         demand.Racks,
		RelaxLocality: demand.RelaxLocality,
		RequestID:     demand.RequestID,
	})
}

// satisfy strikes off the request that a container suits best, the oldest on a
// tie. It returns nil for a container that matches none.
func (m *am) satisfy(container *schedulers.Container, on *node) *want {
	best := -1
	for i, w := range m.wants {
		if w.matches(container) && (best < 0 || w.suitsBetter(m.wants[best], container, on.Node)) {
			best = i
		}
	}
	if best < 0 {
		return nil
	}
	w := m.wants[best]
	if w.outstanding--; w.outstanding == 0 {
		m.wants = slices.Delete(m.wants, best, best+1)
	}
	if m.app.RemoveSatisfied {
		m.removeFromClient(w)
	}
	return w
}

func (m *am) removeFromClient(w *want) {
	if last := len(m.heartbeat.Remove) - 1; last >= 0 && m.heartbeat.Remove[last].ID == w.id {
		m.heartbeat.Remove[last].Count++
		return
	}
	m.heartbeat.Remove = append(m.heartbeat.Remove, schedulers.Removal{ID: w.id, Count: 1})
}

// matches looks at memory alone of the size: the memory calculator hands out one vcore,
// whatever was requested.
func (w *want) matches(container *schedulers.Container) bool {
	return w.Priority == container.Priority && w.Resource.Memory <= container.Resource.Memory &&
		w.requestID() == container.RequestID.Value
}

// requestID is 0 by default, in AMRMClient.
func (w *want) requestID() int64 {
	if w.RequestID == nil {
		return 0
	}
	return *w.RequestID
}

func (w *want) suitsBetter(other *want, container *schedulers.Container, on *scenario.Node) bool {
	if w.Demand == other.Demand {
		return false
	}
	mine, theirs := w.fit(container, on), other.fit(container, on)
	return slices.Compare(mine[:], theirs[:]) > 0
}

// fit ranks a matching request: by the right partition, the largest size that
// the container covers, and then locality.
func (w *want) fit(container *schedulers.Container, on *scenario.Node) [4]int64 {
	var partition, covered int64
	if w.Label == nil || *w.Label == on.Label {
		partition = 1
	}
	for i := 1; i < w.Resource.Len(); i++ {
		if w.Resource.Amount(i) > container.Resource.Amount(i) {
			covered = -1
			break
		}
		covered += w.Resource.Amount(i)
	}
	return [4]int64{partition, w.Resource.Memory, covered, w.locality(on)}
}

func (w *want) locality(on *scenario.Node) int64 {
	switch {
	case slices.Contains(w.Nodes, on.Name):
		return 3
	case slices.Contains(w.Racks, on.Rack):
		return 2
	case len(w.Nodes) == 0 && len(w.Racks) == 0:
		return 1
	}
	return 0
}
