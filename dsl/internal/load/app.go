package load

import (
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

var (
	appShape = shape{
		label: "etl",
		arguments: []string{"queue", "user", "priority", "max_attempts", "remove_satisfied", "start_containers",
			"unmanaged", "keep_containers", "lifetime", "count", "submit_at"},
		blocks: []string{"am", "containers"},
	}
	amShape         = shape{arguments: []string{"memory", "vcores", "label"}}
	containersShape = shape{arguments: []string{"count", "memory", "vcores", "resources", "priority", "label", "nodes", "racks", "request_id", "duration"}}
)

// appUse is what the actions do with an app. A line of 0 means never.
type appUse struct {
	submitAt                 hcl.Range
	submitted, asked, client int // the first line of each
}

func (l *loader) readApp(source block) {
	b := l.open(source, appShape)
	am := l.open(b.only("am"), amShape)
	var work []*body
	for _, containers := range b.each("containers") {
		work = append(work, l.open(containers, containersShape))
	}
	if !b.checkName(plainName) {
		return
	}
	b.expand(&l.apps, &l.quota.apps, scenario.MaxApps, func(name string) {
		app := l.app(name, b, am)
		use := appUse{submitAt: b.place("submit_at")}
		for _, containers := range work {
			app.Containers = append(app.Containers, scenario.Work{
				Demand:   containers.demand(scenario.MaxRequests),
				Duration: optional(containers, "duration", duration),
			})
			use.client = work[0].header.Start.Line
		}
		number := len(l.tree.Apps)
		l.queueUses = append(l.queueUses, queueUse{
			name: app.Queue, place: b.place("queue"), user: app.User,
			set: func(path string) { l.tree.Apps[number].Queue = path },
		})
		l.tree.Apps, l.appUses = append(l.tree.Apps, app), append(l.appUses, use)
	})
}

func (l *loader) app(name string, b, am *body) scenario.App {
	app := scenario.App{
		Name:            name,
		Queue:           getOr(b, "queue", word(queueReference.check), scenario.DefaultQueue),
		User:            getOr(b, "user", word(userName.check), scenario.DefaultUser),
		Priority:        b.appPriority("priority"),
		MaxAttempts:     getOr(b, "max_attempts", whole[int32](1, maxInt), 1),
		RemoveSatisfied: getOr(b, "remove_satisfied", boolean, true),
		StartContainers: getOr(b, "start_containers", boolean, true),
		SubmitAt:        optional(b, "submit_at", duration),
		AM:              am.size(),
		AMLabel:         optional(am, "label", word(l.partition)),
		Range:           b.header,
	}
	b.readManner(&app)
	if b.muddled {
		l.claim(b.header, true) // what could not be placed may be its queue
	}
	if app.Priority != nil {
		l.novelty("An app's priority", keys.From28, b.place("priority"))
	}
	return app
}

// size reads the size of a container.
func (b *body) size() schedulers.Resource {
	size := b.customResources()
	size.Memory = getOr(b, "memory", memory, scenario.DefaultMemory)
	size.VCores = getOr(b, "vcores", vcores, scenario.DefaultVCores)
	return size
}

// demand reads a containers, ask or request block.
func (b *body) demand(most int) scenario.Demand {
	l := b.l
	return scenario.Demand{
		Count:         getOr(b, "count", whole(0, most), 1),
		Resource:      b.size(),
		Priority:      getOr(b, "priority", priority, scenario.DefaultPriority),
		Label:         optional(b, "label", word(l.partition)),
		Nodes:         list(b, "nodes", l.declared(&l.nodes)),
		Racks:         list(b, "racks", word(l.rack)),
		RelaxLocality: getOr(b, "relax_locality", boolean, true),
		RequestID:     b.requestID(),
	}
}

// rack takes a rack to ask for. One without nodes is only a warning, since
// racks are not declared.
func (l *loader) rack(written string) (string, *problem) {
	name, wrong := parseRack(written)
	if wrong == nil && !l.racks.has(name) && l.errors == 0 {
		wrong = caution("Unknown rack", "No node is in the rack %s.", quote(name)).among(name, l.racks.names)
	}
	return name, wrong
}

// useApp notes an action on an app, and refuses one that does not go with an
// earlier use.
func (l *loader) useApp(action *scenario.Action) {
	number, declared := l.apps.numbers[action.Subject]
	if !declared {
		return
	}
	use, line := &l.appUses[number], action.Range.Start.Line
	var mine, other *int
	switch action.Arguments.(type) {
	case scenario.Submit, scenario.Launch:
		mine, other = &use.submitted, new(int)
	case scenario.Ask:
		mine, other = &use.asked, &use.client
	case scenario.Request:
		mine, other = &use.client, &use.asked
	default:
		return
	}
	if *mine != 0 {
		return
	}
	if *mine = line; *other != 0 {
		l.add(mistake("Two ways to ask", "An app uses ask, or else request and containers, since an AMRMClient would overwrite raw requests. %s uses the other way on line %d.",
			quote(action.Subject), *other), action.Range)
	}
}

// settleApps decides when the apps are submitted that no action submits.
func (l *loader) settleApps() {
	start := new(time.Duration)
	for i := range l.tree.Apps {
		switch app, use := &l.tree.Apps[i], l.appUses[i]; {
		case use.submitted != 0 && app.SubmitAt != nil:
			l.add(mistake("Submitted twice", "The action on line %d submits %s, so it takes no submit_at.", use.submitted, quote(app.Name)), use.submitAt)
		case app.SubmitAt != nil:
			l.mention(*app.SubmitAt, "The app is never submitted", use.submitAt)
		case use.submitted == 0:
			app.SubmitAt = start
		}
	}
}
