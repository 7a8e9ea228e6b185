package load

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// spelling is a rule for names that Hadoop, or a report, reads as they are.
type spelling struct {
	pattern *lazyregexp.Regexp
	ascii   *lazyregexp.Regexp // says the same of ASCII, and compiles far sooner
	rule    string
}

var asciiClasses = strings.NewReplacer(`\pL`, `A-Za-z`, `\pN`, `0-9`, `\pM`, ``, `\pC`, `\x00-\x1f\x7f`, `\pZ`, ` `)

// spelt takes a pattern whose Unicode classes stand within brackets.
func spelt(pattern, rule string) spelling {
	pattern = `^(?:` + pattern + `)$`
	return spelling{lazyregexp.New(pattern), lazyregexp.New(asciiClasses.Replace(pattern)), rule}
}

func (s spelling) allows(name string) bool {
	if utf8.RuneCountInString(name) == len(name) && utf8.ValidString(name) {
		return s.ascii.MatchString(name)
	}
	return s.pattern.MatchString(name)
}

var (
	hostName  = spelt(`[A-Za-z0-9_][\w.-]*`, "A node's name is a host name, of ASCII letters, digits, dots, hyphens and underscores.")
	rackName  = spelt(`(/[\w.-]+)+`, `A rack is a path such as "/r1", of ASCII letters, digits, dots, hyphens and underscores.`)
	labelName = spelt(`[A-Za-z0-9][\w-]*`, "A label has ASCII letters, digits, hyphens and underscores, and starts with a letter or a digit.")
	queueName = spelt(`[\pL\pM\pN_-]+`, "A queue's name has letters, digits, hyphens and underscores. A queue below another is a nested block.")
	userName  = spelt(`[\pL\pN_][\pL\pM\pN._-]*`, "A user's name has letters, digits, dots, hyphens and underscores.")
	typeName  = spelt(`([A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?/)?[A-Za-z][\w.-]*`, `A resource type is named like "gpu" or "yarn.io/gpu".`)
	bugName   = spelt(`[A-Za-z0-9][\w.-]*`, `A known bug is labelled with a JIRA key or a slug, such as "YARN-9838" or "leaks-am-share".`)
	plainName = spelt(`[^\pC\pZ]([^\pC]*[^\pC\pZ])?`, "A name is not empty, and has no control characters and no spaces at its ends.")
)

func (s spelling) check(name string) (string, *problem) {
	if len(name) > maxNameLength {
		return "", mistake("Invalid name", "A name may have at most %d bytes.", maxNameLength)
	}
	if !s.allows(name) {
		return "", mistake("Invalid name", "%s cannot be used. %s", quote(name), s.rule)
	}
	return name, nil
}

// checkName reports whether a block has a label, and complains of a bad one.
// Such a label is declared all the same, since the rest of the file uses it.
func (b *body) checkName(s spelling) bool {
	if b.named {
		_, wrong := s.check(b.name)
		b.l.add(wrong, b.nameRange)
	}
	return b.named
}

// namespace holds the declared names of one kind, in order.
type namespace struct {
	kind    string
	names   []string
	numbers map[string]int
	places  []hcl.Range
	groups  map[string][]string // the instances of a block, by its label
}

// declare adds a name, unless it is taken.
func (n *namespace) declare(name string, place hcl.Range) *problem {
	if number, taken := n.numbers[name]; taken {
		return mistake("Duplicate name", "The %s %s is already declared on %s.", n.kind, quote(name), expr.LineOf(n.places[number]))
	}
	if n.numbers == nil {
		n.numbers = map[string]int{}
	}
	n.numbers[name] = len(n.names)
	n.names, n.places = append(n.names, name), append(n.places, place)
	return nil
}

func (n *namespace) has(name string) bool {
	_, found := n.numbers[name]
	return found
}

// doubt notes names whose declaration could not be read. What refers to them,
// or to their instances, is not reported as well.
func (l *loader) doubt(names ...string) {
	if len(l.doubtful) < maxDiagnostics {
		l.doubtful = append(l.doubtful, names...)
	}
}

func (l *loader) inDoubt(name string) bool {
	return slices.ContainsFunc(l.doubtful, func(doubtful string) bool {
		return name == doubtful || strings.HasPrefix(name, doubtful+"-")
	})
}

// find checks that a name is declared.
func (l *loader) find(n *namespace, name string) (string, *problem) {
	if n.has(name) || l.inDoubt(name) {
		return name, nil
	}
	wrong := mistake("Unknown "+n.kind, "No %s is named %s.", n.kind, quote(name))
	if group := n.groups[name]; len(group) > 0 {
		wrong.detail += " That block has a count or a for_each." + didYouMean(group[0])
		return name, wrong
	}
	return name, wrong.among(name, n.names)
}

// declared takes a declared name.
func (l *loader) declared(n *namespace) parser[string] {
	return word(func(name string) (string, *problem) { return l.find(n, name) })
}
