// Package batch runs many scenarios at once, and writes their reports.
package batch

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// Runner plays files on the opened targets.
type Runner struct {
	Targets *targets.Opened
	Outputs Outputs // one of them may follow each run
	Options runtime.Options
	Timeout time.Duration // of one run; zero is none
}

// Run plays a file on one of the targets.
func (r *Runner) Run(ctx context.Context, file *input.File, target int) *report.Entry {
	if r.Timeout > 0 && file.Scenario != nil {
		// Hadoop is fetched before the clock starts. The run meets any error again.
		_, _ = r.Targets.List[target].Identify(ctx, scenario.Unwrap(file.Scenario).Release)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	entry, options, started := &report.Entry{Source: file.Sources()}, r.Options, time.Now()
	visit := r.Outputs.watch(entry, file.Scenario, &options)
	entry.Result = file.Follow(ctx, r.Targets, target, options, visit)
	entry.Elapsed = time.Since(started)
	if entry.TargetError != nil && ctx.Err() == context.DeadlineExceeded {
		entry.Verdict = assertions.VerdictError
		entry.TargetError = fmt.Errorf("timed out after %s (--timeout), at step %d and %s of virtual time", r.Timeout, entry.Steps, entry.Time)
	}
	return entry
}

// job is a run of one case on one target.
type job struct {
	report.Case
	load      func() input.File
	target    int
	entry     *report.Entry
	collected bool
}

// jobs lists a run of each case on each target. A case is loaded once.
func (r *Runner) jobs(cases []input.Case) []job {
	var jobs []job
	for _, one := range cases {
		loadOnce := sync.OnceValue(one.Load)
		for i, spec := range r.Targets.Specs {
			jobs = append(jobs, job{Case: report.Case{File: one.Path, Name: one.CaseName, Target: spec}, load: loadOnce, target: i})
		}
	}
	return jobs
}

// RunAll plays each case on each target, and hands the results to collect in
// order, for as long as it asks for more. It returns the runs that collect did not get.
func (r *Runner) RunAll(ctx context.Context, cases []input.Case, progress *report.Progress, collect func(*report.Entry) (more bool)) (notRun []report.Case) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	jobs := r.jobs(cases)
	progress.Start(len(jobs))
	defer progress.Stop()

	more := true
	InOrder(ctx, r.Targets.Jobs, len(jobs), func(i int) *job {
		file := jobs[i].load()
		jobs[i].entry = r.Run(ctx, &file, jobs[i].target)
		progress.Advance()
		return &jobs[i]
	}, func(done *job) {
		if more {
			more = collect(done.entry)
			*done = job{collected: true}
		}
		if !more {
			cancel()
		}
	})
	for _, left := range jobs {
		if !left.collected {
			notRun = append(notRun, left.Case)
		}
	}
	return notRun
}
