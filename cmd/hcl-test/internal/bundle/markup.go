package bundle

import (
	"errors"
	"strings"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Markup is the language of a comment, and the value of --markup. Users' text
// goes only into verbatim blocks, where neither language reads anything.
type Markup string

// The languages.
const (
	JIRA     Markup = "jira"
	Markdown Markup = "markdown"
)

func (m *Markup) String() string { return string(*m) }

// Type is how a flag's help names the value.
func (m *Markup) Type() string { return "jira|markdown" }

// Set reads a flag.
func (m *Markup) Set(text string) error {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "jira":
		*m = JIRA
	case "markdown", "md":
		*m = Markdown
	default:
		return errors.New("write jira or markdown")
	}
	return nil
}

func (m Markup) bold(text string) string {
	if m == JIRA {
		return "*" + text + "*"
	}
	return "**" + text + "**"
}

var (
	endOfVerbatim = lazyregexp.New(`(?i)\{(\s*noformat)`)
	notOfAVersion = lazyregexp.New(`[^A-Za-z0-9]*[^A-Za-z0-9.+-][^A-Za-z0-9]*|[.+-]{2,}|^[.+-]|[.+-]$`)
)

// verbatim is a block that none of its lines can end.
func (m Markup) verbatim(lines []string) string {
	text := report.Lines(strings.Join(lines, "\n"))
	if m == JIRA {
		return "{noformat}\n" + endOfVerbatim.ReplaceAllString(text, `\x7b$1`) + "\n{noformat}"
	}
	fence := "```"
	for strings.Contains(text, fence) {
		fence += fence
	}
	return fence + "\n" + text + "\n" + fence
}

// version makes a version fit for running text. A build of Hadoop states its own.
func version(text string) string {
	return strings.Trim(notOfAVersion.ReplaceAllString(text, "."), ".")
}

func (m Markup) table(headings []string, rows [][]string) string {
	lines := []string{"||" + strings.Join(headings, "||") + "||"}
	if m == Markdown {
		lines = []string{"| " + strings.Join(headings, " | ") + " |", strings.Repeat("|---", len(headings)) + "|"}
	}
	for _, row := range rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}
