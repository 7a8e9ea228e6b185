package expr

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// A Probe is a part of a failed check that can be evaluated alone, at any step
// of any run of the scenario.
type Probe struct {
	part  *Expr
	below hcl.Traversal
	path  string // below, in words
}

// Name returns the probe as an expression, given the scenario's source.
func (p Probe) Name(source Sources) string { return Excerpt(source, p.part.Range()) + p.path }

// Excerpt returns the source of a range as one short line.
func Excerpt(source Sources, place hcl.Range) string {
	return shorten(strings.Join(strings.Fields(string(place.SliceBytes(source.Of(place)))), " "))
}

// Operands returns the outermost references, calls and loops that a condition
// evaluated.
func (ev *Evaluator) Operands(e *Expr) (probes []Probe) {
	_ = ev.run(e, func(m *machine) { // what was found before the budget ran out is still good
		m.eachOperand(e.syntax, func(part hclsyntax.Expression) { probes = append(probes, Probe{part: &Expr{part, e.scope}}) })
	})
	return probes
}

func (m *machine) eachOperand(e hclsyntax.Expression, found func(hclsyntax.Expression)) {
	switch e := e.(type) {
	case *hclsyntax.ParenthesesExpr:
		m.eachOperand(e.Expression, found)
	case *hclsyntax.UnaryOpExpr:
		m.eachOperand(e.Val, found)
	case *hclsyntax.ConditionalExpr:
		m.eachOperand(e.Condition, found)
		m.eachOperand(m.branch(e, nil), found)
	case *hclsyntax.BinaryOpExpr:
		m.eachOperand(e.LHS, found)
		if !isLogical(e.Op) || !decides(e.Op, m.eval(e.LHS, nil)) {
			m.eachOperand(e.RHS, found)
		}
	default:
		found(e)
	}
}

// Differing returns the parts of an expect's actual that are not as wanted.
func (ev *Evaluator) Differing(actual, want *Expr) (probes []Probe) {
	_ = ev.run(want, func(m *machine) { // without them, the failure has no history
		found, _ := comparison{m, true}.differences(m.eval(actual.syntax, nil), m.eval(want.syntax, nil))
		for _, d := range found {
			probes = append(probes, m.probeAt(actual, d.at))
		}
	})
	return probes
}

// probeAt follows a trail through the syntax as far as that spells the value
// out, so that { a = queue.a.used } at a.memory is queue.a.used.memory.
func (m *machine) probeAt(e *Expr, at *trail) Probe {
	if at == nil {
		return Probe{part: e}
	}
	p := m.probeAt(e, at.outer)
	if part := m.written(p.part.syntax, at); part != nil && p.below == nil {
		return Probe{part: &Expr{part, e.scope}}
	}
	key, step := cty.StringVal(at.key), (&trail{key: at.key, index: at.index}).String()
	if at.index >= 0 {
		key = cty.NumberIntVal(int64(at.index))
	} else if hclsyntax.ValidIdentifier(at.key) {
		step = "." + step
	}
	p.below, p.path = append(p.below, hcl.TraverseIndex{Key: key}), shorten(p.path+step)
	return p
}

// written returns the syntax of a trail's last step in a literal list or object.
func (m *machine) written(e hclsyntax.Expression, at *trail) hclsyntax.Expression {
	switch e := e.(type) {
	case *hclsyntax.TupleConsExpr:
		if at.index >= 0 && at.index < len(e.Exprs) {
			return e.Exprs[at.index]
		}
	case *hclsyntax.ObjectConsExpr:
		for _, item := range e.Items {
			m.charge(1)
			if at.index < 0 && hcl.ExprAsKeyword(item.KeyExpr) == at.key {
				return item.ValueExpr
			}
		}
	}
	return nil
}

// A Sample is what a probe came to. It stays good as the state changes.
type Sample struct {
	Text  string // empty if there was no such value
	value cty.Value
}

// Same reports whether two samples are of one value, though their texts may be
// cut short.
func (s Sample) Same(other Sample) bool {
	return s.Text == other.Text && (s.Text == "" || s.value.RawEquals(other.value))
}

// A Whole is the value that a probe reaches into. Probes of one loop's elements
// can share it until the state changes.
type Whole struct {
	part  Expr
	value cty.Value
	found bool
	steps int // that it took
}

// Serves reports whether p reaches into this value too.
func (w *Whole) Serves(p Probe) bool { return w.part == *p.part }

// WholeOf leaves the budget as it is. Each sample pays for the whole.
func (ev *Evaluator) WholeOf(p Probe) Whole {
	defer func(before budget) { ev.machine.budget = before }(ev.machine.budget)
	whole := Whole{part: *p.part}
	whole.found = ev.run(p.part, func(m *machine) { // a queue need not exist yet
		whole.steps = m.left
		whole.value = m.eval(p.part.syntax, nil)
	}) == nil
	whole.steps -= ev.machine.left
	return whole
}

// Sample evaluates a probe, given its whole. It reports false once the budget is spent.
func (ev *Evaluator) Sample(p Probe, whole Whole) (s Sample, afforded bool) {
	_ = ev.run(p.part, func(m *machine) { // an element need not exist yet
		if m.charge(whole.steps); whole.found {
			v := m.plain(m.traverse(whole.value, p.below), 0)
			s = Sample{m.show(v), v}
		}
	})
	return s, ev.machine.left >= 0
}

// Show evaluates any expression, and writes its whole value as an HCL literal.
func (ev *Evaluator) Show(e *Expr) (text string, failure *hcl.Diagnostic) {
	failure = ev.run(e, func(m *machine) {
		p := printer{machine: m, whole: true}
		p.value(m.plain(m.eval(e.syntax, nil), 0)) // which charges for its size
		text = p.String()
	})
	return text, failure
}
