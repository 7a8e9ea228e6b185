package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// Hadoop resizes a container through a temporary one. For an increase that is
// allocated like any other, and for a decrease it starts empty. The AM's next
// heartbeat shifts the difference between the two, and releases the temporary one.

const updateOutstanding = "UPDATE_OUTSTANDING_ERROR"

// Resize is an UpdateContainerRequest that has been checked and normalized.
type Resize struct {
	Container *Container
	Size      Resource
	Increase  bool
}

// resizes is ContainerUpdateContext, and an attempt's lists that go with it.
type resizes struct {
	// increases has, for each container, the differences that were asked for.
	// Hadoop seldom clears one. False stands for an entry that it left empty.
	increases map[*Container]map[Resource]bool
	decreases map[*Container]Resource

	increased, decreased java.HashMap[*Container, *Container] // the temporary one for each
	spent                []*Container                         // tempContainerToKill
	errors               []string

	// standIns are the temporary containers of decreases. The live containers
	// have the resized one under each of their ids.
	standIns []*Container
}

// Resize mirrors AbstractYarnScheduler.handleContainerUpdates.
func (a *Attempt) Resize(requests []Resize) {
	for _, request := range requests {
		if request.Container.Pin(); request.Increase && !a.increase(request.Container, request.Size) {
			a.errors = append(a.errors, updateOutstanding)
		}
	}
	for _, request := range requests {
		if !request.Increase && !a.decrease(request.Container, request.Size) {
			a.errors = append(a.errors, updateOutstanding)
		}
	}
}

func (c *Container) increaseKey() KeyID {
	return KeyID{Priority: c.Key.Priority, RequestID: c.Key.RequestID, Grows: c}
}

// increase mirrors ContainerUpdateContext.checkAndAddToOutstandingIncreases.
func (a *Attempt) increase(c *Container, size Resource) bool {
	if a.increases == nil {
		a.increases = map[*Container]map[Resource]bool{}
	}
	if a.increases[c] == nil {
		a.increases[c] = map[Resource]bool{}
	} else {
		a.cancelIncrease(c)
	}
	more := calc.ComponentMax(size, c.Size()).Sub(c.Size())
	_, shrinking := a.decreases[c]
	a.increases[c][more] = a.increases[c][more] || !shrinking
	if !shrinking && more != (Resource{}) {
		a.updateAsks(c.asksOnNode(c.increaseKey(), more), false)
	}
	return !shrinking
}

func (c *Container) asksOnNode(id KeyID, size Resource) []Ask {
	asks := make([]Ask, 0, 3)
	for _, location := range [...]Location{c.Node.Host, c.Node.Rack, Anywhere} {
		asks = append(asks, Ask{KeyID: id, Size: size, Count: 1, Location: location, Label: c.Label})
	}
	return asks
}

// cancelIncrease books an unmet increase as allocated, so the queue's metrics
// count it for good. Mirrors ContainerUpdateContext.cancelPreviousRequest.
func (a *Attempt) cancelIncrease(c *Container) {
	if key := a.Key(c.increaseKey()); key.Count(Anywhere) > 0 {
		unmet := a.NewContainer(0, key, c.Node, key.Any().Size)
		unmet.Label = key.Partition
		a.take(OffSwitch, unmet)
		a.App.Touch()
	}
}

// decrease charges its temporary container to the node alone, though the queue
// is refunded for it too. Mirrors AbstractYarnScheduler.handleDecreaseRequests.
func (a *Attempt) decrease(c *Container, size Resource) bool {
	if _, already := a.decreases[c]; already {
		return false
	}
	a.cancelIncrease(c)
	if a.decreases == nil {
		a.decreases = map[*Container]Resource{}
	}
	a.decreases[c] = size

	key := a.Key(KeyID{Priority: c.Key.Priority, RequestID: c.Key.RequestID})
	standIn := a.NewContainer(a.NextSequence(), key, c.Node, Resource{})
	a.cluster.countContainer()
	a.live.Put(standIn.ID, c)
	a.standIns = append(a.standIns, standIn)
	a.cluster.Touched.enter(standIn)
	a.App.Touch()
	c.Node.Allocate(standIn)
	a.decreased.Put(c, java.ContainerHash(c.ID), standIn)
	return true
}

