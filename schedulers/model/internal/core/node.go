package core

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// NodeState is the state of an RMNode.
type NodeState uint8

// The states of a node.
const (
	NodeNew NodeState = iota
	NodeRunning
	NodeDecommissioning
	NodeDecommissioned
	NodeExpired
	NodeUnhealthy
)

func (s NodeState) String() string {
	return [...]string{"NEW", "RUNNING", "DECOMMISSIONING", "DECOMMISSIONED", "LOST", "UNHEALTHY"}[s]
}

// Node is SchedulerNode, with what schedulers read of RMNode.
type Node struct {
	// What each heartbeat reads comes first, to lie in few lines of the cache.
	Total, Allocated, Available Resource
	Reserved                    *Container

	ID          schedulers.NodeID
	Host, Rack  Location
	Partition   Partition // only Capacity tells its nodes their labels
	Scheduled   bool      // the scheduler's getNode finds it
	State       NodeState
	ReportsEnds bool // its last heartbeat told of a completed container

	arrivals    uint32
	containers  []*Container // in no order; each knows its slot
	mostHeld    int
	cluster     *Cluster
	listedUntil int64 // that many observations, in Touched.Nodes

	ToStop []schedulers.ContainerID // for its next heartbeat to hear of
	Heard  int64                    // when the scheduler added it or had its last heartbeat; Capacity sets it
	Turn   Turn

	Name       string
	Hash       int32    // of its NodeId
	Capability Resource // RMNode.getTotalCapability

	life        *NodeLife // nil until somebody keeps it
	label       Partition
	labelled    Resource // what its partition's total counts for it
	labelActive bool
	hostKnown   bool // the label manager has met it since the last start
}

// NewNode returns a node that the scheduler has yet to add.
func (c *Cluster) NewNode(call *schedulers.RegisterNode) *Node {
	node := &Node{
		Total: call.Resource, Available: call.Resource, Capability: call.Resource,
		ID: call.Node, Name: call.Host, Hash: java.NodeHash(call.Host),
		Host: c.Location(call.Host), Rack: c.Location(call.Rack), label: c.Partition(call.Label),
		cluster: c,
	}
	if c.Conf.Scheduler == schedulers.Capacity {
		node.Partition = node.label
	}
	c.Nodes = append(c.Nodes, node)
	return node
}

// String is NodeId.toString.
func (n *Node) String() string { return n.Name + ":" + strconv.Itoa(schedulers.NodePort) }

// NumContainers counts the containers that are charged to the node.
func (n *Node) NumContainers() int { return len(n.containers) }

// Allocate mirrors SchedulerNode.allocateContainer.
func (n *Node) Allocate(c *Container) {
	n.Allocated, n.Available = n.Allocated.Add(c.Size()), n.Available.Sub(c.Size())
	n.containers = append(n.containers, c)
	n.mostHeld = max(n.mostHeld, len(n.containers))
	n.arrivals++
	n.Turn.Taker = c.Attempt
	c.slot, c.arrival = int32(len(n.containers)), n.arrivals
	n.Touch()
}

// Release mirrors SchedulerNode.releaseContainer. A container that has started
// stays charged, in the releases that wait, until byNode is set.
func (n *Node) Release(c *Container, byNode bool) {
	if c.slot == 0 || !byNode && c.startedOnNode && n.cluster.Has(release.NodeWaitsForStop) {
		return
	}
	last := len(n.containers) - 1
	n.containers[c.slot-1], n.containers[last].slot = n.containers[last], c.slot
	n.containers[last], n.containers, c.slot = nil, n.containers[:last], 0
	n.Allocated, n.Available = n.Allocated.Sub(c.Size()), n.Available.Add(c.Size())
	n.Touch()
}

// Holding returns the container with that id if it is charged to the node,
// whether or not its application still has it.
func (n *Node) Holding(id schedulers.ContainerID) *Container {
	for _, c := range n.containers {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Containers returns a copy of launchedContainers, in that HashMap's order.
func (n *Node) Containers() []*Container {
	mask := uint32(java.TableSize(n.mostHeld) - 1)
	bucket := func(c *Container) uint32 { return java.Spread(java.ContainerHash(c.ID)) & mask }
	return slices.SortedFunc(slices.Values(n.containers), func(a, b *Container) int {
		return cmp.Or(cmp.Compare(bucket(a), bucket(b)), cmp.Compare(a.arrival, b.arrival))
	})
}

// Reserve mirrors reserveResource of FiCaSchedulerNode and FSSchedulerNode.
func (n *Node) Reserve(c *Container) {
	if n.Reserved != nil && (c.Node != n || n.Reserved.Attempt != c.Attempt) {
		java.Throw("IllegalStateException", "Trying to reserve container %s when currently reserved container %s on node %s",
			c.ID, n.Reserved.ID, n)
	}
	n.Reserved = c
	n.Touch()
}

// Unreserve mirrors their unreserveResource.
func (n *Node) Unreserve(attempt *Attempt) {
	if n.Reserved != nil && n.Reserved.Attempt != attempt {
		java.Throw("IllegalStateException", "Trying to unreserve for application %s when currently reserved for application %s on node %s",
			attempt.App.ID, n.Reserved.ID.App, n)
	}
	n.Reserved = nil
	n.Touch()
}
