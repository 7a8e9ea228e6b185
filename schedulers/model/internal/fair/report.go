package fair

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// metrics mirrors FSQueueMetrics.
type metrics struct {
	*core.Metrics
	cluster *core.Cluster
	amLimit schedulers.Optional[resource] // as last worked out
}

// metricsOf mirrors FSQueueMetrics.forQueue.
func (s *scheduler) metricsOf(path string, parent *queue) *metrics {
	if s.metrics[path] == nil {
		var above *core.Metrics
		if parent != nil {
			above = parent.Metrics()
		}
		s.metrics[path] = &metrics{Metrics: s.cluster.NewMetrics(above), cluster: s.cluster}
		s.metrics[path].amLimit.Present = s.has(release.FairAMLimitOnEveryResource)
	}
	return s.metrics[path]
}

func (q *queue) Path() string           { return q.name }
func (q *queue) Metrics() *core.Metrics { return q.metrics.Metrics }
func (q *queue) Touch()                 { q.metrics.Touch() }

// The FairScheduler keeps no pending resources or active users of its own.
func (q *queue) AddPending(core.Partition, resource) {}
func (q *queue) SetActive(*core.App, bool)           {}

func (q *queue) Report(state *schedulers.QueueState) {
	state.Leaf, state.State, state.Partitions = q.leaf, "RUNNING", nil
	state.Used, state.FairShare, state.NumApps = q.usage, schedulers.Some(q.fairShare), q.numApps()
	state.Capacity, state.Maximum = q.minShare, calc.ComponentMin(q.maxShare, q.metrics.cluster.Total)
	if q.leaf {
		state.MaximumAllocation = schedulers.Some(q.largestContainer())
		state.AMUsed, state.AMLimit = schedulers.Some(q.amUsed), q.metrics.amLimit
	}
}
