package expr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// The names that a file gives a value before it runs.
const (
	CountRoot = "count"
	EachRoot  = "each"
	VarRoot   = "var"
)

// With returns a scope in which a name has a constant value too.
func (s *Scope) With(name string, value cty.Value) *Scope {
	return &Scope{s.file, &variable{name: name, value: value, outer: s.given}}
}

// inferGiven works a shape out once, since a large value may be read often.
func (c *checker) inferGiven(given *variable) *shape {
	if given.shape == nil {
		given.shape = c.shapeOf(given.value, 0)
	}
	return given.shape
}

// A Local is a named value of a file.
type Local struct {
	Name  string
	Value *Expr
}

// Locals returns those that e reads itself.
func (e *Expr) Locals() (all []Local) {
	for _, reference := range e.syntax.Variables() {
		if l := e.scope.locals[localName(reference)]; l != nil && reference.RootName() == localRoot {
			all = append(all, Local{l.name, &Expr{l.syntax, e.scope.top}})
		}
	}
	return all
}

// Text returns e as the source has it, with values in place of count, each and
// var, so that it stands without the blocks that gave them.
func (f *Folder) Text(e *Expr, sources Sources) string {
	whole, source := e.Range(), sources.Of(e.Range())
	if !whole.CanSliceBytes(source) {
		return ""
	}
	var text strings.Builder
	copied := whole.Start.Byte
	for _, part := range partsWithGiven(e, source) {
		if place := part.Range(); place.Start.Byte >= copied {
			if value, ok := f.Fold(e, part, nil); ok {
				text.Write(source[copied:place.Start.Byte])
				text.WriteString(Literal(value))
				copied = place.End.Byte
			}
		}
	}
	text.Write(source[copied:whole.End.Byte])
	return strings.TrimSpace(strings.ReplaceAll(text.String(), "\r\n", "\n"))
}

// partsWithGiven lists the references, calls and quoted texts that read a given
// name and no variable of a loop around them, each before those within it.
func partsWithGiven(e *Expr, source []byte) (parts []hclsyntax.Expression) {
	free, readsGiven := map[hcl.Range]bool{}, func(t hcl.Traversal) bool { return e.scope.given.find(t.RootName()) != nil }
	references := e.syntax.Variables()
	if !slices.ContainsFunc(references, readsGiven) {
		return nil
	}
	for _, reference := range references {
		free[reference.SourceRange()] = true
	}
	_ = hclsyntax.VisitAll(e.syntax, func(node hclsyntax.Node) hcl.Diagnostics {
		switch node.(type) {
		case *hclsyntax.ScopeTraversalExpr, *hclsyntax.FunctionCallExpr:
		case *hclsyntax.TemplateExpr, *hclsyntax.TemplateWrapExpr:
			if text := node.Range().SliceBytes(source); len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
				return nil // a heredoc, or a branch of a directive
			}
		default:
			return nil
		}
		part := node.(hclsyntax.Expression)
		read := part.Variables()
		if slices.ContainsFunc(read, readsGiven) && !slices.ContainsFunc(read, func(t hcl.Traversal) bool { return !free[t.SourceRange()] }) {
			parts = append(parts, part)
		}
		return nil
	})
	slices.SortStableFunc(parts, func(a, b hclsyntax.Expression) int { return cmp.Compare(a.Range().Start.Byte, b.Range().Start.Byte) })
	return parts
}

// Literal writes what Scope.Constant returned, on one line, so that it reads back the same.
func Literal(v cty.Value) string {
	switch kindOf(v) {
	case null:
		return "null"
	case text:
		return Quoted(v.AsString())
	case list:
		return "[" + strings.Join(mapped(v.AsValueSlice(), Literal), ", ") + "]"
	case object:
		var pairs []string
		for each := v.ElementIterator(); each.Next(); {
			key, element := each.Element()
			name := key.AsString()
			if !hclsyntax.ValidIdentifier(name) || name == "for" {
				name = Quoted(name)
			}
			pairs = append(pairs, " "+name+" = "+Literal(element))
		}
		return "{" + strings.Join(pairs, ",") + " }"
	}
	return spell(v)
}

// Quoted writes text as an HCL string.
func Quoted(text string) string {
	return misreadEscapes.Replace(string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()))
}

// HCL's own escape for "${" is misread after a further "$", and likewise "%{".
var misreadEscapes = strings.NewReplacer("$$${", `$\u0024{`, "%%%{", `%\u0025{`)
