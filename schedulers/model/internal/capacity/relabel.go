package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// LabelsUpdated treats the node as relabelled even if its label is the same,
// so a resized node loses its reservation.
// Mirrors CapacityScheduler.updateNodeLabelsAndQueueResource.
func (s *scheduler) LabelsUpdated(node *core.Node) {
	if !s.has(release.UsageByPartition) {
		return
	}
	if node.Scheduled {
		from, to := node.Partition, node.Label()
		if node.NumContainers() > 0 {
			s.recharge(node, to)
		}
		s.cluster.CompleteContainer(node.Reserved, core.Unreserved)
		if from != to {
			s.trackLists()
			s.lists.move(node, from, to)
			s.lists.refresh(from)
		}
		node.Partition = to
		s.lists.refresh(to)
	}
	s.clusterChanged()
}

// recharge moves the usage of all that the node is charged for, containers that
// have ended included, but not the metrics.
// Mirrors FiCaSchedulerApp.nodePartitionUpdated.
func (s *scheduler) recharge(node *core.Node, to core.Partition) {
	for _, container := range node.Containers() {
		a := own(s.cluster.CurrentAttempt(container.ID))
		if a == nil {
			continue
		}
		u := a.leaf().memberOf(a).enrol()
		if from := node.Partition; from != to {
			a.shiftUsage(from, container.Size().Times(-1))
			a.shiftUsage(to, container.Size())
			if container.AM {
				a.shiftAMUsage(u, from, container.Size().Times(-1))
				a.shiftAMUsage(u, to, container.Size())
			}
		}
		if container.AM {
			a.shiftAMUsage(u, to, resource{}) // what it was charged elsewhere is never refunded
		}
	}
}

// shiftUsage mirrors incUsedResource of the attempt and its queues.
func (a *attempt) shiftUsage(p core.Partition, amount resource) {
	l := a.leaf()
	a.Used.Add(p, amount)
	l.memberOf(a).addUsed(p, amount)
	for q := l.queue; q != nil; q = q.parent {
		share := q.in(p)
		share.used, share.listed = share.used.Add(amount), true
	}
}

// shiftAMUsage mirrors incAMUsedResource, and makes that partition the AM's.
func (a *attempt) shiftAMUsage(u *user, p core.Partition, amount resource) {
	a.amSizes.Set(a.amPartition, a.amSize)
	a.amPartition, a.amSize = p, a.amSizes.Get(p).Add(amount)
	share := a.leaf().in(p)
	share.amUsed = share.amUsed.Add(amount)
	u.amUsed.Add(p, amount)
	a.countActive(0)
}
