package capacity

import (
	"cmp"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// proposal is ResourceCommitRequest: one container to allocate or to reserve.
type proposal struct {
	request
	size     resource // as asked now; a reservation keeps the size that it was made with
	locality core.Locality
	reserves bool
	traded   *core.Container   // a reservation to give up for it, or nil
	kills    []*core.Container // the killable ones whose room it takes

	onlyReleases bool // nothing is left of it but to give up traded

	// These can change before an asynchronous commit.
	partition, label core.Partition // the node's, and the request's
	made             int64
	former           *core.Node // the node as it was left, if it has been removed since
}

// submit commits the current proposal or adds it to the backlog, and reports
// false if it is rejected. Mirrors CapacityScheduler.submitResourceCommitRequest.
func (s *scheduler) submit() bool {
	p := &s.proposal
	if !p.node.Scheduled { // from an old list of nodes
		p.node = s.cluster.Nodes[p.node.ID]
		if p.onlyReleases = !p.node.Scheduled; p.onlyReleases && p.traded == nil {
			return true
		}
	}
	p.partition, p.label, p.made = p.node.Partition, p.key.Partition, s.cluster.Now
	if !s.holds {
		return p.commit()
	}
	p.countUnconfirmed(1)
	s.backlog = append(s.backlog, *p)
	return true
}

// commit applies the proposal, or counts it as rejected.
// Mirrors CapacityScheduler.tryCommit.
func (p *proposal) commit() bool {
	s := p.leaf.s
	if p.onlyReleases {
		p.release()
		return true
	}
	accepted := p.fitsNode() && (p.reservation != nil || p.fitsLimits()) && p.key.Count(core.Anywhere) > 0
	if s.multi != nil && p.reservation == nil {
		if s.multi.blocked, s.multi.blocker = nil, p.node; !accepted {
			s.multi.blocked = p.attempt
		}
	}
	if !accepted {
		s.cluster.RejectedProposals++
		p.node.Turn.Rejected = p.attempt.Attempt
		return false
	}
	p.apply()
	return true
}

// fitsNode mirrors FiCaSchedulerApp.accept.
func (p *proposal) fitsNode() bool {
	s, node := p.leaf.s, cmp.Or(p.former, p.node)
	switch {
	case p.node.State != core.NodeRunning && s.has(release.OnlyRunningNodesCommit), node.Reserved != p.reservation:
		return false
	case p.reserves:
		return true
	case p.traded != nil && p.traded.Node.Reserved != p.traded:
		return false
	}
	freed, valid := p.freesRoom()
	return valid && p.key.CanAllocate(p.locality, node) && s.calc.FitsIn(p.size, node.Available.Add(freed))
}

// fitsLimits tests the queues' maximums in every resource, where the offer may
// have gone by dominant share: the two disagree in YARN-11082.
// Mirrors accept of LeafQueue and AbstractCSQueue.
func (p *proposal) fitsLimits() bool {
	l, partition, o := p.leaf, p.partition, p.offer
	if partition != p.node.Partition {
		o.node = &core.Node{Partition: partition}
	}
	freed, _ := p.freesRoom()
	if p.traded != nil {
		freed = freed.Add(p.traded.Size())
	}
	if !l.setHeadroom(p.attempt, resource{}) {
		return false
	}
	if member := l.memberOf(p.attempt); l.s.less(member.limit(partition, p.mode), member.user.used.Get(partition).Sub(freed)) {
		return false
	}
	for q, growth := l.queue, p.size.Sub(freed); q != nil; q = q.parent {
		if !l.s.calc.FitsIn(q.in(partition).used.Add(growth), q.ceiling(o)) {
			return false
		}
	}
	return true
}

// apply mirrors apply of FiCaSchedulerApp and of the queues.
func (p *proposal) apply() {
	a, l, c := p.attempt, p.leaf, p.reservation
	if c == nil {
		c = a.NewContainer(a.NextSequence(), p.key, p.node, p.size)
		c.Misfiled = l.s.has(release.QueuesByPath) && a.leaf().countNamesakes() != 1
	}
	if !p.reserves || p.reservation == nil && l.s.has(release.TradesLabelledReservations) {
		c.Label = p.label
	}
	if !p.reserves || p.reservation == nil {
		c.Created = p.made
	}
	if p.reserves {
		a.reserve(c)
	} else {
		a.allocate(c, p.locality, p.size)
	}
	if p.former != nil || p.partition != p.node.Partition {
		p.chargeAsProposed(c)
	}
	p.kill()
	if p.traded != nil {
		l.complete(a, p.traded, core.Unreserved)
	}
	if p.reservation == nil {
		l.charge(a, p.partition, p.size, 1)
		l.noteBorrowed(c, 1)
		l.active.markStale(a)
	}
}

// chargeAsProposed moves a container's cost to the partition and the
// SchedulerNode of its proposal, which are no longer the node's.
func (p *proposal) chargeAsProposed(c *core.Container) {
	if p.reserves {
		if p.former != nil {
			panic(conf.Unsupported("a reservation that is committed after its node has left and come back"))
		}
		return
	}
	p.attempt.Used.Sub(p.node.Partition, p.size)
	p.attempt.Used.Add(p.partition, p.size)
	if p.former != nil {
		p.node.Release(c, true)
		p.former.Available = p.former.Available.Sub(p.size)
	}
}

// release gives up whatever the request has reserved on that node by now. Hadoop's
// record of a reservation stays reserved even once it has been served.
func (p *proposal) release() {
	p.leaf.complete(p.attempt, p.traded.AsReservation(), core.Unreserved)
}

// allocate makes a new or reserved container live, at that cost to the attempt.
func (a *attempt) allocate(c *core.Container, locality core.Locality, cost resource) {
	if c.State == core.Reserved {
		a.unreserve(c)
	}
	a.Allocate(locality, c)
	a.Used.Add(c.Node.Partition, cost)
	c.Node.Allocate(c)
}
