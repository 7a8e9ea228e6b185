package generate

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

var dishes = []dish{
	{100, 100, (*generator).heartbeat},
	{45, 100, (*generator).submit},
	{70, 100, (*generator).ask},
	{25, 100, (*generator).allocate},
	{14, 80, (*generator).release},
	{14, 80, (*generator).exit},
	{5, 50, (*generator).failAM},
	{5, 70, (*generator).finish},
	{5, 70, (*generator).kill},
	{12, 50, (*generator).move},
	{8, 35, (*generator).blacklist},
	{9, 40, (*generator).refresh},
	{5, 25, (*generator).resize},
	{3, 30, (*generator).lose},
	{3, 30, (*generator).decommission},
	{4, 15, (*generator).completeTwice},
}

// usualCount is room for the apps or nodes of most scenarios, so that a list of them stays on the stack.
const usualCount = 16

// onApp makes an action for one of the apps that suit it, if any does.
func (g *generator) onApp(verb string, suits func(*state.App) bool, arguments func(*state.App) scenario.Arguments) *scenario.Action {
	apps := make([]*state.App, 0, usualCount)
	for _, app := range g.cluster.World.Apps {
		if suits(app) {
			apps = append(apps, app)
		}
	}
	if len(apps) == 0 {
		return nil
	}
	app := pick(g.dice, apps...)
	return &scenario.Action{Verb: verb, Subject: app.Name, Arguments: arguments(app)}
}

func just(arguments scenario.Arguments) func(*state.App) scenario.Arguments {
	return func(*state.App) scenario.Arguments { return arguments }
}

func (g *generator) hasAM(app *state.App) bool { return g.cluster.HasRunningAM(app.Name) }

func (g *generator) holds(app *state.App) bool { return g.hasAM(app) && g.cluster.Holds(app.Name) > 0 }

// isActive is also true, now and then, of an app that has ended.
func (g *generator) isActive(app *state.App) bool {
	return app.Scheduled || (app.State != "NEW" && g.chance(5))
}

// liveNode is a node that the scheduler has or, rarely, any node.
func (g *generator) liveNode() *state.Node {
	nodes := g.cluster.World.Nodes
	if live := g.liveNodes(); len(live) > 0 && g.chance(97) {
		nodes = live
	}
	return pick(g.dice, nodes...)
}

func (g *generator) liveNodes() []*state.Node {
	live := make([]*state.Node, 0, usualCount)
	for _, node := range g.cluster.World.Nodes {
		if node.Scheduled {
			live = append(live, node)
		}
	}
	return live
}

func (g *generator) heartbeat() *scenario.Action {
	return &scenario.Action{Verb: "heartbeat", Subject: g.liveNode().Name, Arguments: scenario.Heartbeat{Times: pick(g.dice, 1, 1, 1, 1, 2, 2, 3)}}
}

func (g *generator) submit() *scenario.Action {
	for _, app := range g.Apps {
		if app.SubmitAt != nil || g.named[app.Name] {
			continue
		}
		g.named[app.Name] = true
		if g.chance(45) {
			return &scenario.Action{Verb: "launch", Subject: app.Name, Arguments: scenario.Launch{Node: g.liveNode().Name}}
		}
		return &scenario.Action{Verb: "submit", Subject: app.Name, Arguments: scenario.Submit{}}
	}
	return nil
}

func (g *generator) ask() *scenario.Action {
	action := g.onApp("ask", g.hasAM, just(nil))
	if action == nil {
		return nil
	}
	demand := g.demand()
	if g.usesClient[action.Subject] {
		// AMRMClient sends a refused request again for ever, which in a round ends the scenario.
		if !g.Manual {
			demand.Resource.Memory, demand.Resource.VCores = min(demand.Resource.Memory, 4*gb), min(demand.Resource.VCores, 3)
		}
		action.Verb, action.Arguments = "request", scenario.Request{Demand: demand}
		return action
	}
	switch {
	case g.chance(6):
		demand.Count = 0
	case g.chance(5):
		demand.Resource.Memory = pick[int64](g.dice, 8*gb, 8*gb, 12*gb, 100*gb)
	}
	action.Arguments = scenario.Ask{Demand: demand}
	return action
}

func (g *generator) allocate() *scenario.Action {
	return g.onApp("allocate", g.hasAM, just(scenario.Allocate{}))
}

func (g *generator) fewOf(app *state.App) int { return g.between(1, min(3, g.cluster.Holds(app.Name))) }

func (g *generator) release() *scenario.Action {
	return g.onApp("release", g.holds, func(app *state.App) scenario.Arguments { return scenario.Release{Count: g.fewOf(app)} })
}

func (g *generator) exit() *scenario.Action {
	return g.onApp("exit", g.holds, func(app *state.App) scenario.Arguments {
		return scenario.Exit{Count: g.fewOf(app), Status: pick[int32](g.dice, 0, 0, 0, 1, 137)}
	})
}

func (g *generator) failAM() *scenario.Action {
	const disksFailed, overMemoryLimit = -101, -104 // of ContainerExitStatus
	status := pick[int32](g.dice, 0, 1, 1, 137, schedulers.ExitAborted, disksFailed, overMemoryLimit)
	return g.onApp("exit", g.hasAM, just(scenario.Exit{Count: 1, AM: true, Status: status}))
}

func (g *generator) finish() *scenario.Action {
	return g.onApp("finish", g.hasAM, just(scenario.Finish{}))
}

func (g *generator) kill() *scenario.Action {
	return g.onApp("kill", g.isActive, just(scenario.Kill{}))
}

func (g *generator) completeTwice() *scenario.Action {
	return g.onApp("complete_twice", g.holds, just(scenario.CompleteTwice{}))
}

func (g *generator) move() *scenario.Action {
	var queues []string
	for _, queue := range g.cluster.World.Queues {
		if queue.Leaf {
			queues = append(queues, queue.Path)
		}
	}
	if len(queues) == 0 || (len(queues) == 1 && g.chance(85)) {
		return nil
	}
	return g.onApp("move", g.isActive, just(scenario.Move{To: g.destination(queues)}))
}

func (g *generator) blacklist() *scenario.Action {
	var change scenario.Blacklist
	if g.chance(75) {
		change.Add = some(g.dice, 2, g.nodeNames())
	}
	if len(change.Add) == 0 || g.chance(15) {
		change.Remove = some(g.dice, 2, g.nodeNames())
	}
	return g.onApp("blacklist", g.hasAM, just(change))
}

func (g *generator) resize() *scenario.Action {
	size, resize := g.nodeSize(), scenario.Resize{}
	resize.Memory = schedulers.Some(pick(g.dice, size.Memory, size.Memory, 2*gb))
	if g.chance(50) {
		resize.VCores = schedulers.Some(size.VCores)
	}
	return &scenario.Action{Verb: "resize", Subject: g.liveNode().Name, Arguments: resize}
}

// takeNode seldom takes the last one, after which little can happen.
func (g *generator) takeNode(verb string, arguments scenario.Arguments) *scenario.Action {
	if len(g.liveNodes()) <= 1 && g.chance(90) {
		return nil
	}
	return &scenario.Action{Verb: verb, Subject: g.liveNode().Name, Arguments: arguments}
}

func (g *generator) lose() *scenario.Action { return g.takeNode("lose", scenario.Lose{}) }

func (g *generator) decommission() *scenario.Action {
	return g.takeNode("decommission", scenario.Decommission{Graceful: g.since("2.8.0") && g.chance(70)})
}
