package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Preempting is a scheduler that can preempt.
type Preempting interface {
	// Preempt runs one pass, and reports whether preemption is on.
	Preempt() bool
}

// Lazy is a scheduler that may put off a kill until the room is needed.
type Lazy interface {
	// Reprieve reports whether it has put off the kill of this container.
	Reprieve(*Container) bool
}

// Evict is the event MARK_CONTAINER_FOR_KILLABLE.
func (c *Cluster) Evict(container *Container) {
	container.Pin()
	if lazy, ok := c.Scheduler.(Lazy); !ok || !lazy.Reprieve(container) {
		c.CompleteContainer(container, Preempted)
	}
}

// OnNode reports whether the container is charged to its node.
func (c *Container) OnNode() bool { return c.slot != 0 }

// AsReservation returns the record that a container had while it was reserved.
// Hadoop makes a new one to allocate it, and leaves the old one as it was.
func (c *Container) AsReservation() *Container {
	record := *c
	record.State, record.taken = Reserved, nil
	return &record
}

// MoveReservation takes a reservation to a node that has none, in the same
// partition, and reports whether it could. Hadoop looks for it on its first
// node, so it moves only once.
func (c *Container) MoveReservation(to *Node) bool {
	if c.moved {
		return false
	}
	c.moved = true
	c.Node.Unreserve(c.Attempt)
	c.Key.Reservations.Remove(c.Node, c.Node.Hash)
	c.Node = to
	c.Key.Reservations.Put(to, to.Hash, c)
	to.Reserve(c)
	c.Attempt.App.Touch()
	return true
}

// Mark is a ledger in which a scheduler notes the containers that it means to preempt.
type Mark uint8

// The ledgers. A container counts as marked while it is in any of them.
const (
	Warned    Mark = 1 << iota // the attempt's own, which its AM is told of
	Candidate                  // that of Capacity's monitor
	Killable                   // that of Capacity's lazy preemption
)

// preemption is what preemption has done to an application.
type preemption struct {
	marks     map[*Container]Mark // of live containers
	preempted int
}

// Marked reports whether a container is in any of these ledgers.
func (c *Container) Marked(m Mark) bool { return c.Attempt.App.marks[c]&m != 0 }

// Mark enters a container in a ledger, unless it has ended. Its end takes it out of all.
// One that was released before it was recovered has ended but is still live, and can be marked.
func (c *Container) Mark(m Mark) {
	c.Pin()
	a := c.Attempt.App
	if c.State == New || c.State > Running && (a.Attempt == nil || !a.Attempt.IsLive(c)) {
		return
	}
	if a.marks == nil {
		a.marks = map[*Container]Mark{}
	}
	a.marks[c] |= m
	a.Touch()
}

// Unmark takes a container out of a ledger.
func (c *Container) Unmark(m Mark) {
	a := c.Attempt.App
	if !c.Marked(m) {
		return
	}
	if a.marks[c] &^= m; a.marks[c] == 0 {
		delete(a.marks, c)
	}
	a.Touch()
}

// UnmarkAll takes all of an application's containers out of a ledger.
func (a *App) UnmarkAll(m Mark) {
	for c := range a.marks {
		c.Unmark(m)
	}
}

// noteEnd mirrors what RMContainerImpl.FinishedTransition tells RMAppAttemptMetrics.
func (p *preemption) noteEnd(c *Container) {
	delete(p.marks, c)
	if c.Ending.Status == schedulers.ExitPreempted {
		p.preempted++
	}
}

// RecoverPreemptedAM counts an AM that was preempted before a restart.
func (p *preemption) RecoverPreemptedAM() { p.preempted++ }

// Preemption returns the application's figures.
func (a *App) Preemption() schedulers.Preemption {
	figures := schedulers.Preemption{Preempted: a.preempted}
	for c, marks := range a.marks {
		if a.Attempt == nil || !a.Attempt.IsLive(c) {
			continue
		}
		if figures.Marked = append(figures.Marked, c.ID); marks&Killable != 0 {
			figures.Killable = append(figures.Killable, c.ID)
		}
	}
	slices.SortFunc(figures.Marked, schedulers.ContainerID.Compare)
	slices.SortFunc(figures.Killable, schedulers.ContainerID.Compare)
	return figures
}

// CountPreempted is QueueMetrics.preemptContainer.
func (m *Metrics) CountPreempted() {
	for ; m != nil && m.PreemptedContainers.Present; m = m.Parent {
		m.PreemptedContainers.Value++
	}
}

func (c *Cluster) zeroMetrics() schedulers.QueueMetrics {
	return schedulers.QueueMetrics{PreemptedContainers: schedulers.Optional[int]{Present: c.Has(release.CountsPreempted)}}
}
