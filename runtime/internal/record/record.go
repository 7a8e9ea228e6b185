// Package record writes what happened in a run into the scenario's text.
package record

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/sim"
	"github.com/hcl-test/hcl-test/schedulers"
)

const (
	namePrefix = "recorded_"

	// minActionsBetween keeps the expects within one at block apart.
	minActionsBetween = 3
)

// takesAway lists the actions before which the state is worth keeping: they
// undo what was built up.
var takesAway = []string{"complete_twice", "decommission", "exit", "finish", "kill", "lose", "move", "reconnect", "refresh", "release", "resize", "restart"}

type recorder struct {
	cluster *sim.Cluster
	summary *summary
	text    *text
	taken   map[string]bool // the names of checks
	serial  int
	when    []string // the line that keeps an expect to the values that were recorded, if any
}

// Play runs a scenario, and returns its text with an expect at the end of each
// at block, at turning points within one, and at the end of the run.
func Play(ctx context.Context, s *scenario.Scenario, target schedulers.Target) ([]byte, error) {
	text, err := newText(s)
	if err != nil {
		return nil, err
	}
	cluster, err := sim.Start(ctx, s, target)
	if err != nil {
		return nil, err
	}
	defer cluster.Close()

	r := &recorder{cluster: cluster, summary: newSummary(s, cluster.World), text: text, taken: checkNames(s), when: whenOf(s.Origin.Choices)}
	if err := r.play(s); err != nil {
		return nil, err
	}
	return text.bytes(), nil
}

func whenOf(choices []scenario.Choice) []string {
	var conditions []string
	for _, choice := range choices {
		conditions = append(conditions, fmt.Sprintf("var.%s == %s", choice.Name, choice.Value))
	}
	if conditions == nil {
		return nil
	}
	return []string{"when = " + strings.Join(conditions, " && ")}
}

var recordedName = lazyregexp.New(namePrefix + `\d+`)

// checkNames includes what was recorded for other cases.
func checkNames(s *scenario.Scenario) map[string]bool {
	names := map[string]bool{}
	for _, name := range recordedName.FindAll(s.Source, -1) {
		names[string(name)] = true
	}
	for _, window := range s.Windows {
		names[window.Name] = true
	}
	for _, moment := range s.Moments {
		for _, item := range moment.Items {
			if check, ok := item.(*scenario.Check); ok {
				names[check.Name] = true
			}
		}
	}
	return names
}

func (r *recorder) play(s *scenario.Scenario) error {
	if err := r.cluster.Begin(r); err != nil {
		return err
	}
	for i := range s.Moments {
		if moment := &s.Moments[i]; moment.At <= s.Duration {
			if err := r.playMoment(moment); err != nil {
				return err
			}
			if lastOfInstant := i+1 == len(s.Moments) || s.Moments[i+1].At > moment.At; lastOfInstant && !r.text.holds(moment) {
				r.addMoment(moment.At)
			}
		}
	}
	if err := r.cluster.AdvanceTo(s.Duration); err != nil {
		return err
	}
	r.addMoment(s.Duration)
	return nil
}

func (r *recorder) addMoment(at time.Duration) {
	if expect := r.expect(); expect != nil {
		r.text.addMoment(at, expect)
	}
}

func (r *recorder) playMoment(moment *scenario.Moment) error {
	if err := r.cluster.AdvanceTo(moment.At); err != nil {
		return err
	}
	actions, takingAway := 0, false // since the last expect
	for i, item := range moment.Items {
		switch item := item.(type) {
		case *scenario.Check:
			// An earlier recording stays as it is: its author may have corrected it.
			if strings.HasPrefix(item.Name, namePrefix) {
				r.summary.next()
				actions = 0
			}
		case *scenario.Action:
			turning := slices.Contains(takesAway, item.Verb)
			if turning && !takingAway && actions >= minActionsBetween && r.text.startsBlock(moment, i) {
				r.text.addAfter(moment, i-1, r.expect())
				actions = 0
			}
			if err := r.cluster.Perform(item); err != nil {
				return err
			}
			actions, takingAway = actions+1, turning
		}
	}
	if r.text.holds(moment) {
		r.text.addAtEnd(moment, r.expect())
	}
	return nil
}

// expect returns the lines of the next expect, or nil if nothing has changed.
func (r *recorder) expect() []string {
	body := r.summary.next()
	if body == nil {
		return nil
	}
	var name string
	for name == "" || r.taken[name] {
		r.serial++
		name = fmt.Sprint(namePrefix, r.serial)
	}
	return slices.Concat([]string{fmt.Sprintf("expect %q {", name)}, r.when, body, []string{"}"})
}

func (*recorder) Instant(time.Duration) error { return nil }

func (r *recorder) Stepped(step assertions.Step, _ *schedulers.Refusal) error {
	r.summary.noteChanges()
	if step.Number == 0 {
		r.summary.next() // the file itself says how things start
	}
	return nil
}
