package core

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// tracker is ClusterNodeTracker.
type tracker struct {
	Total    Resource // getClusterResource
	NumNodes int      // getNumClusterNodes

	// Nodes holds every node that ever registered, by id. See Node.Scheduled.
	Nodes []*Node

	// MoreNodesFollow is set while a node registers between two others, before any application.
	MoreNodesFollow bool

	scheduled     java.HashMap[*Node, *Node]
	perRack       map[Location]int
	configuredMax Resource
	largest       Resource // the most that any node has of each amount
	largestStale  bool
}

// ScheduledNodes is getAllNodes: a copy, in the order of that HashMap.
func (t *tracker) ScheduledNodes() []*Node { return t.scheduled.Values() }

// NodesInRack is ClusterNodeTracker.nodeCount(rack).
func (t *tracker) NodesInRack(rack Location) int { return t.perRack[rack] }

// AddNode mirrors ClusterNodeTracker.addNode.
func (c *Cluster) AddNode(node *Node) {
	if c.perRack == nil {
		c.perRack, c.scheduled.Concurrent = map[Location]int{}, !c.Has(release.NodesInTracker)
	}
	node.Scheduled = true
	node.Touch()
	c.scheduled.Put(node, node.Hash, node)
	c.NumNodes++
	c.perRack[node.Rack]++
	c.Total = c.Total.Add(node.Total)
	c.checkTotal()
	c.largest = calc.ComponentMax(c.largest, node.Total)
}

// RemoveNode mirrors ClusterNodeTracker.removeNode.
func (c *Cluster) RemoveNode(node *Node) {
	node.Scheduled = false
	node.Touch()
	c.scheduled.Remove(node, node.Hash)
	c.NumNodes--
	c.perRack[node.Rack]--
	c.Total = c.Total.Sub(node.Total)
	c.largestStale = true
}

// ResizeNode mirrors AbstractYarnScheduler.updateNodeResource.
func (c *Cluster) ResizeNode(node *Node, total Resource) {
	if total == node.Total {
		return
	}
	c.RemoveNode(node)
	node.Total, node.Available = total, total.Sub(node.Allocated)
	if c.Has(release.ResizeUpdatesLabels) {
		c.DeactivateLabel(node)
		c.ActivateLabel(node)
	}
	c.AddNode(node)
}

// SetMaximumAllocation sets the configured maximum, at the start and on a refresh.
func (t *tracker) SetMaximumAllocation(maximum Resource) { t.configuredMax = maximum }

// MaximumAllocation is the configured maximum, capped by the largest nodes once
// they have had time to register.
// Mirrors ClusterNodeTracker.getMaxAllowedAllocation.
func (c *Cluster) MaximumAllocation() Resource {
	if c.NumNodes == 0 || c.Age() <= c.wait {
		return c.configuredMax
	}
	if c.largestStale {
		c.findLargest()
	}
	return calc.ComponentMin(c.configuredMax, c.largest)
}

// findLargest stops as soon as it is back at the earlier figures, which in a
// cluster of equal nodes is at once.
func (t *tracker) findLargest() {
	bound := t.largest
	t.largest, t.largestStale = Resource{}, false
	for node := range t.scheduled.All() {
		if t.largest = calc.ComponentMax(t.largest, node.Total); t.largest == bound {
			return
		}
	}
}
