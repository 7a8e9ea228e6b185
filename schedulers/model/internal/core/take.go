package core

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// takenAsks are the requests that a container used up, by Locality from the
// container's own on. Containers that took equal ones share the record.
type takenAsks struct {
	asks [OffSwitch + 1]Ask
	from Locality
}

// take mirrors AppSchedulingInfo.allocate.
func (a *Attempt) take(locality Locality, c *Container) {
	key, places := c.Key, [...]Location{c.Node.Host, c.Node.Rack, Anywhere}
	taken, shared := key.lastTaken, true
	if taken == nil || taken.from != locality {
		taken, shared = &takenAsks{from: locality}, false
	}
	for level := locality; level <= OffSwitch; level++ {
		ask := key.At(places[level])
		if ask == nil {
			java.Throw("NullPointerException", "no request at %s for %s", a.cluster.LocationName(places[level]), c.ID)
		}
		label := ask.Label
		if !a.cluster.Has(release.AsksByKey) {
			label = DefaultPartition // the copy in 2.7.2 loses it
		}
		if !taken.asks[level].returns(ask, label) {
			if shared {
				taken, shared = new(*taken), false
			}
			back := &taken.asks[level]
			*back = *ask
			back.Count, back.Grows, back.Label = 1, nil, label // what comes back is a plain request
		}
		if ask.Count--; ask.Count == 0 && level != OffSwitch {
			delete(key.local, places[level])
		}
	}
	c.taken, key.lastTaken = taken, taken
	a.countAllocation(c, c.taken.asks[locality].Size)
	a.lowerOutstanding(key)
}

// returns reports whether this is what comes back of an ask of the same key.
func (back *Ask) returns(ask *Ask, label Partition) bool {
	return back.Count == 1 && back.Size == ask.Size && back.Location == ask.Location && back.Label == label &&
		back.Relax == ask.Relax && back.arrival == ask.arrival
}

// countAllocation mirrors AppSchedulingInfo.updateMetricsForAllocatedContainer.
func (a *Attempt) countAllocation(c *Container, asked Resource) {
	metrics := a.Queue.Metrics()
	a.run()
	size, pendingIn := c.Size(), c.Node.Partition
	if !a.cluster.Has(release.AsksByKey) {
		size = asked
	}
	if a.cluster.Has(release.PendingFollowsContainer) {
		pendingIn = c.Label
	}
	metrics.AddAllocated(c.Node.Partition, 1, size)
	metrics.AddPending(pendingIn, -1, size)
}

// run mirrors QueueMetrics.runAppAttempt, at the attempt's first container.
func (a *Attempt) run() {
	if metrics := a.Queue.Metrics(); !a.Ran {
		a.Ran = true
		metrics.addAttempts(true, -1)
		metrics.addAttempts(false, 1)
	}
}

// lowerOutstanding mirrors the rest of decrementOutstanding.
func (a *Attempt) lowerOutstanding(key *Key) {
	ask, byKey := &key.anywhere, a.cluster.Has(release.AsksByKey)
	if ask.Count == 0 {
		if byKey {
			a.list(key, false)
			if key.hasAnywhere = false; len(key.local) == 0 {
				key.forget()
			}
		}
		a.deactivateIfIdle()
	}
	if byKey {
		a.Queue.AddPending(ask.Label, ask.Size.Times(-1))
		a.Pending.Sub(ask.Label, ask.Size)
	}
}

// ReturnAsks asks again for a container that no AM had collected.
// Mirrors AbstractYarnScheduler.recoverResourceRequestForContainer.
func (c *Cluster) ReturnAsks(container *Container) {
	if attempt := c.CurrentAttempt(container.ID); attempt != nil && container.taken != nil {
		attempt.updateAsks(container.taken.asks[container.taken.from:], true)
	}
}
