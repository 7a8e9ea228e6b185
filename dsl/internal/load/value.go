package load

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// describe names a value for a message.
func describe(value cty.Value) string {
	switch t := value.Type(); {
	case t == cty.String:
		return quote(value.AsString())
	case t == cty.Number:
		return numberText(value.AsBigFloat())
	case t == cty.Bool:
		return strconv.FormatBool(value.True())
	case t.IsObjectType() || t.IsMapType():
		return "a map"
	}
	return "a list"
}

// numberText writes a number without an exponent, which Java's parsers of
// whole numbers refuse.
func numberText(number *big.Float) string {
	if whole, accuracy := number.Int64(); accuracy == big.Exact {
		return strconv.FormatInt(whole, 10)
	}
	nearest, _ := number.Float64()
	return strconv.FormatFloat(nearest, 'f', -1, 64)
}

// text takes a string, or a number or a bool as it would be written.
func text(value cty.Value) (string, *problem) {
	switch value.Type() {
	case cty.String:
		return strings.ReplaceAll(value.AsString(), "\r\n", "\n"), nil
	case cty.Number, cty.Bool:
		return describe(value), nil
	}
	return "", invalid("This must be text, not %s.", describe(value))
}

// word makes a parser of a function on text without its outer spaces.
func word[T any](parse func(string) (T, *problem)) parser[T] {
	return func(value cty.Value) (result T, _ *problem) {
		written, wrong := text(value)
		if wrong != nil {
			return result, wrong
		}
		return parse(strings.TrimSpace(written))
	}
}

// choice takes one of some words, in any letter case.
func choice(choices ...string) parser[string] {
	return word(func(written string) (string, *problem) {
		if i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, written) }); i >= 0 {
			return choices[i], nil
		}
		return "", invalid("%s is not a value of this argument.", quote(written)).among(written, choices)
	})
}

func boolean(value cty.Value) (bool, *problem) {
	written, _ := text(value)
	switch strings.ToLower(strings.TrimSpace(written)) {
	case "true":
		return true, nil
	case "false":
		return false, nil
	}
	return false, invalid("This must be true or false, not %s.", describe(value))
}

// numeral returns a number, or one that is written in quotes.
func numeral(value cty.Value) (*big.Float, bool) {
	switch value.Type() {
	case cty.Number:
		return value.AsBigFloat(), true
	case cty.String:
		if written := strings.TrimSpace(value.AsString()); len(written) < maxNameLength && decimal.MatchString(written) {
			return parseDecimal(written)
		}
	}
	return nil, false
}

func parseDecimal(written string) (*big.Float, bool) {
	return new(big.Float).SetPrec(128).SetString(written)
}

// whole takes a whole number within bounds.
func whole[T int | int32 | int64](least, most T) parser[T] {
	return func(value cty.Value) (T, *problem) {
		if number, ok := numeral(value); ok {
			if n, accuracy := number.Int64(); accuracy == big.Exact && int64(least) <= n && n <= int64(most) {
				return T(n), nil
			}
		}
		return 0, invalid("This must be a whole number from %d to %d, not %s.", least, most, describe(value))
	}
}

// bounds is a range of numbers, and perhaps also Hadoop's -1 for "no limit".
type bounds struct {
	most     float64
	minusOne bool
}

// within refuses a number outside the bounds, unless that is Hadoop's to do.
func (l *loader) within(n float64, b bounds) *problem {
	if 0 <= n && n <= b.most || b.minusOne && n == -1 || l.lenient && -maxInt <= n && n <= maxInt {
		return nil
	}
	also := ""
	if b.minusOne {
		also = ", or -1"
	}
	return invalid("This must be a number from 0 to %.0f%s; it is %g.", b.most, also, n)
}

func (l *loader) number(b bounds) parser[float64] {
	return func(value cty.Value) (float64, *problem) {
		number, ok := numeral(value)
		if !ok {
			return 0, invalid("This must be a number, not %s.", describe(value))
		}
		n, _ := number.Float64()
		return n, l.within(n, b)
	}
}
