package capacity

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// lifetimes is QueueAppLifetimeAndLimitSettings.
type lifetimes struct {
	core.Lifetimes
	defaultIsSet bool // here or above
}

func (q *queue) readLifetimes() {
	if !q.s.has(release.QueueLifetimes) {
		return
	}
	var own lifetimes
	own.Default = q.own().Long("default-application-lifetime", -1)
	own.Maximum = q.own().Long("maximum-application-lifetime", -1)
	own.defaultIsSet = own.Default >= 0
	if q.parent != nil {
		own.inherit(q.parent.lifetimes)
	}
	if q.parent != nil || !q.s.has(release.RootLifetimesUnchecked) {
		own.settle()
	}
	q.lifetimes = own
}

// inherit takes the lesser of the parent's default and the maximum even where
// that is none, so a default reaches only the queues that have a maximum too.
func (l *lifetimes) inherit(parent lifetimes) {
	if l.Maximum < 0 {
		l.Maximum = parent.Maximum
	}
	if l.Default < 0 && parent.defaultIsSet {
		l.Default = min(parent.Default, l.Maximum)
	}
	l.defaultIsSet = l.defaultIsSet || parent.defaultIsSet
}

func (l *lifetimes) settle() {
	if l.Maximum > 0 && l.Default > l.Maximum {
		java.Throw("YarnRuntimeException", "Default lifetime %d can't exceed maximum lifetime %d", l.Default, l.Maximum)
	}
	if l.Default <= 0 {
		l.Default = l.Maximum
	}
}

// Lifetimes implements core.Limiting.
func (s *scheduler) Lifetimes(name string) core.Lifetimes {
	q := s.find(name)
	if q == nil || q.leaf == nil {
		return core.Lifetimes{}
	}
	return q.lifetimes.Lifetimes
}

// Prioritize changes the current attempt's priority, but not the one that the
// scheduler admitted the application with. So a change back to that does
// nothing, and the next attempt has it again.
// Mirrors updateApplicationPriority of CapacityScheduler and LeafQueue.
func (s *scheduler) Prioritize(app *core.App, asked int32) (int32, error) {
	granted, err := s.priorityFor(app, app.User, &asked)
	if !app.Admitted.Present {
		app.Admitted = schedulers.Some(app.Priority)
	}
	if err != nil || granted == app.Admitted.Value {
		return granted, err
	}
	app.StoredPriority = schedulers.Some(granted)
	q := s.find(app.QueueName)
	if q == nil || q.leaf == nil {
		java.Throw("NullPointerException", "application %s is in no leaf named %s", app.ID, app.QueueName)
	}
	a, order := own(app.Attempt), &q.leaf.active
	if !order.remove(a) {
		order = &q.leaf.waiting
		order.remove(a)
	}
	app.Priority = granted
	order.add(a)
	return granted, nil
}

// QueuePercent mirrors FiCaSchedulerApp.getResourceUsageReport.
func (s *scheduler) QueuePercent(shared *core.Attempt) float32 {
	a := own(shared)
	q, total := a.leaf().queue, s.cluster.PartitionTotal(a.amPartition)
	plain := a.PercentOf(s.calc, q.in(core.DefaultPartition).capacity)
	if !s.cluster.Divides(s.calc, total) {
		return plain
	}
	share := q.in(a.amPartition)
	if s.has(release.EffectiveResources) {
		if share.guarantee == (resource{}) {
			return 0
		}
		return s.calc.Divide(total, a.Used.Sum(), share.guarantee) * 100
	}
	if share.absCapacity == 0 {
		return 0
	}
	percent := s.calc.Divide(total, a.Used.Sum(), calc.Multiply(total, float64(share.absCapacity))) * 100
	if math.IsNaN(float64(percent)) || math.IsInf(float64(percent), 0) {
		return plain
	}
	return percent
}
