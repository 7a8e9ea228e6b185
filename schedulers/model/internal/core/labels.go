package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Partition numbers the labels from 1, in the order of Setup.Labels.
type Partition int32

// DefaultPartition holds the nodes that have no label.
const DefaultPartition Partition = 0

// ByPartition is a resource for each partition: one column of Hadoop's
// ResourceUsage. The zero value is all zeros. Do not copy it.
type ByPartition struct {
	unlabelled Resource
	labelled   []Resource
}

// Get returns a partition's amount.
func (b *ByPartition) Get(p Partition) Resource {
	if p == DefaultPartition {
		return b.unlabelled
	}
	if int(p) > len(b.labelled) {
		return Resource{}
	}
	return b.labelled[p-1]
}

// Set replaces a partition's amount.
func (b *ByPartition) Set(p Partition, r Resource) { *b.at(p) = r }

func (b *ByPartition) at(p Partition) *Resource {
	if p == DefaultPartition {
		return &b.unlabelled
	}
	for int(p) > len(b.labelled) {
		b.labelled = append(b.labelled, Resource{})
	}
	return &b.labelled[p-1]
}

// Add raises a partition's amount.
func (b *ByPartition) Add(p Partition, r Resource) {
	amount := b.at(p)
	*amount = amount.Add(r)
}

// Sub lowers a partition's amount.
func (b *ByPartition) Sub(p Partition, r Resource) {
	amount := b.at(p)
	*amount = amount.Sub(r)
}

// Sum adds up all partitions.
func (b *ByPartition) Sum() Resource {
	sum := b.unlabelled
	for _, r := range b.labelled {
		sum = sum.Add(r)
	}
	return sum
}

// labels is RMNodeLabelsManager.
type labels struct {
	// Partitions has the default partition, named "", and the cluster's labels.
	Partitions []schedulers.Label

	strangers   []string // names that are not the cluster's, numbered after Partitions
	totals      ByPartition
	activeNodes []int
}

func (l *labels) declareLabels(declared []schedulers.Label) {
	l.Partitions = append([]schedulers.Label{{Exclusive: true}}, declared...)
	l.activeNodes = make([]int, len(l.Partitions))
}

// Partition numbers a label. One that the cluster lacks gets a number from
// len(Partitions) on, and has no nodes.
func (l *labels) Partition(name string) Partition {
	for i := range l.Partitions {
		if l.Partitions[i].Name == name {
			return Partition(i)
		}
	}
	if !slices.Contains(l.strangers, name) {
		l.strangers = append(l.strangers, name)
	}
	return Partition(len(l.Partitions) + slices.Index(l.strangers, name))
}

// PartitionName is the inverse of Partition.
func (l *labels) PartitionName(p Partition) string {
	if int(p) < len(l.Partitions) {
		return l.Partitions[p].Name
	}
	return l.strangers[int(p)-len(l.Partitions)]
}

// PartitionTotal is getResourceByLabel.
func (l *labels) PartitionTotal(p Partition) Resource { return l.totals.Get(p) }

// ActiveNodes is getActiveNMCountPerLabel.
func (l *labels) ActiveNodes(p Partition) int {
	if int(p) >= len(l.activeNodes) {
		return 0
	}
	return l.activeNodes[p]
}

// ActivateLabel adds a node's total to its partition.
// Mirrors RMNodeLabelsManager.activateNode.
func (c *Cluster) ActivateLabel(node *Node) {
	c.totals.Add(node.label, node.Total.Sub(node.labelled))
	if !node.labelActive {
		c.activeNodes[node.label]++
	}
	node.labelled, node.labelActive, node.hostKnown = node.Total, true, true
	c.Events.Post(Event{Kind: LabelsUpdated, Node: node})
}

// DeactivateLabel takes out what ActivateLabel added.
// Mirrors RMNodeLabelsManager.deactivateNode.
func (c *Cluster) DeactivateLabel(node *Node) {
	if !node.labelActive {
		return
	}
	c.totals.Sub(node.label, node.labelled)
	c.activeNodes[node.label]--
	node.labelled, node.labelActive = Resource{}, false
	c.Events.Post(Event{Kind: LabelsUpdated, Node: node})
}
