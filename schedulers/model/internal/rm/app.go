package rm

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// appState is RMAppState, from where an application can first be seen.
type appState int8

const (
	appNew appState = iota - 1 // only a stranded one
	appSubmitted
	appAccepted
	appRunning
	appKilling
	appFinalSaving
	appFinishing
	appFinished
	appFailed
	appKilled
)

func (s appState) String() string {
	return [...]string{"NEW", "SUBMITTED", "ACCEPTED", "RUNNING", "KILLING", "FINAL_SAVING", "FINISHING", "FINISHED", "FAILED", "KILLED"}[s-appNew]
}

// stored is RMAppImpl.isAppFinalStateStored.
func (s appState) stored() bool { return s >= appFinishing }

func (s appState) ended() bool { return s >= appFinished }

func (s appState) final() core.FinalState { return core.FinalState(s - appFinished) }

// app is RMAppImpl.
type app struct {
	core.App
	ranOn         nodeSet  // read it through manager.ranOn
	state, target appState // target is where FINAL_SAVING leads
	diagnostics   string
	submittedTo   string
	stored        schedulers.Submit // its submission context, as the state store has it
	killer        string            // the user who first asked for that
	amLabelOpen   bool              // the AM named no label, and its queue did not exist yet
	forgotten     bool              // dropped from the ResourceManager's applications

	expiry         int64 // of its lifetime, by Hadoop's clock; 0 for none
	prioritized    schedulers.Optional[int32]
	earlierSeconds core.Resource // of the attempts before the current one

	attempts              []*attempt
	launched, am          *attempt // the last to be launched, and to have registered
	maxAttempts, failures int
	amFailedOn            []core.Location
}

func (a *app) current() *attempt {
	if len(a.attempts) == 0 {
		return nil
	}
	return a.attempts[len(a.attempts)-1]
}

func (a *app) enter(state appState) {
	a.state = state
	a.Touch()
}

// handleApp mirrors the state machine of RMAppImpl.
func (m *manager) handleApp(kind core.EventKind, a *app) {
	switch kind {
	case core.AppAccepted:
		m.startAttempt(a)
	case core.AppRejected:
		m.saveApp(a, appFailed, a.Rejection)
	case appKill, core.AppAbandoned:
		if a.state == appNew {
			m.saveApp(a, appKilled, m.killedText(a))
		}
		if a.state == appAccepted || a.state == appRunning {
			a.enter(appKilling)
			m.post(core.Event{Kind: attemptKill, Attempt: a.current().Attempt})
		}
	case attemptRegistered:
		if a.state == appAccepted {
			a.enter(appRunning)
		}
	case attemptUnregistered:
		m.saveApp(a, appFinishing, "")
	case attemptEnded:
		m.attemptEnded(a, a.current())
	case appStore:
		m.post(core.Event{Kind: appStored, App: &a.App})
	case appStored:
		if a.enter(a.target); a.state.ended() {
			m.endApp(a)
		}
	}
}

func (m *manager) startAttempt(a *app) {
	next := &attempt{Attempt: a.NewAttempt(int32(len(a.attempts) + 1)), app: a}
	a.attempts = append(a.attempts, next)
	a.turnOverSeconds(core.Resource{})
	a.enter(appAccepted)
	m.post(core.Event{Kind: attemptStart, Attempt: next.Attempt})
}

func (m *manager) attemptEnded(a *app, ended *attempt) {
	switch {
	case ended.state == attemptKilled:
		m.saveApp(a, appKilled, m.killedText(a))
	case ended.state == attemptFinished && a.state == appFinalSaving:
		a.target = appFinished
	case ended.state == attemptFinished:
		a.enter(appFinished)
		m.endApp(a)
	case !m.mayRetry(a, ended):
		m.saveApp(a, appFailed, m.failedText(a, ended))
	case a.state == appKilling:
		m.saveApp(a, appKilled, ended.diagnostics)
	default:
		m.startAttempt(a)
	}
}

// mayRetry mirrors RMAppImpl.AttemptFailedTransition.
func (m *manager) mayRetry(a *app, failed *attempt) bool {
	a.failures = m.failuresWith(failed)
	return !a.Unmanaged && a.failures < a.maxAttempts
}

func (m *manager) failuresWith(failed *attempt) int {
	if a := failed.app; failed.counts || a.maxAttempts == 1 && m.Has(release.OneAttemptMeansOne) {
		return a.failures + 1
	}
	return failed.app.failures
}

func (m *manager) saveApp(a *app, target appState, diagnostics string) {
	a.enter(appFinalSaving)
	a.target, a.diagnostics = target, diagnostics
	m.post(core.Event{Kind: appStore, App: &a.App})
}

// endApp mirrors RMAppImpl.FinalTransition and RMAppManager.checkAppNumCompletedLimit.
func (m *manager) endApp(a *app) {
	m.post(core.Event{Kind: removeApp, App: &a.App})
	a.ranOn = nil
	if m.endedAmongLive++; m.endedAmongLive > len(m.liveApps)/2 {
		m.liveApps, m.endedAmongLive = slices.DeleteFunc(m.liveApps, func(other *app) bool { return other.state.ended() }), 0
	}
	if m.completed = append(m.completed, a); len(m.completed) > m.mostCompleted {
		m.completed[0].forgotten, m.completed = true, m.completed[1:]
	}
}
