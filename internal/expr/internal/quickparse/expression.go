package quickparse

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func (p *parser) expression() hclsyntax.Expression {
	p.descend()
	start := p.start
	e := p.binary(1)
	if p.accept(hclsyntax.TokenQuestion) {
		choice := &hclsyntax.ConditionalExpr{Condition: e, TrueResult: p.expression()}
		p.take(hclsyntax.TokenColon)
		choice.FalseResult = p.expression()
		choice.SrcRange = p.since(start)
		e = choice
	}
	p.depth--
	return e
}

// binaryOperator returns a strength of zero for any other token.
func binaryOperator(kind hclsyntax.TokenType) (_ *hclsyntax.Operation, strength int) {
	switch kind {
	case hclsyntax.TokenOr:
		return hclsyntax.OpLogicalOr, 1
	case hclsyntax.TokenAnd:
		return hclsyntax.OpLogicalAnd, 2
	case hclsyntax.TokenEqualOp:
		return hclsyntax.OpEqual, 3
	case hclsyntax.TokenNotEqual:
		return hclsyntax.OpNotEqual, 3
	case hclsyntax.TokenLessThan:
		return hclsyntax.OpLessThan, 4
	case hclsyntax.TokenLessThanEq:
		return hclsyntax.OpLessThanOrEqual, 4
	case hclsyntax.TokenGreaterThan:
		return hclsyntax.OpGreaterThan, 4
	case hclsyntax.TokenGreaterThanEq:
		return hclsyntax.OpGreaterThanOrEqual, 4
	case hclsyntax.TokenPlus:
		return hclsyntax.OpAdd, 5
	case hclsyntax.TokenMinus:
		return hclsyntax.OpSubtract, 5
	case hclsyntax.TokenStar:
		return hclsyntax.OpMultiply, 6
	case hclsyntax.TokenSlash:
		return hclsyntax.OpDivide, 6
	case hclsyntax.TokenPercent:
		return hclsyntax.OpModulo, 6
	}
	return nil, 0
}

// binary reads operands that are joined by operators of at least this strength.
func (p *parser) binary(least int) hclsyntax.Expression {
	start := p.start
	left := p.operand()
	for {
		operation, strength := binaryOperator(p.kind)
		if strength < least {
			return left
		}
		p.advance()
		right := p.binary(strength + 1)
		left = &hclsyntax.BinaryOpExpr{LHS: left, Op: operation, RHS: right, SrcRange: p.since(start)}
	}
}

func (p *parser) operand() hclsyntax.Expression {
	start := p.start
	return p.steps(p.term(), start)
}

// steps reads the attributes, indexes and splats after e.
func (p *parser) steps(e hclsyntax.Expression, start hcl.Pos) hclsyntax.Expression {
	for p.checkChain(); p.kind == hclsyntax.TokenDot || p.kind == hclsyntax.TokenOBrack; p.checkChain() {
		if dot := p.start; p.accept(hclsyntax.TokenDot) {
			name, _ := p.name()
			e = stepped(e, hcl.TraverseAttr{Name: name, SrcRange: p.since(dot)}, p.since(start))
		} else if p.peek(0) == '*' {
			e = p.splat(e, start)
		} else {
			e = p.index(e, start)
		}
	}
	return e
}

func stepped(e hclsyntax.Expression, step hcl.Traverser, whole hcl.Range) hclsyntax.Expression {
	switch e := e.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		e.Traversal, e.SrcRange = append(e.Traversal, step), whole
		return e
	case *hclsyntax.RelativeTraversalExpr:
		e.Traversal, e.SrcRange = append(e.Traversal, step), whole
		return e
	}
	return &hclsyntax.RelativeTraversalExpr{Source: e, Traversal: hcl.Traversal{step}, SrcRange: whole}
}

func (p *parser) splat(source hclsyntax.Expression, start hcl.Pos) hclsyntax.Expression {
	p.descend()
	opener := p.take(hclsyntax.TokenOBrack)
	p.take(hclsyntax.TokenStar)
	item := &hclsyntax.AnonSymbolExpr{SrcRange: hcl.RangeBetween(opener, p.take(hclsyntax.TokenCBrack))}
	each := p.steps(item, opener.Start)
	p.depth--
	return &hclsyntax.SplatExpr{Source: source, Each: each, Item: item, SrcRange: p.since(start), MarkerRange: item.SrcRange}
}

