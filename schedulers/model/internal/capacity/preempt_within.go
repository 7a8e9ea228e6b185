package capacity

import (
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// withinQueues is IntraQueueCandidatesSelector: in a queue that wants more, it
// takes from some applications for the sake of others (preempt_rivals.go).
type withinQueues struct {
	threshold    float32 // of its guarantee, that a queue must use
	limit        float32 // of its guarantee, that one pass may take
	byUserLimit  bool    // no user is taken below the user limit, whatever the priorities
	conservative bool
}

func (s *scheduler) readWithinQueues() withinQueues {
	const key = keys.WithinQueuesPrefix
	c := s.conf
	return withinQueues{
		threshold:    c.Float(key+"minimum-threshold", 0.5),
		limit:        c.Float(key+"max-allowable-limit", 0.2),
		byUserLimit:  !strings.EqualFold(c.Text(key+"preemption-order-policy", ""), "priority_first"),
		conservative: c.Bool(key+"conservative-drf", true) || !s.has(release.ConservativeDRFIsOption),
	}
}

func (w withinQueues) choose(x *pass) {
	for _, p := range x.partitions {
		for _, t := range x.underserved[p] {
			if !(t.of.in(p).usedCapacity < w.threshold) {
				contest{w, x, t}.settle()
			}
		}
	}
	x.creditChosen()
	for _, p := range x.partitions {
		for _, t := range x.underserved[p] {
			if !t.of.protected && !t.of.protectedWithin {
				w.collectIn(x, t)
			}
		}
	}
}

// collectIn takes the sum of the debts from the applications that have one,
// the least deserving first. Mirrors preemptFromLeastStarvedApp.
func (w withinQueues) collectIn(x *pass, t *snapshot) {
	owed := debts{t.partition: {}}
	for _, r := range t.rivals {
		owed[t.partition] = owed[t.partition].Add(r.owed)
	}
	taken := map[*rivalUser]resource{}
	for _, r := range t.rivals {
		if r.owed == (resource{}) {
			continue
		}
		for _, c := range x.spareFirst(r.attempt) {
			if c.AM {
				continue
			}
			if len(owed) == 0 || w.spares(x, r, c, r.user.used.Sub(taken[r.user])) {
				break
			}
			if x.collect(c, owed, w.conservative) && w.byUserLimit {
				taken[r.user] = taken[r.user].Add(c.Size())
			}
		}
	}
}

// spares reports whether a container's loss would leave its user at or below the limit.
// Mirrors FifoIntraQueuePreemptionPlugin.skipContainerBasedOnIntraQueuePolicy.
func (w withinQueues) spares(x *pass, r *rival, c *core.Container, used resource) bool {
	q := x.s.find(r.leaf().name) // by its last name, which may not be enough
	if q == nil {
		java.Throw("NullPointerException", "no one queue is named %s", r.leaf().name)
	}
	u := x.snapshotOf(q, c.Node.Partition).users[r.App.User]
	return u != nil && w.byUserLimit && x.s.compare(used.Sub(c.Size()), u.limit.Add(u.amUsed)) <= 0
}
