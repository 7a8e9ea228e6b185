// Package generate makes up scenarios from a seed. Each seed uses its own
// subset of the features, so that simple and tangled scenarios both occur.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/schedulers"
)

// The length of a scenario that nothing cuts short.
const (
	minSteps = 45
	maxSteps = 110
)

type generator struct {
	dice
	*scenario.Scenario
	version release

	features   []*feature
	locality   bool            // asks name nodes and racks
	usesClient map[string]bool // by app
	named      map[string]bool // the apps that a submit or a launch names
	addedCount int             // of queues, by refreshes
	latecomers []string        // the nodes that a join will name

	cluster *sim.Cluster
	refusal *schedulers.Refusal // of the last step
}

// Recipe is runtime.Recipe.
type Recipe struct {
	Seed      uint64
	Release   string
	Scheduler schedulers.Kind
	Features  []string
}

// Scenario makes up the scenario of a seed, playing it on guide as it goes.
func Scenario(ctx context.Context, recipe Recipe, guide schedulers.Target) (*scenario.Scenario, error) {
	version, err := releaseOf(recipe.Release)
	if err != nil {
		return nil, err
	}
	g, err := newGenerator(recipe, version)
	if err != nil {
		return nil, err
	}

	// Whatever stops the guide, a run of the scenario meets and reports it too.
	if g.cluster, err = sim.Start(ctx, g.Scenario, guide); err == nil {
		_ = g.play()
		_ = g.cluster.Close()
	}
	g.wrapUp()
	return g.Scenario, ctx.Err()
}

// Check says what is wrong with a recipe, whatever its seed.
func (r Recipe) Check() error {
	_, err := NewSearch(r, nil)
	return err
}

// newGenerator makes up the declarations.
func newGenerator(recipe Recipe, version release) (*generator, error) {
	seed := recipe.Seed
	g := &generator{
		dice:       dice{rand.New(rand.NewPCG(seed, 0))},
		Scenario:   &scenario.Scenario{File: fmt.Sprintf("seed-%d.hcl", seed), Release: version.String()},
		version:    version,
		usesClient: map[string]bool{},
		named:      map[string]bool{},
	}
	kind, err := g.chooseFeatures(dice{rand.New(rand.NewPCG(seed, 1))}, recipe.Features, recipe.Scheduler)
	if err != nil {
		return nil, err
	}
	g.declare(kind)
	g.Title = fmt.Sprintf("Generated %s scenario %d", g.Cluster.Scheduler, seed)
	return g, nil
}

// prepare tells the cluster what it would read from the actions of a file.
func (g *generator) prepare() {
	for _, app := range g.Apps {
		if g.usesClient[app.Name] {
			g.cluster.UseClient(app.Name)
		}
	}
	g.cluster.AwaitJoin(g.latecomers...)
}

func (g *generator) play() error {
	g.prepare()
	if err := g.cluster.Begin(g); err != nil {
		return err
	}
	menu, steps := g.chooseMenu(), g.between(minSteps, maxSteps)
	for g.cluster.Step.Number < steps {
		if err := g.passTime(); err != nil {
			return err
		}
		if err := g.perform(g.nextAction(menu)); err != nil {
			return err
		}
	}
	return nil
}

func (g *generator) passTime() error {
	switch {
	case g.Manual && g.chance(15):
		g.Duration += pick(g.dice, time.Second, time.Second, 5*time.Second, 30*time.Second, 20*time.Minute, time.Hour)
	case !g.Manual && g.chance(55):
		g.Duration += pick(g.dice, 500*time.Millisecond, time.Second, time.Second, 2*time.Second, 3*time.Second, 6*time.Second)
	}
	return g.cluster.AdvanceTo(g.Duration)
}

// perform plays an action and writes it down, expecting the refusal that it met.
func (g *generator) perform(action *scenario.Action) error {
	if len(g.Moments) == 0 || g.Moments[len(g.Moments)-1].At != g.Duration {
		g.Moments = append(g.Moments, scenario.Moment{At: g.Duration})
	}
	moment := &g.Moments[len(g.Moments)-1]
	moment.Items = append(moment.Items, action)

	err := g.cluster.Perform(action)
	if _, refused := errors.AsType[*sim.RefusedError](err); !refused {
		return err
	}
	action.ExpectError = expecting(g.refusal.Exception)
	return nil
}

// expectations holds the pattern of each exception that has been met.
var expectations sync.Map

// expecting returns the pattern of an exception, or with "" of any refusal.
func expecting(exception string) *regexp.Regexp {
	pattern, known := expectations.Load(exception)
	if !known {
		pattern, _ = expectations.LoadOrStore(exception, regexp.MustCompile(cmp.Or(regexp.QuoteMeta(exception), ".")))
	}
	return pattern.(*regexp.Regexp)
}

// wrapUp drops the apps that no action came to name, which a run would submit at 0s.
func (g *generator) wrapUp() {
	g.joinTheRest()
	g.Apps = slices.DeleteFunc(slices.Clone(g.Apps), func(app scenario.App) bool {
		if app.SubmitAt != nil {
			return *app.SubmitAt > g.Duration
		}
		return !g.named[app.Name]
	})
	if len(g.Moments) == 0 {
		g.Moments = []scenario.Moment{{At: g.Duration}}
	}
}

func (*generator) Instant(time.Duration) error { return nil }

func (g *generator) Stepped(_ assertions.Step, refusal *schedulers.Refusal) error {
	g.refusal = refusal
	return nil
}
