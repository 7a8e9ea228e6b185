package capacity

import (
	"cmp"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/capacity/internal/mapping"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

const failFastKey = prefix + "application.fail-fast"

// RecoverApp takes an application in even where its queue denies it, and the
// queues above then do not count it.
// Mirrors CapacityScheduler.addApplicationOnRecovery.
func (s *scheduler) RecoverApp(app *core.App) {
	app.Placed = s.rules.PlaceAgain(mapping.App{Name: app.Name, User: app.User, Queue: app.QueueName, Groups: s.cluster.Groups(app.User)}, s)
	if !app.Recovering {
		s.AddApp(app)
		return
	}
	app.QueueName = cmp.Or(app.Placed, app.QueueName)
	q, failure := s.findOrCreate(app.QueueName)
	if q == nil || q.leaf == nil {
		s.abandon(app, q, failure != nil && app.Placed != "")
		return
	}
	for above := q; above != nil && above.state == stopped; above = above.parent {
		above.state = draining // YARN-7003
	}
	_ = q.leaf.enter(app, app.QueueName)
	app.QueueName = q.path
	q.metrics.SubmitApp()
	app.Accept(q)
}

func (s *scheduler) abandon(app *core.App, q *queue, notCreated bool) {
	const killed = "Application killed on recovery as it was submitted to queue "
	switch failFast := s.conf.Bool(failFastKey, false); {
	case failFast && notCreated:
		java.Throw("QueueInvalidException", "Queue named %s could not be auto-created during application recovery.", app.QueueName)
	case failFast && q == nil:
		java.Throw("QueueInvalidException", "Queue named %s missing during application recovery.", app.QueueName)
	case failFast:
		java.Throw("QueueInvalidException", "Queue named %s is no longer a leaf queue during application recovery.", app.QueueName)
	case notCreated:
		app.Abandon(killed + app.QueueName + " which did not exist and could not be auto-created")
	case q == nil:
		app.Abandon(killed + app.QueueName + " which no longer exists after restart.")
	default:
		app.Abandon(killed + app.QueueName + " which is no longer a leaf queue after restart.")
	}
}

// RecoverContainer charges it to its node's partition, whatever it was asked
// for. Mirrors AbstractLeafQueue.recoverContainer.
func (s *scheduler) RecoverContainer(shared *core.Attempt, c *core.Container) {
	if a := own(shared); c.State != core.Completed {
		a.leaf().charge(a, c.Node.Partition, c.Size(), 1)
		a.leaf().noteBorrowed(c, 1)
		a.Used.Add(c.Node.Partition, c.Size())
	}
}