// setAside reports whether a new container is kept from the AM, as part of an
// increase. Mirrors SchedulerApplicationAttempt.addToNewlyAllocatedContainers.
func (a *Attempt) setAside(temporary *Container) bool {
	grown := temporary.Key.Grows
	switch {
	case grown == nil || a.increases[grown] == nil:
		return false
	case !a.increases[grown][temporary.Size()]:
		a.updateAsks(temporary.asksOnNode(temporary.Key.KeyID, temporary.Size()), true)
		a.spent = append(a.spent, temporary)
	case !a.IsLive(grown):
		a.spent = append(a.spent, temporary)
	default:
		a.increased.Put(grown, java.ContainerHash(grown.ID), temporary)
	}
	return true
}

// PullResized is pullNewlyIncreasedContainers and pullNewlyDecreasedContainers.
func (a *Attempt) PullResized() (resized []schedulers.Resizing) {
	if a.increases == nil && a.decreases == nil {
		return nil
	}
	resized = a.pullResized(resized, &a.increased, true)
	return a.pullResized(resized, &a.decreased, false)
}

func (a *Attempt) pullResized(resized []schedulers.Resizing, ready *java.HashMap[*Container, *Container], increase bool) []schedulers.Resizing {
	var order []*Container
	for c := range ready.All() {
		order = append(order, c)
	}
	for _, c := range order {
		hash := java.ContainerHash(c.ID)
		temporary := ready.Get(c, hash)
		if a.IsLive(c) {
			a.swap(c, temporary, increase)
			resized = append(resized, schedulers.Resizing{ID: c.ID, Resource: c.Size(), Increase: increase})
		}
		a.spent = append(a.spent, temporary)
		ready.Remove(c, hash)
	}
	for _, temporary := range a.spent {
		temporary.taken = nil
		temporary.post(ContainerSpent)
	}
	a.spent = nil
	return resized
}

// swap mirrors ContainerUpdateContext.swapContainer and removeFromOutstandingUpdate.
// An increase takes the target of a decrease with it, which then throws at
// every heartbeat.
func (a *Attempt) swap(c, temporary *Container, increase bool) {
	size, shrinking := a.decreases[c]
	switch {
	case increase:
		size = c.Size().Add(temporary.Size())
		temporary.setSize(Resource{})
		if a.increases[c][size] { // Hadoop looks for the new size, not for the difference
			if delete(a.increases[c], size); len(a.increases[c]) == 0 {
				delete(a.increases, c)
			}
		}
	case !shrinking:
		java.Throw("NullPointerException", "the decrease of %s has lost its target", c.ID)
	default:
		temporary.setSize(c.Size().Sub(size))
	}
	delete(a.decreases, c)
	c.SetVersion(c.Version() + 1)
	c.setSize(size)
	a.cluster.Touched.resize(c)
	a.App.Touch()
	if increase && c.State == Running && !a.cluster.AutoUpdates {
		a.cluster.Unconfirmed.add(c, a.cluster.Now)
	}
}

// PullResizeErrors is pullUpdateContainerErrors.
func (a *Attempt) PullResizeErrors() (reasons []string) {
	reasons, a.errors = a.errors, nil
	return reasons
}

func (a *Attempt) forgetStandIn(c *Container) {
	if i := slices.Index(a.standIns, c); i >= 0 {
		a.standIns = slices.Delete(a.standIns, i, i+1)
	}
}

// dropReservedIncrease mirrors AbstractYarnScheduler.completeOustandingUpdatesWhichAreReserved.
func (c *Cluster) dropReservedIncrease(ended *Container, ending Ending) {
	if node := ended.Node; node.Scheduled && node.Reserved != nil && node.Reserved.Key.Grows == ended {
		c.Scheduler.ContainerCompleted(node.Reserved, ending)
	}
}
