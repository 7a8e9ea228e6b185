package rm

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// queueObserver finds the queues that differ from when it last read them.
type queueObserver struct {
	// In the scheduler's order.
	last    []schedulers.QueueState
	metrics []*core.Metrics

	total, largest core.Resource // of the cluster; any queue's figures may follow them
	scratch        schedulers.QueueState
}

// staysInItsQueues reports whether a call changes no queues but those that core.Touched names.
func staysInItsQueues(call schedulers.Call) bool {
	switch call.(type) {
	case *schedulers.NodeHeartbeat, *schedulers.Allocate, *schedulers.Expire, *schedulers.Update,
		*schedulers.Submit, *schedulers.RegisterAM, *schedulers.FinishAM, *schedulers.Kill, *schedulers.ReportUsage:
		return true
	}
	return false
}

func (o *queueObserver) observe(c *core.Cluster, changes *schedulers.Changes) {
	queues, largest := c.Scheduler.Queues(), c.MaximumAllocation()
	all := c.Touched.AllQueues || len(queues) != len(o.last) || c.Total != o.total || largest != o.largest
	if o.total, o.largest = c.Total, largest; all {
		o.follow(queues, changes)
	}
	for _, app := range c.Touched.Apps {
		if app.Queue != nil {
			app.Queue.Touch()
		}
	}
	if !all && !o.metrics[0].Touched { // root's
		return
	}
	for i, metrics := range o.metrics {
		if all || metrics.Touched {
			o.read(queues[i], &o.last[i], changes)
		}
	}
	for _, metrics := range o.metrics { // only now, since FIFO's two queues share theirs
		metrics.Touched = false
	}
}

func (o *queueObserver) read(queue core.Queue, last *schedulers.QueueState, changes *schedulers.Changes) {
	next := &o.scratch
	report(queue, next)
	if !next.Equal(last) {
		partitions, users := last.Partitions, last.Users
		*last = *next
		last.Partitions, last.Users = unlessEqual(partitions, next.Partitions), unlessEqual(users, next.Users)
		changes.Queues = append(changes.Queues, *last)
	}
}

// unlessEqual returns a copy of next, or the last list if that will do.
func unlessEqual[T comparable](last, next []T) []T {
	if slices.Equal(last, next) {
		return last
	}
	return append([]T(nil), next...)
}

// report overwrites state, and reuses its lists.
func report(queue core.Queue, state *schedulers.QueueState) {
	*state = schedulers.QueueState{Path: queue.Path(), Metrics: queue.Metrics().Gauges(), Partitions: state.Partitions[:0], Users: state.Users[:0]}
	queue.Report(state)
}

// follow takes over the scheduler's list. If its paths differ, it reports the
// queues that are gone, and has all others reported anew.
func (o *queueObserver) follow(queues []core.Queue, changes *schedulers.Changes) {
	o.metrics = o.metrics[:0]
	for _, queue := range queues {
		o.metrics = append(o.metrics, queue.Metrics())
	}
	if slices.EqualFunc(queues, o.last, func(q core.Queue, s schedulers.QueueState) bool { return q.Path() == s.Path }) {
		return
	}
	if len(o.last) > 0 {
		kept := make(map[string]bool, len(queues))
		for _, queue := range queues {
			kept[queue.Path()] = true
		}
		for i := range o.last {
			if path := o.last[i].Path; !kept[path] {
				changes.RemovedQueues = append(changes.RemovedQueues, path)
			}
		}
	}
	o.last = make([]schedulers.QueueState, len(queues))
}
