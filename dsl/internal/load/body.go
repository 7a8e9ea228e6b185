package load

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
)

// block is a block under the type that it was meant to have.
type block struct {
	kind        string
	labels      []string
	labelRanges []hcl.Range
	syntax      *hclsyntax.Body
	header      hcl.Range

	scope      *expr.Scope
	suffix     string // what the loops around it add to the name of a check
	group      string // the label as written, of an instance of a for_each
	enumerated bool   // it is such an instance
	spread     bool   // it has the arguments of a with
	doubtful   bool   // its with could not be read
}

// shape is what a block takes.
type shape struct {
	label     string // what its one label is, as an example; empty for none
	arguments []string
	blocks    []string
}

// body is a block whose contents were compared with its shape.
type body struct {
	block
	l *loader

	name      string // the label
	named     bool   // it has one
	nameRange hcl.Range
	arguments map[string]*hclsyntax.Attribute
	children  []block

	// muddled is set if it holds something that could not be placed, and
	// guessed if something was placed by its likeness. Either may be meant as
	// an argument that then seems to be missing.
	muddled, guessed bool
}

// open reports what does not belong in a block. A misspelt name is then taken
// for the right one, so that nothing else is reported for its sake.
func (l *loader) open(b block, s shape) *body {
	opened := &body{block: b, l: l, nameRange: b.header, arguments: b.syntax.Attributes, muddled: b.doubtful}
	if s.label == "" {
		l.countLabels(b, 0)
	} else if opened.named = len(b.labels) > 0; opened.named {
		opened.name, opened.nameRange = cty.NormalizeString(b.labels[0]), b.labelRanges[0]
		l.countLabels(b, 1)
	} else {
		l.add(mistake("Missing label", "This block needs a label: %s %q { … }.", b.kind, s.label), b.header)
	}
	if b.spread {
		opened.nestSpread(s)
	}
	opened.placeArguments(s)
	opened.children = slices.Grow(opened.children, len(b.syntax.Blocks))
	for _, child := range b.syntax.Blocks {
		opened.placeBlock(child, s)
	}
	if b.scope != nil { // the top level is opened before its locals are known
		opened.children = l.writeOut(opened.children)
	}
	return opened
}

func (l *loader) countLabels(b block, most int) {
	if len(b.labels) > most {
		l.add(mistake("Extra label", "The %s block takes %s.", b.kind, []string{"no label", "one label"}[most]), b.labelRanges[most])
	}
}

func (b *body) placeArguments(s shape) {
	var strays []*hclsyntax.Attribute
	for name, argument := range b.arguments {
		if !slices.Contains(s.arguments, name) {
			strays = append(strays, argument)
		}
	}
	if len(strays) == 0 {
		return
	}
	b.arguments = maps.Clone(b.arguments)
	slices.SortFunc(strays, byPlace)
	for _, stray := range strays[:min(len(strays), maxDiagnostics)] {
		delete(b.arguments, stray.Name)
		if b.l.leavesOut(stray.Name, stray.NameRange) {
			continue
		}
		wrong := mistake("Unsupported argument", "%s has no argument %s.", b.title(), quote(stray.Name))
		if slices.Contains(s.blocks, stray.Name) {
			wrong.detail += " It is a block, written without the equals sign."
		} else if general := b.generalLike(stray.Name, s); general != "" {
			wrong.detail += didYouMean(general)
		} else {
			wrong.among(stray.Name, s.arguments)
		}
		b.l.add(wrong, stray.NameRange)
		if meant := expr.Suggest(stray.Name, s.arguments); meant != "" && b.arguments[meant] == nil {
			b.arguments[meant], b.guessed = stray, true
			b.l.mute(stray.NameRange)
			b.l.mute(stray.Expr.Range())
		} else {
			b.muddled = true
		}
	}
}

func (b *body) placeBlock(child *hclsyntax.Block, s shape) {
	kind := child.Type
	if !slices.Contains(s.blocks, kind) {
		if b.l.full() || b.l.leavesOut(kind, child.TypeRange) {
			return
		}
		wrong := mistake("Unsupported block", "%s has no block %s.", b.title(), quote(kind))
		kind = ""
		if advice := misplaced(child.Type, s); advice != "" {
			wrong.detail += " " + advice
		} else {
			wrong.among(child.Type, s.blocks)
			kind = expr.Suggest(child.Type, s.blocks)
		}
		b.l.add(wrong, child.TypeRange)
		if kind == "" {
			b.muddled = true
			b.l.doubt(child.Labels...)
			return
		}
	}
	b.children = append(b.children, block{
		kind: kind, labels: child.Labels, labelRanges: child.LabelRanges, syntax: child.Body, header: child.DefRange(),
		scope: b.scope, suffix: b.suffix,
	})
}

// misplaced says where a block belongs that the language has elsewhere.
func misplaced(kind string, s shape) string {
	switch {
	case slices.Contains(s.arguments, kind):
		return "It is an argument, written with an equals sign."
	case slices.Contains(momentShape.blocks, kind):
		return `It belongs directly in an at block, such as at "0s" { … }.`
	case slices.Contains(fileShape.blocks, kind):
		return "It belongs at the top level of the file."
	}
	return ""
}

func (b *body) title() string {
	if b.kind == "file" {
		return "The top level"
	}
	return "The " + b.kind + " block"
}

// each returns the nested blocks of these types, in file order.
func (b *body) each(kinds ...string) []block {
	var found []block
	for i := range b.children {
		if slices.Contains(kinds, b.children[i].kind) {
			found = append(found, b.children[i])
		}
	}
	return found
}

// only returns the one nested block of a type, or an empty one.
func (b *body) only(kind string) block {
	found := b.each(kind)
	if len(found) == 0 {
		return block{kind: kind, syntax: &hclsyntax.Body{}, header: b.header, scope: b.scope}
	}
	for _, extra := range found[1:] {
		b.l.add(mistake("Duplicate block", "There is already a %s block here, on %s.", kind, expr.LineOf(found[0].header)), extra.header)
	}
	return found[0]
}

func (b *body) has(name string) bool { return b.arguments[name] != nil }

// place returns the range of an argument's value, or else the block's header.
func (b *body) place(name string) hcl.Range {
	if argument := b.arguments[name]; argument != nil {
		return argument.Expr.Range()
	}
	return b.header
}

// require reports the arguments that the block lacks.
func (b *body) require(names ...string) {
	missing := slices.DeleteFunc(names, b.has)
	if len(missing) > 0 && !b.muddled && !b.guessed {
		b.l.add(mistake("Missing argument", "%s needs %s.", b.title(), strings.Join(missing, " and ")), b.header)
	}
}

// textOf returns the source of a range.
func (l *loader) textOf(place hcl.Range) string {
	return string(place.SliceBytes(l.tree.Sources().Of(place)))
}
