package quickparse

import (
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// scanner looks one token ahead. A comment is part of the line end after it.
type scanner struct {
	source, filename string

	kind    hclsyntax.TokenType // of the token ahead
	start   hcl.Pos             // of that token
	offset  int                 // its end
	lastEnd hcl.Pos             // of the token before it

	line, lineStart int
	joinsLines      bool // line ends are skipped, as in parentheses
}

func (s *scanner) position() hcl.Pos {
	return hcl.Pos{Line: s.line, Column: s.offset - s.lineStart + 1, Byte: s.offset}
}

func (s *scanner) text() string { return s.source[s.start.Byte:s.offset] }

// place is that of the token ahead.
func (s *scanner) place() hcl.Range {
	return hcl.Range{Filename: s.filename, Start: s.start, End: s.position()}
}

// since reaches to the end of the last token that was taken.
func (s *scanner) since(start hcl.Pos) hcl.Range {
	return hcl.Range{Filename: s.filename, Start: start, End: s.lastEnd}
}

func (s *scanner) take(kind hclsyntax.TokenType) hcl.Range {
	require(s.kind == kind)
	place := s.place()
	s.advance()
	return place
}

func (s *scanner) accept(kind hclsyntax.TokenType) bool {
	found := s.kind == kind
	if found {
		s.advance()
	}
	return found
}

func (s *scanner) acceptWord(word string) bool {
	return s.text() == word && s.accept(hclsyntax.TokenIdent)
}

func (s *scanner) name() (string, hcl.Range) {
	name := s.text()
	return name, s.take(hclsyntax.TokenIdent)
}

func (s *scanner) skipLineEnds() {
	for s.kind == hclsyntax.TokenNewline {
		s.advance()
	}
}

// bracket takes one, and says how the line ends after it are read.
func (s *scanner) bracket(kind hclsyntax.TokenType, joinsLines bool) hcl.Range {
	s.joinsLines = joinsLines
	return s.take(kind)
}

// peek returns the byte so far past the offset, or zero past the end.
func (s *scanner) peek(distance int) byte {
	if i := s.offset + distance; i < len(s.source) {
		return s.source[i]
	}
	return 0
}

func (s *scanner) advance() {
	s.lastEnd = s.position()
	for {
		for s.peek(0) == ' ' || s.peek(0) == '\t' {
			s.offset++
		}
		s.start = s.position()
		if s.kind = s.scan(); s.kind != hclsyntax.TokenNewline || !s.joinsLines {
			return
		}
	}
}

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z' }

func (s *scanner) scan() hclsyntax.TokenType {
	switch first := s.peek(0); {
	case s.offset == len(s.source):
		return hclsyntax.TokenEOF
	case isLetter(first):
		for b := first; isLetter(b) || isDigit(b) || b == '-'; b = s.peek(0) {
			s.offset++
		}
		return hclsyntax.TokenIdent
	case isDigit(first):
		for b := first; isDigit(b) || b == '.' && isDigit(s.peek(1)); b = s.peek(0) {
			s.offset++
		}
		require(!isLetter(s.peek(0)) && s.peek(0) != '.' && len(s.text()) <= maxNumberLength)
		return hclsyntax.TokenNumberLit
	case first == '\n' || first == '\r' && s.peek(1) == '\n' || first == '#' || first == '/' && s.peek(1) == '/':
		s.scanLineEnd()
		return hclsyntax.TokenNewline
	}
	return s.scanSymbol()
}

func (s *scanner) scanLineEnd() {
	rest, _, ended := strings.Cut(s.source[s.offset:], "\n")
	require(ended)
	if comment := strings.TrimSuffix(rest, "\r"); comment != "" {
		require(utf8.ValidString(comment) && !strings.ContainsAny(comment, "\r\u0085\u2028\u2029"))
	}
	s.offset += len(rest) + 1
	s.line, s.lineStart = s.line+1, s.offset
}

var (
	longSymbols = []struct {
		text string
		kind hclsyntax.TokenType
	}{
		{"==", hclsyntax.TokenEqualOp}, {"!=", hclsyntax.TokenNotEqual}, {"<=", hclsyntax.TokenLessThanEq}, {">=", hclsyntax.TokenGreaterThanEq},
		{"&&", hclsyntax.TokenAnd}, {"||", hclsyntax.TokenOr}, {"=>", hclsyntax.TokenFatArrow}, {"...", hclsyntax.TokenEllipsis},
	}

	// No rule of the parser takes the zero of any other byte.
	shortSymbols = [256]hclsyntax.TokenType{
		'{': hclsyntax.TokenOBrace, '}': hclsyntax.TokenCBrace, '[': hclsyntax.TokenOBrack, ']': hclsyntax.TokenCBrack,
		'(': hclsyntax.TokenOParen, ')': hclsyntax.TokenCParen, '"': hclsyntax.TokenOQuote, '=': hclsyntax.TokenEqual,
		'+': hclsyntax.TokenPlus, '-': hclsyntax.TokenMinus, '*': hclsyntax.TokenStar, '/': hclsyntax.TokenSlash, '%': hclsyntax.TokenPercent,
		'<': hclsyntax.TokenLessThan, '>': hclsyntax.TokenGreaterThan, '!': hclsyntax.TokenBang,
		'.': hclsyntax.TokenDot, ',': hclsyntax.TokenComma, '?': hclsyntax.TokenQuestion, ':': hclsyntax.TokenColon,
	}
)

func (s *scanner) scanSymbol() hclsyntax.TokenType {
	first := s.peek(0)
	for _, symbol := range longSymbols {
		if symbol.text[0] == first && strings.HasPrefix(s.source[s.offset:], symbol.text) {
			s.offset += len(symbol.text)
			return symbol.kind
		}
	}
	s.offset++
	return shortSymbols[first]
}

var escapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n", `\r`, "\r", `\t`, "\t")

// literal reads the text after the token ahead, up to a quote or a dollar sign.
func (s *scanner) literal() (string, hcl.Range) {
	s.start = s.position()
	escaped := false
	for b := s.peek(0); b != '"' && b != '$'; b = s.peek(0) {
		require(' ' <= b && b <= '~')
		switch b {
		case '\\':
			s.offset++
			require(strings.IndexByte(`"\nrt`, s.peek(0)) >= 0)
			escaped = true
		case '%':
			require(strings.IndexByte(`{%$\`, s.peek(1)) < 0)
		}
		s.offset++
	}
	if escaped {
		return escapes.Replace(s.text()), s.place()
	}
	return s.text(), s.place()
}

// closeQuote takes the quote after a literal.
func (s *scanner) closeQuote() {
	require(s.peek(0) == '"')
	s.offset++
	s.advance()
}
