// Package rm is the ResourceManager around a scheduler: its services for
// clients, AMs and nodes, and the life cycles of applications, attempts and nodes.
package rm

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// manager implements schedulers.ResourceManager.
type manager struct {
	*core.Cluster
	settings
	ctx context.Context

	apps           []*app // by id - 1; nil where the submission was refused
	liveApps       []*app // those that have not ended, by id, and endedAmongLive that have
	completed      []*app // the ended ones that Hadoop still remembers, oldest first
	endedAmongLive int

	nodes     []node // by id
	draining  []*core.Node
	sightings []sighting
	racks     map[string]string // by host; built when a client first needs it

	report     *schedulers.NodeHeartbeat // the one being handled
	allocation core.Allocation           // reused by every AM heartbeat
	launched   []schedulers.Container
	queues     queueObserver
	notes      core.NoteWriter

	recovery *recovery
}

// Start returns a ResourceManager with no nodes.
func Start(ctx context.Context, r release.Release, setup *schedulers.Setup, construct core.Constructor) (_ schedulers.ResourceManager, err error) {
	if err := checkFeatures(r, setup); err != nil {
		return nil, err
	}
	defer func() {
		switch raised := recover().(type) {
		case nil:
		case *schedulers.Refusal:
			err = raised
		default:
			err = failure(raised)
		}
	}()
	m := &manager{Cluster: core.NewCluster(r, setup), ctx: ctx}
	m.recovery = newRecovery(setup, construct)
	if err := m.boot(construct); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *manager) boot(construct core.Constructor) (err error) {
	if err := m.readSettings(); err != nil {
		return err
	}
	m.Scheduler, err = construct(m.Cluster)
	return err
}

func checkFeatures(r release.Release, setup *schedulers.Setup) error {
	if len(setup.ResourceTypes) > 0 && !r.Has(release.CustomResources) {
		return lacks(r, "custom resource types")
	}
	for _, label := range setup.Labels {
		if !label.Exclusive && !r.Has(release.NonExclusiveLabels) {
			return lacks(r, "non-exclusive labels")
		}
	}
	return nil
}

func lacks(r release.Release, feature string) error {
	return &schedulers.Unsupported{
		Reason: fmt.Sprintf("Hadoop %s has no %s", r, feature),
		Advice: "choose a later release, with --on model:RELEASE or --on hadoop:RELEASE",
	}
}

// failure turns what was raised into the error that ends the run. An exception
// that gets this far has escaped an event handler, which ends Hadoop.
func failure(raised any) error {
	switch raised := raised.(type) {
	case *schedulers.Refusal:
		return &schedulers.Crash{Message: raised.Error()}
	case *schedulers.Crash:
		return raised
	case *schedulers.Unsupported:
		return raised
	}
	return fmt.Errorf("a fault in the model, not in Hadoop: %v\n%s", raised, debug.Stack())
}

func recoverInto(err *error) {
	if raised := recover(); raised != nil {
		*err = failure(raised)
	}
}

func (m *manager) Do(now time.Duration, calls []schedulers.Call) (outcome schedulers.Outcome, err error) {
	if err := m.ctx.Err(); err != nil {
		return outcome, err
	}
	defer recoverInto(&err)
	m.Now = schedulers.EpochMillis + now.Milliseconds()
	for i, call := range calls {
		if i%core.CallsAhead == 0 {
			m.ReadAhead(calls[i:])
		}
		outcome.Done++
		m.Touched.AllQueues = m.Touched.AllQueues || !staysInItsQueues(call)
		m.MoreNodesFollow = m.amidRegistrations(calls[i:])
		if err := m.serve(call); err != nil {
			if outcome.Refusal, _ = errors.AsType[*schedulers.Refusal](err); outcome.Refusal == nil {
				return outcome, err
			}
		}
		if !m.Events.Idle() {
			m.drain()
		}
		if m.launched != nil || outcome.Refusal != nil {
			outcome.Launched, m.launched = m.launched, nil
			break
		}
	}
	return outcome, nil
}

func (m *manager) serve(call schedulers.Call) (err error) {
	switch call := call.(type) {
	case *schedulers.NodeHeartbeat:
		return m.heartbeat(call)
	case *schedulers.Expire:
		m.expire()
	case *schedulers.Update:
		_ = java.Try(m.Scheduler.Update) // its thread logs an exception and goes on
	case *schedulers.Schedule, *schedulers.Propose, *schedulers.Commit, *schedulers.SortNodes:
		return m.serveThread(call)
	case *schedulers.ManageQueues:
		return m.manageQueues()
	case *schedulers.Preempt:
		return m.preempt()
	case *schedulers.Restart:
		return m.restart(call.Config)
	case *schedulers.CompleteTwice:
		m.completeTwice(call.Container)
	default:
		if thrown := java.Try(func() { err = m.serveCaller(call) }); thrown != nil {
			return thrown
		}
	}
	return err
}

// serveCaller makes the calls whose exceptions go back to the caller.
func (m *manager) serveCaller(call schedulers.Call) error {
	switch call := call.(type) {
	case *schedulers.RegisterNode:
		return m.registerNode(call)
	case *schedulers.ReconnectNode:
		return m.reconnect(call)
	case *schedulers.ResizeNode:
		return m.resizeNode(call)
	case *schedulers.RelabelNode:
		return m.relabelNode(call)
	case *schedulers.LoseNode:
		m.giveUp(m.Nodes[call.Node], core.NodeExpired)
		m.post(core.Event{Kind: nodeExpired, Node: m.Nodes[call.Node]})
		return nil
	case *schedulers.DecommissionNode:
		return m.decommission(call)
	case *schedulers.Submit:
		return m.submit(call)
	case *schedulers.Prioritize:
		return m.prioritize(call)
	case *schedulers.Renew:
		return m.renew(call)
	case *schedulers.ReportUsage:
		return m.reportUsage(call)
	case *schedulers.Kill:
		return m.kill(call)
	case *schedulers.Move:
		return m.move(call)
	case *schedulers.Refresh:
		return m.refresh(call.Config)
	case *schedulers.RegisterAM:
		return m.registerAM(call)
	case *schedulers.Allocate:
		return m.allocate(call)
	case *schedulers.FinishAM:
		return m.finishAM(call.App)
	}
	return fmt.Errorf("the model was given the unknown call %T", call)
}

// completeTwice looks the container up once, as each of two threads did.
func (m *manager) completeTwice(id schedulers.ContainerID) {
	container := m.Container(id)
	if container != nil {
		container.Pin() // its node has yet to report it
	}
	for range 2 {
		m.CompleteContainer(container, core.Ending{State: core.Completed})
	}
}

func (m *manager) Close() error { return nil }
