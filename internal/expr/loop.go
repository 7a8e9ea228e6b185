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
	groups := map[string][]cty.Value{}
	for inner := range m.rounds(e, vars) {
		key := m.spell(m.evalAs(e.KeyExpr, inner, primitive))
		if len(groups[key]) > 0 && !e.Group {
			m.fail(repeatedKey(key))
		}
		groups[key] = append(groups[key], m.eval(e.ValExpr, inner))
	}
	attributes := make(map[string]cty.Value, len(groups))
	for key, group := range groups {
		if attributes[key] = group[0]; e.Group {
			attributes[key] = sequenceVal(group)
		}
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
