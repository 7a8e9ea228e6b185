package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// attempt is what FiCaSchedulerApp adds to an attempt.
type attempt struct {
	*core.Attempt

	listedIn  *leaf   // whose applicationAttemptMap has it
	member    *member // see memberOf
	activeIn  int     // how many times it is listed as active; more than one is a fault
	runnable  bool    // as far as max-parallel-apps goes
	recovered bool    // from the state store

	amPartition core.Partition
	amSize      resource
	amSizes     core.ByPartition // what is left of it where a relabelled node has moved it from

	unconfirmed resource // in the backlog
	sortsNodes  bool     // as its queue did when it began

	source  headroomSource
	rank    rank
	skipped hold // what last kept it off a node, until a note has said so
	note    note
}

// own returns the scheduler's record of an attempt, or nil for none.
func own(a *core.Attempt) *attempt {
	if a == nil {
		return nil
	}
	return a.Own.(*attempt)
}

func (a *attempt) leaf() *leaf { return a.Queue.(*queue).leaf }

// AddAttempt mirrors CapacityScheduler.addApplicationAttempt.
func (s *scheduler) AddAttempt(shared *core.Attempt) {
	am := &shared.App.AM
	a := &attempt{Attempt: shared, runnable: true, recovered: shared.App.Recovering, amPartition: am.Label, amSize: am.Size}
	if !s.has(release.AMLimitByPartition) {
		a.amPartition = core.DefaultPartition
	}
	if a.App.Unmanaged { // it counts against the AM limits all the same
		a.amSize = s.minimum
	}
	if earlier := own(a.Predecessor()); earlier != nil {
		a.source = earlier.source
	}
	shared.Own, a.rank = a, rankOf(a)
	a.Begin()
	a.rank.started = a.StartTime
	a.sortsNodes = a.leaf().sortsNodes
	if s.has(release.ParallelAppLimits) {
		s.track(a)
	}
	a.leaf().addAttempt(a, false)
	a.Added()
}

// addAttempt mirrors LeafQueue.submitApplicationAttempt.
func (l *leaf) addAttempt(a *attempt, moved bool) {
	s := l.s
	counted := !a.Ran
	if s.has(release.ParallelAppLimits) {
		counted = !moved && (a.listedIn != l || !s.has(release.ReleasedAppCountedOnce))
	}
	if counted {
		l.metrics.SubmitAttempt()
	}
	a.listedIn = l
	l.Touch() // the end of an application in another queue may have let this one run
	member := l.memberOf(a)
	member.enrol()
	if !a.runnable {
		l.heldBack = append(l.heldBack, a)
		return
	}
	l.runnable = append(l.runnable, a)
	member.countApps(1, 0)
	l.waiting.add(a)
	if s.positive(s.cluster.Total) || !s.has(release.AMLimitByPartition) {
		l.activateNewcomer(a)
	} else {
		a.noteInactive(emptyCluster)
	}
}

// RemoveAttempt mirrors CapacityScheduler.doneApplicationAttempt.
func (s *scheduler) RemoveAttempt(shared *core.Attempt) {
	a := own(shared)
	s.cluster.KillContainers(shared)
	a.Stop()
	a.countActive(0)
	if s.has(release.ParallelAppLimits) {
		a.leaf().removeAttempt(a)
		s.untrack(a)
	} else if q := s.find(a.leaf().id()); q != nil && q.leaf != nil {
		q.leaf.removeAttempt(a)
	}
}

// removeAttempt mirrors LeafQueue.removeApplicationAttempt. An attempt that was
// held back was never counted for its user, and is counted out all the same.
func (l *leaf) removeAttempt(a *attempt) {
	member := l.memberOf(a)
	user := member.enrol()
	if !removeOnce(&l.runnable, a) {
		removeOnce(&l.heldBack, a)
	}
	if l.active.remove(a) {
		l.chargeAM(a, user, -1)
		member.countApps(0, -1)
	} else {
		l.waiting.remove(a)
		member.countApps(-1, 0)
	}
	a.listedIn = nil
	if user.numApps() == 0 {
		member.drop()
	}
	l.activateApps()
}

func removeOnce[T comparable](list *[]T, item T) bool {
	i := slices.Index(*list, item)
	if i >= 0 {
		*list = slices.Delete(*list, i, i+1)
	}
	return i >= 0
}

// Allocate mirrors CapacityScheduler.allocate.
func (s *scheduler) Allocate(shared *core.Attempt, call *core.Allocation) error {
	a := own(shared)
	shared.Resize(call.Resizes)
	s.cluster.ReleaseContainers(call.Release)
	if a.Stopped {
		return nil
	}
	for i := range call.Asks {
		call.Asks[i].Size = s.NormalizeAM(call.Asks[i].Size, s.cluster.MaximumAllocation())
	}
	s.cluster.AutoCorrect(call.Asks, shared)
	demandChanged := a.UpdateAsks(call.Asks)
	a.UpdateBlacklist(call.BlacklistAdd, call.BlacklistRemove)
	a.App.UnmarkAll(core.Warned)
	call.Containers, call.Resized, call.Headroom = a.PullAllocated(), a.PullResized(), a.headroom()
	if order := &a.leaf().active; demandChanged && order.bySize && !a.WaitingForAM() {
		order.markStale(a)
	}
	return nil
}

// ContainerCompleted mirrors CapacityScheduler.completedContainerInternal.
func (s *scheduler) ContainerCompleted(c *core.Container, ending core.Ending) {
	a := own(s.cluster.CurrentAttempt(c.ID))
	if a == nil || !c.Node.Scheduled && s.has(release.CommitsProposals) {
		return
	}
	if ending.Status == schedulers.ExitPreempted {
		a.leaf().metrics.CountPreempted()
	}
	if l := a.leaf(); l.complete(a, c, ending) && !s.has(release.CommitsProposals) {
		for q := l.queue; q.parent != nil; q = q.parent {
			q.parent.byUsage.reinsert(q)
		}
	}
}

// complete ends a container or a reservation, and reports whether the attempt
// had it. Mirrors LeafQueue.completedContainer.
func (l *leaf) complete(a *attempt, c *core.Container, ending core.Ending) (had bool) {
	p := c.Node.Partition
	if c.State == core.Reserved {
		had = a.unreserve(c)
	} else {
		if had = a.Complete(c, ending); had {
			l.metrics.AddAllocated(p, -1, c.Size())
			a.Used.Sub(p, c.Size())
		}
		c.Node.Release(c, false)
	}
	if had {
		l.active.markStale(a)
		l.charge(a, p, c.Size(), -1)
		l.noteBorrowed(c, -1)
	}
	l.forgetKillable(c)
	return had
}