func (p *parser) index(collection hclsyntax.Expression, start hcl.Pos) hclsyntax.Expression {
	outside := p.joinsLines
	opener := p.bracket(hclsyntax.TokenOBrack, true)
	key := p.expression()
	brackets := hcl.RangeBetween(opener, p.bracket(hclsyntax.TokenCBrack, outside))
	constant := key
	if template, ok := key.(*hclsyntax.TemplateExpr); ok && template.IsStringLiteral() {
		constant = template.Parts[0]
	}
	if literal, ok := constant.(*hclsyntax.LiteralValueExpr); ok {
		return stepped(collection, hcl.TraverseIndex{Key: literal.Val, SrcRange: brackets}, p.since(start))
	}
	return &hclsyntax.IndexExpr{Collection: collection, Key: key, SrcRange: p.since(start), OpenRange: opener, BracketRange: brackets}
}

func (p *parser) term() hclsyntax.Expression {
	switch p.kind {
	case hclsyntax.TokenIdent:
		return p.named()
	case hclsyntax.TokenOQuote:
		return p.template()
	case hclsyntax.TokenOBrack:
		return p.tuple()
	case hclsyntax.TokenOBrace:
		return p.object()
	case hclsyntax.TokenOParen:
		return p.parentheses()
	case hclsyntax.TokenMinus:
		return p.unary(hclsyntax.OpNegate)
	case hclsyntax.TokenBang:
		return p.unary(hclsyntax.OpLogicalNot)
	}
	value, err := cty.ParseNumberVal(p.text())
	require(err == nil)
	return &hclsyntax.LiteralValueExpr{Val: value, SrcRange: p.take(hclsyntax.TokenNumberLit)}
}

func (p *parser) unary(operation *hclsyntax.Operation) hclsyntax.Expression {
	p.descend()
	symbol := p.take(p.kind)
	operand := p.operand()
	p.depth--
	return &hclsyntax.UnaryOpExpr{Op: operation, Val: operand, SrcRange: p.since(symbol.Start), SymbolRange: symbol}
}

var keywords = map[string]cty.Value{"true": cty.True, "false": cty.False, "null": cty.NullVal(cty.DynamicPseudoType)}

func (p *parser) named() hclsyntax.Expression {
	name, place := p.name()
	if p.kind == hclsyntax.TokenOParen {
		return p.call(name, place)
	}
	if value, ok := keywords[name]; ok {
		return &hclsyntax.LiteralValueExpr{Val: value, SrcRange: place}
	}
	return &hclsyntax.ScopeTraversalExpr{Traversal: hcl.Traversal{hcl.TraverseRoot{Name: name, SrcRange: place}}, SrcRange: place}
}

func (p *parser) template() hclsyntax.Expression {
	start, outside := p.start, p.joinsLines
	var parts []hclsyntax.Expression
	interpolates := false
	for {
		if text, place := p.literal(); text != "" {
			parts = append(parts, &hclsyntax.LiteralValueExpr{Val: cty.StringVal(text), SrcRange: place})
		}
		if p.peek(0) != '$' || p.peek(1) != '{' {
			break
		}
		p.offset += len("${")
		p.joinsLines, interpolates = true, true
		p.advance()
		parts = append(parts, p.expression())
		require(p.kind == hclsyntax.TokenCBrace)
	}
	p.joinsLines = outside
	p.closeQuote()
	if parts == nil {
		parts = append(parts, &hclsyntax.LiteralValueExpr{Val: cty.StringVal(""), SrcRange: p.since(p.lastEnd)})
	}
	if interpolates && len(parts) == 1 {
		return &hclsyntax.TemplateWrapExpr{Wrapped: parts[0], SrcRange: p.since(start)}
	}
	return &hclsyntax.TemplateExpr{Parts: parts, SrcRange: p.since(start)}
}
