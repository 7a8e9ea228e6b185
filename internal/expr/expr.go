// Package expr parses, checks and evaluates the expressions of a scenario.
//
// Nothing may pass by accident, and no file may hang the machine. So each
// expression is checked against the shape of the state before anything runs,
// no type turns into another unasked, and all work is counted.
package expr

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Expr is a checked expression that may read the state of a run. Concurrent
// runs may share it.
type Expr struct {
	syntax hclsyntax.Expression
	scope  *Scope
}

// Range returns its place in the source.
func (e *Expr) Range() hcl.Range { return e.syntax.Range() }

// Constant evaluates an expression that may not read the state. The result
// holds only tuples, objects, primitives and null, or is unknown after an error.
func (s *Scope) Constant(e hclsyntax.Expression, vars map[string]cty.Value) (cty.Value, hcl.Diagnostics) {
	if literal, ok := e.(*hclsyntax.LiteralValueExpr); ok {
		return literal.Val, nil
	}
	var bound *variable
	for name, value := range vars {
		bound = &variable{name: name, value: value, outer: bound}
	}
	m := &s.machine
	m.scope = s
	m.begin(freeStepsAtLoad)
	if diags := s.checkConstant(e, bound); diags.HasErrors() {
		return cty.DynamicVal, diags
	}
	var v cty.Value
	if failure := m.attempt(e, func() { v = m.plain(m.eval(e, bound), 0) }); failure != nil {
		return cty.DynamicVal, hcl.Diagnostics{failure}
	}
	return v, nil
}

// checkConstant finds the mistakes in branches that are not taken. It looks at
// an expression once, however large the count of its block.
func (s *Scope) checkConstant(e hclsyntax.Expression, bound *variable) hcl.Diagnostics {
	if template, ok := e.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
		return nil
	}
	diags, checked := s.constants[e]
	if !checked {
		diags = s.check(e, nil, func(c *checker) {
			var vars *variable
			for v := bound; v != nil; v = v.outer {
				vars = &variable{v.name, v.value, c.shapeOf(v.value, 0), vars}
			}
			c.check(e, vars)
		})
		s.constants[e] = diags
	}
	return diags
}

// Condition checks an expression that must be true or false.
func (s *Scope) Condition(e hclsyntax.Expression, names *Names) (*Expr, hcl.Diagnostics) {
	return &Expr{e, s}, s.check(e, s.schemaOf(names), func(c *checker) { c.checkAs(e, nil, boolean) })
}

// Message checks an expression that must be text.
func (s *Scope) Message(e hclsyntax.Expression, names *Names) (*Expr, hcl.Diagnostics) {
	return &Expr{e, s}, s.check(e, s.schemaOf(names), func(c *checker) { c.checkAs(e, nil, primitive) })
}

// Expectation checks the two sides of an expect block.
func (s *Scope) Expectation(actual, want hclsyntax.Expression, names *Names) (*Expr, *Expr, hcl.Diagnostics) {
	return &Expr{actual, s}, &Expr{want, s}, s.check(want, s.schemaOf(names), func(c *checker) {
		match{c, want, true}.shapes(c.check(actual, nil), c.check(want, nil), nil)
	})
}

// CheckLocals checks every local, also those that no check uses. Their mistakes
// are reported once: here, or with the first check of the file.
func (s *Scope) CheckLocals(names *Names) hcl.Diagnostics {
	if len(s.ordered) > 0 {
		s.schemaOf(names)
	}
	return s.takeUnreported()
}
