package invariant

import "github.com/hcl-test/hcl-test/internal/scenario"

// auditMetrics compares QueueMetrics with the apps in and below the queue.
func (a *Auditor) auditMetrics(of figure, booked *account) {
	const invariant = scenario.QueueMetrics
	m, held := &booked.queue.Metrics, &booked.held
	counted, pending, apps := held.total(), held.pending, of
	if len(held.shares) > 1 && !a.metricsCoverLabels {
		pending -= held.pendingLabelled
		if booked.queue.Partitions != nil { // the other schedulers see no labels on nodes
			counted, of = &held.shares[0], of.within("")
		}
	}
	a.sameResource(invariant, &of, "metrics.allocated", m.Allocated, "its apps' live containers hold", a.metered(counted.live.Resource, m.Allocated))
	a.sameCount(invariant, &of, "metrics.allocated_containers", m.AllocatedContainers, "its apps' live containers number", counted.live.Count)
	a.sameResource(invariant, &of, "metrics.reserved", m.Reserved, "its apps' reservations hold", a.metered(counted.reserved.Resource, m.Reserved))
	a.sameCount(invariant, &of, "metrics.reserved_containers", m.ReservedContainers, "its apps' reservations number", counted.reserved.Count)
	a.sameCount(invariant, &of, "metrics.pending_containers", m.PendingContainers, "its apps wait for", pending)
	if pending == 0 {
		a.sameResource(invariant, &of, "metrics.pending", m.Pending, "its apps wait for", none)
	}
	a.sameCount(invariant, &apps, "metrics.apps_pending + apps_running", m.AppsPending+m.AppsRunning, "the scheduler's apps in it number", held.apps)
}
