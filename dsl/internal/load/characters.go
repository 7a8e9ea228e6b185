package load

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const curlyQuotes = "“”„‘’«»"

// pastedLines are what comes along with a scenario, on a line that does not parse.
var pastedLines = []struct {
	pattern         *lazyregexp.Regexp
	summary, advice string
}{
	{lazyregexp.New("^\\s*(```|\\{(code|noformat)(:[^}]*)?\\})"), "Markup around the scenario", "This marks code in JIRA or Markdown. Delete it, here and at the other end."},
	{lazyregexp.New(`^\s*\w+(\s+"[^"]*")*\s+"[^"$]*\$\{`), "Expression in a label", `A label is plain text. An action takes on = "job-${count.index}" in its place, a repeat takes count, and in a block with for_each a * stands for the key.`},
	{lazyregexp.New(`^>`), "Quoted mail", `A reply puts ">" before each line. Delete them.`},
	{lazyregexp.New(`<<-?\w+[\pZ\t]+\r?$`), "Space after a heredoc's marker", "The marker must end its line. Delete the spaces after it."},
}

// explainCharacters replaces the syntax errors of a file that an editor or a
// mail program has changed with one that names the cause.
func explainCharacters(source []byte, diags hcl.Diagnostics) hcl.Diagnostics {
	first := diags[0].Subject
	if first == nil {
		return diags
	}
	if bytes.HasPrefix(source, []byte("PK\x03\x04")) {
		return hcl.Diagnostics{{
			Severity: hcl.DiagError, Subject: &hcl.Range{Filename: first.Filename}, Summary: "The file is a zip archive",
			Detail: "If it is a bundle, unpack it and name its scenario.hcl. The commands that take a bundle whole know it by the ending .zip.",
		}}
	}
	if bytes.IndexByte(source[:min(len(source), 64)], 0) >= 0 {
		start := hcl.Range{Filename: first.Filename, Start: hcl.InitialPos, End: hcl.InitialPos}
		return hcl.Diagnostics{{
			Severity: hcl.DiagError, Subject: &start, Summary: "The file is not UTF-8",
			Detail: "It has zero bytes, as UTF-16 and binary files do. Save it as UTF-8 text.",
		}}
	}
	at := min(first.Start.Byte, len(source))
	r, size := utf8.DecodeRune(source[at:])
	place := *first
	start := bytes.LastIndexByte(source[:at], '\n') + 1
	line, _, _ := bytes.Cut(bytes.TrimPrefix(source[start:], []byte("\uFEFF")), []byte("\n"))
	for _, kind := range pastedLines {
		if kind.pattern.Match(line) {
			return hcl.Diagnostics{{Severity: hcl.DiagError, Subject: first, Summary: kind.summary, Detail: kind.advice}}
		}
	}
	if r == '\n' || bytes.HasPrefix(source[at:], []byte("\r\n")) {
		// A string that a curly quote should have closed runs to the end of its line.
		line := source[start:at]
		i := bytes.LastIndexAny(line, curlyQuotes)
		if i < 0 || bytes.Count(line, []byte(`"`))%2 == 0 {
			return diags
		}
		r, size = utf8.DecodeRune(line[i:])
		place.Start.Byte -= len(line) - i
		place.Start.Column -= utf8.RuneCount(line[i:])
	}
	name, advice := describeCharacter(r)
	code := fmt.Sprintf("%U", r)
	if r == utf8.RuneError && size == 1 {
		name, code, advice = "a byte that is not UTF-8", fmt.Sprintf("0x%X", source[at]), `Save the file as UTF-8, not as "ANSI" or Latin-1.`
	}
	if name == "" {
		return diags
	}
	place.End = hcl.Pos{Line: place.Start.Line, Column: place.Start.Column + 1, Byte: place.Start.Byte + size}
	return hcl.Diagnostics{{
		Severity: hcl.DiagError, Subject: &place, Summary: "Invalid character",
		Detail: fmt.Sprintf("This is %s (%s). %s", name, code, advice),
	}}
}

func describeCharacter(r rune) (name, advice string) {
	const pasted = " Text that was pasted from a web page or a mail often has more of them."
	switch {
	case r == '\r':
		return "a carriage return without a line feed", "Save the file with LF or CRLF line ends."
	case r == '\u0085' || r == '\u2028' || r == '\u2029':
		return "a Unicode line separator", "Replace it with an ordinary line end." + pasted
	case unicode.IsControl(r) && !unicode.IsSpace(r):
		return "a control character", "Delete it. Text that was copied from a terminal may hold colour codes."
	case r < utf8.RuneSelf:
		return "", ""
	case bytes.ContainsRune([]byte(curlyQuotes), r):
		return "a curly quote", `Replace it with a straight one (").` + pasted
	case r == '\u00a0' || r == '\u202f' || r == '\u2007':
		return "a non-breaking space", "Replace it with an ordinary space." + pasted
	case unicode.IsSpace(r):
		return "a typographic space", "Replace it with an ordinary space." + pasted
	case unicode.Is(unicode.Cf, r):
		return "an invisible character", "Delete it." + pasted
	case unicode.Is(unicode.Pd, r) || r == '−':
		return "a typographic dash", "Replace it with a hyphen (-)." + pasted
	case unicode.IsSymbol(r) || unicode.IsPunct(r):
		return fmt.Sprintf("the character %q", r), "Outside quotes and comments, the language has only ASCII symbols." + pasted
	}
	return "", ""
}
