package state

import (
	"hash/fnv"
	"math/bits"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Settle ends a step: it empties Changed and returns a digest of all that a
// check can read. The digest is a sum over entities, so it depends on the state
// alone, and not on how a target chose to report it.
func (w *World) Settle() uint64 {
	w.rehash(w.Changed)
	w.SettleUnhashed()
	return uint64(mixer(w.digest).number(int64(w.Now)).resource(w.Cluster.Total).
		number(w.Cluster.RejectedProposals).number(int64(w.Cluster.PendingProposals)))
}

// SettleUnhashed is Settle for a run that needs no digest. Rehash must come before the next that is read.
func (w *World) SettleUnhashed() {
	for _, queue := range w.Changed.Queues {
		if queue.changed = false; queue.Removed { // Rehash will not find it
			w.setHash(&queue.entity, 0)
		}
	}
	for _, app := range w.Changed.Apps {
		app.changed = false
	}
	for _, node := range w.Changed.Nodes {
		node.changed, node.lastEnded, node.lastReported = false, 0, 0
	}
	w.stops = stops{w.stops.ended[:0], w.stops.reported[:0]}
	w.Changed = Changed{w.Changed.Queues[:0], w.Changed.Apps[:0], w.Changed.Nodes[:0]}
}

// Rehash brings the digest up to date, between steps.
func (w *World) Rehash() { w.rehash(Changed{w.Queues, w.Apps, w.Nodes}) }

func (w *World) rehash(entities Changed) {
	for _, queue := range entities.Queues {
		w.setHash(&queue.entity, hashQueue(queue))
	}
	for _, app := range entities.Apps {
		w.setHash(&app.entity, w.hashApp(app))
	}
	for _, node := range entities.Nodes {
		w.setHash(&node.entity, w.hashNode(node))
	}
}

// Standing returns a digest of the last step's state without the count of
// rejected proposals, which may rise at every offer while nothing else moves.
func (w *World) Standing() uint64 {
	return uint64(mixer(w.digest).resource(w.Cluster.Total).count(w.Cluster.PendingProposals))
}

func (w *World) setHash(e *entity, hash mixer) {
	w.digest += uint64(hash) - e.hash
	e.hash = uint64(hash)
}

// mixer folds values into 64 bits, the same in every process.
type mixer uint64

func (m mixer) number(n int64) mixer {
	high, low := bits.Mul64(uint64(m)^uint64(n)^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	return mixer(high ^ low)
}

func (m mixer) count(n int) mixer { return m.number(int64(n)) }

func (m mixer) flag(set bool) mixer {
	if set {
		return m.number(1)
	}
	return m.number(0)
}

func (m mixer) text(s string) mixer { return m.number(hashText(s)) }

func hashText(s string) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(s)) // a hash never fails to write
	return int64(hash.Sum64())
}

// lastText keeps the hash of a long text, which the next application often shares.
type lastText struct {
	text string
	hash int64
}

func (l *lastText) hashOf(s string) int64 {
	if s == "" {
		return hashText(s)
	}
	if s != l.text {
		*l = lastText{s, hashText(s)}
	}
	return l.hash
}

func (m mixer) name(e *entity) mixer { return m.number(int64(e.nameHash)) }

func (m mixer) resource(r schedulers.Resource) mixer {
	m = m.number(r.Memory).number(r.VCores)
	for i := 2; i < r.Len(); i++ {
		m = m.count(i).number(r.Amount(i))
	}
	return m
}

func (m mixer) optional(r schedulers.Optional[schedulers.Resource]) mixer {
	return m.flag(r.Present).resource(r.Value)
}

func hashName(kind, name string) uint64 { return uint64(mixer(0).text(kind).text(name)) }

func hashContainer(app *App, node *Node, c *schedulers.Container) uint64 {
	return uint64(mixer(app.nameHash).name(&node.entity).number(c.ID.Sequence).
		resource(c.Resource).number(int64(c.Priority)).flag(c.AM).number(int64(c.ID.Attempt)).number(c.RequestID.Value))
}

func hashQueue(q *Queue) mixer {
	if q.Removed {
		return 0
	}
	m := mixer(q.nameHash).text(q.State).resource(q.Used).
		flag(q.NumContainers.Present).count(q.NumContainers.Value).
		optional(q.AMUsed).optional(q.AMLimit).optional(q.FairShare).count(q.NumApps)
	m = m.resource(q.Capacity).resource(q.Maximum).optional(q.MaximumAllocation)
	for i := range q.Partitions {
		p := &q.Partitions[i]
		m = m.resource(p.Used).resource(p.AMUsed).resource(p.Capacity).resource(p.Maximum).
			optional(p.AMLimit).optional(p.UserLimit).optional(p.UserAMLimit).metrics(&p.Metrics.Value)
	}
	for i := range q.Users {
		user := &q.Users[i]
		m = m.text(user.Name).count(user.Partition).resource(user.Used).resource(user.AMUsed)
	}
	return m.metrics(&q.Metrics)
}

func (m mixer) metrics(metrics *schedulers.QueueMetrics) mixer {
	return m.resource(metrics.Allocated).resource(metrics.Available).resource(metrics.Pending).resource(metrics.Reserved).
		count(metrics.AllocatedContainers).count(metrics.PendingContainers).count(metrics.ReservedContainers).
		count(metrics.AppsSubmitted).count(metrics.AppsPending).count(metrics.AppsRunning).
		count(metrics.AppsCompleted).count(metrics.AppsKilled).count(metrics.AppsFailed).count(metrics.PreemptedContainers.Value)
}

func (w *World) hashApp(a *App) mixer {
	m := mixer(a.nameHash).text(a.State).text(a.Queue).number(int64(a.Attempt)).number(w.diagnostics.hashOf(a.Diagnostics)).
		number(int64(a.Priority.Value)).number(int64(a.Expiry.Value)).
		resource(a.Used).count(a.PendingContainers).
		count(a.Requested).count(a.Received).resource(a.Headroom).count(a.ClusterNodes)
	m = m.count(a.Preemption.Preempted).count(len(a.Preemption.Marked))
	for _, id := range slices.Concat(a.Preemption.Marked, a.Preemption.Killable) {
		m = m.number(id.Sequence)
	}
	for _, reserved := range a.Reserved {
		m = m.name(&w.Nodes[reserved.Node].entity).resource(reserved.Resource).number(int64(reserved.Priority))
	}
	return m
}

func (w *World) hashNode(n *Node) mixer {
	if n.hashStart == 0 {
		n.hashStart = mixer(n.nameHash).text(n.State).resource(n.Total)
	}
	m := n.hashStart.resource(n.Allocated).resource(n.Available).count(n.NumContainers)
	if app := w.Submitted(n.ReservedFor); app != nil {
		m = m.name(&app.entity)
	}
	return m
}
