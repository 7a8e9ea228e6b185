package load

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
)

// A parser converts a value that is known and not null. With a warning, its
// result still counts.
type parser[T any] func(cty.Value) (T, *problem)

// sharedKey tells an argument from the same one in another instance of a for_each.
type sharedKey struct {
	argument *hclsyntax.Attribute
	scope    *expr.Scope
}

// sharedValue is what an argument gave for the first instance of a block.
type sharedValue struct {
	value   any
	present bool
	varies  bool // it reads count.index
}

// read evaluates an argument and hands it to convert. It returns false if the
// argument is left out, null or wrong. All instances of a block share the
// result for an argument that does not read count.index.
func read[T any](b *body, name string, convert func(cty.Value, hclsyntax.Expression) (T, bool)) (result T, present bool) {
	argument, l := b.arguments[name], b.l
	if argument == nil || l.full() {
		return result, false
	}
	earlier, seen := l.shared[sharedKey{argument, b.scope}]
	if seen && !earlier.varies {
		return earlier.value.(T), earlier.present
	}
	value, diags := b.scope.Constant(argument.Expr, l.vars)
	l.extend(diags)
	if !diags.HasErrors() && value != cty.NilVal && value.IsWhollyKnown() && !value.IsNull() {
		result, present = convert(value, argument.Expr)
	} else if diags.HasErrors() || value == cty.NilVal || !value.IsNull() {
		l.mute(argument.Expr.Range())
	}
	if l.shared != nil && !seen {
		varies := readsCount(argument.Expr)
		l.shared[sharedKey{argument, b.scope}], l.varies = sharedValue{result, present, varies}, l.varies || varies
	}
	return result, present
}

// isLiteral is true of most arguments, which spares walking them.
func isLiteral(e hclsyntax.Expression) bool {
	if template, ok := e.(*hclsyntax.TemplateExpr); ok {
		return template.IsStringLiteral()
	}
	_, literal := e.(*hclsyntax.LiteralValueExpr)
	return literal
}

func readsCount(e hclsyntax.Expression) bool {
	return !isLiteral(e) && slices.ContainsFunc(e.Variables(), func(t hcl.Traversal) bool { return t.RootName() == "count" })
}

// apply runs a parser and reports what it finds.
func apply[T any](l *loader, parse parser[T], value cty.Value, place hcl.Range) (result T, ok bool) {
	if value.IsNull() {
		return result, l.add(invalid("This cannot be null."), place)
	}
	if value.Type() == cty.String && !l.spendText(value.AsString(), place) {
		return result, false
	}
	if !l.spendValues(1, place) {
		return result, false
	}
	parsed, wrong := parse(value)
	if !l.add(wrong, place) {
		return result, false
	}
	return parsed, true
}

func get[T any](b *body, name string, parse parser[T]) (T, bool) {
	return read(b, name, func(value cty.Value, e hclsyntax.Expression) (T, bool) {
		return apply(b.l, parse, value, e.Range())
	})
}

// getOr returns an argument, or its default.
func getOr[T any](b *body, name string, parse parser[T], fallback T) T {
	if value, ok := get(b, name, parse); ok {
		return value
	}
	return fallback
}

// optional returns an argument, or nil.
func optional[T any](b *body, name string, parse parser[T]) *T {
	if value, ok := get(b, name, parse); ok {
		return &value
	}
	return nil
}

// required returns an argument that must be there.
func required[T any](b *body, name string, parse parser[T]) (T, bool) {
	value, ok := get(b, name, parse)
	if !ok && b.has(name) {
		b.l.add(invalid("This cannot be null."), b.place(name)) // dropped if there was another mistake
	}
	b.require(name)
	return value, ok
}

