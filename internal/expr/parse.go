package expr

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// MaxSourceBytes is the size of the largest file that Parse takes.
const MaxSourceBytes = 8 << 20

const (
	maxPunctuation  = 1_000_000
	maxTokens       = 1_350_000 // they take 100 bytes each
	maxNesting      = 100
	maxOperators    = 5_000
	maxJoinedBytes  = 5_000_000_000
	maxNumberLength = 100
	maxSyntaxErrors = 20
)

// Parse reads a file. HCL's parser recurses without a limit, so the tokens are
// measured first. The body is nil if there is an error.
func Parse(source []byte, filename string) (*hclsyntax.Body, hcl.Diagnostics) {
	if excess := checkSize(source, filename); excess != nil {
		return nil, hcl.Diagnostics{excess}
	}
	if mayMeetALimit(source) {
		if excess := measure(source, filename); excess != nil {
			return nil, hcl.Diagnostics{excess}
		}
	}
	file, diags := hclsyntax.ParseConfig(source, filename, hcl.InitialPos)
	if diags.HasErrors() {
		return nil, diags[:min(len(diags), maxSyntaxErrors)]
	}
	return file.Body.(*hclsyntax.Body), diags
}

func measure(source []byte, filename string) *hcl.Diagnostic {
	tokens, _ := hclsyntax.LexConfig(source, filename, hcl.InitialPos) // the parser says the same again
	return cmp.Or(checkTokens(tokens), checkTexts(tokens))
}

// mayMeetALimit is false for a file with too few bytes of any kind that measure
// could object to. Lexing is a tenth of all the work on such a file.
func mayMeetALimit(source []byte) bool {
	if len(source) >= maxOperators {
		return true
	}
	// A quote or heredoc within another needs a $ or % between, which counts for it.
	levels, numeral := 1, 0
	for i, b := range source {
		switch {
		case b >= utf8.RuneSelf, b == '\r' && !bytes.HasPrefix(source[i:], []byte("\r\n")):
			return true
		case numeral > 0 && b|0x20 == 'e', numeral == maxNumberLength:
			return true
		case '0' <= b && b <= '9', numeral > 0 && b == '.':
			numeral++
			continue
		case strings.IndexByte("{[($%", b) >= 0:
			levels++
		}
		numeral = 0
	}
	return levels > maxNesting
}

func checkSize(source []byte, filename string) *hcl.Diagnostic {
	start := hcl.Range{Filename: filename, Start: hcl.InitialPos, End: hcl.InitialPos}
	if len(source) > MaxSourceBytes {
		return mistake("File too large", "A scenario may have at most %d MiB.", MaxSourceBytes>>20).at(start)
	}
	if punctuation, words := mostTokens(source); punctuation > maxPunctuation || punctuation+words > maxTokens {
		return mistake("File too large", "A scenario may have at most %d symbols and line ends, and %d together with its words and numbers.",
			maxPunctuation, maxTokens).at(start)
	}
	return nil
}

// mostTokens counts what could be a token, without the room that lexing takes.
func mostTokens(source []byte) (punctuation, words int) {
	inName, inNumber := false, false
	for _, b := range source {
		letter, digit := b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z', '0' <= b && b <= '9'
		switch {
		case letter && !inName, digit && !inName && !inNumber:
			words++
		case !letter && !digit && b != ' ':
			punctuation++
		}
		inName, inNumber = letter || digit && inName, digit
	}
	return punctuation, words
}

var closers = map[hclsyntax.TokenType]hclsyntax.TokenType{
	hclsyntax.TokenOBrace:          hclsyntax.TokenCBrace,
	hclsyntax.TokenOBrack:          hclsyntax.TokenCBrack,
	hclsyntax.TokenOParen:          hclsyntax.TokenCParen,
	hclsyntax.TokenOQuote:          hclsyntax.TokenCQuote,
	hclsyntax.TokenOHeredoc:        hclsyntax.TokenCHeredoc,
	hclsyntax.TokenTemplateInterp:  hclsyntax.TokenTemplateSeqEnd,
	hclsyntax.TokenTemplateControl: hclsyntax.TokenTemplateSeqEnd,
}

