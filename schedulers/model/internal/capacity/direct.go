package capacity

import "github.com/hcl-test/hcl-test/schedulers/model/internal/core"

// This file serves a heartbeat in releases from before proposals, where the
// leaf allocates at once and limits are tested with the request added.

// assignDirectly mirrors CapacityScheduler.allocateContainersToNode of 2.7.2.
func (s *scheduler) assignDirectly(node *core.Node) {
	if node.Reserved != nil {
		s.serveReservationDirectly(node)
	}
	if node.Reserved != nil || s.calc.AvailableContainers(node.Available, s.minimum) <= 0 {
		return
	}
	for {
		own := limits{limit: s.cluster.PartitionTotal(core.DefaultPartition)}
		if s.root.assign(node, &own) != free || s.proposal.locality == core.OffSwitch {
			return
		}
	}
}

// serveReservationDirectly mirrors LeafQueue.assignReservedContainer.
func (s *scheduler) serveReservationDirectly(node *core.Node) {
	reservation := node.Reserved
	a := own(s.cluster.CurrentAttempt(reservation.ID))
	r := request{attempt: a, leaf: a.leaf(), key: reservation.Key, offer: offer{node: node}, reservation: reservation}
	switch {
	case !r.leaf.in(node.Partition).accessible:
	case r.key.Count(core.Anywhere) == 0:
		s.ContainerCompleted(reservation, core.Unreserved)
	default:
		r.assignByLocality(&limits{})
	}
}

// assign returns free if something at or below the queue took the node.
// Mirrors ParentQueue.assignContainers.
func (q *queue) assign(node *core.Node, own *limits) hold {
	s := q.s
	switch {
	case !q.in(node.Partition).accessible:
		return labelAccess
	case q.leaf != nil:
		return q.leaf.assign(node, own)
	case node.Reserved != nil || s.compare(node.Available, s.minimum) < 0:
		return nodeFull
	case !q.hasRoomFor(s.minimum, node.Partition, own, q.reservedByMetrics()):
		return queueLimit
	}
	for child := range q.byUsage.All {
		if child.assign(node, child.limitTo(q.limitOf(child, core.DefaultPartition, own))) == free {
			q.byUsage.reinsert(child)
			return free
		}
	}
	return noTaker
}

// hasRoomFor notes how much must be unreserved, if there is room only so.
// Mirrors AbstractCSQueue.canAssignToThisQueue.
func (q *queue) hasRoomFor(size resource, p core.Partition, own *limits, reserved resource) bool {
	s, share := q.s, q.in(p)
	limit, grown := share.maximum, share.used.Add(size)
	if p == core.DefaultPartition {
		limit = s.lesser(limit, own.limit)
	}
	if s.compare(grown, limit) <= 0 {
		return true
	}
	if q.tradesIn(p) && s.positive(reserved) && s.compare(grown.Sub(reserved), limit) < 0 {
		own.excess = grown.Sub(limit)
		return true
	}
	return false
}

// assign mirrors LeafQueue.assignContainers.
func (l *leaf) assign(node *core.Node, own *limits) hold {
	l.setOfferedLimit(own.limit)
	for _, a := range l.active.attempts {
		if a.Avoids(node) {
			continue
		}
		for _, key := range a.Keys {
			r := request{attempt: a, leaf: l, key: key, offer: offer{node: node}}
			why := r.assign(own)
			if why == free || why == queueLimit {
				return why
			}
			if !why.skipsPriority() {
				break
			}
		}
	}
	return noTaker
}

func (r *request) assign(own *limits) hold {
	if why := r.checkLimits(own); why != free {
		return why
	}
	r.key.Opportunities++
	why := r.assignByLocality(own)
	if why.skipsPriority() {
		r.key.Opportunities--
	} else if made := &r.leaf.s.proposal; why == free {
		r.leaf.charge(r.attempt, r.node.Partition, made.size, 1)
		r.restartDelays(made.locality)
	}
	return why
}

// checkLimits tests the queue in the node's partition, but the user in the
// request's, and both before the labels are matched.
func (r *request) checkLimits(own *limits) hold {
	a, l, ask := r.attempt, r.leaf, r.key.Any()
	if ask == nil || ask.Count <= 0 {
		return nothingAsked
	}
	if !l.keepsLooking && !r.wantsAnother(ask.Size) {
		return reservedInFull
	}
	l.setHeadroom(a, ask.Size)
	reserved := a.Reserved.Sum()
	if !l.hasRoomFor(ask.Size, r.node.Partition, own, reserved) {
		return queueLimit
	}
	excess, allowed := l.excessOf(a.source.user, ask.Label, l.userLimitFor(ask.Size, ask.Label), reserved, l.keepsLooking)
	if !allowed {
		return userLimit
	}
	own.excess = l.s.greater(own.excess, excess)
	return free
}

// assignByLocality mirrors LeafQueue.assignContainersOnNode.
func (r *request) assignByLocality(own *limits) hold {
	if rack := r.key.At(r.node.Rack); rack != nil {
		host := r.key.At(r.node.Host)
		if rack.Count > 0 && host != nil && host.Count > 0 && r.place(host, core.NodeLocal, own) == free {
			return free
		}
		if !rack.Relax {
			return strictLocality
		}
		if rack.Count > 0 && r.settlesForRack() && r.place(rack, core.RackLocal, own) == free {
			return free
		}
	}
	switch anywhere := r.key.Any(); {
	case !anywhere.Relax:
		return strictLocality
	case !r.settlesForAnyNode():
		return localityDelay
	default:
		return r.place(anywhere, core.OffSwitch, own)
	}
}

// place allocates or reserves a container. It spends an id even if it then
// does neither. Mirrors LeafQueue.assignContainer.
func (r *request) place(ask *core.Ask, locality core.Locality, own *limits) hold {
	s, a, node, size, c := r.leaf.s, r.attempt, r.node, ask.Size, r.reservation
	if ask.Label != node.Partition {
		if c != nil {
			a.unreserve(c) // and the queue is never refunded
		}
		return labelAccess
	}
	if s.compare(size, node.Total) > 0 {
		return nodeTooSmall
	}
	var sequence int64
	if c == nil {
		sequence = a.NextSequence()
	}
	reserves := s.calc.AvailableContainers(node.Available, size) <= 0
	traded, why := r.makeWay(size, reserves, s.positive(own.excess), own.excess)
	if why != free {
		return why
	}
	if traded != nil {
		r.leaf.complete(a, traded, core.Unreserved)
	}
	if c == nil {
		c = a.NewContainer(sequence, r.key, node, size)
	}
	if reserves {
		a.reserve(c)
	} else {
		c.Created = a.leaf().s.cluster.Now
		c.Created = s.cluster.Now // Hadoop makes a new record, also of one that was reserved
		a.allocate(c, locality, c.Size())
	}
	s.proposal = proposal{size: size, locality: locality}
	return free
}
