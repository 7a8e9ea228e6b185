package invariant

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

var none schedulers.Resource

// firstNonZero returns an amount without a name if all are zero.
func firstNonZero(amounts ...amount) amount {
	for i := range amounts {
		if amounts[i].count != 0 || amounts[i].resource != none {
			return amounts[i]
		}
	}
	return amount{}
}

// queueAmounts lists the figures of a queue that only apps raise.
func queueAmounts(q *state.Queue) [12]amount {
	m := &q.Metrics
	return [...]amount{
		resource("used", q.Used), count("num_containers", q.NumContainers.Value),
		resource("am_used", q.AMUsed.Value), count("num_apps", q.NumApps),
		resource("metrics.allocated", m.Allocated), count("metrics.allocated_containers", m.AllocatedContainers),
		resource("metrics.pending", m.Pending), count("metrics.pending_containers", m.PendingContainers),
		resource("metrics.reserved", m.Reserved), count("metrics.reserved_containers", m.ReservedContainers),
		count("metrics.apps_pending", m.AppsPending), count("metrics.apps_running", m.AppsRunning),
	}
}

func queueLeftover(q *state.Queue) amount {
	amounts := queueAmounts(q)
	left := firstNonZero(amounts[:]...)
	for i := 0; left.name == "" && i < len(q.Partitions); i++ {
		left = firstNonZero(resource("the usage of a partition", q.Partitions[i].Used), resource("the AM usage of a partition", q.Partitions[i].AMUsed))
	}
	return left
}

func appLeftover(app *state.App) amount {
	return firstNonZero(resource("used", app.Used), count("the number of its containers", app.Containers.Len()),
		count("the number of its reservations", len(app.Reserved)), count("pending_containers", app.PendingContainers))
}

// nodeLeftover allows for containers that the node has yet to report.
func (a *Auditor) nodeLeftover(node *state.Node) amount {
	switch {
	case node.ReservedFor != 0:
		return count("the number of its reservations", 1)
	case a.nodes[node.ID].stoppingTally.Count > 0:
		return amount{}
	case node.Allocated != none:
		return resource("allocated", node.Allocated)
	}
	return firstNonZero(count("num_containers", node.NumContainers))
}

// findLeftover names a figure that is not zero, though every app has ended. It
// prefers a leaf to the queues above it.
func (a *Auditor) findLeftover() {
	report := func(kind, name string, left amount) {
		if left.name != "" && a.watches(scenario.ZeroAtEnd) {
			a.breach(scenario.ZeroAtEnd, "%s, but every app has ended", a.spell(figure{kind: kind, entity: name}, left))
		}
	}
	for _, leaves := range []bool{true, false} {
		for _, queue := range a.world.Queues {
			if queue.Leaf == leaves {
				report("queue", queue.Path, queueLeftover(queue))
			}
		}
	}
	for _, node := range a.world.Nodes {
		report("node", node.Name, a.nodeLeftover(node))
	}
	for _, app := range a.world.Apps {
		report("app", app.Name, appLeftover(app))
	}
}
