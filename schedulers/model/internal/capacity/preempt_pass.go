package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/capacity/internal/ideal"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// pass is one turn of the preemption monitor.
type pass struct {
	*preempter

	partitions []core.Partition // in Hadoop's order
	leaves     []*queue         // likewise
	snapshots  map[*queue][]*snapshot
	origins    map[*ideal.Queue]*snapshot

	// underserved lists by partition the leaves that could use more, as they were found.
	underserved [][]*snapshot

	allowed resource // what may still be chosen
	chosen  victims
	current *victims // those of the selector at work

	asReserved map[*core.Container]bool // chosen by the record of their reservation, which no kill ends
}

// snapshot is a queue's share of a partition at the start of a pass.
type snapshot struct {
	ideal.Queue
	of        *queue
	partition core.Partition

	owed        resource // actuallyToBePreempted
	underserved bool

	// For preemption within the queue.
	rivals []*rival
	users  map[string]*rivalUser
}

func (p *preempter) newPass() *pass {
	s := p.s
	x := &pass{
		preempter: p, snapshots: map[*queue][]*snapshot{}, origins: map[*ideal.Queue]*snapshot{},
		asReserved:  map[*core.Container]bool{},
		underserved: make([][]*snapshot, len(s.cluster.Partitions)),
		allowed:     calc.Multiply(s.cluster.Total, float64(p.perRound)),
	}
	var labels []string
	for _, label := range s.cluster.Partitions[1:] {
		labels = append(labels, label.Name)
	}
	for _, name := range java.HashOrder(append(java.HashOrder(labels), "")) {
		x.partitions = append(x.partitions, s.cluster.Partition(name))
		x.copyQueue(s.root, s.cluster.Partition(name))
	}
	x.leaves = leavesInHashOrder(s.root)
	return x
}

// copyQueue mirrors ProportionalCapacityPreemptionPolicy.cloneQueues.
func (x *pass) copyQueue(q *queue, p core.Partition) *snapshot {
	cluster, share := x.s.cluster, q.in(p)
	if x.s.directory[q.id()] != q {
		panic(conf.Unsupported("preemption among queues that share the name %s, in Hadoop %s", q.name, cluster.Release))
	}
	t := &snapshot{of: q, partition: p, Queue: ideal.Queue{
		Used: share.used, Killable: share.killable.total, Guarantee: share.guarantee, Maximum: share.maximum,
		AbsCapacity: share.absCapacity, Protected: q.protected,
	}}
	effective := x.s.has(release.EffectiveResources)
	if t.Guarantee == (resource{}) || !effective {
		t.Guarantee = calc.Multiply(cluster.PartitionTotal(p), float64(share.absCapacity))
	}
	if t.Maximum == (resource{}) || !effective {
		if t.Maximum = cluster.PartitionTotal(p); cluster.Partitions[p].Exclusive {
			t.Maximum = calc.Multiply(t.Maximum, float64(share.absMaxCapacity))
		}
	}
	if q.leaf != nil {
		t.Pending, t.Unreserved = q.leaf.pendingWithinLimits(p, false), q.leaf.pendingWithinLimits(p, true)
	}
	for _, child := range q.children {
		below := x.copyQueue(child, p)
		if q.ordering == byPriority {
			below.Priority = child.priority
		}
		t.Children = append(t.Children, &below.Queue)
		t.Pending, t.Unreserved = t.Pending.Add(below.Pending), t.Unreserved.Add(below.Unreserved)
	}
	if x.snapshots[q] == nil {
		x.snapshots[q] = make([]*snapshot, len(cluster.Partitions))
	}
	x.snapshots[q][p], x.origins[&t.Queue] = t, t
	return t
}

// pendingWithinLimits is what the active applications wait for and their users may have.
// Mirrors AbstractLeafQueue.getTotalPendingResourcesConsideringUserLimit.
func (l *leaf) pendingWithinLimits(p core.Partition, lessReserved bool) (sum resource) {
	rooms := map[*member]resource{}
	for _, a := range l.active.attempts {
		m := l.memberOf(a)
		room, known := rooms[m]
		if !known {
			m.mustBeKnown()
			used := m.enrol().used.Get(p)
			room = calc.ComponentMax(m.limit(p, respectLabels).Sub(used), resource{})
		}
		pending := a.Pending.Get(p)
		if lessReserved {
			pending = pending.Sub(a.Reserved.Get(p))
		}
		pending = calc.ComponentMin(room, calc.ComponentMax(pending, resource{}))
		sum, rooms[m] = sum.Add(pending), room.Sub(pending)
	}
	return sum
}

