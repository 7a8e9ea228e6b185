// Package fifo is the model of Hadoop's FifoScheduler.
package fifo

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

type scheduler struct {
	cluster    *core.Cluster
	calculator *calc.Calculator
	minimum    core.Resource

	root, leaf queue
	metrics    *core.Metrics
	used       core.Resource
	numApps    int
	asking     []*core.App // those with requests, by id

	// Hadoop gives every attempt the same headroom after each turn on a node.
	// Here it is stored once, and an attempt knows the turn at which it began.
	headroom core.Resource
	turns    int
}

// New starts the scheduler.
func New(cluster *core.Cluster) (core.Scheduler, error) {
	if err := cluster.Conf.Cover(); err != nil {
		return nil, err
	}
	if err := cluster.Conf.CheckBounds("mb", 1); err != nil {
		return nil, err
	}
	cluster.SetMaximumAllocation(cluster.Conf.MaximumAllocation())
	s := &scheduler{
		cluster: cluster, calculator: cluster.Calculator(false),
		minimum: cluster.Conf.MinimumAllocation(), metrics: cluster.NewMetrics(nil),
	}
	s.root, s.leaf = queue{s, "root"}, queue{s, "root.default"}
	return s, nil
}

func (s *scheduler) QueueName(path string) string { return path }
func (s *scheduler) Place(*core.App) error        { return nil }
func (s *scheduler) Admit(*core.App) error        { return nil }

func (s *scheduler) QueueInfo(string) (core.QueueInfo, bool) {
	return core.QueueInfo{Name: "default"}, true
}

func (s *scheduler) MaximumAllocation(string) core.Resource { return s.cluster.MaximumAllocation() }

func (s *scheduler) NormalizeAM(size, maximum core.Resource) core.Resource {
	return s.calculator.Normalize(size, s.minimum, maximum, s.minimum)
}

func (s *scheduler) Move(*core.App, string) (string, error) {
	return "", java.Exception("YarnException", "FifoScheduler does not support moving apps between queues")
}

func (s *scheduler) Refresh(next *conf.Conf) error { return next.Cover() }
func (s *scheduler) Update()                       {}
func (s *scheduler) Queues() []core.Queue          { return []core.Queue{&s.root, &s.leaf} }

func (s *scheduler) AddApp(app *core.App) {
	s.numApps++
	s.metrics.SubmitApp()
	app.Accept(&s.leaf)
}

func (s *scheduler) RemoveApp(app *core.App, state core.FinalState) {
	s.numApps--
	s.leaf.SetActive(app, false)
	app.Remove(state)
}

func (s *scheduler) AddAttempt(attempt *core.Attempt) {
	attempt.Own = s.turns
	if earlier := attempt.Predecessor(); earlier != nil {
		attempt.Own = earlier.Own
	}
	attempt.Begin()
	s.metrics.SubmitAttempt()
	attempt.Added()
}

func (s *scheduler) RemoveAttempt(attempt *core.Attempt) {
	s.cluster.KillContainers(attempt)
	attempt.Stop()
}

func (s *scheduler) AddNode(node *core.Node) { s.cluster.AddNode(node) }

func (s *scheduler) RemoveNode(node *core.Node) {
	s.cluster.EmptyNode(node)
	s.cluster.RemoveNode(node)
}

func (s *scheduler) ResizeNode(node *core.Node, total core.Resource) {
	s.cluster.ResizeNode(node, total)
}

func (s *scheduler) LabelsUpdated(*core.Node) {}

// ReportUsage takes the queue for one of Capacity's as soon as the AM's partition
// has a total, which under FIFO only a resize gives it.
// Mirrors FiCaSchedulerApp.getResourceUsageReport.
func (s *scheduler) ReportUsage(attempt *core.Attempt) error {
	if s.cluster.PartitionTotal(attempt.App.AM.Label).Memory != 0 {
		return java.Exception("ClassCastException", "FifoScheduler$1 cannot be cast to AbstractCSQueue")
	}
	return nil
}

// Allocate mirrors FifoScheduler.allocate.
func (s *scheduler) Allocate(attempt *core.Attempt, allocation *core.Allocation) error {
	for i := range allocation.Asks {
		allocation.Asks[i].Size = s.NormalizeAM(allocation.Asks[i].Size, s.cluster.MaximumAllocation())
	}
	s.cluster.ReleaseContainers(allocation.Release)
	if attempt.Stopped {
		return nil
	}
	attempt.UpdateAsks(allocation.Asks)
	attempt.UpdateBlacklist(allocation.BlacklistAdd, allocation.BlacklistRemove)
	if attempt.Own.(int) != s.turns {
		attempt.SetHeadroom(s.headroom)
	}
	allocation.Containers, allocation.Headroom = attempt.PullAllocated(), attempt.Headroom()
	return nil
}

// ContainerCompleted lowers the queue's usage even for a container that was not
// live any more. Mirrors FifoScheduler.completedContainerInternal.
func (s *scheduler) ContainerCompleted(container *core.Container, ending core.Ending) {
	attempt := s.cluster.CurrentAttempt(container.ID)
	if attempt == nil {
		return
	}
	if attempt.Complete(container, ending) {
		s.metrics.AddAllocated(core.DefaultPartition, -1, container.Size())
		attempt.Used.Sub(core.DefaultPartition, container.Size())
	}
	container.Node.Release(container, false)
	s.used = s.used.Sub(container.Size())
}

// queue is a view of the scheduler's one ledger.
type queue struct {
	*scheduler
	path string
}

func (q *queue) Path() string                             { return q.path }
func (q *queue) Touch()                                   { q.metrics.Touch() }
func (q *queue) Metrics() *core.Metrics                   { return q.metrics }
func (q *queue) AddPending(core.Partition, core.Resource) {}

func (q *queue) Report(state *schedulers.QueueState) {
	state.Leaf, state.State, state.Used, state.NumApps = q == &q.leaf, "RUNNING", q.used, q.numApps
	state.Capacity, state.Maximum = q.cluster.Total, q.cluster.Total
	if state.Leaf {
		state.MaximumAllocation = schedulers.Some(q.cluster.MaximumAllocation())
	}
}
