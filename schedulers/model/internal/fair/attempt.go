package fair

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// An attempt mirrors FSAppAttempt. Its name is its application's id.
type attempt struct {
	contender
	*core.Attempt
	home *queue // nil once it is out of its queue's lists
	user *user

	stirred bool // see demands
	ticket  int  // see evenShare

	amRunning bool
	amSize    resource // what is refunded when it leaves a queue

	starvation starvation
	losing     resource // the sum of its marked containers
	sparesAM   bool

	reservations     int
	rackReservations map[core.Location]int
	avoided          []*core.NodeLife // as of the last change to its blacklist
	held             hold             // the last one that its diagnostics tell of
}

func attemptOf(a *core.Attempt) *attempt { return a.Own.(*attempt) }

func (a *attempt) leaf() *queue { return a.Queue.(*queue) }

func (a *attempt) isRunnable() bool { return a.rankedIn != nil }

// AddAttempt mirrors FairScheduler.addApplicationAttempt.
func (s *scheduler) AddAttempt(shared *core.Attempt) {
	shared.Begin()
	a := &attempt{Attempt: shared, user: s.userNamed(shared.App.User)}
	a.attempt, a.name, a.started, shared.Own = a, shared.App.ID.String(), shared.StartTime, a
	s.setDemand(a, resource{})
	a.addUsage(shared.Used.Sum()) // of the containers that were kept

	q := a.leaf()
	a.starvation.lastAtFairShare, a.sparesAM = a.started, s.sparesAMsOf(q)
	if q.join(a, s.mayRun(a, q)); !a.isRunnable() {
		a.user.waiting = append(a.user.waiting, a)
	}
	q.metrics.SubmitAttempt()
	shared.Added()
}

// RemoveAttempt mirrors FairScheduler.removeApplicationAttempt.
func (s *scheduler) RemoveAttempt(shared *core.Attempt) {
	if shared.Stopped && s.has(release.FairSparesStoppedAttempts) {
		return
	}
	s.cluster.KillContainers(shared)
	shared.Stop()
	a := attemptOf(shared)
	a.publishAMCharge()
	if q := a.leaf(); q.leave(a) {
		q.countRunnable(a, -1)
		s.admitAfterLeaving(a, q)
	} else {
		a.user.waiting = without(a.user.waiting, a)
	}
}

// join charges no AM, although leave refunds one: a moved app leaves its new
// queue's AM usage negative.
// Mirrors FSLeafQueue.addApp and MaxRunningAppsEnforcer.trackRunnableApp.
func (q *queue) join(a *attempt, runnable bool) {
	if runnable {
		q.ranking.add(&a.contender)
		q.countRunnable(a, 1)
		a.ticket = q.even.nextTicket()
	} else {
		q.waiting = append(q.waiting, a)
	}
	a.home = q
	q.demands.complete = q.demands.complete && a.demand == nothing && !a.stirred
	a.stir()
	q.forgetOutlook()
	q.charge(a.usage)
}

// leave reports whether the attempt was runnable, and leaves it to the caller
// to count that. Mirrors FSLeafQueue.removeApp.
func (q *queue) leave(a *attempt) (wasRunnable bool) {
	wasRunnable = a.isRunnable()
	switch {
	case wasRunnable:
		a.fairShare = a.share()
		q.ranking.remove(&a.contender)
	case slices.Contains(q.waiting, a):
		q.waiting = without(q.waiting, a)
	default:
		java.Throw("IllegalStateException", "Given app to remove %s does not exist in queue %s", a.Attempt, q.name)
	}
	if wasRunnable && a.amRunning {
		q.amUsed = q.amUsed.Sub(a.amSize)
	}
	a.home, q.demands.complete = nil, false
	q.charge(a.usage.Times(-1))
	return wasRunnable
}

// charge changes the usage of the attempt and of the queues that hold it.
func (a *attempt) charge(delta resource) {
	a.Used.Add(core.DefaultPartition, delta)
	a.addUsage(delta)
	a.stir()
	a.home.charge(delta)
}
