package expr

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const (
	libraryCallSteps = 10
	longestPattern   = 2_000
	widestField      = 1_000
	matchingPerStep  = 16 // bytes times instructions
)

func fromLibrary(f function.Function) implementation {
	return func(m *machine, arguments []cty.Value) cty.Value { return m.library(f, arguments) }
}

// library calls a function of cty's. The caller has charged for any work that
// may grow faster than the arguments and the result.
func (m *machine) library(f function.Function, arguments []cty.Value) cty.Value {
	m.charge(libraryCallSteps)
	plain, parameters := make([]cty.Value, len(arguments)), f.Params()
	for i, argument := range arguments {
		if plain[i] = m.plain(argument, 0); i < len(parameters) && parameters[i].Type == cty.String {
			plain[i] = cty.StringVal(m.spell(argument))
		}
	}
	result, err := f.Call(plain)
	if panicked := new(function.PanicError); errors.As(err, panicked) {
		m.fail(mistake("Invalid arguments", "The function cannot use them: %v.", panicked.Value))
	} else if err != nil {
		m.fail(mistake("Invalid arguments", "The function cannot use them: %s.", cut(err.Error(), longestString)))
	}
	if kindOf(result) == number {
		return m.number(result.AsBigFloat())
	}
	return m.plain(result, 0)
}

func predicate(holds func(s, part string) bool) implementation {
	return func(m *machine, arguments []cty.Value) cty.Value {
		return cty.BoolVal(holds(m.spell(arguments[0]), m.spell(arguments[1])))
	}
}

func join(m *machine, arguments []cty.Value) cty.Value {
	separator, parts := m.spell(arguments[0]), mapped(m.itemsOfAll(arguments[1:]), m.spell)
	m.charge(len(parts) * len(separator) / bytesPerStep)
	return m.text(strings.Join(parts, separator))
}

func split(m *machine, arguments []cty.Value) cty.Value {
	separator, s := m.spell(arguments[0]), m.spell(arguments[1])
	m.charge(strings.Count(s, separator))
	return sequenceVal(mapped(strings.Split(s, separator), m.text))
}

func trim(m *machine, arguments []cty.Value) cty.Value {
	s, characters := m.spell(arguments[0]), m.spell(arguments[1])
	m.charge(len(s) * len(characters) / matchingPerStep)
	return m.text(strings.Trim(s, characters))
}

// replace takes a pattern between slashes as a regular expression.
func replace(m *machine, arguments []cty.Value) cty.Value {
	s, old, replacement := m.spell(arguments[0]), m.spell(arguments[1]), m.spell(arguments[2])
	if len(old) < 2 || old[0] != '/' || old[len(old)-1] != '/' {
		m.charge(strings.Count(s, old) * len(replacement) / bytesPerStep)
		return m.text(strings.ReplaceAll(s, old, replacement))
	}
	pattern, matches := m.search(old[1:len(old)-1], s)
	m.charge((matches*len(replacement) + strings.Count(replacement, "$")*len(s)) / bytesPerStep)
	return m.text(pattern.ReplaceAllString(s, replacement))
}

func searching(f function.Function) implementation {
	return func(m *machine, arguments []cty.Value) cty.Value {
		m.search(m.spell(arguments[0]), m.spell(arguments[1]))
		return m.library(f, arguments)
	}
}

// compile returns a regular expression and the number of its instructions.
func (m *machine) compile(source string) (*regexp.Regexp, int, *problem) {
	if len(source) > longestPattern {
		return nil, 0, mistake("Invalid pattern", "A regular expression may have %d characters.", longestPattern)
	}
	m.charge(ParsingSteps(source))
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return nil, 0, mistake("Invalid pattern", "%s.", cut(err.Error(), longestString))
	}
	size := PatternSize(tree)
	m.charge(2 * size)
	return regexp.MustCompile(source), size, nil
}

var (
	ignoresCase = lazyregexp.New(`\(\?[a-zA-Z]*i`)
	beyondASCII = lazyregexp.New(`\\x\{|[^\x00-\x7f]`)
)

// ParsingSteps bounds the work of reading a pattern. A Unicode class is a long
// table, and a range that ignores case is folded one character at a time.
func ParsingSteps(source string) int {
	const perClass, perWideRange = 1_000, 100_000
	steps := 2*len(source) + perClass*strings.Count(strings.ToLower(source), `\p`)
	if ignoresCase.MatchString(source) && beyondASCII.MatchString(source) {
		steps += perWideRange * strings.Count(source, "-")
	}
	return steps
}

// PatternSize estimates the room that a pattern takes once it is compiled,
// which writes its repeats and classes out.
func PatternSize(tree *syntax.Regexp) int {
	size := 1 + len(tree.Rune)
	for _, sub := range tree.Sub {
		size += PatternSize(sub)
	}
	if tree.Op == syntax.OpRepeat {
		size *= max(tree.Min, tree.Max, 1)
	}
	return size
}

// search counts a pattern's matches, and charges for finding them. Each may
// take a pass over the whole string.
func (m *machine) search(source, s string) (*regexp.Regexp, int) {
	pattern, size, wrong := m.compile(source)
	if wrong != nil {
		m.fail(wrong)
	}
	pass := 1 + len(s)*size*(1+pattern.NumSubexp()/8)/matchingPerStep
	m.charge(pass)
	matches := len(pattern.FindAllStringIndex(s, m.left/pass+1))
	m.charge(matches * pass)
	return pattern, matches
}

var (
	formatVerb = lazyregexp.New(`%[-+# 0]*(\d*)(?:\.(\d*))?(?:\[(\d+)\])?(.)`)
	numberVerb = lazyregexp.New(`[bdoxXeEfgG]`)
)

// format charges for each verb before any is written.
func format(m *machine, arguments []cty.Value) cty.Value {
	next := 1
	for _, verb := range formatVerb.FindAllStringSubmatch(m.spell(arguments[0]), m.left/libraryCallSteps+1) {
		m.charge(libraryCallSteps)
		for _, digits := range verb[1:4] {
			n, _ := strconv.Atoi(digits) // 0 for none, and the greatest for too many
			if n > widestField {
				m.fail(mistake("Invalid format", "A width, precision or index may be at most %d.", widestField))
			}
			m.charge(n)
		}
		if verb[4] == "%" {
			continue
		}
		if verb[3] != "" {
			next, _ = strconv.Atoi(verb[3])
		}
		if next >= 1 && next < len(arguments) {
			m.chargeFormatted(arguments[next], verb[4])
		}
		next++
	}
	return m.library(stdlib.FormatFunc, arguments)
}

func (m *machine) chargeFormatted(v cty.Value, verb string) {
	if figure, ok := lackingFigure(v); ok {
		m.fail(lacks(figure))
	}
	if kindOf(v) == text && numberVerb.MatchString(verb) {
		toNumber(m, []cty.Value{v})
	}
	m.plain(v, 0)
}
