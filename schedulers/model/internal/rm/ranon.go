package rm

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// A sighting is a node's report of a container of an application. Entering many
// in app.ranOn at once is quicker than one by one, and few runs ever read that.
type sighting struct {
	app  schedulers.AppID
	node schedulers.NodeID
}

const mostSightings = 4096

// noteRunningOn mirrors RMNodeImpl.handleRunningAppOnNode. A node forgets an
// application only when that has ended.
func (m *manager) noteRunningOn(n *core.Node, id schedulers.AppID) {
	if m.sightings = append(m.sightings, sighting{id, n.ID}); len(m.sightings) == mostSightings {
		m.enterSightings()
	}
}

func (m *manager) enterSightings() {
	for _, seen := range m.sightings {
		if a := m.apps[seen.app-1]; !a.state.ended() {
			a.ranOn.add(seen.node)
		}
	}
	m.sightings = m.sightings[:0]
}

// ranOn returns the nodes that have reported a container of the application.
func (m *manager) ranOn(a *app) nodeSet {
	m.enterSightings()
	return a.ranOn
}

// nodeSet holds a bit for each node.
type nodeSet []uint64

func (s *nodeSet) add(id schedulers.NodeID) {
	for int(id/64) >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[id/64] |= 1 << (id % 64)
}

func (s nodeSet) remove(id schedulers.NodeID) {
	if s.has(id) {
		s[id/64] &^= 1 << (id % 64)
	}
}

func (s nodeSet) has(id schedulers.NodeID) bool {
	return int(id/64) < len(s) && s[id/64]&(1<<(id%64)) != 0
}
