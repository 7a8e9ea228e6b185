package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Ground is a user's scenario, which a search carries on.
type Ground struct {
	opening *scenario.Scenario
	leaves  []string
	largest schedulers.Resource // container that some queue and some node take
	total   schedulers.Resource
}

// NewGround takes the state in which the opening ends.
func NewGround(opening *scenario.Scenario, world *state.World) *Ground {
	ground := &Ground{opening: opening, total: world.Cluster.Total}
	var allowed schedulers.Resource
	for _, queue := range world.Queues {
		if queue.Leaf {
			ground.leaves = append(ground.leaves, queue.Path)
			allowed = larger(allowed, queue.MaximumAllocation.Value)
		}
	}
	if len(ground.leaves) == 0 {
		ground.leaves = []string{"root.default"}
	}
	for _, node := range opening.Nodes {
		ground.largest = larger(ground.largest, node.Resource)
	}
	if allowed.Memory > 0 {
		ground.largest.Memory, ground.largest.VCores = min(ground.largest.Memory, allowed.Memory), min(ground.largest.VCores, allowed.VCores)
	}
	return ground
}

func larger(x, y schedulers.Resource) schedulers.Resource {
	return schedulers.Resource{Memory: max(x.Memory, y.Memory), VCores: max(x.VCores, y.VCores)}
}

func (ground *Ground) appCount() int {
	if ground == nil {
		return 0
	}
	return len(ground.opening.Apps)
}

// generator has the opening's declarations, and apps to spare.
func (ground *Ground) generator(recipe Recipe, version release) (*generator, error) {
	s := *ground.opening
	s.Apps, s.Moments = slices.Clone(s.Apps), slices.Clone(s.Moments)
	for i := range s.Moments {
		s.Moments[i].Items = slices.Clip(s.Moments[i].Items)
	}
	g := &generator{
		dice: dice{rand.New(rand.NewPCG(recipe.Seed, 0))}, Scenario: &s, version: version,
		usesClient: map[string]bool{}, named: map[string]bool{},
	}
	offered, err := g.offered(recipe.Features, s.Cluster.Scheduler)
	g.features = slices.DeleteFunc(offered, func(f *feature) bool {
		return !g.chance(35) || f == &restartFeature && !g.chance(30)
	})
	s.MayRecover, g.locality = g.uses(restartFeature.name) || g.uses(reconnectFeature.name), g.chance(25)
	g.adoptApps()
	g.addApps(ground)
	return g, err
}

// adoptApps lets each of the user's apps ask in the way that it has begun to.
func (g *generator) adoptApps() {
	for _, app := range g.Apps {
		g.named[app.Name], g.usesClient[app.Name] = true, len(app.Containers) > 0 || g.chance(60)
	}
	for action := range g.Actions() {
		if action.Verb == "ask" || action.Verb == "request" {
			g.usesClient[action.Subject] = action.Verb == "request"
		}
	}
}

func (g *generator) addApps(ground *Ground) {
	queues, clientChance := some(g.dice, 3, ground.leaves), pick(g.dice, 0, 0, 30, 100)
	users := pick(g.dice, []string{scenario.DefaultUser}, []string{scenario.DefaultUser, "alice", "bob"})
	for number, wanted := 1, len(g.Apps)+g.between(1, 6); len(g.Apps) < wanted; number++ {
		name := fmt.Sprintf("job%d", number)
		if g.named[name] {
			continue
		}
		app := scenario.App{
			Name: name, Queue: pick(g.dice, queues...), User: pick(g.dice, users...), MaxAttempts: pick[int32](g.dice, 1, 1, 2),
			StartContainers: true, AM: schedulers.Resource{Memory: pick[int64](g.dice, gb, gb, gb, 2*gb, 3*gb), VCores: 1},
		}
		if len(g.Labels) > 0 && g.chance(12) {
			app.AMLabel = new(g.anyLabel())
		}
		g.usesClient[name] = g.chance(clientChance)
		g.Apps = append(g.Apps, app)
	}
}

// taste fits the asks of one leg to the user's cluster. It keeps to a few sizes,
// since containers of one size are what fills a queue or a node to the brim.
type taste struct {
	sizes []schedulers.Resource
	total schedulers.Resource
}

func (ground *Ground) taste(d dice) *taste {
	t := &taste{total: ground.total}
	for range d.between(1, 3) {
		eighths := pick[int64](d, 1, 1, 2, 2, 3, 4, 4, 5, 6, 8, 8)
		t.sizes = append(t.sizes, schedulers.Resource{
			Memory: min((ground.largest.Memory*eighths/8+gb-1)/gb*gb, ground.largest.Memory),
			VCores: pick(d, 1, 1, 1+d.Int64N(max(ground.largest.VCores, 1))),
		})
	}
	return t
}

// season does nothing on a cluster that was made up to suit the asks.
func (t *taste) season(d dice, action *scenario.Action) {
	if t == nil {
		return
	}
	switch arguments := action.Arguments.(type) {
	case scenario.Ask:
		action.Arguments = scenario.Ask{Demand: t.demand(d, arguments.Demand)}
	case scenario.Request:
		action.Arguments = scenario.Request{Demand: t.demand(d, arguments.Demand)}
	case scenario.Heartbeat:
		if d.chance(15) {
			action.Arguments = scenario.Heartbeat{Times: d.between(4, 10)}
		}
	}
}

func (t *taste) demand(d dice, demand scenario.Demand) scenario.Demand {
	const mostContainers = 2000
	if d.chance(85) {
		size := pick(d, t.sizes...)
		demand.Resource.Memory, demand.Resource.VCores = size.Memory, size.VCores
	}
	if demand.Count > 0 && d.chance(15) {
		demand.Count = int(min(t.total.Memory/max(demand.Resource.Memory, 1)+1, mostContainers))
	}
	return demand
}
