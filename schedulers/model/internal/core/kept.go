package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Predecessor returns the attempt whose containers this one will take over
// when it begins, or nil.
func (a *Attempt) Predecessor() *Attempt {
	if earlier := a.App.Attempt; earlier != nil && earlier.Bequeaths {
		return earlier
	}
	return nil
}

// inherit mirrors SchedulerApplicationAttempt.transferStateFromPreviousAttempt.
func (a *Attempt) inherit(earlier *Attempt) {
	a.live, earlier.live = earlier.live, liveContainers{}
	a.standIns, earlier.standIns = earlier.standIns, nil
	for _, c := range slices.Concat(a.LiveContainers(), a.standIns) {
		c.Attempt = a
	}
	for p := range Partition(len(a.cluster.Partitions)) {
		a.Used.Add(p, earlier.Used.Get(p))
	}
	for _, key := range earlier.allKeys {
		if key.LastScheduled != 0 {
			a.Key(key.KeyID).LastScheduled = key.LastScheduled
		}
	}
	a.headroom, a.byApp = earlier.headroom, earlier.byApp
	a.App.UnmarkAll(Warned)
}

// Kept is getTransferredContainers, by id.
func (a *Attempt) Kept() (kept []schedulers.Container) {
	for _, c := range a.LiveContainers() {
		if c != a.Master {
			kept = append(kept, c.Record())
		}
	}
	slices.SortFunc(kept, func(x, y schedulers.Container) int { return x.ID.Compare(y.ID) })
	return kept
}