// bracket is an open bracket, quote or template sequence.
type bracket struct {
	closer    hclsyntax.TokenType
	operators int // those that were pending when it opened
}

// checkTokens bounds the depth of the syntax tree. Each operator, index and
// part of a template may deepen it, until an argument or an element ends.
func checkTokens(tokens hclsyntax.Tokens) *hcl.Diagnostic {
	open := []bracket{{closer: hclsyntax.TokenNil}}
	operators := 0
	for i := range tokens {
		token, inner := &tokens[i], open[len(open)-1]
		switch token.Type {
		case inner.closer:
			open, operators = open[:len(open)-1], inner.operators
		case hclsyntax.TokenEqual, hclsyntax.TokenComma:
			operators = inner.operators
		case hclsyntax.TokenIdent, hclsyntax.TokenNewline, hclsyntax.TokenColon:
		case hclsyntax.TokenComment:
			if wrong := checkComment(token); wrong != nil {
				return wrong
			}
		case hclsyntax.TokenNumberLit:
			if wrong := checkNumeral(string(token.Bytes)); wrong != nil {
				return wrong.at(token.Range)
			}
		case hclsyntax.TokenOBrace, hclsyntax.TokenOQuote: // a file may have any number of blocks and labels
			open = append(open, bracket{closers[token.Type], operators})
		default:
			operators++
			if closer, opens := closers[token.Type]; opens {
				open = append(open, bracket{closer, operators})
			}
		}
		if len(open) > maxNesting+1 {
			return mistake("Nested too deeply", "Blocks, brackets and quotes may nest %d deep.", maxNesting).at(token.Range)
		}
		if operators > maxOperators {
			return mistake("Expression too long", "An expression may chain at most %d operators, indexes or lines of text.", maxOperators).at(token.Range)
		}
	}
	return nil
}

// checkTexts bounds the work of joining the lines of texts, for each of which
// HCL copies all those before it.
func checkTexts(tokens hclsyntax.Tokens) *hcl.Diagnostic {
	var text, copied int64
	for i := range tokens {
		token := &tokens[i]
		if token.Type != hclsyntax.TokenStringLit && token.Type != hclsyntax.TokenQuotedLit {
			text = 0
			continue
		}
		if copied, text = copied+text, text+int64(len(token.Bytes)); copied > maxJoinedBytes {
			return mistake("Text too long", "The lines of each text times its bytes may come to %d in a file. Join lines, or name a file in config.", int64(2*maxJoinedBytes)).at(token.Range)
		}
	}
	return nil
}

// checkComment refuses what an editor shows as the end of a comment's line but
// HCL does not, since the comment would swallow the next line unseen.
func checkComment(token *hclsyntax.Token) *hcl.Diagnostic {
	comment := bytes.TrimSpace(token.Bytes)
	i := bytes.IndexAny(comment, "\r\u0085\u2028\u2029")
	if i < 0 || bytes.HasPrefix(comment, []byte("/*")) {
		return nil
	}
	place := token.Range
	place.Start.Byte += i
	place.Start.Column += utf8.RuneCount(comment[:i])
	place.End = place.Start
	return mistake("Invalid line end", "Only LF or CRLF ends a comment.").at(place)
}

var longExponent = lazyregexp.New(`[eEpP][+-]?0*[1-9]\d\d`)

// checkNumeral refuses text that would be slow to read or print as a number.
func checkNumeral(text string) *problem {
	if len(text) > maxNumberLength || strings.ContainsAny(text, "eEpP") && longExponent.MatchString(text) {
		return mistake("Number out of range", "A number may have %d digits, and an exponent from -99 to 99.", maxNumberLength)
	}
	return nil
}
