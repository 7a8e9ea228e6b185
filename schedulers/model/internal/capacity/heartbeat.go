package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// pace limits what one heartbeat assigns.
type pace struct {
	containers int // or unlimited
	offSwitch  int
}

func (s *scheduler) readPace() pace {
	const key = prefix + "per-node-heartbeat."
	most := unlimited
	if s.has(release.HundredAssignmentsAtMost) {
		most = 100
	}
	if most = s.conf.Int(key+"maximum-container-assignments", most); !s.conf.Bool(key+"multiple-assignments-enabled", true) {
		most = 1
	}
	return pace{containers: most, offSwitch: max(s.conf.Int(key+"maximum-offswitch-assignments", 1), 1)}
}

// NodeUpdate makes proposals until one of the limits on a heartbeat is reached.
// A rejected proposal counts towards them as well.
// Mirrors CapacityScheduler.allocateContainersToNode.
func (s *scheduler) NodeUpdate(node *core.Node) {
	if node.Heard = s.cluster.Now; !node.Scheduled || s.async {
		return
	}
	if !s.has(release.CommitsProposals) {
		s.assignDirectly(node)
		return
	}
	offSwitch, rejectedInARow, among := 0, 0, s.candidatesBeside(node)
	for made := 1; s.proposeFor(node, among); made++ {
		if rejectedInARow++; s.submit() {
			rejectedInARow = 0
		}
		if s.proposal.locality == core.OffSwitch {
			offSwitch++
		}
		if s.proposal.reserves || offSwitch >= s.pace.offSwitch || s.pace.containers != unlimited && made >= s.pace.containers {
			return
		}
		// By now every delay that counts offers has run out, so the rest are all alike.
		if rejectedInARow > 2*s.cluster.NumNodes+100 {
			s.rejectTheRest(made)
			return
		}
	}
}

func (s *scheduler) rejectTheRest(made int) {
	if s.pace.containers == unlimited {
		java.Hang("CapacityScheduler.allocateContainersToNode repeats a proposal that is always rejected")
	}
	s.cluster.RejectedProposals += int64(s.pace.containers - made)
}

// propose serves the node's reservation, and then looks for a new proposal.
// Mirrors CapacityScheduler.allocateContainerOnSingleNode.
func (s *scheduler) propose(node *core.Node) bool {
	if node.Reserved != nil {
		if s.serveReservation(node); node.Reserved != nil || s.has(release.ReservationEndsHeartbeat) {
			return false
		}
	}
	if !s.calc.HasRoom(s.roomOn(node), s.minimum) {
		return false
	}
	return s.offerInBothModes(offer{node: node})
}

// offerInBothModes mirrors CapacityScheduler.allocateOrReserveNewContainers.
func (s *scheduler) offerInBothModes(o offer) bool {
	p := o.node.Partition
	if s.offerToRoot(o, p) {
		return true
	}
	o.mode = borrowLabel
	return !s.cluster.Partitions[p].Exclusive && s.offerToRoot(o, core.DefaultPartition)
}

func (s *scheduler) offerToRoot(o offer, limitedBy core.Partition) bool {
	return s.root.checkInterest(o) == free && s.root.offer(o, &limits{limit: s.cluster.PartitionTotal(limitedBy)}) == free
}
