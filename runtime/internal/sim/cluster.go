// Package sim is everything around the ResourceManager: the virtual clock, the
// NodeManagers, the AMs and the clients. It decides who calls Hadoop and when.
package sim

import (
	"context"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// A Watcher follows a run. An error from it ends the run.
type Watcher interface {
	// Instant comes before the steps of each instant; at 0s, after the start.
	Instant(now time.Duration) error
	// Stepped comes after each step, while World.Changed lists what it did.
	Stepped(step assertions.Step, refusal *schedulers.Refusal) error
}

// Cluster is one run in progress.
type Cluster struct {
	World *state.World

	// Step is the one in progress, or else the last.
	Step assertions.Step

	ctx      context.Context
	scenario *scenario.Scenario
	rm       schedulers.ResourceManager
	config   schedulers.Config
	passes   int // of the scheduling thread in a round, at most
	sorter   sorter
	watcher  Watcher
	trace    trace
	changes  schedulers.Changes

	nodes     []node
	apps      map[string]*app
	submitted []*app // by AppID - 1
	due       []*app // those that await their submit_at, earliest first
	running   []*am  // in order of submission
	exits     exitQueue
	recovery

	readFault error // of the target, as a check read a usage report

	making             []schedulers.Call // those in progress, the outermost first
	nodeCalls, amCalls []schedulers.Call // reused by every round
}

// Start starts a ResourceManager that has no nodes yet.
func Start(ctx context.Context, s *scenario.Scenario, target schedulers.Target) (*Cluster, error) {
	running, err := asRunOn(ctx, s, target)
	if err != nil {
		return nil, err
	}
	c := &Cluster{
		World:    state.New(s),
		Step:     assertions.Step{Verb: "start"},
		ctx:      ctx,
		scenario: running,
		config:   lower.Configure(running),
		trace:    newTrace(),
		nodes:    newNodes(s),
	}
	if err := lower.RefuseLeftOut(c.config); err != nil {
		return nil, err
	}
	c.passes = passesPerRound(c.config)
	if c.sorter, err = newSorter(c.config, 0); err != nil {
		return nil, err
	}
	c.recovers = s.Recovers()
	c.World.ReadUsage = c.readUsage
	c.declareApps()
	c.rm, err = target.Start(ctx, schedulers.Setup{
		Written:       s.Release,
		Title:         s.File,
		Config:        c.config,
		Labels:        s.Labels,
		ResourceTypes: s.Cluster.ResourceTypes,
		Recovers:      c.recovers,
		Heartbeats:    expectedHeartbeats(s),
	})
	if err != nil {
		return nil, c.place(err, s.Cluster.Config)
	}
	return c, nil
}

// Close stops the ResourceManager.
func (c *Cluster) Close() error { return c.rm.Close() }

// TraceHash identifies the states that the run has gone through.
func (c *Cluster) TraceHash() string { return c.trace.sum() }

// call makes the calls in order, until one is refused. The error is then the
// *schedulers.Refusal.
func (c *Cluster) call(calls ...schedulers.Call) error {
	outer := len(c.making)
	c.making = append(c.making, calls...) // so that the caller's list stays off the heap
	_, err := c.callCounting(c.making[outer:])
	c.making = c.making[:outer]
	return err
}

// callCounting is call, and also says how many were made. Each AM that a call
// launches starts before the next call.
func (c *Cluster) callCounting(calls []schedulers.Call) (done int, err error) {
	for done < len(calls) {
		outcome, err := c.rm.Do(c.World.Now, calls[done:])
		if err != nil {
			return done, err
		}
		for _, made := range calls[done : done+outcome.Done] {
			if heartbeat, ok := made.(*schedulers.NodeHeartbeat); ok {
				c.World.NoteReport(heartbeat)
				c.noteReported(heartbeat.Completed)
				c.nodes[heartbeat.Node].heard()
			}
		}
		done += outcome.Done
		if outcome.Refusal != nil {
			return done, outcome.Refusal
		}
		// The target may reuse Launched in the calls that start an AM.
		for _, container := range append([]schedulers.Container(nil), outcome.Launched...) {
			if err := c.startAM(container); err != nil {
				return done, err
			}
		}
	}
	return done, nil
}

// observe brings World up to date.
func (c *Cluster) observe() error {
	if err := c.rm.Observe(&c.changes); err != nil {
		return err
	}
	if err := c.World.Apply(&c.changes); err != nil {
		return err
	}
	c.followRecovery()
	c.forgetDeadAMs()
	return nil
}
