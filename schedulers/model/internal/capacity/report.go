package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Touch goes up the tree as well, since namesakes may share their metrics.
func (q *queue) Touch() {
	for ; q != nil; q = q.parent {
		q.metrics.Touch()
	}
}

func (q *queue) Report(state *schedulers.QueueState) {
	state.Leaf, state.State, state.NumApps = q.leaf != nil, string(q.state), q.countApps()
	state.NumContainers = schedulers.Some(q.numContainers)
	for p := range core.Partition(len(q.s.cluster.Partitions)) {
		state.Used = state.Used.Add(q.in(p).used)
		state.Partitions = append(state.Partitions, schedulers.PartitionState{})
		q.reportShare(p, &state.Partitions[p])
	}
	unlabelled := &state.Partitions[core.DefaultPartition]
	state.Capacity, state.Maximum = unlabelled.Capacity, unlabelled.Maximum
	if q.leaf != nil {
		state.AMUsed, state.AMLimit = schedulers.Some(unlabelled.AMUsed), unlabelled.AMLimit
		state.MaximumAllocation = schedulers.Some(q.leaf.largestAllocation())
		if q.hidden() {
			state.MaximumAllocation = schedulers.Some(q.s.cluster.MaximumAllocation())
		}
		state.Users = q.leaf.appendUsers(state.Users)
	}
}

func (q *queue) reportShare(p core.Partition, state *schedulers.PartitionState) {
	s, l, share := q.s, q.leaf, q.in(p)
	state.Used, state.AMUsed, state.Capacity, state.Maximum = share.used, share.amUsed, share.guarantee, share.maximum
	if s.has(release.PartitionMetrics) {
		state.Metrics = schedulers.Some(q.metrics.GaugesIn(p))
	}
	switch {
	case l == nil:
	case s.has(release.AMLimitByPartition):
		state.AMLimit, state.UserAMLimit = schedulers.Some(share.amLimit), schedulers.Some(l.userAMLimit(p, 1))
		state.UserLimit = schedulers.Some(l.computeUserLimit(p, respectLabels))
	case p == core.DefaultPartition:
		state.AMLimit, state.UserAMLimit = schedulers.Some(l.amLimit(p)), schedulers.Some(l.userAMLimit(p, 1))
		state.UserLimit = schedulers.Some(l.userLimitFor(s.minimum, p))
	}
}

func (l *leaf) appendUsers(users []schedulers.UserState) []schedulers.UserState {
	for _, m := range l.byName {
		if m.user == nil {
			continue
		}
		for p := range core.Partition(len(l.s.cluster.Partitions)) {
			if used, amUsed := m.user.used.Get(p), m.user.amUsed.Get(p); used != (resource{}) || amUsed != (resource{}) {
				users = append(users, schedulers.UserState{Name: m.name, Partition: int(p), Used: used, AMUsed: amUsed})
			}
		}
	}
	return users
}
