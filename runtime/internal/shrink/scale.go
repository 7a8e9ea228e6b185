package shrink

import (
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink/internal/outline"
)

// scaleDown halves several things at once, for a failure that needs a full
// cluster, whatever its size.
func (k *shrinker) scaleDown() iter.Seq[outline.Edit] {
	const worthIt = 6
	return func(yield func(outline.Edit) bool) {
		nodes, apps := k.nodes(), k.apps()
		if len(nodes)+len(apps) < worthIt {
			return
		}
		fewerNodes := func() outline.Edit { return k.without(outline.Edit{}, nodes[len(nodes)/2:]) }
		_ = yield(k.halveTimes()) && yield(k.halveCounts(fewerNodes())) && yield(k.without(fewerNodes(), apps[len(apps)/2:])) &&
			yield(k.halveCounts(outline.Edit{}))
	}
}

func (k *shrinker) halveCounts(edit outline.Edit) outline.Edit {
	for part := range k.file.All() {
		if n, err := strconv.Atoi(part.Text); err == nil && n > 1 && !part.Fixed && (part.Name == "count" || part.Name == "times") {
			edit.Replace(part, outline.NewValue(part.Name, strconv.Itoa(n/2)))
		}
	}
	return edit
}

func (k *shrinker) halveTimes() outline.Edit {
	edit := outline.Edit{}
	half := func(span time.Duration) string { return (span / 2).Round(time.Second).String() }
	for part := range k.file.All() {
		if span, err := time.ParseDuration(strings.Trim(part.Text, `"`)); err == nil && span > time.Second && !part.Fixed {
			edit.Replace(part, outline.NewValue(part.Name, expr.Quoted(half(span))))
		} else if part.Name == "at" && timeOf(part) > time.Second && !part.Fixed {
			edit.Replace(part, part.Labelled(half(timeOf(part))))
		}
	}
	return edit
}

// concentrate has half of the nodes, or of the apps, do the work of all, for a
// failure that needs a certain amount.
func (k *shrinker) concentrate() iter.Seq[outline.Edit] {
	return func(yield func(outline.Edit) bool) {
		for _, blocks := range [][]*outline.Part{k.nodes(), k.apps()} {
			kept := (len(blocks) + 1) / 2
			if kept == len(blocks) {
				continue
			}
			edit := k.without(outline.Edit{}, blocks[kept:])
			for _, block := range blocks[:kept] {
				double(edit, block)
			}
			if !yield(edit) {
				return
			}
		}
	}
}

func double(edit outline.Edit, block *outline.Part) {
	for _, work := range block.Blocks("containers") {
		edit.Replace(work, summed(work, work, "count"))
	}
	if memory := block.Get("memory"); memory != nil {
		if n, err := strconv.Atoi(strings.Trim(memory.Text, `"GB`)); err == nil && strings.HasSuffix(memory.Text, `GB"`) {
			edit.Replace(memory, outline.NewValue("memory", expr.Quoted(strconv.Itoa(2*n)+"GB")))
		}
	}
}

// compensate removes an action and has the others do twice as much, or removes two
// that only work together. It is for the stubborn few that are left at the end.
func (k *shrinker) compensate() iter.Seq[outline.Edit] {
	const fewest, most = 8, 30
	return func(yield func(outline.Edit) bool) {
		items := k.items()
		if len(items) < fewest || len(items) > most {
			return
		}
		for _, gone := range items {
			if !yield(doubling(items, "times", "count").Remove(gone)) || !yield(doubling(items, "times").Remove(gone)) {
				return
			}
		}
		for i, first := range items {
			for _, second := range items[i+1:] {
				if !yield(outline.Edit{first: nil, second: nil}) {
					return
				}
			}
		}
	}
}

func doubling(actions []*outline.Part, arguments ...string) outline.Edit {
	const largest = 500
	edit := outline.Edit{}
	for _, action := range actions {
		for _, name := range arguments {
			if value := action.Get(name); value != nil {
				if n, err := strconv.Atoi(value.Text); err == nil && n <= largest {
					edit.Replace(value, outline.NewValue(name, strconv.Itoa(2*n)))
				}
			}
		}
	}
	return edit
}
