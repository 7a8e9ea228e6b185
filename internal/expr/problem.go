package expr

import (
	"fmt"

	"github.com/hashicorp/hcl/v2"
)

// problem is a mistake that has no place yet. Checking and evaluating share
// these, so a mistake reads the same whenever it is found.
type problem struct{ summary, detail string }

func mistake(summary, format string, args ...any) *problem {
	return &problem{summary, fmt.Sprintf(format, args...)}
}

func (p *problem) at(place hcl.Range) *hcl.Diagnostic {
	return &hcl.Diagnostic{Severity: hcl.DiagError, Summary: p.summary, Detail: p.detail, Subject: &place}
}

// FirstError passes over warnings, and returns nil if there is nothing else.
func FirstError(diagnostics hcl.Diagnostics) *hcl.Diagnostic {
	for _, diagnostic := range diagnostics {
		if diagnostic.Severity == hcl.DiagError {
			return diagnostic
		}
	}
	return nil
}

// within says where in two compared values the problem lies.
func (p *problem) within(path string) *problem {
	if path == "" {
		return p
	}
	return &problem{p.summary, fmt.Sprintf("At %s: %s", shorten(path), p.detail)}
}

// BrokenLocal is the summary of an error that only follows from one in a local.
const BrokenLocal = "Local has no value"

var (
	tooCostly = mistake("Expression too costly",
		"It takes more work or memory than a scenario is allowed. Use fewer nested loops, or smaller values.")
	tooDeep = mistake("Nested too deeply",
		"A value may nest %d deep, and an expression with its locals %d.", maxNesting, maxRecursion)
	needsState = mistake("State is not available here",
		"Only a check can read queue, app, node, cluster and now, or a local that reads them.")
	brokenLocal    = mistake(BrokenLocal, "This reads a local that has a mistake of its own.")
	divisionByZero = mistake("Division by zero", "The divisor is 0.")
	outOfRange     = mistake("Number out of range", "The result is too large, too close to zero, or no real number.")
	emptyWant      = mistake("Nothing is wanted",
		"An object is compared on the keys that want names, and this one names none.")
)

func wrongKind(got, wanted kind) *problem {
	return mistake("Wrong type", "This must be %s, but it is %s.", wanted, got)
}

func wrongMember(got, wanted kind) *problem {
	return mistake("Wrong type", "Each element must be %s, but one is %s.", wanted, got)
}

func incomparable(x, y kind) *problem {
	return mistake("Comparison of different types", "This compares %s with %s, which can never be equal.", x, y)
}

func lacks(figure string) *problem {
	return mistake("The scheduler lacks this figure",
		"There is no %s. It can only be compared with a literal null.", figure)
}

func unknown(noun, name string, candidates []string) *problem {
	return mistake("Unknown "+noun, "There is no %s %q.%s", noun, shorten(name), advice(name, candidates))
}

func noAttribute(got kind, name string) *problem {
	hint := ""
	if got == list {
		hint = fmt.Sprintf(" For that of each element, write [*].%s.", shorten(name))
	}
	return mistake("Unknown attribute", "This is %s, which has no attribute %q.%s", got, shorten(name), hint)
}
