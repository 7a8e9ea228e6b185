package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/batch"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type runCommand struct {
	targets targets.Flags
	load    dsl.Options
	options runtime.Options
	verbose bool

	selection input.Selection
	github    githubFlag
	failFast  bool
	timeout   time.Duration
}

func newRunCommand() *cobra.Command {
	run := runCommand{options: runtime.Options{Model: model.New}}
	command := &cobra.Command{
		Use:   "run PATH...",
		Short: "Run scenario files, folders and bundles",
		Long: "Run scenario files, every .hcl file below a folder, and bundles (FILE.zip).\n\n" + targets.Help + `

Exit status:
  0  all as expected
  1  an expectation diverged, or a known bug did not show
  2  a bad file or bad usage
  3  a target is unavailable, lacks something that a scenario needs, or timed out;
     or a require failed, so that a scenario does not apply`,
		Example: "  hcl-test run examples\n  hcl-test run --on hadoop:3.4.2 --expect-fixed my-bug.hcl",
		Args:    needsPaths,
		RunE:    run.run,
	}
	run.targets.AddTo(command, "run on this `TARGET` (repeatable; default: model)")
	run.targets.AddJobsTo(command)
	input.AddFlags(command, &run.load)
	batch.AddOutputFlags(command)
	run.selection.AddTo(command)
	run.github.addTo(command)
	flags := command.Flags()
	flags.BoolVar(&run.failFast, "fail-fast", false, "stop at the first result that is not as expected")
	flags.DurationVar(&run.timeout, "timeout", 0, "give up on a scenario after this `DURATION` of real time, such as 90s")
	flags.BoolVar(&run.options.ExpectFixed, "expect-fixed", false, "ignore known_bug blocks, to verify a patch")
	flags.BoolVarP(&run.verbose, "verbose", "v", false, "show a reproduced bug as fully as a failure")
	return command
}

func (r *runCommand) run(command *cobra.Command, paths []string) error {
	if r.targets.Debug {
		r.options.Explain = runtime.ExplainNothing // a second run would stop at each breakpoint again
	} else if r.verbose {
		r.options.Explain = runtime.ExplainAll
	}
	var bundles replays
	inputs, err := input.List(paths, r.load, bundles.load)
	if err != nil {
		return err
	}
	if len(r.targets.On) == 0 {
		r.targets.On = bundles.defaultTargets(inputs)
	}
	return r.play(command, inputs, &bundles)
}

// play runs each input on each target, prints the results and writes the reports.
func (r *runCommand) play(command *cobra.Command, inputs []input.Case, bundles *replays) error {
	started := time.Now()
	if r.timeout < 0 {
		return errors.New("--timeout cannot be negative")
	}
	reports, err := batch.StartOutputs(command)
	if err != nil {
		return err
	}
	if inputs, err = r.selection.Apply(inputs); err != nil {
		return err
	}
	text := command.OutOrStdout()
	if reports.Writing(files.Stdout) != "" {
		text = command.ErrOrStderr()
	}
	progress := report.NewProgress(command.ErrOrStderr(), text)
	opened, err := r.targets.Open(progress.Above(command.ErrOrStderr()))
	if err != nil {
		return err
	}
	defer opened.Close()

	text = progress.Above(text)
	terminal, annotations, status := report.NewTerminal(text, r.verbose), r.github.start(text), exit.OK
	runner := batch.Runner{Targets: opened, Outputs: reports, Options: r.options, Timeout: r.timeout}
	notRun := runner.RunAll(command.Context(), inputs, progress, func(entry *report.Entry) bool {
		terminal.Result(&entry.Result, entry.Source)
		annotations.Result(entry)
		reports.Add(entry)
		bundles.compare(terminal, entry)
		status = status.And(exit.OfResult(&entry.Result))
		return status == exit.OK || !r.failFast
	})
	end := report.End{Started: started, Elapsed: time.Since(started), Interrupted: command.Context().Err() != nil, NotRun: notRun}
	terminal.End(end)
	if err := reports.Write(end, command.OutOrStdout()); err != nil {
		return err
	}
	return status
}
