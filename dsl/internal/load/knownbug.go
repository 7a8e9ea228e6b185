package load

import (
	"slices"
	"strings"

	"github.com/hashicorp/go-version"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var (
	knownBugShape = shape{label: "YARN-9838", arguments: []string{"affects", "fails"}, blocks: []string{"pin", "refuses"}}

	shortVersion = lazyregexp.New(`^=?\s*(\d+\.\d+)$`)
	longVersion  = lazyregexp.New(`\d[-+~A-Za-z]|\d+(\.\d+){3}`)
)

func (l *loader) readKnownBug(source block) {
	b := l.open(source, knownBugShape)
	b.checkName(bugName)
	if len(b.children) == 0 {
		b.require("affects", "fails")
	}
	b.require("affects")
	bug := scenario.KnownBug{Key: b.name, Affects: b.someOf("affects", constraint)}
	for _, name := range b.someOf("fails", word(l.failingGroup)) {
		if members := l.checks.members(name); l.spendValues(len(members), b.place("fails")) {
			bug.Fails = append(bug.Fails, members...)
		}
	}
	l.readAll(b.each("pin"), func(pin block) { l.readPin(&bug, pin) })
	l.readAll(b.each("refuses"), func(refuses block) { l.readRefuses(&bug, refuses) })
	seen := map[string]bool{}
	bug.Fails = slices.DeleteFunc(bug.Fails, func(name string) (repeated bool) {
		repeated, seen[name] = seen[name], true
		return repeated
	})
	l.tree.KnownBugs = append(l.tree.KnownBugs, bug)
}

// failingGroup also takes the label of a check in a loop, for all its instances.
func (l *loader) failingGroup(name string) (string, *problem) {
	for _, member := range l.checks.members(name) {
		if wrong := l.failing(member); wrong != nil || !l.spendValues(1, l.timeline.endRange) {
			return "", wrong
		}
	}
	return name, nil
}

// someOf reads a list that may not be empty.
func (b *body) someOf(name string, parse parser[string]) []string {
	elements := list(b, name, parse)
	if len(elements) == 0 && b.has(name) {
		b.l.add(invalid("%s needs at least one element.", name), b.place(name))
	}
	return elements
}

func constraint(value cty.Value) (string, *problem) {
	written, _ := text(value)
	written = strings.TrimSpace(written)
	wrong := invalid(`This must be a version of three numbers or a constraint, such as "2.7.2" or ">= 3.0.0, < 3.1.4", not %s.`, describe(value))
	if value.Type() != cty.String || len(written) > maxNameLength || longVersion.MatchString(written) {
		return "", wrong
	}
	if _, err := version.NewConstraint(written); err != nil {
		return "", wrong
	}
	if short := shortVersion.FindStringSubmatch(written); short != nil {
		return written, caution("Version of two numbers", `This matches %[1]s.0 alone. For all of %[1]s, write "~> %[1]s.0".`, short[1])
	}
	return written, nil
}

// failing takes the name of a check that can fail.
func (l *loader) failing(name string) *problem {
	invariant, builtIn := strings.CutPrefix(name, scenario.InvariantPrefix)
	exists := slices.Contains(scenario.Invariants, invariant)
	switch {
	case l.required[name]:
		return invalid("%s is a require. Where it fails, the scenario does not apply, so it cannot stand for a bug.", quote(name))
	case l.checks.has(name) || l.inDoubt(name):
		return nil
	case builtIn && slices.Contains(l.tree.SkipInvariants, invariant):
		return invalid("%s is in skip_invariants, so it cannot fail.", name)
	case builtIn && exists:
		return nil
	}
	wrong := mistake("Unknown check", "No check is named %s.", quote(name))
	if exists {
		wrong.detail += didYouMean(scenario.InvariantPrefix + name)
		return wrong
	}
	wrong.hint = func(r *report) string {
		candidates := slices.Clone(l.checks.names)
		for _, invariant := range scenario.Invariants {
			candidates = append(candidates, scenario.InvariantPrefix+invariant)
		}
		return r.hint(name, candidates)
	}
	return wrong
}
