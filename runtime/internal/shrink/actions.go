package shrink

import (
	"iter"
	"slices"
	"strconv"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink/internal/outline"
)

// plainer lists, for a verb, those that do a part of what it does. Trying them
// also brings scenarios of one cause to one form.
var plainer = map[string][]string{
	"ask":            {"allocate"},
	"blacklist":      {"allocate"},
	"commit":         {"schedule"},
	"complete_twice": {"release", "exit"},
	"decommission":   {"lose"},
	"exit":           {"release", "kill"},
	"finish":         {"kill"},
	"launch":         {"submit"},
	"move":           {"kill"},
	"reconnect":      {"heartbeat", "lose", "resize"},
	"release":        {"allocate", "kill"},
	"request":        {"allocate"},
	"restart":        {"refresh"},
	"unhealthy":      {"lose"},
	"vanish":         {"release", "exit"},
}

func (k *shrinker) simplerVerbs() iter.Seq[outline.Edit] {
	return func(yield func(outline.Edit) bool) {
		items := k.items()
		for _, app := range k.file.Blocks("app") {
			if !yield(askingInstead(items, app.Label())) {
				return
			}
		}
		for _, action := range items {
			for _, verb := range plainer[action.Name] {
				bare, whole := outline.NewBlock(verb, action.Label()), outline.NewBlock(verb, action.Label(), action.Parts...)
				if !yield(outline.Edit{action: {bare}}) || !yield(outline.Edit{action: {whole}}) {
					return
				}
			}
		}
	}
}

// askingInstead leaves an app's AMRMClient out.
func askingInstead(items []*outline.Part, app string) outline.Edit {
	edit := outline.Edit{}
	for _, action := range items {
		if action.Name == "request" && action.Label() == app {
			edit.Replace(action, outline.NewBlock("ask", app, action.Parts...))
		}
	}
	return edit
}

// fuseActions joins each action with one of the next few.
func (k *shrinker) fuseActions() iter.Seq[outline.Edit] {
	const reach = 6
	return func(yield func(outline.Edit) bool) {
		items := k.items()
		for i, first := range items {
			for _, second := range items[i+1 : min(i+1+reach, len(items))] {
				both := fused(first, second)
				if both != nil && (!yield(outline.Edit{first: both, second: nil}) || !yield(outline.Edit{first: nil, second: both})) {
					return
				}
			}
		}
	}
}

func fused(first, second *outline.Part) []*outline.Part {
	switch {
	case first.Name == "submit" && second.Name == "heartbeat":
		return []*outline.Part{outline.NewBlock("launch", first.Label(), outline.NewValue("node", expr.Quoted(second.Label())))}
	case first.Name != second.Name || first.Label() != second.Label():
		return nil
	case first.Name == "heartbeat":
		return []*outline.Part{summed(first, second, "times")}
	case slices.Contains([]string{"ask", "request", "release", "exit"}, first.Name):
		return []*outline.Part{summed(first, second, "count")}
	}
	return nil
}

func summed(first, second *outline.Part, argument string) *outline.Part {
	sum := 0
	for _, action := range []*outline.Part{first, second} {
		n := 1
		if value := action.Get(argument); value != nil {
			n, _ = strconv.Atoi(value.Text)
		}
		sum += n
	}
	return first.With(argument, strconv.Itoa(sum))
}

// nameLaunches writes launch for each heartbeat that starts an AM, where that
// changes nothing. It is longer, but says what the heartbeat is for.
func (k *shrinker) nameLaunches() {
	for i, app := range k.best.Tree.Apps {
		if app.SubmitAt == nil || i < k.givenApps() && k.givenItems() > 0 { // the given actions may count on it
			continue
		}
		for _, action := range k.items() {
			if action.Label() == app.Name || action.Name == "heartbeat" && k.tryLaunching(app.Name, action) {
				break
			}
		}
	}
}

// tryLaunching splits the first of several heartbeats off only while the scenario is short.
func (k *shrinker) tryLaunching(app string, heartbeat *outline.Part) bool {
	const fewActions, oneAction = 10, 4
	block := labelled(k.file.Blocks("app"), app)
	if block == nil {
		return false
	}
	launch := fused(outline.NewBlock("submit", app), heartbeat)
	edit, largest := outline.Edit{heartbeat: launch}, k.size+1
	if block.Get("submit_at") != nil {
		edit.Replace(block, block.Without("submit_at"))
	}
	if times := heartbeat.Get("times"); times != nil {
		n, _ := strconv.Atoi(times.Text)
		if n < 2 || len(k.items()) >= fewActions {
			return false
		}
		edit[heartbeat], largest = append(launch, heartbeat.With("times", strconv.Itoa(n-1))), largest+oneAction
	}
	return k.try(edit, largest)
}
