package fifo

import "github.com/hcl-test/hcl-test/schedulers/model/internal/core"

func (s *scheduler) RecoverApp(app *core.App) { s.AddApp(app) }

// RecoverContainer mirrors recoverContainer of FifoScheduler's queue.
func (s *scheduler) RecoverContainer(attempt *core.Attempt, c *core.Container) {
	if c.State == core.Completed {
		return
	}
	s.used = s.used.Add(c.Size())
	attempt.Used.Add(core.DefaultPartition, c.Size())
	attempt.Own = s.turns
	attempt.SetHeadroom(s.cluster.Total.Sub(s.used))
	s.metrics.SetAvailable(core.DefaultPartition, s.cluster.Total.Sub(s.used))
}
