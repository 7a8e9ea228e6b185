package load

import (
	"errors"
	"regexp"
	"regexp/syntax"

	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
)

const maxPatternLength = 1_000

// pattern reads a regular expression.
func (b *body) pattern(name string) *regexp.Regexp {
	pattern, _ := get(b, name, func(value cty.Value) (*regexp.Regexp, *problem) {
		if value.Type() != cty.String || len(value.AsString()) > maxPatternLength {
			return nil, invalid("This must be a regular expression of at most %d bytes, not %s.", maxPatternLength, describe(value))
		}
		if !b.l.spendValues(expr.ParsingSteps(value.AsString()), b.place(name)) {
			return nil, nil
		}
		parsed, err := syntax.Parse(value.AsString(), syntax.Perl)
		if flaw, ok := errors.AsType[*syntax.Error](err); ok {
			return nil, mistake("Invalid regular expression", "%s: %s.", quote(flaw.Expr), flaw.Code)
		}
		if !b.l.spendValues(min(expr.PatternSize(parsed), maxValues), b.place(name)) {
			return nil, nil
		}
		compiled, err := regexp.Compile(value.AsString())
		if err != nil {
			return nil, mistake("Invalid regular expression", "%v.", err)
		}
		return compiled, nil
	})
	return pattern
}
