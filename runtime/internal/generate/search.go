package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Leg is a stretch of actions that are drawn from one seed and one menu. The
// same legs give the same run, so a search goes back to a state by cutting a
// leg short and adding another.
type Leg struct {
	Seed    uint64
	Actions int
	Without []string // verbs
}

// Search makes up runs, leg by leg. The first leg also decides the declarations.
type Search struct {
	recipe  Recipe // less its seed
	version release
	ground  *Ground
}

// NewSearch says what is wrong with a recipe, whatever its seed. Without a ground, clusters are made up too.
func NewSearch(recipe Recipe, ground *Ground) (*Search, error) {
	version, err := releaseOf(recipe.Release)
	if err != nil {
		return nil, err
	}
	s := &Search{recipe, version, ground}
	_, err = s.begin(recipe)
	return s, err
}

// A Spectator follows a search's run.
type Spectator interface {
	sim.Audience

	// Entering comes before each leg, with its index.
	Entering(leg int)

	// Acting comes before each action that was made up.
	Acting(*scenario.Action)
}

// Play makes up a run and shows it to a spectator. It returns the scenario, and
// the error that ended it early.
func (s *Search) Play(ctx context.Context, legs []Leg, target schedulers.Target, attend func(*scenario.Scenario, *sim.Cluster) Spectator) (*scenario.Scenario, error) {
	recipe := s.recipe
	recipe.Seed = legs[0].Seed
	g, err := s.begin(recipe)
	if err != nil {
		return nil, err
	}
	g.chooseClients(legs[0].Without, s.ground)
	if slices.Contains(legs[0].Without, "join") {
		g.latecomers = nil
	}
	if g.cluster, err = sim.Start(ctx, g.Scenario, target); err != nil {
		return nil, err
	}
	defer g.cluster.Close()
	g.prepare()
	spectator := attend(g.Scenario, g.cluster)
	err = g.cluster.Play(relay{spectator, g})
	for i := 0; i < len(legs) && err == nil; i++ {
		spectator.Entering(i)
		err = g.walk(legs[i], s.ground, spectator)
	}
	g.Duration = g.cluster.World.Now
	g.wrapUp()
	return g.Scenario, err
}

func (s *Search) begin(recipe Recipe) (*generator, error) {
	if s.ground != nil {
		return s.ground.generator(recipe, s.version)
	}
	return newGenerator(recipe, s.version)
}

// relay lets the generator see refusals too.
type relay struct {
	Spectator
	g *generator
}

func (r relay) Stepped(step assertions.Step, refusal *schedulers.Refusal) error {
	r.g.refusal = refusal
	return r.Spectator.Stepped(step, refusal)
}

// chooseClients keeps the added apps from asking in a way that is ruled out.
func (g *generator) chooseClients(without []string, ground *Ground) {
	for i := ground.appCount(); i < len(g.Apps); i++ {
		app := &g.Apps[i]
		app.RemoveSatisfied = true // an AM that forgets to is no fault of Hadoop's
		if slices.Contains(without, "request") {
			g.usesClient[app.Name], app.Containers = false, nil
		} else if slices.Contains(without, "ask") {
			g.usesClient[app.Name] = true
		}
	}
}

func (g *generator) walk(leg Leg, ground *Ground, spectator Spectator) error {
	g.dice = dice{rand.New(rand.NewPCG(leg.Seed, 2))}
	menu, hurried := g.chooseMenu(), g.chance(50)
	var taste *taste
	if ground != nil {
		taste = ground.taste(g.dice)
	}
	for range leg.Actions {
		if !hurried || g.chance(10) {
			if err := g.passTime(); err != nil {
				return err
			}
		}
		action := g.allowedAction(menu, leg.Without)
		if action == nil {
			return nil
		}
		taste.season(g.dice, action)
		spectator.Acting(action)
		if err := g.perform(action); err != nil {
			return err
		}
	}
	return nil
}

// allowedAction returns nil if the state seems to offer none.
func (g *generator) allowedAction(menu menu, without []string) *scenario.Action {
	const patience = 500
	for range patience {
		action := g.order(menu)
		switch {
		case action == nil:
		case !slices.Contains(without, action.Verb):
			return action
		case action.Verb == "submit" || action.Verb == "launch":
			delete(g.named, action.Subject)
		}
	}
	return nil
}
