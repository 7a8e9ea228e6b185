package expr

import (
	"math/big"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

var arithmetic = map[*hclsyntax.Operation]func(x, y *big.Float) *big.Float{
	hclsyntax.OpAdd:      add,
	hclsyntax.OpSubtract: subtract,
	hclsyntax.OpMultiply: multiply,
	hclsyntax.OpDivide:   divide,
	hclsyntax.OpModulo:   remainder,
}

var orderings = map[*hclsyntax.Operation]func(order int) bool{
	hclsyntax.OpLessThan:           func(order int) bool { return order < 0 },
	hclsyntax.OpLessThanOrEqual:    func(order int) bool { return order <= 0 },
	hclsyntax.OpGreaterThan:        func(order int) bool { return order > 0 },
	hclsyntax.OpGreaterThanOrEqual: func(order int) bool { return order >= 0 },
}

func isLogical(op *hclsyntax.Operation) bool {
	return op == hclsyntax.OpLogicalAnd || op == hclsyntax.OpLogicalOr
}

func isEquality(op *hclsyntax.Operation) bool {
	return op == hclsyntax.OpEqual || op == hclsyntax.OpNotEqual
}

func divides(op *hclsyntax.Operation) bool {
	return op == hclsyntax.OpDivide || op == hclsyntax.OpModulo
}

// decides reports whether the left of && or || makes the right needless.
func decides(op *hclsyntax.Operation, left cty.Value) bool {
	return isTrue(left) == (op == hclsyntax.OpLogicalOr)
}

func (m *machine) unary(e *hclsyntax.UnaryOpExpr, vars *variable) cty.Value {
	if e.Op == hclsyntax.OpLogicalNot {
		return m.evalAs(e.Val, vars, boolean).Not()
	}
	return m.number(working().Neg(m.evalAs(e.Val, vars, number).AsBigFloat()))
}

func (m *machine) binary(e *hclsyntax.BinaryOpExpr, vars *variable) cty.Value {
	switch {
	case isLogical(e.Op):
		if left := m.evalAs(e.LHS, vars, boolean); decides(e.Op, left) {
			return left
		}
		return m.evalAs(e.RHS, vars, boolean)
	case isEquality(e.Op):
		return cty.BoolVal(m.equal(m.eval(e.LHS, vars), m.eval(e.RHS, vars)) == (e.Op == hclsyntax.OpEqual))
	}
	x, y := m.evalAs(e.LHS, vars, number).AsBigFloat(), m.evalAs(e.RHS, vars, number).AsBigFloat()
	if holds := orderings[e.Op]; holds != nil {
		return cty.BoolVal(holds(compareFloats(x, y)))
	}
	if divides(e.Op) && y.Sign() == 0 {
		m.fail(divisionByZero)
	}
	return m.number(arithmetic[e.Op](x, y))
}
