package fair

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// recoveryPath takes the applications whose queue is no longer a leaf.
const recoveryPath = "root.recovery"

// RecoverApp keeps the stored queue. The rules are asked again only whether they
// would still place an application that never had an AM.
// Mirrors FairScheduler.addApplication.
func (s *scheduler) RecoverApp(app *core.App) {
	if stored := app.QueueName; !app.Recovering {
		var err error
		if thrown := java.Try(func() { err = s.Place(app) }); thrown != nil || err != nil {
			app.Own = unplaced{}
		}
		app.QueueName = stored
		s.AddApp(app)
		return
	}
	q := s.ensureQueue(fullPath(s.withoutReservation(app.QueueName)), true)
	if q == nil || !q.leaf {
		if q = s.ensureQueue(recoveryPath, true); q == nil || !q.leaf {
			panic(conf.Unsupported("a recovery into %s where that is no leaf", recoveryPath))
		}
	}
	app.QueueName = q.name
	q.metrics.SubmitApp()
	app.Accept(q)
}

// RecoverContainer takes the first container that any node reports for the AM,
// even one that has ended, and even if the application may not run.
// Mirrors FSAppAttempt.recoverContainer.
func (s *scheduler) RecoverContainer(shared *core.Attempt, c *core.Container) {
	a := attemptOf(shared)
	if c.State != core.Completed {
		a.charge(c.Size())
	}
	if !a.amRunning && !a.App.Unmanaged {
		a.amRunning, a.amSize, a.home.amUsed = true, c.Size(), a.home.amUsed.Add(c.Size())
		a.publishAMCharge()
	}
	s.publishAvailable()
}
