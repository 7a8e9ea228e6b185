package invariant

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

func (a *Auditor) auditQueue(booked *account) {
	of := figure{kind: "queue", entity: booked.path}
	if booked.queue == nil {
		a.sameCount(scenario.QueueLedger, &of, "num_apps", 0, "the queue is gone, and the scheduler's apps in it number", booked.held.apps)
		return
	}
	if hasNegative(booked.queue) {
		a.auditSigns(of, booked.queue)
	}
	if booked.queue.Leaf {
		a.auditLeaf(of, booked)
		a.auditAMUsage(of, booked)
	} else {
		a.auditParent(of, booked)
	}
	a.auditPartitionSum(of, booked.queue)
	a.auditMetrics(of, booked)
}

// auditSigns leaves out metrics.available and am_limit. They are no ledgers, but
// follow from a limit less the usage, and a limit may shrink below the usage.
func (a *Auditor) auditSigns(of figure, q *state.Queue) {
	ledgers, m := queueAmounts(q), &q.Metrics
	a.nonNegative(of, ledgers[:]...)
	a.nonNegative(of, resource("fair_share", q.FairShare.Value),
		count("metrics.apps_submitted", m.AppsSubmitted), count("metrics.apps_completed", m.AppsCompleted),
		count("metrics.apps_killed", m.AppsKilled), count("metrics.apps_failed", m.AppsFailed))
	for i := range q.Partitions {
		a.nonNegative(of.within(a.world.Partitions[i]), resource("used", q.Partitions[i].Used), resource("AM usage", q.Partitions[i].AMUsed))
	}
}

// hasNegative spares auditSigns the naming of each figure.
func hasNegative(q *state.Queue) bool {
	m := &q.Metrics
	sign := signOf(&q.Used) | signOf(&q.AMUsed.Value) | signOf(&q.FairShare.Value) | signOf(&m.Allocated) | signOf(&m.Pending) | signOf(&m.Reserved) |
		int64(q.NumContainers.Value|q.NumApps|m.AllocatedContainers|m.PendingContainers|m.ReservedContainers|
			m.AppsPending|m.AppsRunning|m.AppsSubmitted|m.AppsCompleted|m.AppsKilled|m.AppsFailed)
	for i := range q.Partitions {
		sign |= signOf(&q.Partitions[i].Used) | signOf(&q.Partitions[i].AMUsed)
	}
	return sign < 0
}

// charged returns what a queue's usage covers, and the words for that.
func (a *Auditor) charged(s *share) (charged tally, hold, number string) {
	if a.chargesReservations {
		return s.live.plus(s.reserved, 1), "its apps' live and reserved containers hold", "its apps' live and reserved containers number"
	}
	return s.live, "its apps' live containers hold", "its apps' live containers number"
}

func (a *Auditor) auditLeaf(of figure, booked *account) {
	q := booked.queue
	charged, hold, number := a.charged(booked.held.total())
	a.sameResource(scenario.QueueLedger, &of, "used", q.Used, hold, charged.Resource)
	if q.NumContainers.Present {
		a.sameCount(scenario.QueueLedger, &of, "num_containers", q.NumContainers.Value, number, charged.Count)
	}
	a.sameCount(scenario.QueueLedger, &of, "num_apps", q.NumApps, "the scheduler's apps in it number", booked.held.apps)
	for i := range q.Partitions {
		charged, _, _ = a.charged(&booked.held.shares[i])
		partition := of.within(a.world.Partitions[i])
		a.sameResource(scenario.PartitionLedger, &partition, "used", q.Partitions[i].Used, hold, charged.Resource)
	}
}

func (a *Auditor) auditPartitionSum(of figure, q *state.Queue) {
	if q.Partitions == nil {
		return
	}
	var sum schedulers.Resource
	for i := range q.Partitions {
		sum = sum.Add(q.Partitions[i].Used)
	}
	a.sameResource(scenario.PartitionLedger, &of, "used", q.Used, "its partitions come to", sum)
}

// auditParent holds for FIFO too, whose one ledger is both root and its child.
func (a *Auditor) auditParent(of figure, booked *account) {
	const children = "its children come to"
	q, sum := booked.queue, &booked.children
	a.sameResource(scenario.ParentLedger, &of, "used", q.Used, children, sum.used.Resource)
	a.sameCount(scenario.ParentLedger, &of, "num_containers", q.NumContainers.Value, children, sum.used.Count)
	a.sameCount(scenario.ParentLedger, &of, "num_apps", q.NumApps, children, sum.apps)
	for i := range q.Partitions {
		partition := of.within(a.world.Partitions[i])
		a.sameResource(scenario.ParentLedger, &partition, "used", q.Partitions[i].Used, children, sum.partitions[i])
	}
}

// auditAMUsage compares with the AMs that the scheduler charges, which need not
// be running: Capacity charges an app from its activation.
func (a *Auditor) auditAMUsage(of figure, booked *account) {
	const charged = "the AMs that the scheduler charges to it come to"
	q := booked.queue
	if !q.AMUsed.Present {
		return
	}
	if q.Partitions == nil {
		a.sameResource(scenario.AMUsage, &of, "am_used", q.AMUsed.Value, charged, booked.held.total().am)
		return
	}
	a.sameResource(scenario.AMUsage, &of, "am_used", q.AMUsed.Value, charged, booked.held.shares[0].am)
	for i := range q.Partitions {
		partition := of.within(a.world.Partitions[i])
		a.sameResource(scenario.AMUsage, &partition, "AM usage", q.Partitions[i].AMUsed, charged, booked.held.shares[i].am)
	}
}
