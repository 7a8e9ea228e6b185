package core

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

func (c *Cluster) autoCorrects() bool { return c.AutoCorrection && c.Has(release.AutoCorrection) }

// AutoCorrect lowers normalized asks by the equal containers that the AM has
// not collected, and takes back those that are no longer wanted. It does
// nothing unless the release has it and it is switched on.
// Mirrors AbstractYarnScheduler.autoCorrectContainerAllocation.
func (c *Cluster) AutoCorrect(asks []Ask, attempt *Attempt) {
	if !c.autoCorrects() || len(attempt.uncollected()) == 0 {
		return
	}
	type shape struct {
		key  KeyID
		size Resource
	}
	waiting, surplus := map[shape]int{}, map[shape]int{}
	for _, container := range attempt.fresh {
		waiting[shape{container.Key.KeyID, container.Size()}]++
	}
	for i := range asks {
		ask := &asks[i]
		kind := shape{ask.KeyID, ask.Size}
		if ask.Count -= waiting[kind]; ask.Count < 0 {
			surplus[kind], ask.Count = -ask.Count, 0
		}
	}
	for _, container := range attempt.fresh {
		if kind := (shape{container.Key.KeyID, container.Size()}); surplus[kind] > 0 {
			surplus[kind]--
			c.CompleteContainer(container, Unused)
		}
	}
}
