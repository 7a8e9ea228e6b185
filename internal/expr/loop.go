package expr

import (
	"iter"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// entries yields the keys and elements that a for walks.
func (m *machine) entries(v cty.Value) iter.Seq2[cty.Value, cty.Value] {
	return func(yield func(key, item cty.Value) bool) {
		if kindOf(v) == object {
			keys, values := m.attributes(v)
			for i, key := range keys {
				if !yield(cty.StringVal(key), values[i]) {
					return
				}
			}
			return
		}
		_, isSet := asList(v).(set)
		for i, item := range m.items(v) {
			key := item
			if !isSet {
				key = integer(i)
			}
			if !yield(key, item) {
				return
			}
		}
	}
}

// rounds yields the variables for each element that passes a for's filter.
func (m *machine) rounds(e *hclsyntax.ForExpr, vars *variable) iter.Seq[*variable] {
	return func(yield func(*variable) bool) {
		for key, item := range m.entries(m.evalAs(e.CollExpr, vars, collection)) {
			inner := bind(e, vars, variable{value: key}, variable{value: item})
			if (e.CondExpr == nil || isTrue(m.evalAs(e.CondExpr, inner, boolean))) && !yield(inner) {
				return
			}
		}
	}
}

func bind(e *hclsyntax.ForExpr, vars *variable, key, item variable) *variable {
	if e.KeyVar != "" {
		vars = &variable{e.KeyVar, key.value, key.shape, vars}
	}
	return &variable{e.ValVar, item.value, item.shape, vars}
}

func (m *machine) comprehend(e *hclsyntax.ForExpr, vars *variable) cty.Value {
	if e.KeyExpr == nil {
		var results []cty.Value
		for inner := range m.rounds(e, vars) {
			results = append(results, m.eval(e.ValExpr, inner))
		}
		return sequenceVal(results)
	}
	attributes, groups := map[string]cty.Value{}, map[string][]cty.Value{}
	for inner := range m.rounds(e, vars) {
		key := m.spell(m.evalAs(e.KeyExpr, inner, primitive))
		if e.Group {
			groups[key] = append(groups[key], m.eval(e.ValExpr, inner))
		} else if _, taken := attributes[key]; taken {
			m.fail(repeatedKey(key))
		} else {
			attributes[key] = m.eval(e.ValExpr, inner)
		}
	}
	for key, group := range groups {
		attributes[key] = sequenceVal(group)
	}
	return cty.ObjectVal(attributes)
}

// splat follows HCL: null counts as no element, and anything else that is no
// list as one.
func (m *machine) splat(e *hclsyntax.SplatExpr, vars *variable) cty.Value {
	source := m.eval(e.Source, vars)
	if figure, ok := lackingFigure(source); ok {
		m.fail(lacks(figure))
	}
	items := []cty.Value{source}
	switch kindOf(source) {
	case null:
		items = nil
	case list:
		items = m.items(source)
	}
	return sequenceVal(mapped(items, func(item cty.Value) cty.Value {
		return m.eval(e.Each, &variable{name: splatItem, value: item, outer: vars})
	}))
}
