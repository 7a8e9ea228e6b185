package expr

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func (m *machine) eval(e hclsyntax.Expression, vars *variable) cty.Value {
	if known, ok := m.operands[e]; ok {
		return known
	}
	outer := m.current
	m.current = e
	m.charge(1)
	if m.depth++; m.depth > maxRecursion {
		m.fail(tooDeep)
	}
	v := m.compute(e, vars)
	m.current = outer
	m.depth--
	return v
}

func (m *machine) compute(e hclsyntax.Expression, vars *variable) cty.Value {
	switch e := e.(type) {
	case *hclsyntax.LiteralValueExpr:
		return e.Val
	case *hclsyntax.ParenthesesExpr:
		return m.eval(e.Expression, vars)
	case *hclsyntax.TemplateWrapExpr:
		return m.eval(e.Wrapped, vars)
	case *hclsyntax.TemplateExpr:
		return m.concatenate(mapped(e.Parts, func(part hclsyntax.Expression) cty.Value { return m.evalAs(part, vars, primitive) }))
	case *hclsyntax.TemplateJoinExpr:
		return m.concatenate(m.items(m.eval(e.Tuple, vars)))
	case *hclsyntax.ScopeTraversalExpr:
		return m.traverse(m.root(e.Traversal, vars))
	case *hclsyntax.RelativeTraversalExpr:
		return m.traverse(m.eval(e.Source, vars), e.Traversal)
	case *hclsyntax.IndexExpr:
		return m.index(m.eval(e.Collection, vars), m.eval(e.Key, vars))
	case *hclsyntax.AnonSymbolExpr:
		return m.valueOf(vars.find(splatItem))
	case *hclsyntax.SplatExpr:
		return m.splat(e, vars)
	case *hclsyntax.TupleConsExpr:
		return sequenceVal(m.evalEach(e.Exprs, vars))
	case *hclsyntax.ObjectConsExpr:
		return m.object(e, vars)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := bareKey(e); name != "" {
			return cty.StringVal(name)
		}
		return m.eval(e.Wrapped, vars)
	case *hclsyntax.ConditionalExpr:
		return m.eval(m.branch(e, vars), vars)
	case *hclsyntax.UnaryOpExpr:
		return m.unary(e, vars)
	case *hclsyntax.BinaryOpExpr:
		return m.binary(e, vars)
	case *hclsyntax.FunctionCallExpr:
		return m.call(e, vars)
	case *hclsyntax.ForExpr:
		return m.comprehend(e, vars)
	}
	m.fail(mistake("Invalid expression", "This is no expression of the language."))
	return cty.NilVal
}

func (m *machine) evalEach(all []hclsyntax.Expression, vars *variable) []cty.Value {
	return mapped(all, func(e hclsyntax.Expression) cty.Value { return m.eval(e, vars) })
}

func (m *machine) branch(e *hclsyntax.ConditionalExpr, vars *variable) hclsyntax.Expression {
	if isTrue(m.evalAs(e.Condition, vars, boolean)) {
		return e.TrueResult
	}
	return e.FalseResult
}

func (m *machine) concatenate(parts []cty.Value) cty.Value {
	if len(parts) == 1 && kindOf(parts[0]) == text {
		return parts[0]
	}
	return m.text(strings.Join(mapped(parts, m.spell), ""))
}

// bareKey returns the name of a key such as the a of { a = 1 }, or "".
func bareKey(e *hclsyntax.ObjectConsKeyExpr) string {
	if e.ForceNonLiteral {
		return ""
	}
	return hcl.ExprAsKeyword(e.Wrapped)
}

func (m *machine) object(e *hclsyntax.ObjectConsExpr, vars *variable) cty.Value {
	attributes := make(map[string]cty.Value, len(e.Items))
	for _, item := range e.Items {
		key := m.spell(m.evalAs(item.KeyExpr, vars, primitive))
		if _, taken := attributes[key]; taken {
			panic(abort{repeatedKey(key).at(item.KeyExpr.Range())})
		}
		attributes[key] = m.eval(item.ValueExpr, vars)
	}
	return cty.ObjectVal(attributes)
}

func repeatedKey(key string) *problem {
	return mistake("Duplicate key", "The key %q is given twice, so one of its values would be lost.", shorten(key))
}
