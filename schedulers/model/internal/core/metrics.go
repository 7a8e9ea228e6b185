package core

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Metrics is QueueMetrics. A change also goes to every queue above, and is
// dropped if it is for a partition that the release does not count.
type Metrics struct {
	schedulers.QueueMetrics
	Parent *Metrics

	// Touched has the next observation read the queue.
	Touched bool

	defaultOnly, custom, longMemory bool

	partitions *partitionMetrics // nil unless CountPartitions made it
}

// NewMetrics returns zeroed metrics below parent, which is nil for root.
func (c *Cluster) NewMetrics(parent *Metrics) *Metrics {
	return &Metrics{
		QueueMetrics: c.zeroMetrics(),
		Parent:       parent, defaultOnly: c.Has(release.MetricsByPartition),
		custom: c.Has(release.CustomMetrics), longMemory: c.Has(release.LongMemory),
	}
}

// Touch has the next observation read the queues of these metrics and those above.
func (m *Metrics) Touch() {
	for ; m != nil; m = m.Parent {
		m.Touched = true
	}
}

// Gauges returns the metrics as Hadoop holds them. What is pending has no bound,
// so it can overflow a gauge of 32 bits.
func (m *Metrics) Gauges() schedulers.QueueMetrics {
	gauges := m.QueueMetrics
	gauges.PendingContainers, gauges.Pending.VCores = int(int32(m.PendingContainers)), int64(int32(m.Pending.VCores))
	if !m.longMemory {
		gauges.Pending.Memory = int64(int32(m.Pending.Memory))
	}
	return gauges
}

// counting returns the first of the metrics that a change reaches, or nil, and
// as much of the amount as they count.
func (m *Metrics) counting(p Partition, r Resource) (*Metrics, Resource) {
	if p != DefaultPartition && m.defaultOnly {
		return nil, r
	}
	if !m.custom {
		r = Resource{Memory: r.Memory, VCores: r.VCores}
	}
	return m, r
}

// AddPending is incrPendingResources, or with a negative count decrPendingResources.
func (m *Metrics) AddPending(p Partition, count int, each Resource) {
	if m.partitions != nil {
		m.in(p).AddPending(p, count, each)
	}
	for m, sum := m.counting(p, each.Times(int64(count))); m != nil; m = m.Parent {
		m.Pending = m.Pending.Add(sum)
		m.PendingContainers += count
		m.Touched = true
	}
}

// AddAllocated is allocateResources without touching what is pending, or with
// a negative count releaseResources.
func (m *Metrics) AddAllocated(p Partition, count int, each Resource) {
	if m.partitions != nil {
		m.in(p).AddAllocated(p, count, each)
	}
	for m, sum := m.counting(p, each.Times(int64(count))); m != nil; m = m.Parent {
		m.Allocated = m.Allocated.Add(sum)
		m.AllocatedContainers += count
		m.Touched = true
	}
}

// AddReserved is reserveResource, or with a count of -1 unreserveResource.
func (m *Metrics) AddReserved(p Partition, count int, each Resource) {
	if m.partitions != nil {
		m.in(p).AddReserved(p, count, each)
	}
	for m, sum := m.counting(p, each.Times(int64(count))); m != nil; m = m.Parent {
		m.Reserved = m.Reserved.Add(sum)
		m.ReservedContainers += count
		m.Touched = true
	}
}

// SetAvailable is setAvailableResourcesToQueue, which stays in this queue.
func (m *Metrics) SetAvailable(p Partition, r Resource) {
	if m.partitions != nil {
		m.in(p).SetAvailable(p, r)
		m.Touch()
	}
	if m, r := m.counting(p, r); m != nil && m.Available != r {
		m.Available = r
		m.Touch()
	}
}

// SubmitApp is submitApp.
func (m *Metrics) SubmitApp() {
	for ; m != nil; m = m.Parent {
		m.AppsSubmitted++
		m.Touched = true
	}
}

// SubmitAttempt is submitAppAttempt.
func (m *Metrics) SubmitAttempt() { m.addAttempts(true, 1) }

func (m *Metrics) addAttempts(pending bool, count int) {
	m.Touch()
	for ; m != nil; m = m.Parent {
		if pending {
			m.AppsPending += count
		} else {
			m.AppsRunning += count
		}
	}
}

func (m *Metrics) finishApp(state FinalState) {
	m.Touch()
	for ; m != nil; m = m.Parent {
		switch state {
		case AppKilled:
			m.AppsKilled++
		case AppFailed:
			m.AppsFailed++
		default:
			m.AppsCompleted++
		}
	}
}
