package core

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// ContainerState is RMContainerState.
type ContainerState uint8

// The states of a container.
const (
	New ContainerState = iota
	Reserved
	Allocated
	Acquired
	Running
	Completed
	Expired
	Released
	Killed
)

// Reason says who ended a container.
type Reason uint8

// The reasons, each with its own diagnostics in Hadoop.
const (
	ReportedByNode Reason = iota
	ByApplication
	ByExpiry
	ByAppCompletion
	ByNodeLoss
	ByUnreserving
	ByPreemption
)

// Ending is the ContainerStatus and the event with which a container ends.
type Ending struct {
	Status int32
	State  ContainerState // the one that the event leads to
	Reason Reason
}

// The endings that the ResourceManager itself brings about.
var (
	ReleasedByAM = Ending{schedulers.ExitAborted, Released, ByApplication}
	Unused       = Ending{schedulers.ExitAborted, Expired, ByExpiry}
	AppCompleted = Ending{schedulers.ExitAborted, Killed, ByAppCompletion}
	NodeLost     = Ending{schedulers.ExitAborted, Killed, ByNodeLoss}
	Unreserved   = Ending{schedulers.ExitAborted, Released, ByUnreserving}
	Preempted    = Ending{schedulers.ExitPreempted, Killed, ByPreemption}
)

// Container is RMContainerImpl.
type Container struct {
	ID      schedulers.ContainerID // Sequence is 0 until it is given one
	Attempt *Attempt
	Key     *Key
	Node    *Node
	taken   *takenAsks // until an AM collects it
	sizing  *sizing

	Created int64
	Ending  Ending    // once it has ended
	Label   Partition // getNodeLabelExpression; the scheduler sets it where Hadoop's does

	slot    int32 // in Node.containers, plus one
	arrival uint32
	claim   uint32 // its number in Unclaimed

	State         ContainerState
	AM            bool
	Misfiled      bool // under a queue name that leads nowhere, until it is moved
	startedOnNode bool
	unclaimed     bool
	moved         bool // as a reservation, by preemption
	pinned        bool
	visibility    visibility
}

// NewContainer returns a container in state New. Its sequence is from
// Attempt.NextSequence, or 0 if the scheduler sets ID.Sequence later.
func (a *Attempt) NewContainer(sequence int64, key *Key, node *Node, size Resource) *Container {
	c := a.cluster.spares.take()
	c.ID = schedulers.ContainerID{App: a.App.ID, Attempt: a.Number, Sequence: sequence}
	c.sizing, c.Attempt, c.Key, c.Node, c.Created = key.sizingOf(size), a, key, node, a.cluster.Now
	return c
}

// RememberedMaster returns what a restart leaves of an AM's container: its id and its node.
func (a *Attempt) RememberedMaster(id schedulers.ContainerID, node *Node) *Container {
	return &Container{ID: id, Attempt: a, Node: node, sizing: new(sizing)}
}

// Record returns the container as an AM or an observer sees it.
func (c *Container) Record() schedulers.Container {
	return schedulers.Container{ID: c.ID, Resource: c.Size(), Node: c.Node.ID, Priority: c.Key.Priority, AM: c.AM, RequestID: c.requestID()}
}

func (c *Container) post(kind EventKind) {
	event := c.Attempt.cluster.Events.add()
	event.Kind, event.Container = kind, c
}

// start is the event START. Here and below, an event that the state does not
// expect is dropped, as in RMContainerImpl.handle.
func (c *Container) start() {
	if c.State == New || c.State == Reserved {
		c.State = Allocated
		if c.Attempt.WaitingForAM() { // any other attempt ignores the event
			c.post(ContainerAllocated)
		}
	}
}

func (c *Container) acquire() {
	if c.State == Allocated {
		c.State, c.taken = Acquired, nil
		c.Attempt.cluster.Unclaimed.add(c, c.Attempt.cluster.Now)
	}
}

// Launch is the scheduler hearing that the container runs.
// Mirrors AbstractYarnScheduler.containerLaunchedOnNode.
func (c *Container) Launch() {
	if c.State == Acquired {
		c.State = Running
	}
	c.startedOnNode = true
	c.Attempt.cluster.Unclaimed.Remove(c)
}

// Started reports whether the container's node has said that it runs.
func (c *Container) Started() bool { return c.startedOnNode }

// Finish is RMContainerImpl.handle for an RMContainerFinishedEvent.
func (c *Container) Finish(ending Ending) {
	cluster := c.Attempt.cluster
	switch c.State {
	case New, Reserved:
		if ending.State == Killed || ending.State == Released && c.State == Reserved {
			c.State = ending.State
		}
		return
	case Allocated:
		if ending.State != Killed && ending.State != Expired {
			return
		}
		if ending.State == Killed && !cluster.Has(release.AsksReturnOnAnyEnd) {
			c.post(ContainerRescheduled)
		}
	case Acquired, Running:
		if ending.State == Expired && c.State == Running {
			return
		}
		cluster.Unclaimed.Remove(c)
		if ending.State != Completed {
			c.Node.ToStop = append(c.Node.ToStop, c.ID)
		}
	default:
		return
	}
	c.State, c.Ending = ending.State, ending
	c.Attempt.App.noteEnd(c)
	c.Attempt.App.EndedSeconds = c.Attempt.App.EndedSeconds.Add(c.seconds())
	c.post(ContainerFinished)
}