// mustBeKnown throws for a user whom the queue has dropped, unless the release adds them again.
func (m *member) mustBeKnown() {
	if m.user == nil && !m.leaf.s.has(release.PreemptionAddsUser) {
		java.Throw("NullPointerException", "%s has no user %s", m.leaf.path, m.name)
	}
}

// leavesInHashOrder mirrors ProportionalCapacityPreemptionPolicy.getLeafQueueNames.
func leavesInHashOrder(q *queue) []*queue {
	if q.leaf != nil || q.managed && len(q.children) == 0 && q.s.has(release.EmptyManagedParentIsLeaf) {
		return []*queue{q}
	}
	var set java.HashMap[*queue, *queue]
	for _, child := range q.children {
		for _, l := range leavesInHashOrder(child) {
			set.Put(l, java.StringHash(l.id()), l)
		}
	}
	return set.Values()
}

// reckon works out what each leaf owes.
// Mirrors PreemptableResourceCalculator.computeIdealAllocation.
func (x *pass) reckon(countsReserved, balances bool) {
	s := x.s
	division := ideal.Division{
		Calculator: s.calc, Allowed: x.allowed, CountsReserved: countsReserved, Balances: balances,
		FillsGaps: s.has(release.PreemptionDividesUnguaranteed), Underserved: x.noteUnderserved,
	}
	for _, p := range x.partitions {
		division.Divide(&x.snapshots[s.root][p].Queue, s.cluster.PartitionTotal(p))
	}
	for _, q := range x.leaves {
		for _, t := range x.snapshots[q] {
			switch {
			case q.protected, s.compare(t.Used, calc.Multiply(t.Guarantee, 1+x.deadZone)) <= 0:
				t.owed = resource{}
			case !countsReserved && s.positive(t.Excess):
				t.owed = s.calc.MultiplyUp(t.Excess, x.naturalTermination, resource{Memory: 1, VCores: 1})
			default:
				t.owed = t.Excess
			}
		}
	}
}

func (x *pass) noteUnderserved(q *ideal.Queue) {
	if t := x.origins[q]; !t.underserved && t.of.leaf != nil {
		t.underserved, x.underserved[t.partition] = true, append(x.underserved[t.partition], t)
	}
}

// creditChosen lowers the debts by what earlier selectors have chosen. A debt
// that is no larger than a container stays as it is.
// Mirrors CapacitySchedulerPreemptionUtils.deductPreemptableResourcesBasedSelectedCandidates.
func (x *pass) creditChosen() {
	for c := range x.chosen.all {
		p := c.Node.Partition
		t, total := x.snapshotOf(queueOf(c), p), x.s.cluster.PartitionTotal(p)
		credit := func(owed *resource) {
			if x.s.calc.Compare(total, *owed, c.Size()) > 0 {
				*owed = owed.Sub(c.Size())
			}
		}
		credit(&t.owed)
		t.owed = x.s.calc.Max(total, t.owed, resource{})
		for _, r := range t.rivals {
			credit(&r.owed)
		}
	}
}

// snapshotOf throws for a queue that has gone since it was given a container.
func (x *pass) snapshotOf(q *queue, p core.Partition) *snapshot {
	if x.snapshots[q] == nil {
		java.Throw("YarnRuntimeException", "cannot find TempQueuePerPartition for queueName=%s", q.path)
	}
	return x.snapshots[q][p]
}

// queueOf goes by the last name that the container's queue had when it was made.
// If that was ambiguous, it gives a queue outside the tree.
// Mirrors the use of normalizeQueueName in FiCaSchedulerApp.allocate.
func queueOf(c *core.Container) *queue {
	q := c.Attempt.Queue.(*queue)
	if c.Misfiled {
		return &queue{s: q.s, name: q.name, path: q.name}
	}
	return q
}
