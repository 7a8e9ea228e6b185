package core

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Attempt is SchedulerApplicationAttempt and its AppSchedulingInfo.
type Attempt struct {
	App   *App
	Queue Queue
	Own   any // the scheduler's own record of it

	// Keys are the priorities to try, most urgent first. The slice is replaced
	// and never changed, so a loop over it may allocate.
	Keys []*Key

	// The attempt's ResourceUsage. Pending stays zero in 2.7.2.
	Used, Reserved, Pending ByPartition

	// RequestedPartitions is every label that was ever asked for, in order.
	RequestedPartitions []Partition

	StartTime int64
	Master    *Container // RMAppAttempt.getMasterContainer
	Number    int32
	Stopped   bool
	Bequeaths bool // its running containers are kept for the next attempt
	Ran       bool // not AppSchedulingInfo.isPending

	// What an observer is told of its cost in AM usage; see ChargeAM.
	AMCharge    Resource
	AMPartition Partition
	AMNote      AMNote

	cluster      *Cluster
	sequence     int64
	askArrivals  uint32
	allKeys      []*Key
	live         liveContainers
	fresh, given []*Container // newlyAllocatedContainers, and its spare storage
	reservedKeys java.HashMap[*Key, *Key]
	headroom     Resource
	cache        secondsCache
	blacklists
	resizes
}

type liveContainers = java.ContainerMap[*Container]

// NewAttempt returns an attempt that the scheduler has yet to add.
func (a *App) NewAttempt(number int32) *Attempt {
	attempt := &Attempt{App: a, Number: number, cluster: a.Cluster}
	attempt.sequence = a.Cluster.Epoch << epochShift
	attempt.live.Concurrent = a.Cluster.Has(release.AsksByKey)
	return attempt
}

// String is ApplicationAttemptId.toString.
func (a *Attempt) String() string {
	return fmt.Sprintf("appattempt_%d_%04d_%06d", int64(schedulers.ClusterTimestamp), int32(a.App.ID), a.Number)
}

// Begin makes this the application's current attempt, in the application's
// queue. The scheduler calls Metrics.SubmitAttempt itself.
func (a *Attempt) Begin() {
	a.Queue, a.StartTime = a.App.Queue, a.cluster.Now
	if earlier := a.Predecessor(); earlier != nil {
		a.inherit(earlier)
	}
	if a.App.Admitted.Present {
		a.App.Priority = a.App.Admitted.Value
	}
	a.App.setAttempt(a)
}

// Added posts ATTEMPT_ADDED.
func (a *Attempt) Added() {
	if !a.App.Recovering {
		a.cluster.Events.Post(Event{Kind: AttemptAdded, Attempt: a})
	}
}

// WaitingForAM is isWaitingForAMContainer.
func (a *Attempt) WaitingForAM() bool { return a.Master == nil && !a.App.Unmanaged }

// ChargeAM records what the attempt now costs its queue's AM usage, as
// AppState.AMCharge describes it. It changes no decision.
func (a *Attempt) ChargeAM(p Partition, cost Resource) {
	a.AMPartition, a.AMCharge = p, cost
	a.App.Touch()
}

// NextSequence is getNewContainerId.
func (a *Attempt) NextSequence() int64 {
	a.sequence++
	return a.sequence
}

// NumLive counts the live containers.
func (a *Attempt) NumLive() int { return a.live.Len() }

// LiveContainers is getLiveContainers: a copy, in Hadoop's order.
func (a *Attempt) LiveContainers() []*Container { return a.live.Values() }

// IsLive reports whether the container is among them.
func (a *Attempt) IsLive(c *Container) bool {
	return a.live.Get(c.ID) == c
}

// Allocate is what each scheduler's attempt does to take a container: it
// becomes live and newly allocated, AppSchedulingInfo.allocate lowers the asks
// and moves the metrics, and it gets the event START. The scheduler itself
// raises Used, and calls Node.Allocate.
func (a *Attempt) Allocate(locality Locality, c *Container) {
	a.cluster.countContainer()
	if !a.setAside(c) {
		a.fresh = append(a.fresh, c)
	}
	a.live.Put(c.ID, c)
	a.cluster.Touched.enter(c)
	a.App.Touch()
	a.take(locality, c)
	c.start()
}

// Complete takes a container out of the live and newly allocated ones, and
// hands it the ending. It reports whether the container was live. The scheduler
// itself lowers Used and the metrics, and calls Node.Release.
func (a *Attempt) Complete(c *Container, ending Ending) bool {
	a.App.Touch()
	if c.Attempt != a || a.live.Remove(c.ID) == nil {
		return false
	}
	a.cluster.liveContainers--
	a.cache.at = 0
	a.forgetStandIn(c)
	a.cluster.Touched.leave(c)
	c.Finish(ending)
	return true
}

// uncollected is newlyAllocatedContainers. Those that have ended leave it only
// here, so that ending many costs no more than their number.
func (a *Attempt) uncollected() []*Container {
	a.fresh = slices.DeleteFunc(a.fresh, func(c *Container) bool { return c.State != Allocated })
	return a.fresh
}

// PullAllocated is pullNewlyAllocatedContainers. The result lasts until the next call.
func (a *Attempt) PullAllocated() []*Container {
	clear(a.given)
	a.given, a.fresh = a.uncollected(), a.given[:0]
	for _, c := range a.given {
		c.acquire()
	}
	return a.given
}

// SetHeadroom is setHeadroom, with the clamp that 2.7.2 has in getHeadroom.
func (a *Attempt) SetHeadroom(headroom Resource) {
	if a.cluster.Has(release.HeadroomClamped) {
		headroom = calc.ComponentMax(headroom, Resource{})
	}
	headroom.Memory = max(headroom.Memory, 0)
	a.headroom = headroom
}

// Headroom is what SetHeadroom stored.
func (a *Attempt) Headroom() Resource { return a.headroom }
