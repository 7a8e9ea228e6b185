package judge

import (
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/judge/internal/view"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
)

const (
	mostLeads       = 100 // failed checks that a second run looks into
	mostHistories   = 6   // of one failure
	mostWaitingApps = 20  // whose reasons one failure gives
)

// lead is what a second run should find out about a failure.
type lead struct {
	failure  *assertions.Failure
	probes   []expr.Probe
	oddities []oddity
	waiting  []string // the apps with an unmet ask, those that the check is about first
	more     int
}

func (j *Judge) keepLeadOf(check *scenario.Check, failure *assertions.Failure) {
	if len(j.leads) >= mostLeads {
		return
	}
	var reads view.Reads
	var probes []expr.Probe
	j.view.Record(&reads)
	if evaluator := expr.NewEvaluator(j.view); check.Kind == scenario.Expect { // the checks keep their budget
		probes = evaluator.Differing(check.Actual, check.Want)
	} else {
		probes = evaluator.Operands(check.Condition)
		_, _ = evaluator.Condition(check.Condition) // for what it reads
	}
	j.view.Record(nil)
	read := reads.Versions()
	j.keepLead(&lead{failure: failure, probes: probes, oddities: odditiesOf(j.world, read)}, func(app *state.App) bool {
		queue := j.world.Queue(app.Queue)
		return read[&app.Version] || queue != nil && read[&queue.Version]
	})
}

func (j *Judge) keepLead(l *lead, concerns func(*state.App) bool) {
	var first, rest []string
	for _, app := range j.world.Apps {
		switch {
		case app.PendingContainers <= 0:
		case concerns != nil && concerns(app):
			first = append(first, app.Name)
		default:
			rest = append(rest, app.Name)
		}
	}
	waiting := slices.Concat(first, rest)
	if kept := min(len(waiting), mostWaitingApps); kept+len(l.probes) > 0 {
		l.waiting, l.more = slices.Clone(waiting[:kept]), len(waiting)-kept
		j.leads = append(j.leads, l)
	}
}

// LastLead returns the last step that a second run would have to reach. It
// reports false if one would add nothing.
func (j *Judge) LastLead() (step int, worthwhile bool) {
	for _, l := range j.leads {
		step = max(step, l.failure.Step.Number)
	}
	return step, len(j.leads) > 0
}

// Hindsight follows a second run, knowing where the first one failed. So a run
// that passes pays nothing for histories and reasons.
type Hindsight struct {
	world     *state.World
	view      *view.View
	evaluator *expr.Evaluator
	findings  []*finding
	allowance int // of each trail

	whole      expr.Whole // of the last sample in this step
	wholeReads view.Reads
}

type finding struct {
	*lead
	trails  []*trail
	clues   []assertions.Clue // one for each oddity
	reasons []assertions.Reason
}

// Hindsight returns the follower of a second run, whose world is w.
func (j *Judge) Hindsight(w *state.World) *Hindsight {
	h := &Hindsight{world: w, view: view.New(j.scenario, w), allowance: readsOfAllTrails / max(len(j.leads), 1)}
	h.evaluator = expr.NewEvaluator(h.view)
	for _, l := range j.leads {
		found, named := &finding{lead: l, clues: make([]assertions.Clue, len(l.oddities))}, map[string]bool{"now": true} // which each step tells anyway
		for _, probe := range l.probes {
			if name := probe.Name(j.scenario.Sources()); !named[name] {
				named[name] = true
				found.trails = append(found.trails, &trail{History: assertions.History{Expression: name}, probe: probe})
			}
		}
		h.findings = append(h.findings, found)
	}
	return h
}

// AfterStep follows the values, and asks for reasons if a check failed here.
func (h *Hindsight) AfterStep(step assertions.Step, reasons func(*state.App) []assertions.Reason) {
	h.view.Follow()
	h.view.SetNow(step.Time)
	h.whole = expr.Whole{}
	known := map[string][]assertions.Reason{}
	for _, found := range h.findings {
		failed := found.failure.Step
		if step.Number > failed.Number {
			continue
		}
		found.trails = slices.DeleteFunc(found.trails, func(t *trail) bool { return !h.follow(t, step, failed) })
		found.trails = found.trails[:min(len(found.trails), mostHistories)]
		for i, odd := range found.oddities {
			followClue(&found.clues[i], odd, h.world, step)
		}
		if step.Number < failed.Number {
			continue
		}
		for _, name := range found.waiting {
			if _, asked := known[name]; !asked {
				known[name] = reasons(h.world.App(name))
			}
			found.reasons = append(found.reasons, known[name]...)
		}
	}
}

// Commit writes what was found into the first run's failures.
func (h *Hindsight) Commit() {
	for _, found := range h.findings {
		found.failure.Clues, found.failure.Reasons, found.failure.MoreWaiting = found.clues, found.reasons, found.more
		for _, t := range found.trails {
			found.failure.Histories = append(found.failure.Histories, t.History)
		}
	}
}
