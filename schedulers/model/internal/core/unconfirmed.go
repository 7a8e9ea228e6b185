package core

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
)

// Unconfirmed is the other half of ContainerAllocationExpirer: when each
// increase was granted that no node has reported since.
type Unconfirmed map[*Container]int64

func (u *Unconfirmed) add(c *Container, now int64) {
	if *u == nil {
		*u = Unconfirmed{}
	}
	(*u)[c] = now
}

// TakeBefore removes and returns those granted before that time, in no order.
func (u Unconfirmed) TakeBefore(time int64) (due []*Container) {
	for c, since := range u {
		if since < time {
			due = append(due, c)
			delete(u, c)
		}
	}
	return due
}

// Confirm is a node's report of an increase. Mirrors containerIncreasedOnNode
// and RMContainerImpl.NMReportedContainerChangeIsDoneTransition.
func (c *Cluster) Confirm(node *Node, increase schedulers.Resizing) {
	container, reported := c.Container(increase.ID), increase.Resource
	switch {
	case container == nil:
		node.ToStop = append(node.ToStop, increase.ID)
	case container.State != Running || !container.sizing.resized:
	case calc.Fits(container.Size(), reported):
		container.ownSizing().confirmed = container.Size()
		delete(c.Unconfirmed, container)
	case calc.Fits(reported, container.Size()):
		container.ownSizing().confirmed = calc.ComponentMax(reported, container.sizing.confirmed)
	default:
		node.ToStop = append(node.ToStop, increase.ID)
	}
}

// RollBack mirrors AbstractYarnScheduler.rollbackContainerUpdate.
func (c *Cluster) RollBack(container *Container) {
	if c.Container(container.ID) == container && calc.Fits(container.sizing.confirmed, container.Size()) {
		container.Attempt.Resize([]Resize{{Container: container, Size: container.sizing.confirmed}})
	}
}
