package capacity

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// laziness is the state of lazy preemption, under which a container whose wait
// is over only becomes killable. It dies once an allocation needs its room.
type laziness struct {
	lazy     bool
	killable map[*core.Node]*containerSet // nil until there has been one

	// ledgered has the paths that PreemptionManager knows: not those of queues
	// that were created since the last refresh.
	ledgered map[string]bool
}

// killables is PreemptableQueue, for one partition.
type killables struct {
	total resource
	has   map[*core.Container]bool
}

func (s *scheduler) readLaziness() {
	s.lazy = s.conf.Bool(keys.LazyPreemption, false)
	if s.ledgered == nil {
		s.ledgered = map[string]bool{}
	}
	s.root.walk(func(q *queue) { s.ledgered[q.path] = true })
}

// Reprieve mirrors the lazy half of CapacityScheduler.markContainerForKillable.
// A container that comes twice is counted twice for its queues.
func (s *scheduler) Reprieve(c *core.Container) bool {
	if !s.lazy {
		return false
	}
	if s.killable == nil {
		s.killable = map[*core.Node]*containerSet{}
	}
	if s.killableOn(c.Node); c.OnNode() {
		if s.killable[c.Node] == nil {
			s.killable[c.Node] = &containerSet{}
		}
		s.killable[c.Node].Put(c, java.ContainerHash(c.ID), c)
		c.Mark(core.Killable)
	}
	if a := own(s.cluster.CurrentAttempt(c.ID)); a != nil && s.ledgered[a.leaf().path] {
		for q := a.leaf().queue; q != nil; q = q.parent {
			k := &q.in(c.Node.Partition).killable
			if k.has == nil {
				k.has = map[*core.Container]bool{}
			}
			k.total, k.has[c] = k.total.Add(c.Size()), true
		}
	}
	return true
}

// killableOn lists those that are still charged to a node, in Hadoop's order.
func (s *scheduler) killableOn(node *core.Node) []*core.Container {
	set := s.killable[node]
	if set == nil || set.Len() == 0 {
		return nil
	}
	for _, c := range set.Values() {
		if !c.OnNode() {
			set.Remove(c, java.ContainerHash(c.ID))
		}
	}
	return set.Values()
}

// roomOn is what a node has free, or could have at once.
func (s *scheduler) roomOn(node *core.Node) resource {
	if s.killable == nil {
		return node.Available
	}
	return node.Available.Add(sizeOf(s.killableOn(node)))
}

// forgetKillable mirrors PreemptionManager.removeKillableContainer.
func (l *leaf) forgetKillable(c *core.Container) {
	if l.s.killable == nil || !l.s.ledgered[l.path] {
		return
	}
	for q := l.queue; q != nil; q = q.parent {
		if k := &q.in(c.Node.Partition).killable; k.has[c] {
			k.total = k.total.Sub(c.Size())
			delete(k.has, c)
		}
	}
}

// firm is a queue's usage as its limit counts it: a parent's is without what is killable.
func (q *queue) firm(p core.Partition) resource {
	share := q.in(p)
	if q.leaf != nil || q.s.killable == nil {
		return share.used
	}
	return share.used.Sub(share.killable.total)
}

// killFor returns the containers whose end would make room for a size that does
// not fit, or nil. Mirrors that part of RegularContainerAllocator.assignContainer.
func (r *request) killFor(size resource) []*core.Container {
	s, node := r.leaf.s, r.node
	if s.killable == nil || s.calc.AvailableContainers(node.Available, size) != 0 || !r.leaf.belowGuarantee(node.Partition) {
		return nil
	}
	killable, room := s.killableOn(node), node.Available
	for i, c := range killable {
		if room = room.Add(c.Size()); s.calc.FitsIn(size, room) {
			return killable[:i+1]
		}
	}
	return nil
}

// belowGuarantee mirrors AbstractLeafQueue.setPreemptionAllowed.
func (l *leaf) belowGuarantee(p core.Partition) bool {
	share := l.in(p)
	if share.guarantee == (resource{}) || !l.s.has(release.EffectiveResources) {
		return share.absUsedCapacity < share.absCapacity
	}
	return l.s.compare(share.used, share.guarantee) < 0
}

// freesRoom is what a proposal's kills would free, and whether none of them has
// ended yet. One whose application has gone is left out.
func (p *proposal) freesRoom() (room resource, valid bool) {
	for _, c := range p.kills {
		if p.leaf.s.cluster.CurrentAttempt(c.ID) == nil {
			continue
		}
		if c.State > core.Running {
			return room, false
		}
		room = room.Add(c.Size())
	}
	return room, true
}

// kill spares those of the proposal's own queue, although their room is taken.
// Mirrors AbstractLeafQueue.internalReleaseContainer.
func (p *proposal) kill() {
	for _, c := range p.kills {
		if a := own(p.leaf.s.cluster.CurrentAttempt(c.ID)); a != nil && a.leaf() != p.leaf {
			a.killLazily(c)
		}
	}
}

// killLazily goes straight to the queue, so the request behind a container that
// no AM has collected does not return.
func (a *attempt) killLazily(c *core.Container) {
	l := a.leaf()
	if l.complete(a, c, core.Preempted); l.s.has(release.LazyKillsAreCounted) {
		l.metrics.CountPreempted()
	}
}

// enforceMaximums kills what is killable below each parent that a charge has
// put over its maximum. Mirrors AbstractParentQueue.allocateResource.
func (l *leaf) enforceMaximums(p core.Partition) {
	s := l.s
	for q := l.parent; q != nil && s.killable != nil; q = q.parent {
		share := q.in(p)
		total, maximum, over := s.cluster.PartitionTotal(p), share.maximum, share.absMaxCapacity < share.absUsedCapacity
		if !s.has(release.EffectiveResources) {
			maximum = calc.Multiply(total, float64(share.absMaxCapacity))
		} else if maximum != (resource{}) {
			over = s.compare(maximum, share.used) < 0
		}
		if !over {
			continue
		}
		for _, c := range slices.Backward(slices.SortedFunc(maps.Keys(share.killable.has), youngestFirst)) {
			if s.calc.Compare(total, share.used, maximum) <= 0 {
				break
			}
			if a := own(s.cluster.CurrentAttempt(c.ID)); a != nil && c.Node.Scheduled {
				a.killLazily(c)
			}
		}
	}
}
