package capacity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// multiNode is MultiNodeSortingManager, with ResourceUsageMultiNodeLookupPolicy.
type multiNode struct {
	hasSorter bool
	timed     bool // else the candidates are sorted for each request
	sorted    map[core.Partition][]*core.Node

	// The last proposal, if it was rejected for a reservation on its node. Only Explain reads it.
	blocked *attempt
	blocker *core.Node
}

// candidates is CandidateNodeSet: the nodes of one offer.
type candidates struct {
	nodeList
	standIn core.Node // what the queues see of them
}

func (s *scheduler) readMultiNode() error {
	c := s.conf
	if !keys.From32.Has(s.cluster.Release.String()) {
		return nil
	}
	multi := &multiNode{sorted: map[core.Partition][]*core.Node{}}
	for _, name := range c.List(keys.NodeSortingNames) {
		if name = keys.JavaTrim(name); name == "" {
			continue
		}
		if _, defined := c.Lookup(keys.SortingClass(name)); !defined && name != "default" {
			return noSortingClass(name)
		}
		interval := c.Long(keys.SortingInterval(name), keys.DefaultSortingInterval)
		if interval < 0 {
			return java.Exception("YarnRuntimeException", "%s multi-node policy is configured with invalid sorting-interval:%d", name, interval)
		}
		multi.hasSorter, multi.timed = true, interval > 0
	}
	if !c.Bool(keys.MultiNode, false) {
		return nil
	}
	if !s.has(release.MultiNodeServesReservations) {
		return conf.Unsupported("multi-node placement in Hadoop %s", s.cluster.Release)
	}
	s.multi = multi
	s.trackLists()
	return nil
}

func noSortingClass(policy string) *schedulers.Refusal {
	return java.Exception("YarnRuntimeException", "%s Class is not configured or not an instance of "+
		"org.apache.hadoop.yarn.server.resourcemanager.scheduler.placement.MultiNodeLookupPolicy", policy)
}

// readSorting mirrors CapacitySchedulerConfiguration.getMultiNodesSortingAlgorithmPolicy.
func (q *queue) readSorting() {
	c := q.s.conf
	name, own := q.own().Lookup("multi-node-sorting.policy")
	if !own {
		name, _ = c.Lookup(keys.NodeSorting)
	}
	q.sortsNodes = name != "" && keys.From32.Has(q.s.cluster.Release.String())
	if name = keys.JavaTrim(name); q.sortsNodes && c.Text(keys.SortingClass(name), "") == "" {
		panic(noSortingClass(name))
	}
}

// SortNodes mirrors MultiNodeSorter.reSortClusterNodes.
func (s *scheduler) SortNodes() {
	if s.multi != nil {
		for p, list := range s.lists.byPartition.All() {
			s.multi.sorted[p] = s.byUsage(list.nodes)
		}
	}
}

// byUsage puts the node with the least allocated first.
func (s *scheduler) byUsage(nodes []*core.Node) []*core.Node {
	return slices.SortedFunc(slices.Values(nodes), func(a, b *core.Node) int {
		for _, i := range s.cluster.TypeOrder {
			if order := cmp.Compare(a.Allocated.Amount(i), b.Allocated.Amount(i)); order != 0 {
				return order
			}
		}
		return strings.Compare(a.Name, b.Name)
	})
}

// candidatesIn mirrors CapacityScheduler.getNodesHeartbeated. It is nil if there are none.
func (s *scheduler) candidatesIn(p core.Partition) *candidates {
	list := s.lists.of(p)
	if list == nil {
		return nil
	}
	nodes := list.nodes
	if slices.ContainsFunc(nodes, s.skips) {
		nodes = slices.DeleteFunc(slices.Clone(nodes), s.skips)
	}
	if len(nodes) == 0 {
		return nil
	}
	return &candidates{nodeList{nodes, list.copiedInto}, core.Node{Partition: p}}
}

