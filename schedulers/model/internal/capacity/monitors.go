package capacity

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const (
	policiesKey      = "yarn.resourcemanager.scheduler.monitor.policies"
	managerPackage   = "org.apache.hadoop.yarn.server.resourcemanager."
	preemptionPolicy = managerPackage + "monitor.capacity.ProportionalCapacityPreemptionPolicy"
)

// editPolicy is SchedulingEditPolicy.
type editPolicy interface {
	interval() int64 // in milliseconds
	edit()
}

// editPolicies makes the policies that the model has, by class name.
var editPolicies = map[string]func(*scheduler) editPolicy{
	keys.QueueManagementMonitor: newManagement,
	keys.QueueExpiryMonitor:     newExpiry,
}

// monitor is SchedulingMonitor.
type monitor struct {
	class       string
	policy      editPolicy
	due, period int64
}

// monitoring is SchedulingMonitorManager.
type monitoring struct {
	monitors []*monitor // in the order in which they were last scheduled
	posted   []func()   // the events of a pass, which wait until it is over

	monitorsStarted bool
}

// monitorClasses lists the policies that a configuration runs.
func monitorClasses(c *conf.Conf) []string {
	if !c.Bool(keys.Monitors, false) {
		return nil
	}
	if _, set := c.Lookup(policiesKey); !set {
		return []string{preemptionPolicy}
	}
	return java.HashOrder(c.List(policiesKey))
}

func coverMonitors(c *conf.Conf, r release.Release) error {
	for _, class := range monitorClasses(c) {
		if !r.Has(release.MonitorsModelled) {
			return conf.Unsupported("preemption and other scheduling monitors in Hadoop %s", r)
		}
		if editPolicies[class] == nil {
			return conf.Unsupported("the scheduling monitor %s", class)
		}
	}
	return nil
}

// updateMonitors starts and stops monitors, at the start and after a refresh.
// Mirrors SchedulingMonitorManager.updateSchedulingMonitors.
func (s *scheduler) updateMonitors() {
	s.readLaziness()
	if s.monitorsStarted && !s.has(release.MonitorsFollowRefresh) {
		return
	}
	s.monitorsStarted = true
	classes := monitorClasses(s.conf)
	if len(classes) == 0 && s.conf.Bool(keys.Monitors, false) {
		return
	}
	if running, ok := s.policy(preemptionPolicy).(*preempter); ok && !slices.Contains(classes, preemptionPolicy) {
		running.stop()
	}
	s.monitors = slices.DeleteFunc(s.monitors, func(m *monitor) bool { return !slices.Contains(classes, m.class) })
	for _, class := range classes {
		if s.policy(class) == nil {
			s.startMonitor(&monitor{class: class, policy: editPolicies[class](s)})
		}
	}
}

func (s *scheduler) startMonitor(m *monitor) {
	if m.due, m.period = s.cluster.Now, m.policy.interval(); m.period <= 0 {
		panic(conf.Unsupported("a monitoring interval of %d ms", m.period))
	}
	removeOnce(&s.monitors, m)
	s.monitors = append(s.monitors, m)
}

// policy returns the running policy of a class, or nil.
func (s *scheduler) policy(class string) editPolicy {
	for _, m := range s.monitors {
		if m.class == class {
			return m.policy
		}
	}
	return nil
}

// Update runs the monitors that are due, the earliest first. One that has
// missed several turns runs once.
func (s *scheduler) Update() {
	for now := s.cluster.Now; len(s.monitors) > 0; {
		m := slices.MinFunc(s.monitors, func(a, b *monitor) int { return cmp.Compare(a.due, b.due) })
		if m.due > now {
			break
		}
		if m.period != m.policy.interval() {
			s.startMonitor(m)
			continue
		}
		m.due = now + m.period - (now-m.due)%m.period
		s.cluster.Touched.AllQueues = true
		_ = java.Try(m.policy.edit) // its thread logs an exception and goes on
	}
	s.handlePosted()
}

// post keeps an event of a monitor until all that are due have run.
func (m *monitoring) post(event func()) { m.posted = append(m.posted, event) }

func (m *monitoring) handlePosted() {
	for _, event := range m.posted {
		if thrown := java.Try(event); thrown != nil {
			panic(&schedulers.Crash{Message: thrown.Error()})
		}
	}
	m.posted = nil
}
