package rm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// recovery is what outlives a ResourceManager. It is nil unless Setup.Recovers.
type recovery struct {
	setup     schedulers.Setup
	construct core.Constructor
	managers  []nodeManager // by id
	tokens    map[schedulers.ContainerID]token
}

func newRecovery(setup *schedulers.Setup, construct core.Constructor) *recovery {
	if !setup.Recovers {
		return nil
	}
	return &recovery{setup: *setup, construct: construct, tokens: map[schedulers.ContainerID]token{}}
}

func (m *manager) checkRecovers(action string) error {
	switch {
	case m.recovery == nil:
		return fmt.Errorf("%s needs Setup.Recovers", action)
	case !m.Has(release.Recovers):
		return conf.Unsupported("%s on Hadoop %s", action, m.Release)
	}
	return nil
}

// recoveredText starts the diagnostics of every attempt that was in the store.
const recoveredText = "Attempt recovered after RM restart"

// restart puts a new ResourceManager in m's place, unless that is refused.
// Mirrors RMActiveServices.serviceStart.
func (m *manager) restart(config schedulers.Config) (err error) {
	if err := m.checkRecovers("a restart"); err != nil {
		return err
	}
	old := *m
	if thrown := java.Try(func() { err = m.succeed(&old, config) }); thrown != nil {
		err = thrown
	}
	if err != nil {
		*m = old
		return err
	}
	m.disconnectNodes(&old)
	return nil
}

func (m *manager) succeed(old *manager, config schedulers.Config) error {
	setup := old.recovery.setup
	setup.Config = config
	*m = manager{Cluster: core.NewCluster(old.Release, &setup), ctx: old.ctx, recovery: old.recovery, queues: old.queues}
	m.Touched.AllQueues = true
	m.Succeed(old.Cluster, slices.ContainsFunc(old.apps, func(a *app) bool { return a != nil && !a.forgotten }))
	if err := m.boot(m.recovery.construct); err != nil {
		return err
	}
	m.nodes, m.apps = make([]node, len(old.nodes)), make([]*app, len(old.apps))
	for i, stored := range old.apps {
		if stored.coverStranded("a restart"); stored != nil {
			m.apps[i] = m.loadApp(stored)
			m.recoverApp(m.apps[i])
		}
	}
	return nil
}

// loadApp makes an application of what the store has of an earlier one.
// Mirrors RMAppManager.createAndPopulateNewRMApp and RMAppImpl.recover.
func (m *manager) loadApp(old *app) *app {
	a := &app{submittedTo: old.submittedTo, stored: old.stored, forgotten: old.forgotten, maxAttempts: m.attemptsFor(&old.stored)}
	a.App = core.App{
		Cluster: m.Cluster, ID: old.ID, Name: old.Name, User: old.User, SubmitTime: old.SubmitTime,
		QueueName: old.stored.Queue, Priority: old.storedPriority(), Unmanaged: old.Unmanaged, KeepContainers: old.KeepContainers,
	}
	if old.expiry != 0 && !old.forgotten {
		m.setExpiry(a, old.expiry)
	}
	if old.Queue != nil {
		a.submittedTo = old.Queue.Path()
	}
	for _, t := range old.attempts {
		if t.state >= attemptAllocated { // before that, nothing of it is stored
			m.loadAttempt(a, t)
		}
	}
	if old.state.stored() {
		a.state, a.diagnostics = max(old.state, appFinished), old.diagnostics
		if last := old.current(); a.state == appKilled && last != nil && last.state == attemptFailed {
			a.diagnostics = "" // see RMAppImpl.getAppAttemptFailedDiagnostics
		}
	}
	return a
}

// loadAttempt mirrors RMAppAttemptImpl.recover.
func (m *manager) loadAttempt(a *app, old *attempt) {
	t := &attempt{
		Attempt: a.NewAttempt(old.Number), app: a, state: old.state, counts: old.counts, client: old.client,
		diagnostics: recoveredText + strings.TrimPrefix(old.diagnostics, recoveredText),
	}
	t.storedSeconds, t.resizes = old.storedSeconds, old.resizes
	a.turnOverSeconds(old.storedSeconds)
	if t.amPreempted = old.amPreempted; t.amPreempted {
		a.RecoverPreemptedAM()
	}
	switch old.state {
	case attemptAllocated, attemptLaunched, attemptRunning:
		t.state, t.heardAt, t.unregistered = attemptLaunched, m.Now, true
	case attemptFinishing:
		t.state = attemptFinished
	}
	if old.Master != nil {
		t.Master = t.RememberedMaster(old.Master.ID, m.Nodes[old.Master.Node.ID])
	}
	if old == old.app.launched {
		a.launched = t
	}
	if old == old.app.am {
		a.am = t
	}
	a.attempts = append(a.attempts, t)
}

// recoverApp mirrors RMAppImpl.RMAppRecoveredTransition and
// RMAppAttemptImpl.AttemptRecoveredTransition.
func (m *manager) recoverApp(a *app) {
	if a.forgotten {
		return
	}
	a.Touch()
	if m.liveApps = append(m.liveApps, a); a.state.ended() {
		m.endApp(a)
		return
	}
	m.recoverAMRequest(a)
	last := a.current()
	a.Recovering = last != nil
	m.Scheduler.RecoverApp(&a.App)
	if a.Recovering = false; last == nil {
		return
	}
	a.state = appAccepted
	for _, earlier := range a.attempts[:len(a.attempts)-1] {
		if earlier.counts {
			a.failures++
		}
	}
	if a.Scheduled {
		a.Recovering = true
		m.Scheduler.AddAttempt(last.Attempt)
		a.Recovering = false
	}
	if last.state.ended() {
		m.endAttempt(last, last.state)
	}
}

// recoverAMRequest is checkAM without the checks. An AM that named no label gets
// the default of the queue that it is in now.
func (m *manager) recoverAMRequest(a *app) {
	if a.Unmanaged {
		return
	}
	limits, label := m.limitsOf(a.QueueName), m.amLabel
	if named := a.stored.AMLabel; named != nil && *named != "" {
		label = *named
	} else if label == "" {
		label, a.amLabelOpen = limits.DefaultLabel, !limits.exists
	}
	a.AM = core.Ask{
		KeyID: core.KeyID{RequestID: m.RequestID(nil)},
		Size:  m.Scheduler.NormalizeAM(a.stored.AM, limits.maximum), Count: 1,
		Location: core.Anywhere, Label: m.Partition(label), Relax: true,
	}
}

// store keeps the submission context. A request for the AM that it carries is
// kept as it was normalized; one that Hadoop made up is not.
func (m *manager) store(a *app, call *schedulers.Submit) {
	a.stored = *call
	if a.stored.Queue = a.QueueName; call.AMLabel != nil {
		a.stored.AM, a.stored.AMLabel = a.AM.Size, new(m.PartitionName(a.AM.Label))
	}
}

// registerAgain registers an AM that has outlived a ResourceManager, as it does
// on an ApplicationMasterNotRegisteredException, and reports whether it had to.
func (m *manager) registerAgain(t *attempt) bool {
	if !t.unregistered || t.state.ended() {
		return false
	}
	t.unregistered, t.heardAt = false, m.Now
	m.tell(t, amRegistered)
	return true
}
