package java

import (
	"iter"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Width is the longest line that Hadoop's checkstyle takes.
const Width = 100

var token = lazyregexp.New(`"(?:[^"\\]|\\.)*"|//.*|/\*(?s:.*?)\*/|\.?\w+\(?|::\w+`)

// References yields the names in source that stand on their own: not after a
// dot, in a string or in a comment. A method's name ends in "(".
func References(source string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, found := range token.FindAllString(source, -1) {
			if method, ok := strings.CutPrefix(found, "::"); ok {
				found = method + "("
			}
			if !strings.ContainsRune(`"/.`, rune(found[0])) && !yield(found) {
				return
			}
		}
	}
}

// Tokens counts the names, literals and comments of source.
func Tokens(source string) int { return len(token.FindAllStringIndex(source, -1)) }

// Wrap breaks a statement into lines that fit the width, as far as it can.
func Wrap(statement string, indent int) (lines []string) {
	const continuation = 4
	depth := 0
	for margin := indent; ; margin = indent + continuation {
		var at int
		if len(statement) > Width-margin {
			at, depth = bestBreak(statement, Width-margin, depth)
		}
		if at == 0 {
			return append(lines, strings.Repeat(" ", margin)+statement)
		}
		lines = append(lines, strings.Repeat(" ", margin)+strings.TrimRight(statement[:at], " "))
		statement = strings.TrimLeft(statement[at:], " ")
	}
}

// bestBreak finds the last of the least nested places to break that fit, or else
// the first that does not. It also returns the depth of brackets there.
func bestBreak(statement string, room, depth int) (best, bestDepth int) {
	bestRank, inString := 0, false
	for i := 1; i < len(statement) && (i <= room || best == 0); i++ {
		switch previous := statement[i-1]; {
		case inString && previous == '\\':
			i++
		case previous == '"':
			inString = !inString
		case inString:
		case previous == '(':
			depth++
		case previous == ')':
			depth--
		}
		if inString || i >= len(statement) {
			continue
		}
		if cost, ok := breakCost(statement[:i], statement[i:]); ok {
			if rank := 2*depth + cost; best == 0 || rank <= bestRank || best < room/4 {
				best, bestDepth, bestRank = i, depth, rank
			}
		}
	}
	return best, bestDepth
}

func breakCost(before, after string) (cost int, ok bool) {
	for _, operator := range []string{" && ", " || ", " + ", " ? ", " : "} {
		if strings.HasPrefix(after, operator) {
			return 1, true
		}
	}
	switch {
	case strings.HasSuffix(before, ","):
		return 0, true
	case strings.HasSuffix(before, " ->"):
		return 2, true
	case strings.HasSuffix(before, "(") && after[0] != ')':
		return 5, true
	}
	return 3, strings.HasSuffix(before, ")") && after[0] == '.'
}
