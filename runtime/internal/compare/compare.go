// Package compare plays one scenario on two targets, step by step.
package compare

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/runtime/internal/figure"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Disagreement is a figure and its value on each target.
type Disagreement struct {
	Name   string
	Values [2]string

	traits figure.Traits
}

// absent is the value of a figure that only the other target has.
const absent = "(absent)"

// lackedByOne reports whether one target does not keep the figure at all.
func (d Disagreement) lackedByOne() bool {
	return d.traits.Optional && slices.ContainsFunc(d.Values[:], func(value string) bool { return value == absent || value == "null" })
}

// Parting is a step, and what differs after it.
type Parting struct {
	Step          assertions.Step
	Disagreements []Disagreement

	EarlyEnd string // why both runs ended there, if it is before their duration
}

// Play returns the first step at which the targets disagree, and on what. If
// they never do, it returns the last step and nothing.
//
// Two releases round their limits differently from the start, which would hide
// what comes of it. So across releases a difference in limits alone ends
// nothing: it is returned as earlier if a ledger differs later.
func Play(ctx context.Context, s *scenario.Scenario, targets [2]schedulers.Target, acrossReleases bool) (first, earlier Parting, err error) {
	nextA, stopA := iter.Pull(pauses(ctx, s, targets[0]))
	defer stopA()
	nextB, stopB := iter.Pull(pauses(ctx, s, targets[1]))
	defer stopB()
	for {
		a, _ := nextA()
		if a.err != nil {
			return Parting{Step: a.step}, Parting{}, a.err
		}
		b, _ := nextB()
		if b.err != nil {
			return Parting{Step: b.step}, Parting{}, b.err
		}

		var found []Disagreement
		if !a.event.matches(b.event) || a.step.Number != b.step.Number {
			found = append(found, Disagreement{Name: "the step", Values: [2]string{a.event.String(), b.event.String()}})
		}
		if a.world != nil && b.world != nil {
			if found = append(found, worlds(s, a.world, b.world)...); len(found) == 0 {
				found = reports(s, a.world, b.world)
			}
		}
		if b.step.Number < a.step.Number {
			a.step = b.step
		}
		if acrossReleases {
			found = slices.DeleteFunc(found, Disagreement.lackedByOne)
			if earlier.Disagreements == nil && len(found) > 0 && !slices.ContainsFunc(found, isLedger) {
				earlier = Parting{Step: a.step, Disagreements: slices.Clone(found)}
			}
			found = slices.DeleteFunc(found, func(d Disagreement) bool { return !isLedger(d) })
		}
		switch {
		case len(found) == 0 && a.world == nil && earlier.Disagreements != nil:
			return earlier, Parting{}, nil
		case len(found) > 0:
			return Parting{Step: a.step, Disagreements: found}, earlier, nil
		case a.world == nil:
			return Parting{Step: a.step, EarlyEnd: a.earlyEnd}, earlier, nil
		}
	}
}

func isLedger(d Disagreement) bool { return !d.traits.Limit }

// worlds compares what changed in either of two worlds that agreed before.
func worlds(s *scenario.Scenario, a, b *state.World) []Disagreement {
	readA, readB := figure.NewReader(s, a), figure.NewReader(s, b)
	var found []Disagreement

	for _, name := range names(a.Changed.Apps, b.Changed.Apps, func(app *state.App) string { return app.Name }) {
		found = append(found, figures(readA.App(name), readB.App(name))...)
		if !a.App(name).Containers.Equal(&b.App(name).Containers) {
			found = append(found, figures(readA.Containers(name), readB.Containers(name))...)
		}
		if !sameGist(a.App(name).Diagnostics, b.App(name).Diagnostics) {
			found = append(found, figures([]figure.Figure{readA.Diagnostics(name)}, []figure.Figure{readB.Diagnostics(name)})...)
		}
	}
	for _, name := range names(a.Changed.Nodes, b.Changed.Nodes, func(node *state.Node) string { return node.Name }) {
		if a.Node(name).NodeState != b.Node(name).NodeState {
			found = append(found, figures(readA.Node(name), readB.Node(name))...)
		}
	}
	for _, path := range names(a.Changed.Queues, b.Changed.Queues, func(queue *state.Queue) string { return queue.Path }) {
		found = append(found, figures(readA.Queue(path), readB.Queue(path))...)
	}
	return detailsLast(append(found, figures(readA.Cluster(), readB.Cluster())...))
}

// reports compares the usage reports of the apps that changed.
func reports(s *scenario.Scenario, a, b *state.World) (found []Disagreement) {
	readA, readB := figure.NewReader(s, a), figure.NewReader(s, b)
	for _, name := range names(a.Changed.Apps, b.Changed.Apps, func(app *state.App) string { return app.Name }) {
		found = append(found, figures(readA.Report(name), readB.Report(name))...)
	}
	return found
}

func detailsLast(found []Disagreement) []Disagreement {
	var main, details []Disagreement
	for _, d := range found {
		if d.traits.Detail {
			details = append(details, d)
		} else {
			main = append(main, d)
		}
	}
	return append(main, details...)
}

func names[T any](a, b []T, name func(T) string) []string {
	var all []string
	for _, entity := range slices.Concat(a, b) {
		all = append(all, name(entity))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func figures(a, b []figure.Figure) []Disagreement {
	if slices.Equal(a, b) {
		return nil
	}
	var order []string
	values, traits := map[string][2]string{}, map[string]figure.Traits{}
	for side, listed := range [][]figure.Figure{a, b} {
		for _, f := range listed {
			name := f.Name
			if f.Internal {
				name += " (read by invariants)"
			}
			pair, seen := values[name]
			if !seen {
				order = append(order, name)
			}
			pair[side] = f.Value
			values[name], traits[name] = pair, f.Traits
		}
	}
	var found []Disagreement
	for _, name := range order {
		if pair := values[name]; pair[0] != pair[1] {
			found = append(found, Disagreement{name, [2]string{cmp.Or(pair[0], absent), cmp.Or(pair[1], absent)}, traits[name]})
		}
	}
	return found
}
