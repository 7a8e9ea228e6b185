package shrink

import (
	"iter"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink/internal/outline"
)

// dropFeatures removes at once all the places that one feature takes up, none
// of which could go alone.
func (k *shrinker) dropFeatures() iter.Seq[outline.Edit] {
	return func(yield func(outline.Edit) bool) {
		for _, label := range k.file.Blocks("label") {
			if !yield(k.removing(func(part *outline.Part) bool {
				return part.Name == "label" && part.Label() == label.Label() || part.Text == expr.Quoted(label.Label())
			})) {
				return
			}
		}
		_ = yield(k.removing(func(part *outline.Part) bool { return part.Name == "queue" })) &&
			yield(k.removing(func(part *outline.Part) bool { return part.Name == "resource_types" || part.Name == "resources" }))
	}
}

func (k *shrinker) removing(matches func(*outline.Part) bool) outline.Edit {
	edit := outline.Edit{}
	for part := range k.file.All() {
		if matches(part) {
			edit.Remove(part)
		}
	}
	return edit
}

// tryHeartbeatsAlone does without a scheduling thread, even if that takes more actions at first.
func (k *shrinker) tryHeartbeatsAlone() {
	const mostNodes = 10
	thread := k.file.Get("cluster").Get("scheduling")
	if thread == nil || len(k.best.Tree.Nodes) > mostNodes {
		return
	}
	var everyNode []*outline.Part
	for _, node := range k.file.Blocks("node") {
		everyNode = append(everyNode, outline.NewBlock("heartbeat", node.Label()))
	}
	edit := outline.Edit{thread: nil}
	for _, action := range k.items() {
		switch action.Name {
		case "schedule":
			edit.Replace(action, everyNode...)
		case "propose":
			edit.Replace(action, outline.NewBlock("heartbeat", action.Label()))
		case "commit":
			edit.Remove(action)
		}
	}
	if k.try(edit, anySize) {
		k.reduce()
	}
}
