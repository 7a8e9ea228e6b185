// Package quickparse reads everyday HCL in one pass, several times faster than
// HCL's own parser, and into the very same tree.
//
// It reports no mistakes. It declines a file that has one, that comes near a
// limit of expr.Parse, or that uses rarer syntax: heredocs, template directives,
// block comments, exponents, or text beyond ASCII outside comments.
package quickparse

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// These keep a file well within the limits of expr.Parse.
const (
	maxDepth        = 40 // a level is at most two brackets or quotes
	maxNumberLength = 40

	// maxChain bounds the bytes, and so the operators, of an argument together
	// with the header and the preceding argument of each block around it.
	maxChain = 4_000
)

// declined unwinds the parser.
type declined struct{}

func require(holds bool) {
	if !holds {
		panic(declined{})
	}
}

type parser struct {
	scanner
	depth    int
	chainEnd int // the byte that the current argument or header may reach
}

// File returns the body of a file, or nil if it declines.
func File(source []byte, filename string) (body *hclsyntax.Body) {
	defer func() {
		if cause := recover(); cause != nil && cause != (declined{}) {
			panic(cause)
		}
	}()
	p := parser{scanner: scanner{source: string(source), filename: filename, line: 1}}
	p.advance()
	return p.body(p.place(), hclsyntax.TokenEOF, maxChain)
}

func (p *parser) descend() {
	p.depth++
	require(p.depth <= maxDepth)
}

func (p *parser) checkChain() { require(p.lastEnd.Byte <= p.chainEnd) }

// body reads up to its closer. room is what the blocks around it leave of maxChain.
func (p *parser) body(opener hcl.Range, closer hclsyntax.TokenType, room int) *hclsyntax.Body {
	attributes, blocks := hclsyntax.Attributes{}, hclsyntax.Blocks{}
	preceding := 0
	for p.skipLineEnds(); p.kind != closer; p.skipLineEnds() {
		name, place := p.name()
		if p.kind == hclsyntax.TokenEqual {
			require(attributes[name] == nil)
			attributes[name] = p.argument(name, place, room)
			preceding = p.lastEnd.Byte - place.Start.Byte
		} else {
			blocks = append(blocks, p.block(name, place, room-preceding))
		}
		require(p.kind == hclsyntax.TokenNewline || p.kind == hclsyntax.TokenEOF)
	}
	return newBody(attributes, blocks, hcl.RangeBetween(opener, p.place()))
}

func newBody(attributes hclsyntax.Attributes, blocks hclsyntax.Blocks, place hcl.Range) *hclsyntax.Body {
	end := hcl.Range{Filename: place.Filename, Start: place.End, End: place.End}
	return &hclsyntax.Body{Attributes: attributes, Blocks: blocks, SrcRange: place, EndRange: end}
}

func (p *parser) argument(name string, place hcl.Range, room int) *hclsyntax.Attribute {
	p.chainEnd = place.Start.Byte + room
	argument := &hclsyntax.Attribute{Name: name, NameRange: place, EqualsRange: p.take(hclsyntax.TokenEqual)}
	argument.Expr = p.expression()
	argument.SrcRange = p.since(place.Start)
	return argument
}

func (p *parser) block(kind string, place hcl.Range, room int) *hclsyntax.Block {
	p.descend()
	p.chainEnd = place.Start.Byte + room
	block := &hclsyntax.Block{Type: kind, TypeRange: place}
	for p.kind == hclsyntax.TokenOQuote {
		start := p.start
		label, _ := p.literal()
		p.closeQuote()
		p.checkChain()
		block.Labels, block.LabelRanges = append(block.Labels, label), append(block.LabelRanges, p.since(start))
	}
	block.OpenBraceRange = p.take(hclsyntax.TokenOBrace)
	room = p.chainEnd - p.lastEnd.Byte
	if p.kind == hclsyntax.TokenIdent { // the block is on one line
		name, place := p.name()
		argument := p.argument(name, place, room)
		block.Body = newBody(hclsyntax.Attributes{name: argument}, nil, argument.SrcRange)
	} else {
		block.Body = p.body(block.OpenBraceRange, hclsyntax.TokenCBrace, room)
	}
	block.CloseBraceRange = p.take(hclsyntax.TokenCBrace)
	p.depth--
	return block
}
