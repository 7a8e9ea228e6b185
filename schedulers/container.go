package schedulers

import (
	"cmp"
	"fmt"
)

// NodeID numbers the nodes from 0, in order of registration.
type NodeID int32

// AppID numbers the applications from 1, in order of submission. It is the
// last part of Hadoop's ApplicationId.
type AppID int32

// String gives Hadoop's form of the id.
func (id AppID) String() string {
	return fmt.Sprintf("application_%d_%04d", int64(ClusterTimestamp), int32(id))
}

// ContainerID holds the parts of Hadoop's ContainerId.
type ContainerID struct {
	App      AppID
	Attempt  int32 // from 1
	Sequence int64 // within the attempt; the bits from 40 up count the restarts before it
}

// Compare orders ids as Hadoop does.
func (id ContainerID) Compare(other ContainerID) int {
	switch {
	case id.App != other.App:
		return cmp.Compare(id.App, other.App)
	case id.Attempt != other.Attempt:
		return cmp.Compare(id.Attempt, other.Attempt)
	}
	return cmp.Compare(id.Sequence, other.Sequence)
}

// String gives Hadoop's form of the id, which after a restart starts with the epoch.
func (id ContainerID) String() string {
	const epochShift = 40
	epoch, number := "", id.Sequence&(1<<epochShift-1)
	if id.Sequence != number {
		epoch = fmt.Sprintf("e%02d_", id.Sequence>>epochShift)
	}
	return fmt.Sprintf("container_%s%d_%04d_%02d_%06d", epoch, int64(ClusterTimestamp), int32(id.App), id.Attempt, number)
}

// Container is an allocation on a node.
type Container struct {
	ID       ContainerID
	Resource Resource
	Node     NodeID
	Priority int32
	AM       bool

	RequestID Optional[int64] // from 2.9 on
}

// Completion is the end of a container.
type Completion struct {
	ID     ContainerID
	Status int32 // the exit status, or one of Hadoop's ContainerExitStatus
}

// The values of Hadoop's ContainerExitStatus that nodes and AMs act on.
const (
	ExitAborted                 = -100
	ExitPreempted               = -102
	ExitKilledByResourceManager = -106
)
