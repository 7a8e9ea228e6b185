package core

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Stop mirrors SchedulerApplicationAttempt.stop. The attempt's own Pending
// stays as it was, and its user stays active.
func (a *Attempt) Stop() {
	a.Stopped = true
	a.addToQueue(a.Queue, -1)
	for _, key := range a.allKeys {
		key.forget()
	}
	if a.Keys, a.fresh, a.given = nil, nil, nil; !a.Bequeaths {
		a.blacklists = blacklists{}
	}
	if a.live.Len() == 0 {
		a.live = liveContainers{} // its room was for the attempt's busiest time
	}
	a.App.Touch()
}

// addToQueue enters the attempt's requests, and the attempt itself, in a
// queue's ledgers, or with -1 takes them out.
func (a *Attempt) addToQueue(queue Queue, sign int) {
	for _, key := range a.Keys {
		if ask := key.Any(); ask != nil {
			queue.Metrics().AddPending(ask.Label, sign*ask.Count, ask.Size)
			if a.cluster.Has(release.AsksByKey) {
				queue.AddPending(ask.Label, ask.Size.Times(int64(sign*ask.Count)))
			}
		}
	}
	queue.Metrics().addAttempts(!a.Ran, sign)
}

// Move takes the attempt's metrics and requests to another queue.
// Mirrors SchedulerApplicationAttempt.move and AppSchedulingInfo.move.
func (a *Attempt) Move(to Queue) {
	from := a.Queue
	for _, c := range a.LiveContainers() {
		c.Misfiled = false
		from.Metrics().AddAllocated(c.Label, -1, c.Size())
		to.Metrics().AddAllocated(c.Label, 1, c.Size())
	}
	for _, c := range a.ReservedContainers() {
		c.Misfiled = false
		from.Metrics().AddReserved(c.Label, -1, c.Size())
		to.Metrics().AddReserved(c.Label, 1, c.Size())
	}
	if !a.Stopped || !a.cluster.Has(release.StoppedAttemptStays) {
		a.addToQueue(from, -1)
		a.addToQueue(to, 1)
		from.SetActive(a.App, false)
		if len(a.Keys) > 0 || !a.cluster.Has(release.AsksByKey) {
			to.SetActive(a.App, true)
		}
	}
	a.Queue = to
	a.App.Touch()
}
