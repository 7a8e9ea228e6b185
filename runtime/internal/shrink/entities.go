package shrink

import (
	"iter"
	"slices"
	"strconv"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink/internal/outline"
)

var word = lazyregexp.New(`[\pL\pN_-]+`)

// wordsIn collects what the values of some parts say.
func (k *shrinker) wordsIn(counts func(*outline.Part) bool) map[string]bool {
	words := map[string]bool{}
	for part := range k.file.All() {
		if part.Form == outline.Value && counts(part) {
			for _, w := range word.FindAllString(part.Text, -1) {
				words[w] = true
			}
		}
	}
	return words
}

func (k *shrinker) checkedNames() map[string]bool {
	return k.wordsIn(func(part *outline.Part) bool { return part.Fixed && part.Parent.Name != "scenario" })
}

// removable lists the nodes or apps that are not given, and that no check names.
func (k *shrinker) removable(kind string) []*outline.Part {
	checked := k.checkedNames()
	return slices.DeleteFunc(loose(k.file.Blocks(kind)), func(block *outline.Part) bool { return checked[block.Label()] })
}

func (k *shrinker) nodes() []*outline.Part { return k.removable("node") }

func (k *shrinker) apps() []*outline.Part { return k.removable("app") }

func (k *shrinker) items() (all []*outline.Part) {
	for _, moment := range k.file.Blocks("at") {
		all = append(all, moment.Parts...)
	}
	return loose(all)
}

// cutting removes each chunk of a list in turn.
func cutting(list func(*shrinker) []*outline.Part, chunks int) pass {
	return func(k *shrinker) iter.Seq[outline.Edit] {
		return func(yield func(outline.Edit) bool) {
			all := list(k)
			for _, chunk := range slices.Backward(slices.Collect(slices.Chunk(all, max((len(all)+chunks-1)/chunks, 1)))) {
				if !yield(k.without(outline.Edit{}, chunk)) {
					return
				}
			}
		}
	}
}

// without removes parts of one kind, and the actions on those that are nodes or
// apps. An AM that was launched on such a node is launched on another.
func (k *shrinker) without(edit outline.Edit, parts []*outline.Part) outline.Edit {
	edit.Remove(parts...)
	if len(parts) == 0 || parts[0].Parent != k.file {
		return edit
	}
	kind, gone := parts[0].Name, map[string]bool{}
	for _, part := range parts {
		gone[part.Label()] = true
	}
	left := slices.DeleteFunc(k.file.Blocks(kind), func(block *outline.Part) bool { return gone[block.Label()] })
	moved := 0
	k.eachMention(kind, func(mention *outline.Part, name string) {
		if !gone[name] {
			return
		}
		if edit.Remove(mention); mention.Name == "node" && len(left) > 0 {
			edit.Replace(mention, renamed(mention, left[moved%len(left)].Label()))
			moved++
		}
	})
	return edit
}

// eachMention visits the actions on a node or an app, and the values that name a node.
func (k *shrinker) eachMention(kind string, visit func(mention *outline.Part, name string)) {
	onNode := map[string]bool{}
	for action := range k.best.Tree.Actions() {
		onNode[action.Verb] = action.OnNode()
	}
	for part := range k.file.All() {
		switch isNodes, isAction := onNode[part.Name]; {
		case part.Form == outline.Block && part.Parent.Name == "at" && isAction && isNodes == (kind == "node"):
			visit(part, part.Label())
		case part.Form == outline.Value && kind == "node" && (part.Name == "node" || slices.Contains([]string{"nodes", "add", "remove"}, part.Parent.Name)):
			name, _ := strconv.Unquote(part.Text)
			visit(part, name)
		}
	}
}

func renamed(mention *outline.Part, name string) *outline.Part {
	if mention.Form == outline.Block {
		return mention.Labelled(name)
	}
	return outline.NewValue(mention.Name, expr.Quoted(name))
}

// mergeEntities has one node or app do what two did.
func (k *shrinker) mergeEntities() iter.Seq[outline.Edit] {
	const mostHeirs = 3
	return func(yield func(outline.Edit) bool) {
		for _, kind := range []string{"node", "app"} {
			heirs := k.file.Blocks(kind)
			for _, gone := range slices.Backward(k.removable(kind)) {
				for _, heir := range heirs[:min(len(heirs), mostHeirs)] {
					if heir != gone && !yield(k.renaming(outline.Edit{}, kind, map[string]string{gone.Label(): heir.Label()}).Remove(gone)) {
						return
					}
				}
			}
		}
	}
}

func (k *shrinker) renaming(edit outline.Edit, kind string, names map[string]string) outline.Edit {
	visit := func(mention *outline.Part, name string) {
		if names[name] != "" {
			edit.Replace(mention, renamed(mention, names[name]))
		}
	}
	k.eachMention(kind, visit)
	for _, block := range k.file.Blocks(kind) {
		visit(block, block.Label())
	}
	return edit
}

var numbered = lazyregexp.New(`^(.*?\D)[-_]?\d+$`)

// rename numbers afresh the nodes and apps that are left of a numbered series.
func (k *shrinker) rename() iter.Seq[outline.Edit] {
	return func(yield func(outline.Edit) bool) {
		_ = yield(k.renumbered("node")) && yield(k.renumbered("app")) && k.MadeUp && yield(k.lettered())
	}
}

func (k *shrinker) renumbered(kind string) outline.Edit {
	const worthACount = 3
	series, taken := map[string][]*outline.Part{}, map[string]bool{}
	for _, block := range k.file.Blocks(kind) {
		taken[block.Label()] = true
	}
	for _, block := range k.removable(kind) {
		if match := numbered.FindStringSubmatch(block.Label()); match != nil {
			stem := match[1]
			if stem == "app" { // app "app" would stutter
				stem = "job"
			}
			series[stem], taken[block.Label()] = append(series[stem], block), false
		}
	}
	names := map[string]string{}
	for stem, blocks := range series {
		alike := !slices.ContainsFunc(blocks, func(block *outline.Part) bool { return string(block.Print(nil)) != string(blocks[0].Print(nil)) })
		prefix, number := stem, 1
		if alike && len(blocks) >= worthACount {
			prefix, number = stem+"-", 0 // as a count names them
		} else if len(blocks) == 1 && len(stem) > 1 && !taken[stem] {
			names[blocks[0].Label()] = stem
			continue
		}
		for _, block := range blocks {
			for taken[prefix+strconv.Itoa(number)] {
				number++
			}
			names[block.Label()] = prefix + strconv.Itoa(number)
			number++
		}
	}
	return k.renaming(outline.Edit{}, kind, names)
}