// candidatesBeside is nil without multi-node placement.
// Mirrors CapacityScheduler.getCandidateNodeSet.
func (s *scheduler) candidatesBeside(node *core.Node) *candidates {
	if s.multi == nil {
		return nil
	}
	if among := s.candidatesIn(node.Partition); among != nil {
		return among
	}
	return &candidates{nodeList{nodes: []*core.Node{node}}, core.Node{Partition: node.Partition}}
}

// proposeFor looks for a proposal on the node, or else among its candidates.
func (s *scheduler) proposeFor(node *core.Node, among *candidates) bool {
	if among == nil {
		return s.propose(node)
	}
	return s.proposeAmong(among)
}

// passOverPartitions is the part of CapacityScheduler.schedule for multi-node placement.
func (s *scheduler) passOverPartitions() {
	var partitions []core.Partition
	for p := range s.lists.byPartition.All() {
		partitions = append(partitions, p)
	}
	if len(partitions) == 0 {
		java.Throw("IllegalArgumentException", "bound must be positive")
	}
	for _, p := range append(partitions, partitions[0]) {
		among, turns := s.candidatesIn(p), 1
		if among == nil {
			continue
		}
		if s.has(release.MultiNodeTurnForEachNode) {
			turns = len(among.nodes)
		}
		for range turns {
			if s.proposeAmong(among) {
				s.submit()
			}
		}
	}
}

// proposeAmong mirrors CapacityScheduler.allocateContainersOnMultiNodes.
func (s *scheduler) proposeAmong(among *candidates) bool {
	for _, node := range among.inHashOrder(func(node *core.Node) bool { return node.Reserved != nil }) {
		if node.Reserved != nil {
			s.serveReservation(node)
		}
	}
	// A parent asks whether the node is free only when there is just one.
	among.standIn.Available = s.minimum
	if only := among.only(); only != nil {
		if among.standIn.Available = s.roomOn(only); only.Reserved != nil {
			return false
		}
	}
	return s.offerInBothModes(offer{node: &among.standIn, among: among})
}

func (c *candidates) only() *core.Node {
	if len(c.nodes) != 1 {
		return nil
	}
	return c.nodes[0]
}

// single returns the one node on offer, or nil if there are several.
func (o offer) single() *core.Node {
	if o.among == nil {
		return o.node
	}
	return o.among.only()
}

// preferred lists the nodes that an attempt tries, in order. Without a policy
// that is only the first. Mirrors AppPlacementAllocator.getPreferredNodeIterator.
func (s *scheduler) preferred(a *attempt, among *candidates) []*core.Node {
	switch {
	case among.only() != nil:
		return among.nodes
	case !a.sortsNodes || !s.multi.hasSorter:
		return among.inHashOrder(func(*core.Node) bool { return true })[:1]
	case !s.multi.timed:
		return s.byUsage(among.nodes)
	}
	sorted, silent := s.multi.sorted[among.standIn.Partition], func(node *core.Node) bool { return !s.heardLately(node) }
	if slices.ContainsFunc(sorted, silent) {
		return slices.DeleteFunc(slices.Clone(sorted), silent)
	}
	return sorted
}

// tryCandidates allocates on the first node that will do. Otherwise the last
// one decides, so only that can be reserved.
// Mirrors RegularContainerAllocator.allocate.
func (r *request) tryCandidates(own *limits) hold {
	s := r.leaf.s
	checksOnce := s.has(release.HeadroomBeforePartition)
	if checksOnce {
		if why := r.precheck(own); why != free && why != otherPartition {
			return why
		}
	}
	why, nodes := nothingAsked, s.preferred(r.attempt, r.among)
	skipsReserved := s.conf.Bool(keys.SkipReservedNodes, false)
	for i, node := range nodes {
		last := i == len(nodes)-1
		if node.Reserved != nil && skipsReserved && !last {
			continue
		}
		if r.node, why = node, free; !checksOnce {
			why = r.precheck(own)
		} else if r.key.Partition != r.wanted() {
			why = otherPartition
		}
		if why == free {
			why = r.examine(own)
		}
		if why == free && (last || !s.proposal.reserves) {
			r.take()
			break
		}
	}
	return why
}
