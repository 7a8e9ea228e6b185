package fair

import (
	"fmt"

	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// inquiry follows offer and offerTo, without their side effects.
type inquiry struct {
	core.Inquiry
	s *scheduler
	a *attempt
}

// Explain says why an attempt's ask at one priority is unmet.
func (s *scheduler) Explain(shared *core.Attempt, key *core.Key) []why.Reason {
	x := inquiry{shared.Inquire(key, false), s, attemptOf(shared)}
	if !x.a.isRunnable() {
		return x.notRunnable()
	}
	if reasons := x.overAMShare(); reasons != nil {
		return reasons
	}
	maximum := x.overMaximum()
	return x.Survey(func(node *core.Node) *core.Obstacle { return x.obstacle(node, maximum) })
}

func (x inquiry) notRunnable() []why.Reason {
	if name := x.a.App.User; x.a.user.runnable >= x.s.allocation.maxAppsOf(name) {
		return x.Because(why.RunningAppLimit, "user %s runs %d of at most %d apps (the user's maxRunningApps, or userMaxAppsDefault)",
			name, x.a.user.runnable, x.s.allocation.maxAppsOf(name))
	}
	for q := range x.a.leaf().upwards {
		if q.runnableApps() >= q.maxRunningApps {
			return x.Because(why.RunningAppLimit, "queue %s runs %d of at most %d apps (maxRunningApps)", q.name, q.runnableApps(), q.maxRunningApps)
		}
	}
	return x.Because(why.RunningAppLimit, "it was held back by maxRunningApps; there is room now, but the scheduler has not looked again")
}

func (x inquiry) overAMShare() []why.Reason {
	s, a, q := x.s, x.a, x.a.home
	defer q.keepAMLimit()()

	am := a.amSize
	if s.amWouldExceedShare(a) {
		am = a.Keys[0].Any().Size
	} else if !s.loneContainerWouldExceedShare(a) {
		return nil
	}
	limit := q.metrics.amLimit.Value
	if !s.has(release.FairAMLimitOnEveryResource) {
		limit, x.MemoryOnly = calc.Multiply(q.fairShare, float64(q.maxAMShare)), q.policy != drfPolicy
	}
	return x.Because(why.AMLimit, "queue %s: AM usage %s + this AM %s is over the limit of %s (maxAMShare %v, fair share %s)",
		q.name, x.Amount(q.amUsed), x.Amount(am), x.Amount(limit), q.maxAMShare, x.Amount(q.fairShare))
}

func (x inquiry) overMaximum() *core.Obstacle {
	if q := x.a.home.exceededBy(x.Size); q != nil && x.s.has(release.FairContainerMustFitMax) {
		return core.Bar(why.QueueMaximum, "queue %s: usage %s + this ask %s is over the maximum of %s",
			q.name, x.Amount(q.usage), x.Amount(x.Size), x.Amount(q.maxShare))
	}
	for q := range x.a.home.upwards {
		if !calc.Fits(q.usage, q.maxShare) {
			return core.Bar(why.QueueMaximum, "queue %s: usage %s is over the maximum of %s", q.name, x.Amount(q.usage), x.Amount(q.maxShare))
		}
	}
	return nil
}

func (x inquiry) obstacle(node *core.Node, maximum *core.Obstacle) *core.Obstacle {
	locality, promised := x.locality(x.Key, node), x.s.promisedRoom(x.a, node)
	switch {
	case x.a.Avoids(node) && !x.HasReserved(node) && promised == nothing:
		return x.Blacklisted()
	case locality == strictLocality:
		return x.Barred()
	case !x.Fits(node.Total):
		return x.TooSmall(node)
	case maximum != nil:
		return maximum
	}
	switch occupied := x.Occupied(node); {
	case occupied == nil:
	case occupied.Rule == why.NoRoom && promised != nothing:
		return &core.Obstacle{Rule: why.NoRoom, Words: func(nodes string) string {
			return fmt.Sprintf("%s; preemption has picked %s there to make room for this app", occupied.Words(nodes), x.Amount(promised))
		}}
	case occupied.Rule != why.Reservation || promised == nothing && x.s.reservationStands(node):
		return occupied
	}
	if behind := x.BehindOwn(func(earlier *core.Key) bool { return x.decides(earlier, node) }); behind != nil && !x.HasReserved(node) {
		return behind
	}
	switch {
	case locality == localityDelay:
		return &core.Obstacle{Rule: why.LocalityDelay, Words: x.delay}
	case x.s.isSatisfied(&x.a.contender):
		return core.Bar(why.AwaitsTurn, "it asked after the FairScheduler's last update, and is offered no node until the next")
	case !x.s.schedulesOnEveryHeartbeat():
		return core.Bar(why.AwaitsTurn, "continuous scheduling is on, and this release offers a node in that thread's next pass, not at each heartbeat")
	case x.WentUnused(node):
		return x.OldSize(node)
	}
	return nil
}

// reservationStands follows serveReservation. One that does not is dropped at
// the node's next heartbeat, before the node is offered.
func (s *scheduler) reservationStands(node *core.Node) bool {
	a, key := attemptOf(node.Reserved.Attempt), node.Reserved.Key
	if key.Count(core.Anywhere) <= 0 || s.isBarredFrom(key, node) {
		return false
	}
	defer a.home.keepAMLimit()()
	return s.couldHold(a, key.Any().Size, node) && !s.amWouldExceedShare(a) &&
		(s.has(release.FairContainerMustFitMax) || a.home.exceededBy(node.Reserved.Size()) == nil)
}

// keepAMLimit returns a function that restores the published limit, which each
// test of the AM share renews.
func (q *queue) keepAMLimit() (restore func()) {
	published := q.metrics.amLimit
	return func() { q.metrics.amLimit = published }
}

// locality returns the rule of that kind that the node's next offer would meet.
func (x inquiry) locality(key *core.Key, node *core.Node) rule {
	if key.NumLocations() == 1 && key.Any().Relax {
		return noRule
	}
	if x.s.isBarredFrom(key, node) {
		return strictLocality
	}
	next := *key
	next.Opportunities++
	_, _, met := x.s.nearestAsk(x.a, &next, node)
	if met == strictLocality && key.Count(node.Rack) > 0 && key.CanDelayTo(node.Rack) {
		return localityDelay // it will settle for its rack, though for no more
	}
	return met
}

// decides reports whether a priority would end the attempt's turn on the node.
func (x inquiry) decides(key *core.Key, node *core.Node) bool {
	return x.locality(key, node) == noRule && x.s.couldHold(x.a, key.Any().Size, node)
}

// couldHold follows the tests of size in suits.
func (s *scheduler) couldHold(a *attempt, size resource, node *core.Node) bool {
	return size.Memory <= node.Total.Memory &&
		(!s.has(release.FairNodeMustFitAll) || calc.Fits(size, node.Total)) &&
		(!s.has(release.FairContainerMustFitMax) || a.home.exceededBy(size) == nil)
}

func (x inquiry) delay(nodes string) string {
	if x.s.continuous.on {
		return x.delayByTime(nodes)
	}
	s, setting, threshold, next := x.s, "node", x.s.nodeThreshold, "its rack"
	if level, _ := x.Key.Own.(core.Locality); level == core.RackLocal {
		setting, threshold, next = "rack", s.rackThreshold, "any node"
	}
	return fmt.Sprintf("it prefers %s to %s, has passed up %d offers, and settles for %s at offer %d (locality.threshold.%s %v of %d nodes)",
		x.Places(), nodes, x.Key.Opportunities, next, int(threshold*float64(s.cluster.NumNodes))+1, setting, threshold, s.cluster.NumNodes)
}

func (x inquiry) delayByTime(nodes string) string {
	key, setting, next := *x.Key, "node", "its rack"
	level := x.s.localityByTime(x.a, &key)
	if level == core.RackLocal {
		setting, next = "rack", "any node"
	}
	return fmt.Sprintf("it prefers %s to %s, has waited %d ms, and settles for %s after more than %d ms (locality-delay-%s-ms)",
		x.Places(), nodes, x.s.cluster.Now-key.LastScheduled, next, x.s.continuous.delayAt(level), setting)
}
