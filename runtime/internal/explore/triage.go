package explore

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/bits"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
)

// suspect is a run in which a check has failed.
type suspect struct {
	tree  *scenario.Scenario
	check string
	site  string
	run   int
}

type finding struct {
	search.Finding
	cause cause
}

// triage keeps one finding for each cause.
type triage struct {
	findings []*finding
	met      map[string]int // how many runs have failed in each way
}

func newTriage() triage { return triage{met: map[string]int{}} }

// suspectsOf picks the failures of a run that are worth shrinking: the 1st, 2nd,
// 4th and so on of those that look alike. Runs that lack something that each known
// cause needs are counted apart, so a common fault does not crowd out a rare one.
func (e *explorer) suspectsOf(r *run) (suspects []*suspect) {
	failing := false
	for _, failed := range r.outcome.Failed {
		if !e.counts(failed.Name) || failed.Name != scenario.CrashCheck && failing && len(e.symptoms) == 0 && failed.Failure.Step.Number == r.outcome.Failed[0].Failure.Step.Number {
			continue
		}
		failing = true
		c := causeOf(r.tree, e.opening, failed.Name, &r.outcome)
		site := trial.Site(failed.Name, failed.Failure)
		explained := slices.ContainsFunc(e.triage.findings, func(f *finding) bool { return f.cause.mayExplain(&c) })
		key := fmt.Sprint(c.scheduler, failed.Name, site, c.site, c.trigger, explained)
		if len(e.symptoms) == 0 && failed.Name != r.outcome.Failed[0].Name {
			key = fmt.Sprint(c.scheduler, failed.Name, site) // most likely an effect of the first
		}
		if e.triage.met[key]++; bits.OnesCount(uint(e.triage.met[key])) == 1 {
			suspects = append(suspects, &suspect{r.tree, failed.Name, site, e.tally.Runs})
		}
	}
	if failing {
		e.tally.Failing++
	}
	return suspects
}

func (e *explorer) goal(check, site string) shrink.Goal {
	return shrink.Goal{
		Bench: e.bench, AllowKeys: e.AllowKeys, Check: check, Given: e.given(check), MadeUp: e.opening == nil,
		Accepts: func(s *scenario.Scenario, outcome *trial.Outcome) bool {
			added := shrink.Added(s, e.opening)
			if e.early[check] {
				added = nil
			}
			return trial.Site(check, outcome.Failure(check)) == site &&
				!slices.ContainsFunc(added, func(action *scenario.Action) bool { return slices.Contains(e.without, action.Verb) })
		},
	}
}

// prune takes the slow way where nothing is given, since only that spares the apps that a check names.
func (e *explorer) prune(ctx context.Context, s *scenario.Scenario, goal shrink.Goal) *shrink.Result {
	if e.early[goal.Check] {
		return shrink.Scenario(ctx, s, goal)
	}
	return shrink.Prune(ctx, s, goal)
}

// examine shrinks a suspect, unless it soon turns out to be known.
func (e *explorer) examine(ctx context.Context, s *suspect) *finding {
	const mostTurns = 4
	check, goal := s.check, e.goal(s.check, s.site)
	result := e.prune(ctx, shrink.OnlyCheck(s.tree, func(c *scenario.Check) bool { return c.Name == check }), goal)
	for turn := 0; result != nil; turn++ {
		first := result.Outcome.FirstBreach()
		isEffect := len(e.symptoms) == 0 && first.Name != check && turn < mostTurns
		if isEffect { // the fault is where the first invariant breaks
			check, goal = first.Name, e.goal(first.Name, trial.Site(first.Name, first.Failure))
			if result = e.prune(ctx, result.Tree, goal); result == nil {
				break
			}
		}
		found := &finding{cause: causeOf(result.Tree, e.given(check), check, &result.Outcome)}
		found.Actions = len(shrink.Added(result.Tree, nil))
		// What an interruption leaves is too large to tell its cause, and only better than nothing.
		if slices.ContainsFunc(e.triage.findings, func(f *finding) bool { return ctx.Err() != nil || f.outdoes(found) }) {
			break
		}
		if turn > 0 && !isEffect {
			e.describe(found, result, check, s.run)
			return found
		}
		result = shrink.Scenario(ctx, result.Tree, goal)
	}
	return nil
}

func (f *finding) outdoes(other *finding) bool {
	return f.cause.covers(&other.cause) && (f.Actions <= other.Actions || !other.cause.covers(&f.cause))
}

// admit returns the findings that the new one takes the place of.
func (t *triage) admit(found *finding) (kept bool, outdone []*finding) {
	if slices.ContainsFunc(t.findings, func(f *finding) bool { return f.outdoes(found) }) {
		return false, nil
	}
	t.findings = slices.DeleteFunc(t.findings, func(f *finding) bool {
		if found.outdoes(f) {
			outdone = append(outdone, f)
		}
		return found.outdoes(f)
	})
	t.findings = append(t.findings, found)
	return true, outdone
}

func (e *explorer) describe(found *finding, result *shrink.Result, check string, run int) {
	c, tree := &found.cause, *result.Tree
	events := c.events.sorted()
	found.Check, found.Run = check, run
	found.Account = fmt.Sprintf("%q fails", check)
	if breach := result.Outcome.FirstBreach(); breach != nil && c.site != "" {
		message, _, _ := strings.Cut(breach.Failure.Message, "\n")
		if found.Account += ", after " + breach.Name + " broke: " + message; breach.Name == check {
			found.Account = message
		}
	}
	tree.Title = fmt.Sprintf("%s fails under the %s scheduler", check, c.scheduler)
	if len(events) > 0 {
		tree.Title += " after " + strings.Join(events, " and ")
	}
	tree.Description, tree.JIRA = "", ""
	tree.Comment = fmt.Sprintf("Found by hcl-test explore, in run %d of seed %d.", run, e.Seed)
	found.Title, found.Source = tree.Title, format(&tree)

	// The name holds none of the user's words, and is the same on any machine that finds this cause.
	hash := fnv.New32a()
	_, _ = fmt.Fprint(hash, c.symptom, c.site, c.trigger, c.settings.sorted())
	kind := "symptom"
	if scenario.IsInvariant(check) {
		kind = strings.TrimPrefix(check, scenario.InvariantPrefix)
	}
	words := slices.Concat([]string{string(c.scheduler), kind}, events, []string{fmt.Sprintf("%04x", uint16(hash.Sum32()))})
	found.Name = strings.ReplaceAll(strings.Join(words, "-"), "_", "-")
}

func format(s *scenario.Scenario) []byte { return dsl.Format(scenario.Wrap(s)) }