// list returns the valid elements of a list argument.
func list[T any](b *body, name string, parse parser[T]) []T {
	elements, _ := read(b, name, func(value cty.Value, e hclsyntax.Expression) ([]T, bool) {
		if t := value.Type(); !t.IsTupleType() && !t.IsListType() && !t.IsSetType() {
			return nil, b.l.add(invalid("This must be a list in square brackets, not %s.", describe(value)), e.Range())
		}
		literal, _ := e.(*hclsyntax.TupleConsExpr)
		if !b.l.spendValues(valuesPerElement*value.LengthInt(), e.Range()) {
			return nil, false
		}
		var parsed []T
		for i, element := range value.AsValueSlice() {
			place := e.Range()
			if literal != nil {
				place = literal.Exprs[i].Range()
			}
			if one, ok := apply(b.l, parse, element, place); ok {
				parsed = append(parsed, one)
			} else {
				b.l.mute(e.Range())
			}
		}
		return parsed, true
	})
	return elements
}

// entry is one pair of a map argument.
type entry struct {
	key                  string
	value                cty.Value
	keyRange, valueRange hcl.Range
}

// entries returns the pairs of a map that are not null: in file order if it is
// written in place, and else by key.
func (l *loader) entries(value cty.Value, e hclsyntax.Expression) ([]entry, bool) {
	if t := value.Type(); !t.IsObjectType() && !t.IsMapType() {
		return nil, l.add(invalid("This must be a map in braces, not %s.", describe(value)), e.Range())
	}
	written := map[string]hclsyntax.ObjectConsItem{}
	if literal, ok := e.(*hclsyntax.ObjectConsExpr); ok {
		for _, item := range literal.Items {
			if key, ok := literalKey(item); ok {
				written[key] = item
			}
		}
	}
	var pairs []entry
	for each := value.ElementIterator(); each.Next() && l.spendValues(valuesPerElement, e.Range()); {
		key, element := each.Element()
		pair := entry{key.AsString(), element, e.Range(), e.Range()}
		if item, ok := written[pair.key]; ok {
			pair.keyRange, pair.valueRange = item.KeyExpr.Range(), item.ValueExpr.Range()
		}
		if !element.IsNull() {
			pairs = append(pairs, pair)
		}
	}
	slices.SortStableFunc(pairs, func(a, b entry) int { return expr.ByPlace(a.keyRange, b.keyRange) })
	return pairs, true
}

// literalKey returns a key that is written as a name or as plain text.
func literalKey(item hclsyntax.ObjectConsItem) (string, bool) {
	key, ok := item.KeyExpr.(*hclsyntax.ObjectConsKeyExpr)
	if !ok || key.ForceNonLiteral {
		return "", false
	}
	if template, ok := key.Wrapped.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
		return template.Parts[0].(*hclsyntax.LiteralValueExpr).Val.AsString(), true
	}
	name := hcl.ExprAsKeyword(key.Wrapped)
	return cty.NormalizeString(name), name != ""
}

// refuseRepeatedKeys reports the keys of which HCL would keep only the last.
func (l *loader) refuseRepeatedKeys(syntax *hclsyntax.Body) {
	for _, argument := range syntax.Attributes {
		if !isLiteral(argument.Expr) {
			_ = hclsyntax.VisitAll(argument.Expr, l.refuseRepeatedKeysOf)
		}
	}
	for _, nested := range syntax.Blocks {
		l.refuseRepeatedKeys(nested.Body)
	}
}

func (l *loader) refuseRepeatedKeysOf(node hclsyntax.Node) hcl.Diagnostics {
	literal, ok := node.(*hclsyntax.ObjectConsExpr)
	if !ok {
		return nil
	}
	lines := map[string]int{}
	for _, item := range literal.Items {
		if l.full() {
			break
		}
		key, ok := literalKey(item)
		if line := lines[key]; ok && line != 0 {
			l.add(mistake("Duplicate key", "The key %s is already set on line %d.", quote(key), line), item.KeyExpr.Range())
		} else if ok {
			lines[key] = item.KeyExpr.Range().Start.Line
		}
	}
	return nil
}
