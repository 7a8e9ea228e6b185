package expr

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// State is the root of what a check reads: queue, app, node, cluster and now.
type State interface {
	Record

	// Size counts the queues, apps, nodes and containers. An expression may
	// work in proportion to it.
	Size() int
}

// An Evaluator evaluates the expressions of one run, on one goroutine.
type Evaluator struct {
	machine machine
	state   State
}

// NewEvaluator returns an evaluator with the whole budget of a run.
func NewEvaluator(state State) *Evaluator {
	return &Evaluator{machine{budget: budget{reserve: stepsPerRun}, state: state, locals: map[*local]cty.Value{}}, state}
}

func (ev *Evaluator) run(e *Expr, work func(*machine)) *hcl.Diagnostic {
	m := &ev.machine
	m.scope = e.scope
	clear(m.locals)
	m.begin(freeStepsInRun + freeStepsPerEntity*ev.state.Size())
	return m.attempt(e.syntax, func() { work(m) })
}

// Condition evaluates what Scope.Condition returned.
func (ev *Evaluator) Condition(e *Expr) (holds bool, failure *hcl.Diagnostic) {
	failure = ev.run(e, func(m *machine) { holds = isTrue(m.evalAs(e.syntax, nil, boolean)) })
	return holds, failure
}

// Message evaluates what Scope.Message returned.
func (ev *Evaluator) Message(e *Expr) (message string, failure *hcl.Diagnostic) {
	failure = ev.run(e, func(m *machine) { message = cut(m.spell(m.eval(e.syntax, nil)), 8*longestString) })
	return message, failure
}

// Expectation evaluates what Scope.Expectation returned.
func (ev *Evaluator) Expectation(actual, want *Expr) (holds bool, failure *hcl.Diagnostic) {
	failure = ev.run(want, func(m *machine) {
		holds = comparison{m, true}.same(m.eval(actual.syntax, nil), m.eval(want.syntax, nil), nil)
	})
	return holds, failure
}

// Diff shows how an expectation that was evaluated fails: "-" lines for want
// and "+" lines for actual.
func (ev *Evaluator) Diff(actual, want *Expr) (diff string) {
	if ev.run(want, func(m *machine) { diff = m.diff(m.eval(actual.syntax, nil), m.eval(want.syntax, nil)) }) != nil {
		return "  the values are too large to show"
	}
	return diff
}

// Explain returns what the parts of an expression that was evaluated came to,
// in source order. It gives as many as the budget allows.
func (ev *Evaluator) Explain(e *Expr) []Reading {
	x := explainer{machine: &ev.machine, visited: map[*local]bool{}}
	_ = ev.run(e, func(*machine) { x.explain(e.syntax, nil, "") })
	return x.sorted()
}
