// Package shrink looks for the smallest scenario in which a check still fails.
//
// It prunes actions on the typed tree, which is quick. Everything else is an
// edit of the printed file, which must load and fail again to be kept.
package shrink

import (
	"context"
	"crypto/sha256"
	"iter"
	"slices"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime/internal/shrink/internal/outline"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
)

// Goal is what must stay true while a scenario shrinks.
type Goal struct {
	Bench     trial.Bench
	AllowKeys []string
	Check     string

	// Accepts is asked about each scenario in which the check fails.
	Accepts func(*scenario.Scenario, *trial.Outcome) bool

	// Given, if set, is a scenario whose declarations and actions begin this
	// one, and stay as they are.
	Given *scenario.Scenario

	// MadeUp says that the queues' names mean nothing, and may be changed.
	MadeUp bool

	// Progress, if set, hears of each scenario that is kept.
	Progress func(*Result)
}

// Result is a scenario that fails, with how it does.
type Result struct {
	Tree    *scenario.Scenario
	Outcome trial.Outcome
}

type shrinker struct {
	Goal
	ctx   context.Context
	best  Result
	file  *outline.Part // of best
	size  int
	tried map[[sha256.Size]byte]bool
}

// A pass offers edits of the best scenario, the boldest first.
type pass func(*shrinker) iter.Seq[outline.Edit]

// Scenario returns the smallest that it finds before ctx ends, as loaded from
// its own text. It returns nil if s does not meet the goal once it is printed.
func Scenario(ctx context.Context, s *scenario.Scenario, goal Goal) *Result {
	k := &shrinker{Goal: goal, ctx: ctx, tried: map[[sha256.Size]byte]bool{}}
	if played, ok := k.replay(s); (!ok || !k.keep(played.Tree, anySize)) && !k.keep(s, anySize) {
		return nil
	}
	k.reduce()
	k.tryManualHeartbeats()
	k.tryHeartbeatsAlone()
	k.nameLaunches()
	k.apply((*shrinker).rename)
	return &k.best
}

const anySize = 1 << 62

// reduce goes from coarse passes to fine ones, and back after each gain, so that
// the many fine edits are tried on a small scenario.
func (k *shrinker) reduce() {
	for again := true; again && k.ctx.Err() == nil; {
		again = k.cutChunks(fewChunks) || k.apply((*shrinker).concentrate) || k.applyAll(queuePasses...) || k.apply(inBulk((*shrinker).removals)) ||
			k.cutChunks(anySize) || k.applyAll(finePasses...) || k.apply((*shrinker).compensate)
	}
}

const fewChunks = 8

var finePasses = []pass{
	(*shrinker).dropFeatures, (*shrinker).hoistActions, (*shrinker).mergeEntities, (*shrinker).gatherApps, (*shrinker).removals, (*shrinker).simplerVerbs, (*shrinker).fuseActions,
	(*shrinker).earlierTimes, inBulk((*shrinker).rounderValues), (*shrinker).rounderValues, (*shrinker).evenShares,
}

// cutChunks removes halves, then quarters, and so on, until some are gone.
func (k *shrinker) cutChunks(mostChunks int) bool {
	if k.apply((*shrinker).scaleDown) {
		return true
	}
	longest := max(len(k.nodes()), len(k.apps()), len(k.items()))
	for chunks := 1; chunks <= mostChunks && chunks < 2*longest; chunks *= 2 {
		if k.applyAll(cutting((*shrinker).nodes, chunks), cutting((*shrinker).apps, chunks), cutting((*shrinker).items, chunks)) {
			return true
		}
	}
	return false
}

func (k *shrinker) applyAll(passes ...pass) (gained bool) {
	for _, p := range passes {
		gained = k.apply(p) || gained
	}
	return gained
}

// apply goes through a pass once. After a gain it resumes at the same place in
// what the pass offers for the new scenario.
func (k *shrinker) apply(p pass) (gained bool) {
	for place, resumed := 0, true; resumed; {
		resumed = false
		at := -1
		for edit := range p(k) {
			if at++; k.ctx.Err() != nil {
				break
			} else if at >= place && k.try(edit, k.size) {
				place, resumed, gained = at, true, true
				break
			}
		}
	}
	return gained
}

func (k *shrinker) try(edit outline.Edit, largest int) bool {
	if !edit.Allowed() {
		return false
	}
	source := k.file.Print(edit)
	if !k.isNew(source) {
		return false
	}
	played, ok := k.replay(k.load(source))
	return ok && k.keep(played.Tree, largest)
}

func (k *shrinker) isNew(source []byte) bool {
	sum := sha256.Sum256(source)
	known := k.tried[sum]
	k.tried[sum] = true
	return !known
}

// load returns nil for a file with a mistake.
func (k *shrinker) load(source []byte) *scenario.Scenario {
	loaded, _ := dsl.Parse(source, "shrunk.hcl", dsl.Options{AllowKeys: k.AllowKeys})
	if loaded == nil {
		return nil
	}
	return scenario.Unwrap(loaded)
}

func (k *shrinker) replay(s *scenario.Scenario) (Result, bool) {
	if s == nil {
		return Result{}, false
	}
	played, outcome := k.Bench.Replay(k.ctx, s, k.Check)
	return Result{played, outcome}, k.isMet(played, &outcome)
}

func (g *Goal) isMet(s *scenario.Scenario, outcome *trial.Outcome) bool {
	return outcome.Err == nil && outcome.Failure(g.Check) != nil && g.Accepts(s, outcome)
}

// keep makes a scenario the best, if its printed file is small enough and fails
// just as it is written.
func (k *shrinker) keep(s *scenario.Scenario, largest int) bool {
	for _, candidate := range []*scenario.Scenario{k.withoutIdleApps(s), s} {
		source := dsl.Format(scenario.Wrap(candidate))
		if !k.isNew(source) {
			continue
		}
		tree := k.load(source)
		if tree == nil {
			continue
		}
		file := outline.Read(source)
		if size := sizeOf(file); size <= largest {
			if outcome := k.Bench.Run(k.ctx, tree, k.Check); k.isMet(tree, &outcome) {
				k.best, k.file, k.size = Result{tree, outcome}, file, size
				k.fix()
				if k.Progress != nil {
					k.Progress(&k.best)
				}
				return true
			}
		}
	}
	return false
}

// withoutIdleApps drops those that a run never came to submit.
func (k *shrinker) withoutIdleApps(s *scenario.Scenario) *scenario.Scenario {
	named := map[string]bool{}
	for action := range s.Actions() {
		named[action.Subject] = named[action.Subject] || !action.OnNode()
	}
	trimmed, given := *s, k.givenApps()
	trimmed.Apps = append(slices.Clone(s.Apps[:given]), slices.DeleteFunc(slices.Clone(s.Apps[given:]), func(app scenario.App) bool {
		return app.SubmitAt == nil && !named[app.Name] || app.SubmitAt != nil && *app.SubmitAt > s.Duration
	})...)
	return &trimmed
}

// sizeOf counts what a reader must take in. An action weighs most.
func sizeOf(file *outline.Part) (size int) {
	for part := range file.All() {
		switch {
		case part.Form == outline.Block && part.Parent.Name == "at":
			size += 4
		case part.Form == outline.Block:
			size += 2
		default:
			size++
		}
	}
	return size
}

// Added lists a scenario's actions after those of given, which may be nil.
func Added(s, given *scenario.Scenario) []*scenario.Action {
	all := slices.Collect(s.Actions())
	if given == nil {
		return all
	}
	return all[min(len(Added(given, nil)), len(all)):]
}
