// Package outline holds a printed scenario as a tree of blocks and values that
// knows nothing of their meaning. So an edit needs no code for each setting of
// the language, and the loader is the judge of what comes of it.
package outline

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Form is what a Part is.
type Form int

// A Value is an argument or an element that is neither a List nor an Object.
const (
	Block Form = iota
	Value
	List
	Object
)

// CheckBlocks are the types of block whose arguments are not taken apart.
var CheckBlocks = []string{"assert", "expect", "require", "always", "never", "eventually"}

// Part is a block, an argument or an element. Once read, it does not change.
type Part struct {
	Form   Form
	Name   string // a block's type or a key, as written; empty in a list
	Labels []string
	Text   string // of a Value, as written
	Parts  []*Part

	Parent *Part // nil for the file, and in a part that an edit has made
	Fixed  bool  // no edit may replace it
}

// Read parses what dsl.Format printed. A block with a count becomes its instances.
func Read(source []byte) *Part {
	file, _ := hclsyntax.ParseConfig(source, "", hcl.InitialPos) // the loader has taken it already
	top := readBlock(source, &hclsyntax.Block{Body: file.Body.(*hclsyntax.Body)})
	var parts []*Part
	for _, part := range top.Parts {
		parts = append(parts, instances(part)...)
	}
	top.Parts = parts
	top.adopt()
	return top
}

func readBlock(source []byte, block *hclsyntax.Block) *Part {
	part := &Part{Name: block.Type, Labels: block.Labels}
	byPlace := func(x, y *hclsyntax.Attribute) int { return cmp.Compare(x.SrcRange.Start.Byte, y.SrcRange.Start.Byte) }
	for _, argument := range slices.SortedFunc(maps.Values(block.Body.Attributes), byPlace) {
		whole := hcl.Range{Start: argument.EqualsRange.End, End: argument.SrcRange.End}
		if block.Type == "locals" || slices.Contains(CheckBlocks, block.Type) {
			part.Parts = append(part.Parts, asWritten(source, argument.Name, whole))
		} else {
			part.Parts = append(part.Parts, readValue(source, argument.Name, argument.Expr, whole))
		}
	}
	for _, inner := range block.Body.Blocks {
		part.Parts = append(part.Parts, readBlock(source, inner))
	}
	return part
}

func readValue(source []byte, name string, value hclsyntax.Expression, place hcl.Range) *Part {
	switch value := value.(type) {
	case *hclsyntax.TupleConsExpr:
		list := &Part{Form: List, Name: name}
		for _, element := range value.Exprs {
			list.Parts = append(list.Parts, readValue(source, "", element, element.Range()))
		}
		return list
	case *hclsyntax.ObjectConsExpr:
		object := &Part{Form: Object, Name: name}
		for _, item := range value.Items {
			object.Parts = append(object.Parts, readValue(source, string(item.KeyExpr.Range().SliceBytes(source)), item.ValueExpr, item.ValueExpr.Range()))
		}
		return object
	}
	return asWritten(source, name, place)
}

func asWritten(source []byte, name string, place hcl.Range) *Part {
	return NewValue(name, string(bytes.TrimSpace(source[place.Start.Byte:place.End.Byte])))
}

func instances(block *Part) []*Part {
	count := block.Get("count")
	if count == nil || len(block.Labels) != 1 {
		return []*Part{block}
	}
	n, _ := strconv.Atoi(count.Text)
	all := make([]*Part, n)
	for i := range all {
		all[i] = block.Without("count").clone()
		all[i].Labels = []string{block.Label() + "-" + strconv.Itoa(i)}
	}
	return all
}

func (p *Part) clone() *Part {
	copied := *p
	copied.Parts = make([]*Part, len(p.Parts))
	for i, part := range p.Parts {
		copied.Parts[i] = part.clone()
	}
	return &copied
}

func (p *Part) adopt() {
	for _, part := range p.Parts {
		part.Parent = p
		part.adopt()
	}
}

// Label returns a block's only label, or "".
func (p *Part) Label() string {
	if len(p.Labels) != 1 {
		return ""
	}
	return p.Labels[0]
}

// Get returns the first argument or block of that name, or nil. p may be nil.
func (p *Part) Get(name string) *Part {
	if p == nil {
		return nil
	}
	if at := slices.IndexFunc(p.Parts, func(part *Part) bool { return part.Name == name }); at >= 0 {
		return p.Parts[at]
	}
	return nil
}

// Blocks lists the blocks of one type right below p.
func (p *Part) Blocks(name string) []*Part {
	return slices.DeleteFunc(slices.Clone(p.Parts), func(part *Part) bool { return part.Form != Block || part.Name != name })
}

// All walks all that lies below p, each part before its own.
func (p *Part) All() iter.Seq[*Part] {
	return func(yield func(*Part) bool) { p.walk(yield) }
}

func (p *Part) walk(yield func(*Part) bool) bool {
	return !slices.ContainsFunc(p.Parts, func(part *Part) bool { return !yield(part) || !part.walk(yield) })
}

// Fix shields p and all below it from edits.
func (p *Part) Fix() {
	p.Fixed = true
	for part := range p.All() {
		part.Fixed = true
	}
}
