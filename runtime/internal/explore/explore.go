// Package explore searches for scenarios that show a symptom or break an invariant.
//
// It works in rounds. A round's jobs are planned from the results of the earlier
// rounds alone, and their results are taken in the order of the plan. So the
// findings do not depend on how many jobs run at once.
package explore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime/internal/generate"
	"github.com/hcl-test/hcl-test/runtime/internal/trial"
	"github.com/hcl-test/hcl-test/schedulers"
)

type explorer struct {
	search.Plan
	bench    trial.Bench
	maker    *generate.Search
	opening  *scenario.Scenario // nil if clusters are made up
	symptoms []string           // none if any invariant counts
	foregone set                // checks that fail in the opening
	early    set                // those of them that fail before its last step
	faults   int                // runs in which the target itself failed
	played   int                // runs that came to their end
	without  []string           // verbs
	worked   set                // verbs that the target has performed
	corpus   corpus
	triage   triage
	started  time.Time
	tally    search.Tally
}

// Run searches until the plan's end or that of ctx. It returns what it has found even with an error.
func Run(ctx context.Context, target schedulers.Target, plan search.Plan) (search.Tally, error) {
	e := &explorer{Plan: plan, without: plan.Without, worked: set{}, foregone: set{}, early: set{}, started: time.Now(), corpus: newCorpus(), triage: newTriage()}
	if err := e.prepare(ctx, target); err != nil {
		return e.tally, err
	}
	var suspects []*suspect
	for ctx.Err() == nil {
		count := e.nextRound()
		if count == 0 && (len(suspects) == 0 || e.hasEnough() || e.isLate() && len(e.tally.Findings) > 0) {
			break
		}
		var err error
		if suspects, err = e.round(ctx, suspects, count); err != nil {
			return e.tally, err
		}
	}
	_, mistaken := errors.AsType[search.BadOpening](e.tally.Obstacle)
	if e.tally.Runs > 0 && e.tally.Unplayable == e.tally.Runs || mistaken && e.played == 0 {
		return e.tally, e.tally.Obstacle
	}
	return e.tally, nil
}

func (e *explorer) isLate() bool { return e.Time > 0 && time.Since(e.started) >= e.Time }

func (e *explorer) hasEnough() bool {
	return e.MostFindings > 0 && len(e.tally.Findings) >= e.MostFindings
}

// nextRound says how many runs it has. The first are short, so that the search soon has something to build on.
func (e *explorer) nextRound() int {
	const shortest, longest = 32, 512
	if e.isLate() || e.hasEnough() {
		return 0
	}
	if len(e.symptoms) > 0 && len(e.tally.Foregone) == len(e.symptoms) {
		return 1 - e.tally.Runs // all runs would fail alike
	}
	count := min(max(e.tally.Runs/4, shortest), longest)
	if e.Time == 0 {
		share := (e.Runs + e.Shards - 1 - e.Shard) / e.Shards
		count = min(count, share-e.tally.Runs)
	}
	return count
}

// round examines the suspects of the last round, plays new runs, and returns their suspects.
func (e *explorer) round(ctx context.Context, suspects []*suspect, count int) ([]*suspect, error) {
	verdicts, runs := make([]*finding, len(suspects)), make([]*run, count)
	inParallel(e.Jobs, len(suspects)+count, func(job int) {
		switch i := job - len(suspects); {
		case i < 0 && (count == 0 || !e.isLate() || len(e.tally.Findings) == 0):
			verdicts[job] = e.examine(ctx, suspects[job])
		case i >= 0 && !e.isLate() && ctx.Err() == nil:
			runs[i] = e.play(ctx, e.legs(e.tally.Runs+i))
		}
	})

	for _, found := range verdicts {
		if err := e.report(found); err != nil {
			return nil, err
		}
	}
	suspects = nil
	runs = slices.DeleteFunc(runs, func(r *run) bool { return r == nil || errors.Is(r.outcome.Err, context.Canceled) })
	for _, r := range runs {
		for _, verb := range r.worked {
			e.worked[verb] = true
		}
	}
	for _, r := range runs {
		if err := e.count(r); err != nil {
			return nil, err
		}
		e.corpus.learn(r)
		suspects = append(suspects, e.suspectsOf(r)...)
	}
	e.tally.States, e.tally.Elapsed = len(e.corpus.seen), time.Since(e.started)
	e.Progress(e.tally)
	return suspects, nil
}

// inParallel starts the jobs in order. A worker takes one after another, since a
// goroutine for each would spend much of a short run on growing its stack.
func inParallel(workers, jobs int, do func(job int)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for range min(workers, jobs) {
		group.Go(func() {
			for job := int(taken.Add(1)); job <= jobs; job = int(taken.Add(1)) {
				do(job - 1)
			}
		})
	}
	group.Wait()
}

// mostFaults of the target itself, and one more for each hundred runs, do not end a search.
const mostFaults = 3

// count returns an error only for a target that keeps failing.
func (e *explorer) count(r *run) error {
	e.tally.Runs++
	e.tally.Steps += r.steps
	err := r.outcome.Err
	_, unsupported := errors.AsType[*schedulers.Unsupported](err)
	_, refused := errors.AsType[*schedulers.Refusal](err)
	mistakes, mistaken := errors.AsType[hcl.Diagnostics](err)
	switch {
	case err == nil:
		e.played++
	case unsupported && r.lastVerb != "" && !e.worked[r.lastVerb] && r.lastVerb != "refresh" && !slices.Contains(basicVerbs, r.lastVerb):
		if !slices.Contains(e.without, r.lastVerb) {
			e.without = append(slices.Clip(e.without), r.lastVerb)
			e.tally.Lacking = append(e.tally.Lacking, r.lastVerb)
		}
	case mistaken && e.opening != nil: // its place is in a printed copy of the user's file
		e.tally.Unplayable, e.tally.Obstacle = e.tally.Unplayable+1, search.BadOpening{Reason: mistakes[0].Summary + ": " + mistakes[0].Detail}
	case unsupported || refused || mistaken:
		e.tally.Unplayable, e.tally.Obstacle = e.tally.Unplayable+1, err
	default:
		e.tally.Unplayable, e.tally.Obstacle = e.tally.Unplayable+1, err
		if e.faults++; e.faults > mostFaults+e.tally.Runs/100 {
			return fmt.Errorf("the search ends after %d runs: %w", e.tally.Runs, err)
		}
	}
	return nil
}

func (e *explorer) report(found *finding) error {
	if found == nil || e.hasEnough() {
		return nil
	}
	kept, outdone := e.triage.admit(found)
	if !kept {
		return nil
	}
	e.tally.Findings = e.tally.Findings[:0:0]
	for _, f := range e.triage.findings {
		e.tally.Findings = append(e.tally.Findings, &f.Finding)
	}
	found.After = time.Since(e.started)
	for _, old := range outdone {
		found.Replaces, found.After = append(found.Replaces, &old.Finding), min(found.After, old.After)
	}
	return e.Found(&found.Finding)
}
