// Package report prints results. It decides nothing about them.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Line makes users' text safe for one line of a terminal: control characters,
// and those that are invisible or reorder text, appear as escapes. So does a
// character of any command to a CI server.
func Line(text string) string {
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			safe.WriteString("  ")
		case unicode.IsGraphic(r):
			safe.WriteRune(r)
		default:
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	if !mayCommand(safe.String()) {
		return safe.String()
	}
	return ciCommand.ReplaceAllStringFunc(safe.String(), escapeLast)
}

// ciCommand finds the start of what a CI server would obey in a log or a test's
// output: ::name and ##[name] on GitHub, ##vso[ on Azure, ##teamcity[, and the
// [[ATTACHMENT|file]] of Jenkins and GitLab.
var ciCommand = lazyregexp.New(`^[\pZ\pM]*:\pM*:|#\pM*#[\pL\pM]*\[|\[\[ATTACHMENT\|`)

// mayCommand spares most lines the search, and most runs compiling its pattern.
func mayCommand(line string) bool {
	return strings.Count(line, "#") > 1 || strings.Contains(line, "[[") ||
		strings.HasPrefix(strings.TrimLeftFunc(line, func(r rune) bool { return unicode.In(r, unicode.Z, unicode.M) }), ":")
}

func escapeLast(ascii string) string {
	last := len(ascii) - 1
	return fmt.Sprintf(`%s\x%02x`, ascii[:last], ascii[last])
}

// Lines is Line for text that may have several.
func Lines(text string) string { return strings.Join(splitLines(text), "\n") }

func splitLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, "\r\n")) {
		lines = append(lines, Line(strings.TrimRight(line, "\r\n")))
	}
	return lines
}

// shorten cuts text to that many characters.
func shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}
