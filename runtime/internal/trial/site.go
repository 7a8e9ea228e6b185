package trial

import (
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var (
	brokenFigure = lazyregexp.New(`^(queue|app|node) .*?: ([\w. ]+?) is `)
	exception    = lazyregexp.New(`\w+(Exception|Error)\b`)
	particulars  = lazyregexp.New(`"[^"]*"|\S*\d\S*`)
)

// Site says where an invariant broke, without the names and numbers of one run:
// the ledger's figure, or the exception. It is empty for any other check.
func Site(check string, failure *assertions.Failure) string {
	const mostWords = 8
	switch check {
	case scenario.CrashCheck, scenario.RefusalCheck:
		if name := exception.FindString(failure.Message); name != "" {
			return name
		}
		words := strings.Fields(particulars.ReplaceAllString(failure.Message, ""))
		return strings.Join(words[:min(len(words), mostWords)], " ")
	}
	if match := brokenFigure.FindStringSubmatch(failure.Message); match != nil && scenario.IsInvariant(check) {
		return match[1] + " " + match[2]
	}
	return ""
}
