package figure

import (
	"strconv"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Reader lists the figures of one run.
type Reader struct {
	world *state.World
	types []string
}

// NewReader reads the world of a run of s.
func NewReader(s *scenario.Scenario, world *state.World) Reader {
	return Reader{world, append([]string{"memory", "vcores"}, s.Cluster.ResourceTypes...)}
}

func (r Reader) list(figures *[]Figure, root, name string) list {
	l := list{figures: figures, prefix: root, types: r.types}
	if name != "" {
		l = l.named(name)
	}
	l.entity = l.prefix
	return l
}

// Cluster lists the figures of the whole cluster.
func (r Reader) Cluster() (figures []Figure) {
	l := r.list(&figures, "cluster", "")
	l.resource("total", r.world.Cluster.Total)
	l.number("rejected_proposals", r.world.Cluster.RejectedProposals)
	l.number("pending_proposals", int64(r.world.Cluster.PendingProposals))
	return figures
}

// Queue lists a queue's figures, or none if there is no such queue.
func (r Reader) Queue(path string) (figures []Figure) {
	q := r.world.Queue(path)
	if q == nil {
		return nil
	}
	l := r.list(&figures, "queue", path)
	l.text("state", q.State)
	l.resource("used", q.Used)
	for i := range q.Partitions {
		l.details().below("partition").index(Quote(r.world.Partitions[i])).share(&q.Partitions[i])
	}
	for _, user := range q.Users {
		ledger := l.details().below("partition").index(Quote(r.world.Partitions[user.Partition])).below("user").index(Quote(user.Name))
		ledger.resource("used", user.Used)
		ledger.resource("am_used", user.AMUsed)
	}
	if q.NumContainers.Present {
		l.count("num_containers", q.NumContainers.Value)
	} else {
		l.null("num_containers")
	}
	l.optional("am_used", q.AMUsed)
	l.limits().optional("am_limit", q.AMLimit)
	l.limits().resource("effective_capacity", q.Capacity)
	l.limits().resource("effective_maximum", q.Maximum)
	l.limits().optional("maximum_allocation", q.MaximumAllocation)
	l.optional("fair_share", q.FairShare)
	l.count("num_apps", q.NumApps)
	l.ledgers().flag("leaf", q.Leaf)

	l, m := l.below("metrics"), &q.Metrics
	l.gauges(m)
	l.count("apps_submitted", m.AppsSubmitted)
	l.count("apps_pending", m.AppsPending)
	l.count("apps_running", m.AppsRunning)
	l.count("apps_completed", m.AppsCompleted)
	l.count("apps_killed", m.AppsKilled)
	l.count("apps_failed", m.AppsFailed)
	l.preemptedContainers(m)
	return figures
}

func (l list) share(p *schedulers.PartitionState) {
	l.resource("used", p.Used)
	l.limits().resource("effective_capacity", p.Capacity)
	l.limits().resource("effective_maximum", p.Maximum)
	if p.AMLimit.Present {
		l.mayLack().resource("am_used", p.AMUsed)
	}
	l.limits().optional("am_limit", p.AMLimit)
	l.limits().optional("user_limit", p.UserLimit)
	l.limits().optional("user_am_limit", p.UserAMLimit)
	if p.Metrics.Present {
		l.mayLack().below("metrics").gauges(&p.Metrics.Value)
	} else {
		l.mayLack().null("metrics")
	}
}

func (l list) gauges(m *schedulers.QueueMetrics) {
	l.resource("allocated", m.Allocated)
	l.resource("available", m.Available)
	l.resource("pending", m.Pending)
	l.resource("reserved", m.Reserved)
	l.count("allocated_containers", m.AllocatedContainers)
	l.count("pending_containers", m.PendingContainers)
	l.count("reserved_containers", m.ReservedContainers)
}

// App lists an application's figures, but for its diagnostics and for each
// container, which Containers lists.
func (r Reader) App(name string) (figures []Figure) {
	a, l := r.world.App(name), r.list(&figures, "app", name)
	l.text("state", a.State)
	l.text("queue", a.Queue)
	l.count("attempt", int(a.Attempt))
	l.terms(a)
	l.length("containers", a.Containers.Len())
	l.length("reserved", len(a.Reserved))
	for i, reserved := range a.Reserved {
		one := l.below("reserved").index(strconv.Itoa(i))
		one.text("node", r.world.Nodes[reserved.Node].Name)
		one.sizeOf(reserved.Resource)
		one.count("priority", int(reserved.Priority))
	}
	l.resource("used", a.Used)
	l.count("pending_containers", a.PendingContainers)
	l.count("requested", a.Requested)
	l.count("received", a.Received)
	l.resource("headroom", a.Headroom)
	l.count("cluster_nodes", a.ClusterNodes)
	l.preemption(&a.Preemption)

	l = l.ledgers()
	l.flag("scheduled", a.Scheduled)
	l.count("pending_labelled", a.PendingLabelled)
	l.resource("am_charge", a.AMCharge)
	l.text("am_partition", a.AMPartition)
	return figures
}

// Diagnostics returns an application's diagnostics as a figure.
func (r Reader) Diagnostics(name string) Figure {
	var figures []Figure
	r.list(&figures, "app", name).text("diagnostics", r.world.App(name).Diagnostics)
	return figures[0]
}

// Containers lists the figures of each live container of an application.
func (r Reader) Containers(name string) (figures []Figure) {
	l := r.list(&figures, "app", name).details().below("containers")
	for i, container := range r.world.App(name).Containers.Sorted() {
		one := l.index(strconv.Itoa(i))
		one.number("id", container.ID.Sequence)
		one.text("node", r.world.Nodes[container.Node].Name)
		one.sizeOf(container.Resource)
		one.count("priority", int(container.Priority))
		one.flag("am", container.AM)
		one.origin(r.world.App(name), container)
	}
	return figures
}

// Node lists a node's figures.
func (r Reader) Node(name string) (figures []Figure) {
	n, l := r.world.Node(name), r.list(&figures, "node", name)
	l.text("state", n.State)
	l.resource("total", n.Total)
	l.resource("allocated", n.Allocated)
	l.resource("available", n.Available)
	l.count("num_containers", n.NumContainers)
	if holder := r.world.Submitted(n.ReservedFor); holder != nil {
		l.text("reserved_for", holder.Name)
	} else {
		l.null("reserved_for")
	}
	l.ledgers().flag("scheduled", n.Scheduled)
	return figures
}
