package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

const localRoot = "local"

var stateRoots = []string{"app", "cluster", "node", "now", "queue"}

// root resolves the start of a reference, and returns the steps that follow.
func (m *machine) root(reference hcl.Traversal, vars *variable) (cty.Value, hcl.Traversal) {
	name := reference.RootName()
	if bound := vars.find(name); bound != nil {
		return m.valueOf(bound), reference[1:]
	}
	if given := m.scope.given.find(name); given != nil {
		return given.value, reference[1:]
	}
	if name == localRoot {
		l, wrong := m.scope.local(reference)
		if wrong != nil {
			m.fail(wrong)
		}
		return m.local(l), reference[2:]
	}
	if !slices.Contains(stateRoots, name) {
		m.fail(unknownRoot(name, vars))
	}
	if m.state == nil {
		m.fail(needsState)
	}
	v, _ := m.state.Attr(name)
	return v, reference[1:]
}

func unknownRoot(name string, vars *variable) *problem {
	switch name {
	case CountRoot:
		return mistake("Unknown name", "Only a repeat with a number, and the arguments of a node or an app with a count, have count.index.")
	case VarRoot:
		return mistake("Unknown name", "No variable has a value here. A variable block or a matrix declares one, which no default can read.")
	case EachRoot:
		return mistake("Unknown name", "Only a block with for_each has each.key and each.value.")
	}
	var known []string
	for ; vars != nil; vars = vars.outer {
		known = append(known, vars.name)
	}
	if suggestion := Suggest(name, slices.Concat(known, stateRoots, []string{localRoot, "true", "false", "null"})); suggestion != "" {
		return unknown("name", name, []string{suggestion})
	}
	return mistake("Unknown name", "There is no name %q. If it is meant as text, put it in quotes.", shorten(name))
}

func (m *machine) valueOf(bound *variable) cty.Value {
	if !bound.value.IsKnown() {
		m.fail(needsState)
	}
	return bound.value
}

func (m *machine) local(l *local) cty.Value {
	switch {
	case l.broken:
		m.fail(brokenLocal)
	case !l.readsState:
		return l.value
	case m.state == nil:
		m.fail(needsState)
	}
	v, ok := m.locals[l]
	if !ok {
		v = m.eval(l.syntax, nil)
		m.locals[l] = v
	}
	return v
}

// stepKey returns the name or index of a step after the root.
func stepKey(step hcl.Traverser) cty.Value {
	if attribute, ok := step.(hcl.TraverseAttr); ok {
		return cty.StringVal(attribute.Name)
	}
	return step.(hcl.TraverseIndex).Key
}

func (m *machine) traverse(v cty.Value, steps hcl.Traversal) cty.Value {
	m.charge(len(steps))
	for _, step := range steps {
		if attribute, ok := step.(hcl.TraverseAttr); ok {
			v = m.attribute(v, attribute.Name)
		} else {
			v = m.index(v, stepKey(step))
		}
	}
	return v
}

// Queues is the Name of the Record that holds the queues, by full path and by
// unique last name.
const Queues = "queue"

// Absent is the Extra of a diagnostic about a name that the state does not
// have, though it may later: a queue that the scheduler has yet to create.
type Absent struct {
	queues Record
	name   string
}

// HasCome reports whether the queue exists by now.
func (a Absent) HasCome() bool {
	_, ok := a.queues.Attr(a.name)
	return ok
}

// Detail is that of the diagnostic, given the queues that exist by now.
func (a Absent) Detail() string { return queueNames(a.queues.Keys()).refuse(a.name).detail }

// attribute reads one. Each part of a figure that is lacking is lacking too.
func (m *machine) attribute(v cty.Value, name string) cty.Value {
	record, ofState := unwrap[Record](v)
	if !ofState {
		if _, ok := lackingFigure(v); ok {
			return v
		}
		if kindOf(v) != object {
			m.fail(noAttribute(kindOf(v), name))
		}
		record = plainObject{v}
	}
	m.charge(len(name) / bytesPerStep)
	attribute, ok := record.Attr(name)
	if !ok {
		attribute, ok = m.standIn(record, name)
	}
	if !ok {
		m.failAbsent(record, name)
	}
	return attribute
}

func (m *machine) failAbsent(record Record, name string) {
	if absent, is := record.(absentQueue); is {
		record, name = absent.queues, absent.name
	}
	keys := record.Keys()
	m.charge(len(keys))
	switch noun := record.Name(); noun {
	case Queues:
		queues := queueNames(keys)
		diag := queues.refuse(name).at(m.current.Range())
		if len(queues.byLastName[name]) == 0 {
			diag.Extra = Absent{record, name}
		}
		panic(abort{diag})
	case "app", "node":
		m.fail(unknown(noun, name, keys))
	}
	m.fail(unknown("attribute", name, keys))
}

func (m *machine) index(v, key cty.Value) cty.Value {
	if _, ok := lackingFigure(v); ok {
		return v
	}
	if kindOf(m.require(v, collection)) == object {
		return m.attribute(v, m.spell(key))
	}
	if kindOf(key) == text {
		m.fail(noAttribute(list, key.AsString()))
	}
	l, i := asList(v), m.whole(key)
	if i < 0 || i >= l.Len() {
		m.fail(noElement(i, l.Len()))
	}
	if plain, ok := l.(plainList); ok {
		return plain.Index(key)
	}
	return l.Items()[i]
}

func noElement(i, length int) *problem {
	return mistake("Invalid index", "There is no element %d in a list of %d. The first is element 0.", i, length)
}
