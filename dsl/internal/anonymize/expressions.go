package anonymize

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// passage is a part of a file that was copied as it was written.
type passage struct {
	hcl.Range
	isMessage bool
}

func passages(file *hclsyntax.Body) (all []passage) {
	for _, top := range file.Blocks {
		if top.Type == "locals" {
			all = append(all, passage{Range: top.Body.SrcRange})
			continue
		}
		for _, block := range append([]*hclsyntax.Block{top}, top.Body.Blocks...) {
			for _, name := range []string{"condition", "actual", "want", "message"} { // in the order of a printed file
				if argument := block.Body.Attributes[name]; argument != nil {
					all = append(all, passage{hcl.RangeBetween(argument.EqualsRange, argument.SrcRange), name == "message"})
				}
			}
		}
	}
	return all
}

// expressions renames within the checks and the locals of a printed file.
func (n *names) expressions(source []byte, resourceTypes []string) ([]byte, error) {
	file, diags := expr.Parse(source, "")
	if diags.HasErrors() {
		return nil, diags
	}
	left := passages(file)
	if len(left) == 0 {
		return source, nil
	}
	tokens, _ := hclsyntax.LexConfig(source, "", hcl.InitialPos) // it has parsed
	r := tokenRenamer{n, tokens, expr.Words(resourceTypes)}
	var out bytes.Buffer
	copied := 0
	for i, token := range tokens {
		start := token.Range.Start.Byte
		for len(left) > 0 && left[0].End.Byte <= start {
			left = left[1:]
		}
		if len(left) > 0 && left[0].Start.Byte <= start {
			out.Write(source[copied:start])
			out.WriteString(r.rename(i, left[0].isMessage))
			copied = token.Range.End.Byte
		}
	}
	out.Write(source[copied:])
	return hclwrite.Format(out.Bytes()), nil
}

type tokenRenamer struct {
	*names
	tokens hclsyntax.Tokens
	words  map[string]bool
}

func (r tokenRenamer) text(i int) string {
	if i < 0 || i >= len(r.tokens) {
		return ""
	}
	return string(r.tokens[i].Bytes)
}

func (r tokenRenamer) rename(i int, isMessage bool) string {
	text := r.text(i)
	switch r.tokens[i].Type {
	case hclsyntax.TokenComment:
		return r.prose(text)
	case hclsyntax.TokenIdent:
		if r.text(i-1) == "." && r.holdsNames(i-2) {
			return r.name(text)
		} else if r.words[text] || r.text(i+1) == "(" {
			return text
		}
		return r.identifier(text)
	case hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit:
		switch isIndex := r.text(i-2) == "[" && r.text(i+2) == "]"; {
		case isIndex && r.holdsNames(i-3):
			return r.name(text)
		case isIndex && r.words[text]:
			return text
		case isMessage:
			return betweenEscapes(text, r.prose)
		}
		return betweenEscapes(text, r.literal)
	}
	return text
}

// holdsNames reports whether a token is an object of the state whose keys are
// names, such as the first of app.etl.queue and not the last.
func (r tokenRenamer) holdsNames(i int) bool {
	if r.text(i-1) == "." {
		return slices.Contains([]string{"user", "partition"}, r.text(i)) && !r.holdsNames(i-2)
	}
	return slices.Contains([]string{"queue", "app", "node"}, r.text(i))
}

// name renames text that is one name or one path, even if it is a number.
func (r tokenRenamer) name(text string) string {
	if pseudonym := r.pseudonyms[text]; pseudonym != "" {
		return pseudonym
	}
	if !strings.HasPrefix(text, "root.") {
		return r.literal(text)
	}
	return strings.Join(mapped(strings.Split(text, "."), r.name), ".")
}

// An escape of a string or of a regular expression, or a verb of format, has a
// letter that belongs to no word.
var escape = lazyregexp.New(`\\+(u[[:xdigit:]]{4}|[[:alpha:]])?|%[-+#.\d]*[[:alpha:]]`)

func betweenEscapes(text string, rename func(string) string) string {
	var out strings.Builder
	start := 0
	for _, span := range escape.FindAllStringIndex(text, -1) {
		out.WriteString(rename(text[start:span[0]]) + text[span[0]:span[1]])
		start = span[1]
	}
	return out.String() + rename(text[start:])
}
