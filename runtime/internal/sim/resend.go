package sim

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// standing is what an AM without an AMRMClient would have to tell a restarted
// ResourceManager. It is kept only in a run that may need it.
type standing struct {
	asks        []scenario.Demand // the last at each priority and request id, less what it has brought
	blacklisted map[string]bool
	resend      bool // it is owed

	asking *scenario.Demand // in the heartbeat under way
}

// ask puts a demand in the AM's next heartbeat.
func (c *Cluster) ask(m *am, demand *scenario.Demand) {
	m.heartbeat.Asks, m.asking = c.resourceRequests(demand), demand
}

// prepareResend adds what stands to a heartbeat, as AMRMClient does in a resync.
func (c *Cluster) prepareResend(m *am) {
	if !m.resend {
		return
	}
	sent := &m.heartbeat
	var asks []schedulers.ResourceRequest
	for i := range m.asks {
		if m.asks[i].Count > 0 && (m.asking == nil || !replaces(m.asking, &m.asks[i])) {
			asks = append(asks, c.resourceRequests(&m.asks[i])...)
		}
	}
	sent.Asks = append(asks, sent.Asks...)
	sent.BlacklistAdd = append(slices.Sorted(maps.Keys(m.blacklisted)), sent.BlacklistAdd...)
	for id, t := range m.tasks.All() {
		if t.fate == released {
			sent.Release = append(sent.Release, id)
		}
	}
	slices.SortFunc(sent.Release, schedulers.ContainerID.Compare)
	sent.Release = slices.Compact(sent.Release)
}

func replaces(later, earlier *scenario.Demand) bool {
	return later.Priority == earlier.Priority && idOf(later) == idOf(earlier)
}

func idOf(demand *scenario.Demand) schedulers.Optional[int64] {
	if demand.RequestID == nil {
		return schedulers.Optional[int64]{}
	}
	return schedulers.Some(*demand.RequestID)
}

// served returns the ask that brought a container, or nil. The id that one
// gets if it names none differs between releases.
func (s *standing) served(container *schedulers.Container) (served *scenario.Demand) {
	for i := range s.asks {
		switch ask := &s.asks[i]; {
		case ask.Priority != container.Priority:
		case idOf(ask) == container.RequestID:
			return ask
		case ask.RequestID == nil:
			served = ask
		}
	}
	return served
}

// noteSent brings what stands up to date after a heartbeat. The containers that
// it brought were allocated before its own ask set a new count.
func (c *Cluster) noteSent(m *am, outcome error) {
	sent, asking := &m.heartbeat, m.asking
	if m.asking = nil; !c.recovers || m.app.usesClient || outcome != nil {
		return
	}
	m.resend = false
	for _, container := range sent.Reply.Allocated {
		if ask := m.served(&container); ask != nil {
			ask.Count--
		}
	}
	if asking != nil {
		m.asks = append(slices.DeleteFunc(m.asks, func(d scenario.Demand) bool { return replaces(asking, &d) }), *asking)
	}
	for _, name := range sent.BlacklistAdd {
		if m.blacklisted == nil {
			m.blacklisted = map[string]bool{}
		}
		m.blacklisted[name] = true
	}
	for _, name := range sent.BlacklistRemove {
		delete(m.blacklisted, name)
	}
}
