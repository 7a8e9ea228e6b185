package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// offer tries the attempt's priorities in turn.
// Mirrors RegularContainerAllocator.assignContainers.
func (a *attempt) offer(o offer, own *limits) hold {
	pending := a.Pending.Get(o.wanted())
	if a.leaf().s.async && o.wanted() == core.DefaultPartition {
		pending = calc.SubtractNonNegative(pending, a.unconfirmed)
	}
	if pending == (resource{}) {
		return nothingAsked
	}
	why := nothingAsked
	for _, key := range a.Keys {
		r := request{attempt: a, leaf: a.leaf(), key: key, offer: o}
		if o.among != nil {
			why = r.tryCandidates(own)
		} else if why = r.precheck(own); why == free {
			why = r.try(own)
		}
		if !why.skipsPriority() {
			break
		}
	}
	return why
}

// request is what an attempt asks at one priority, facing one offer.
type request struct {
	attempt *attempt
	leaf    *leaf
	key     *core.Key
	offer
	reservation *core.Container // the one on this node that is being served, or nil
}

// precheck mirrors RegularContainerAllocator.preCheckForNodeCandidateSet.
func (r *request) precheck(own *limits) hold {
	s, key, ask := r.leaf.s, r.key, r.key.Any()
	borrows, matches := r.mode == borrowLabel, key.Partition == r.wanted()
	switch {
	case ask == nil || ask.Count <= 0:
		return nothingAsked
	case borrows && r.attempt.WaitingForAM() && !s.amsMayBorrow:
		return r.attempt.skip(amMayNotBorrow)
	case !matches && !s.has(release.HeadroomBeforePartition):
		return otherPartition
	case !r.leaf.keepsLooking && !r.wantsAnother(ask.Size):
		return reservedInFull
	case !r.fitsHeadroom(ask.Size, own.headroom):
		return queueHeadroom
	}
	// A label is borrowed only after as many offers as there are nodes.
	missed := 0
	if key.Partition == core.DefaultPartition {
		key.MissedUnlabelled++
		missed = key.MissedUnlabelled
	}
	switch {
	case borrows && missed < s.cluster.NumNodes:
		return borrowingDelay
	case !matches:
		return otherPartition
	}
	return free
}

// fitsHeadroom mirrors RegularContainerAllocator.checkHeadroom.
func (r *request) fitsHeadroom(size, headroom resource) bool {
	if p := r.node.Partition; r.leaf.tradesIn(p) {
		headroom = headroom.Add(r.attempt.Reserved.Get(p))
	}
	return r.leaf.s.within(release.HeadroomOnEveryResource, size, headroom)
}

// try makes a proposal if the node will do.
func (r *request) try(own *limits) hold {
	why := r.examine(own)
	if why == free {
		r.take()
	}
	return why
}

// examine drafts the proposal. Mirrors RegularContainerAllocator.tryAllocateOnNode.
func (r *request) examine(own *limits) hold {
	if r.attempt.Avoids(r.node) {
		return r.attempt.skip(blacklisted)
	}
	r.key.Opportunities++
	why := r.tryLocalities(own)
	if r.reservation == nil && why.skipsPriority() {
		r.key.Opportunities--
	}
	return why
}

// take settles on the draft. Mirrors RegularContainerAllocator.doAllocation.
func (r *request) take() {
	draft := &r.leaf.s.proposal
	if !draft.reserves {
		r.attempt.NoteAM(core.AMAssigned, nil)
	}
	if r.reservation == nil {
		r.restartDelays(draft.locality)
	}
}

// fit proposes a container if the node has room for it, or else a reservation.
// Mirrors RegularContainerAllocator.assignContainer.
func (r *request) fit(size resource, locality core.Locality, own *limits) hold {
	s, node := r.leaf.s, r.node
	if !s.within(release.LimitsOnEveryResource, size, node.Total) {
		return nodeTooSmall
	}
	excess := s.greater(size.Sub(own.headroom), own.excess)
	over := !s.within(release.LimitsOnEveryResource, excess, resource{})
	kills := r.killFor(size)
	reserves := kills == nil && !s.calc.HasRoom(node.Available, size)
	traded, why := r.makeWay(size, reserves, over, excess)
	if why == free {
		s.proposal = proposal{request: *r, size: size, locality: locality, reserves: reserves, traded: traded, kills: kills}
	}
	return why
}
