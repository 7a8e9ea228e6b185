package figure

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/resources"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Differ tells what each step of a run changed.
type Differ struct {
	reader     Reader
	last       map[string][]Figure                   // by kind and name
	containers map[*state.App][]schedulers.Container // by id
}

// NewDiffer must see every step, from the start.
func NewDiffer(reader Reader) *Differ {
	return &Differ{reader, map[string][]Figure{}, map[*state.App][]schedulers.Container{}}
}

// Changes is for the end of a step, while the world lists what it touched.
func (d *Differ) Changes() (changes []follow.Change) {
	r, changed := d.reader, &d.reader.world.Changed
	for _, app := range slices.SortedFunc(slices.Values(changed.Apps), func(x, y *state.App) int { return int(x.ID - y.ID) }) {
		figures, diagnostics := r.App(app.Name), r.Diagnostics(app.Name)
		diagnostics.Detail = true
		figures = slices.DeleteFunc(figures, func(f Figure) bool { return strings.HasPrefix(f.Name, f.Entity+".reserved[") })
		for _, reserved := range app.Reserved { // by node, since an index shifts
			name := diagnostics.Entity + ".reservation on " + r.world.Nodes[reserved.Node].Name
			figures = append(figures, Figure{Name: name, Entity: diagnostics.Entity, Value: fmt.Sprintf("%s, priority %d", r.Amount(reserved.Resource), reserved.Priority)})
		}
		figures = withMarksByContainer(figures, diagnostics.Entity, &app.Preemption)
		changes = append(changes, d.compare("app "+app.Name, append(figures, diagnostics))...)
		changes = append(changes, d.turnover(diagnostics.Entity, app)...)
	}
	for _, queue := range slices.SortedFunc(slices.Values(changed.Queues), func(x, y *state.Queue) int { return strings.Compare(x.Path, y.Path) }) {
		changes = append(changes, d.compare("queue "+queue.Path, r.Queue(queue.Path))...)
	}
	for _, node := range slices.SortedFunc(slices.Values(changed.Nodes), func(x, y *state.Node) int { return int(x.ID - y.ID) }) {
		changes = append(changes, d.compare("node "+node.Name, r.Node(node.Name))...)
	}
	return append(changes, d.compare("cluster", r.Cluster())...)
}

func (d *Differ) compare(key string, now []Figure) (changes []follow.Change) {
	before, was := d.last[key], map[string]string{}
	d.last[key] = now
	for _, f := range before {
		was[f.Name] = f.Value
	}
	note := func(f Figure, from, to string) {
		if attribute, below := strings.CutPrefix(f.Name, f.Entity+"."); below && from != to && !f.Internal {
			minor := f.Detail || f.Limit || strings.HasPrefix(attribute, "metrics.")
			changes = append(changes, follow.Change{Entity: f.Entity, Attribute: attribute, From: from, To: to, Minor: minor})
		}
	}
	for _, f := range now {
		note(f, was[f.Name], f.Value)
		delete(was, f.Name)
	}
	for _, f := range before {
		note(f, was[f.Name], "")
	}
	return changes
}

// turnover lists the containers that an app lost and got.
func (d *Differ) turnover(entity string, app *state.App) (changes []follow.Change) {
	before, now := d.containers[app], app.Containers.Sorted()
	d.containers[app] = now
	for _, container := range before {
		if !app.Containers.Has(container.ID) {
			changes = append(changes, follow.Change{Entity: entity, Attribute: fmt.Sprint("container ", container.ID.Sequence), From: d.describe(container)})
		}
	}
	for _, container := range now {
		if _, known := slices.BinarySearchFunc(before, container, func(x, y schedulers.Container) int { return x.ID.Compare(y.ID) }); !known {
			changes = append(changes, follow.Change{Entity: entity, Attribute: fmt.Sprint("container ", container.ID.Sequence), To: d.describe(container)})
		}
	}
	return changes
}

func (d *Differ) describe(c schedulers.Container) string {
	role := fmt.Sprint("priority ", c.Priority)
	if c.AM {
		role = "the AM"
	}
	return fmt.Sprintf("%s on %s, %s", d.reader.Amount(c.Resource), d.reader.world.Nodes[c.Node].Name, role)
}

// Amount puts a resource into words.
func (r Reader) Amount(amounts schedulers.Resource) string {
	return resources.Describe(amounts, r.types)
}
