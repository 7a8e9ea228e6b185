// Package impact measures one workload under two configurations, and says what
// the second changes.
package impact

import (
	"context"
	"slices"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/resources"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Run is a workload under one configuration.
type Run struct {
	Result runtime.Result
	Queues []*Queue // those that are there at the end, by path
	Apps   []*App   // as declared

	// Refused has the refused steps that concern no app.
	Refused []RefusedStep

	Duration      time.Duration
	ResourceTypes []string
}

// RefusedStep is a step that Hadoop refused.
type RefusedStep struct {
	Step    assertions.Step
	Refusal string
}

// Queue is how a queue fared. Its limits are those at the end.
type Queue struct {
	Path              string
	Capacity, Maximum schedulers.Resource
	Peak              schedulers.Resource // each amount's own
	LongestWait       time.Duration       // for an AM, among the apps in and below it
}

// App is how an application fared.
type App struct {
	Name, Queue, State string
	Started            bool // an AM of its has run
	Wait, RunTime      time.Duration
	Peak               schedulers.Resource

	Refusal string // the first, or else why the scheduler rejected it

	// Starved is set if it ends the run asking, with no container but its AM's.
	Starved bool
	Reasons []why.Reason // of a starved app
}

// Ended reports whether the application came to its end within the run.
func (a *App) Ended() bool { return state.IsFinal(a.State) }

// Measure plays a scenario past any refusal. A duration that is not 0 replaces its own.
func Measure(ctx context.Context, loaded *dsl.Scenario, target schedulers.Target, duration time.Duration, options runtime.Options) *Run {
	tree := *scenario.Unwrap(loaded)
	if tree.Tolerant = true; duration != 0 {
		stretch(&tree, duration)
	}
	m := &meter{
		run:        &Run{Duration: tree.Duration, ResourceTypes: tree.Cluster.ResourceTypes},
		queuePeaks: map[*state.Queue]schedulers.Resource{},
		appPeaks:   map[*state.App]schedulers.Resource{},
	}
	options.ExpectFixed = true
	m.run.Result = runtime.Follow(ctx, scenario.Wrap(&tree), target, options, follow.Query{Visit: m.visit})
	if m.world != nil {
		m.sumUp()
	}
	return m.run
}

// stretch sets the duration, and that of each window that lasted to the end.
func stretch(tree *scenario.Scenario, duration time.Duration) {
	tree.Windows = slices.Clone(tree.Windows)
	for i := range tree.Windows {
		if window := &tree.Windows[i]; window.Until == tree.Duration {
			window.Until = duration
		}
	}
	tree.Duration = duration
}

// meter follows a run.
type meter struct {
	run        *Run
	world      *state.World
	queuePeaks map[*state.Queue]schedulers.Resource
	appPeaks   map[*state.App]schedulers.Resource
	reasons    map[*state.App][]why.Reason
}

func (m *meter) visit(frame *follow.Frame) {
	m.world, frame.Recall = frame.World, m.askForReasons
	for _, queue := range m.world.Changed.Queues {
		m.queuePeaks[queue] = resources.Max(m.queuePeaks[queue], queue.Used)
	}
	for _, app := range m.world.Changed.Apps {
		m.appPeaks[app] = resources.Max(m.appPeaks[app], app.Used)
	}
	if frame.Refusal != nil && m.world.App(frame.Step.Subject) == nil {
		m.run.Refused = append(m.run.Refused, RefusedStep{frame.Step, frame.Refusal.Error()})
	}
}

// askForReasons comes last at the end of the run, while the target is still there.
func (m *meter) askForReasons(frame *follow.Frame) {
	m.reasons = map[*state.App][]why.Reason{}
	for _, app := range frame.World.Apps {
		if starves(app) {
			m.reasons[app] = frame.Reasons(app)
		}
	}
}

func starves(app *state.App) bool {
	if app.State != "ACCEPTED" && app.State != "RUNNING" {
		return false
	}
	return app.State == "ACCEPTED" || app.PendingContainers > 0 && app.Containers.Len() <= 1
}

func (m *meter) sumUp() {
	waits := map[*state.Queue]time.Duration{}
	for _, app := range m.world.Apps {
		measured := m.measureApp(app)
		m.run.Apps = append(m.run.Apps, measured)
		for queue := m.world.Queue(app.Queue); queue != nil; queue = m.world.Parent(queue) {
			waits[queue] = max(waits[queue], measured.Wait)
		}
	}
	for _, queue := range m.world.Queues {
		if !queue.Removed {
			m.run.Queues = append(m.run.Queues, &Queue{queue.Path, queue.Capacity, queue.Maximum, m.queuePeaks[queue], waits[queue]})
		}
	}
}

func (m *meter) measureApp(app *state.App) *App {
	measured := &App{
		Name: app.Name, Queue: app.Queue, State: app.State, Peak: m.appPeaks[app],
		Started: app.Started(), Wait: app.WaitTime(m.world.Now), RunTime: app.RunTime(m.world.Now),
		Starved: starves(app), Reasons: m.reasons[app],
	}
	switch {
	case app.State == "FAILED" && app.Attempt == 0:
		measured.Refusal = app.Diagnostics
	case app.Refusal != nil:
		measured.Refusal = app.Refusal.Error()
	}
	if app.State == "NEW" {
		measured.Wait = 0 // Hadoop never took it
	}
	return measured
}
