package quickparse

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func (p *parser) parentheses() hclsyntax.Expression {
	outside := p.joinsLines
	opener := p.bracket(hclsyntax.TokenOParen, true)
	inner := p.expression()
	return &hclsyntax.ParenthesesExpr{Expression: inner, SrcRange: hcl.RangeBetween(opener, p.bracket(hclsyntax.TokenCParen, outside))}
}

// elements reads expressions with commas between, and says if the last had none after it.
func (p *parser) elements(closer hclsyntax.TokenType) (all []hclsyntax.Expression, bare bool) {
	for !bare && p.kind != closer {
		all = append(all, p.expression())
		bare = !p.accept(hclsyntax.TokenComma)
	}
	return all, bare
}

func (p *parser) call(name string, place hcl.Range) hclsyntax.Expression {
	outside := p.joinsLines
	call := &hclsyntax.FunctionCallExpr{Name: name, NameRange: place, OpenParenRange: p.bracket(hclsyntax.TokenOParen, true)}
	arguments, bare := p.elements(hclsyntax.TokenCParen)
	call.Args, call.ExpandFinal = arguments, bare && p.accept(hclsyntax.TokenEllipsis)
	call.CloseParenRange = p.bracket(hclsyntax.TokenCParen, outside)
	return call
}

func (p *parser) tuple() hclsyntax.Expression {
	outside := p.joinsLines
	opener := p.bracket(hclsyntax.TokenOBrack, true)
	if p.acceptWord("for") {
		return p.loop(opener, hclsyntax.TokenCBrack, outside)
	}
	elements, _ := p.elements(hclsyntax.TokenCBrack)
	return &hclsyntax.TupleConsExpr{Exprs: elements, OpenRange: opener, SrcRange: hcl.RangeBetween(opener, p.bracket(hclsyntax.TokenCBrack, outside))}
}

func (p *parser) object() hclsyntax.Expression {
	outside := p.joinsLines
	opener := p.bracket(hclsyntax.TokenOBrace, true)
	if p.acceptWord("for") {
		return p.loop(opener, hclsyntax.TokenCBrace, outside)
	}
	var items []hclsyntax.ObjectConsItem
	for p.joinsLines = false; p.kind != hclsyntax.TokenCBrace; p.skipLineEnds() {
		key := &hclsyntax.ObjectConsKeyExpr{ForceNonLiteral: p.kind == hclsyntax.TokenOParen}
		key.Wrapped = p.expression()
		require(p.accept(hclsyntax.TokenEqual) || p.accept(hclsyntax.TokenColon))
		items = append(items, hclsyntax.ObjectConsItem{KeyExpr: key, ValueExpr: p.expression()})
		require(p.accept(hclsyntax.TokenComma) || p.kind == hclsyntax.TokenNewline || p.kind == hclsyntax.TokenCBrace)
	}
	return &hclsyntax.ObjectConsExpr{Items: items, OpenRange: opener, SrcRange: hcl.RangeBetween(opener, p.bracket(hclsyntax.TokenCBrace, outside))}
}

// loop reads what follows the word for.
func (p *parser) loop(opener hcl.Range, closer hclsyntax.TokenType, outside bool) hclsyntax.Expression {
	loop := &hclsyntax.ForExpr{OpenRange: opener}
	if loop.ValVar, _ = p.name(); p.accept(hclsyntax.TokenComma) {
		loop.KeyVar = loop.ValVar
		loop.ValVar, _ = p.name()
	}
	require(p.acceptWord("in"))
	loop.CollExpr = p.expression()
	p.take(hclsyntax.TokenColon)
	if loop.ValExpr = p.expression(); closer == hclsyntax.TokenCBrace {
		p.take(hclsyntax.TokenFatArrow)
		loop.KeyExpr = loop.ValExpr
		loop.ValExpr = p.expression()
		loop.Group = p.accept(hclsyntax.TokenEllipsis)
	}
	if p.acceptWord("if") {
		loop.CondExpr = p.expression()
	}
	loop.CloseRange = p.bracket(closer, outside)
	loop.SrcRange = hcl.RangeBetween(opener, loop.CloseRange)
	return loop
}
