package load

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// What an action's label names.
const (
	onApp  = "APP"
	onNode = "NODE"
)

// verb is one kind of action.
type verb struct {
	shape
	read func(*body) scenario.Arguments
}

func takes(subject string, arguments ...string) shape {
	return shape{label: subject, arguments: append(arguments, "expect_error")}
}

func fixed(arguments scenario.Arguments) func(*body) scenario.Arguments {
	return func(*body) scenario.Arguments { return arguments }
}

var demandShape = takes(onApp, "count", "memory", "vcores", "resources", "priority", "label", "nodes", "racks", "relax_locality", "request_id")

func verbTable() map[string]verb {
	return map[string]verb{
		"allocate":         {takes(onApp), fixed(scenario.Allocate{})},
		"ask":              {demandShape, func(b *body) scenario.Arguments { return scenario.Ask{Demand: b.demand(maxInt)} }},
		"blacklist":        {takes(onApp, "add", "remove"), readBlacklist},
		"commit":           {takes("", "count"), readCommit},
		"complete_twice":   {takes(onApp), fixed(scenario.CompleteTwice{})},
		"decommission":     {takes(onNode, "graceful"), readDecommission},
		"exit":             {takes(onApp, "count", "am", "status"), readExit},
		"finish":           {takes(onApp), fixed(scenario.Finish{})},
		"healthy":          {takes(onNode), fixed(scenario.Healthy{})},
		"heartbeat":        {takes(onNode, "times"), readHeartbeat},
		"join":             {takes(onNode), fixed(scenario.Join{})},
		"kill":             {takes(onApp, "user"), readKill},
		"launch":           {takes(onApp, "node"), readLaunch},
		"lose":             {takes(onNode), fixed(scenario.Lose{})},
		"manage_queues":    {takes(""), readManageQueues},
		"move":             {takes(onApp, "to", "user"), readMove},
		"propose":          {takes(onNode), readPropose},
		"preempt":          {takes(""), readPreempt},
		"reconnect":        {takes(onNode, "memory", "vcores", "keep_containers"), readReconnect},
		"refresh":          {shape{arguments: []string{"properties", "config", "expect_error"}, blocks: []string{"placement", "queue", "user"}}, readRefresh},
		"relabel":          {takes(onNode, "to"), readRelabel},
		"release":          {takes(onApp, "count"), readRelease},
		"request":          {demandShape, func(b *body) scenario.Arguments { return scenario.Request{Demand: b.demand(scenario.MaxRequests)} }},
		"resize":           {takes(onNode, "memory", "vcores"), readResize},
		"resume":           {takes(onNode), fixed(scenario.Resume{})},
		"schedule":         {takes("", "commit"), readSchedule},
		"prioritize":       {takes(onApp, "to"), readPrioritize},
		"renew":            {takes(onApp, "lifetime"), readRenew},
		"resize_container": {takes(onApp, "id", "count", "memory", "vcores", "confirm"), readResizeContainer},
		"settle":           {settleShape, readSettleArguments},
		"silence":          {takes(onNode), readSilence},
		"sort_nodes":       {takes(""), readSortNodes},
		"submit":           {takes(onApp), fixed(scenario.Submit{})},
		"unhealthy":        {takes(onNode), fixed(scenario.Unhealthy{})},
		"vanish":           {takes(onApp, "count", "am"), readVanish},
	}
}

var (
	verbs       map[string]verb
	momentShape shape
)

// The table refers to itself, through what a refresh says of a stray action.
func init() {
	verbs = withRestart(verbTable())
	momentShape = shape{label: "0s", blocks: append(slices.Sorted(maps.Keys(verbs)), "assert", "expect", "require", "repeat")}
}

// Verbs lists the types of action blocks.
func Verbs() []string { return slices.Sorted(maps.Keys(verbs)) }

func (l *loader) readAction(source block) *scenario.Action {
	verb := verbs[source.kind]
	b := l.open(source, verb.shape)
	action := &scenario.Action{Verb: b.kind, Subject: b.name, Range: b.header}
	if b.named {
		l.add(l.checkSubject(b), b.nameRange)
	}
	action.ExpectError = b.pattern("expect_error")
	l.lenient = b.has("expect_error")
	action.Arguments = verb.read(b)
	if move, ok := action.Arguments.(scenario.Move); ok && move.To != "" {
		l.queueUses = append(l.queueUses, queueUse{
			name: move.To, place: b.place("to"), lenient: l.lenient,
			set: func(path string) { action.Arguments = scenario.Move{To: path, User: move.User} },
		})
	}
	l.lenient = false
	l.useApp(action)

	steps := 1
	if heartbeat, ok := action.Arguments.(scenario.Heartbeat); ok {
		steps = heartbeat.Times
	}
	l.spend(&l.quota.steps, int64(steps), maxSteps, "steps in its at blocks", b.header)
	return action
}

func (l *loader) checkSubject(b *body) *problem {
	own, other := &l.apps, &l.nodes
	if verbs[b.kind].label == onNode {
		own, other = other, own
	}
	_, wrong := l.find(own, b.name)
	if wrong != nil && other.has(b.name) {
		return mistake(wrong.summary, "%s takes the name of the %s, and this is that of the %s.", b.kind, own.kind, other.kind)
	}
	return wrong
}

func readLaunch(b *body) scenario.Arguments {
	node, _ := required(b, "node", b.l.declared(&b.l.nodes))
	return scenario.Launch{Node: node}
}

func readHeartbeat(b *body) scenario.Arguments {
	return scenario.Heartbeat{Times: getOr(b, "times", whole(1, maxTimes), 1)}
}

func readRelease(b *body) scenario.Arguments {
	return scenario.Release{Count: getOr(b, "count", whole(0, maxInt), 1)}
}

func readBlacklist(b *body) scenario.Arguments {
	place := word(func(name string) (string, *problem) {
		if strings.HasPrefix(name, "/") {
			return b.l.rack(name)
		}
		return b.l.find(&b.l.nodes, name)
	})
	return scenario.Blacklist{Add: list(b, "add", place), Remove: list(b, "remove", place)}
}

func readExit(b *body) scenario.Arguments {
	exit := scenario.Exit{
		Count:  getOr(b, "count", whole(0, maxInt), 1),
		AM:     getOr(b, "am", boolean, false),
		Status: getOr(b, "status", whole[int32](-maxInt-1, maxInt), 0),
	}
	if exit.AM && exit.Count != 1 {
		b.l.add(invalid("With am = true only the AM exits. Give the other containers an exit of their own."), b.place("count"))
	}
	return exit
}

func readMove(b *body) scenario.Arguments {
	to, _ := required(b, "to", word(queueReference.check))
	return scenario.Move{To: to, User: b.actingUser()}
}

func readRefresh(b *body) scenario.Arguments {
	refresh := scenario.Refresh{Config: b.config(), Root: b.l.queueTree(b.each("queue")), Users: b.userLimits(), Placement: b.placement(), Properties: b.properties("")}
	b.l.noteRefresh(&refresh)
	return refresh
}

func readResize(b *body) scenario.Arguments {
	errors := b.l.errors
	resize := b.newSize()
	if resize == (scenario.Resize{}) && b.l.errors == errors {
		b.require("memory or vcores")
	}
	return resize
}

func readDecommission(b *body) scenario.Arguments {
	graceful := getOr(b, "graceful", boolean, false)
	if graceful {
		b.l.novelty("A graceful decommission", keys.From28, b.place("graceful"))
	}
	return scenario.Decommission{Graceful: graceful}
}
