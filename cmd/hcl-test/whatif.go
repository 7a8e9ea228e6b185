package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/impact"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type whatifCommand struct {
	targets  targets.Flags
	load     dsl.Options
	duration time.Duration
	json     string
	verbose  bool

	problems *report.Terminal
}

func newWhatifCommand() *cobra.Command {
	var whatif whatifCommand
	command := &cobra.Command{
		Use:   "whatif SCENARIO PROPOSED...",
		Short: "Show what a change of configuration does to a workload",
		Long: `Run a scenario's workload under its own configuration and under a proposed one,
and show what changes for each queue and app. PROPOSED is Hadoop's XML files,
each of which replaces what the scenario has of its kind, or else an edited copy
of the scenario.

` + targets.Help + `

Exit status: 0 safe; 1 something is newly refused, starved or failing; 2 a bad
file or bad usage; 3 the target is unavailable, or lacks something that is needed.`,
		Example: `  hcl-test whatif cluster.hcl new/capacity-scheduler.xml
  hcl-test whatif --on hadoop --duration 1h cluster.hcl more-nodes.hcl`,
		RunE: whatif.run,
	}
	whatif.targets.AddTo(command, "run on this `TARGET` (default: model)")
	input.AddFlags(command, &whatif.load)
	flags := command.Flags()
	flags.DurationVar(&whatif.duration, "duration", 0, "run for this virtual `DURATION` (default: the scenario's)")
	flags.StringVar(&whatif.json, "json", "", "write every figure to `FILE` as JSON, or - for standard output")
	flags.BoolVarP(&whatif.verbose, "verbose", "v", false, "also show what does not change")
	return command
}

func isReplyFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

func (w *whatifCommand) checkUsage(paths []string) error {
	switch {
	case len(paths) < 2:
		return errors.New("name a scenario and then the proposed files; see 'hcl-test whatif --help'")
	case len(paths) > 2 && slices.ContainsFunc(paths[1:], files.IsScenario):
		return errors.New("the proposal is either XML files or one scenario")
	case w.duration < 0:
		return errors.New("--duration cannot be negative")
	}
	if i := slices.IndexFunc(paths, files.IsBundle); i >= 0 {
		return fmt.Errorf("%s is a bundle; unpack it, and name its %s", paths[i], bundle.ScenarioName)
	}
	if i := slices.IndexFunc(paths[1:], isReplyFile); i >= 0 {
		return fmt.Errorf("the proposal is XML files or a scenario; 'hcl-test import' makes a scenario of %s", paths[1+i])
	}
	return files.CheckOutput(w.json)
}

func (w *whatifCommand) loadProposal(current *input.File, paths []string) input.File {
	if files.IsScenario(paths[0]) {
		return input.Load(files.Found{Path: paths[0]}, w.load)
	}
	options := w.load
	options.Config = paths
	return input.Parse(current.Path, current.Source, options)
}

func (w *whatifCommand) run(command *cobra.Command, paths []string) error {
	ctx := command.Context()
	if err := w.checkUsage(paths); err != nil {
		return err
	}
	opened, err := w.targets.OpenOne(command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()

	w.problems = report.NewTerminal(command.ErrOrStderr(), false)
	current := input.Load(files.Found{Path: paths[0]}, w.load)
	before, err := w.measure(ctx, &current, opened, w.duration)
	if err != nil {
		return err
	}
	proposed := w.loadProposal(&current, paths[1:])
	after, err := w.measure(ctx, &proposed, opened, before.Duration)
	if err != nil {
		return err
	}
	change := impact.Between(before, after)
	if err := change.TryRefresh(ctx, current.Scenario, proposed.Scenario, opened.List[0]); err != nil {
		return targets.Unavailable(err)
	}
	return w.tell(command, change, strings.Join(paths[1:], ", "), &proposed)
}

// measure prints warnings, and all of a run that could not be measured.
func (w *whatifCommand) measure(ctx context.Context, file *input.File, opened *targets.Opened, duration time.Duration) (*impact.Run, error) {
	var run *impact.Run
	result := file.Play(opened.Specs[0], func() runtime.Result {
		run = impact.Measure(ctx, file.Scenario, opened.List[0], duration, runtime.Options{Model: model.New, Explain: runtime.ExplainNothing})
		return run.Result
	})
	if result.Diagnostics.HasErrors() || result.TargetError != nil {
		w.problems.Result(&result, file.Sources())
		return nil, exit.OfResult(&result)
	}
	w.problems.Warnings(result.File, result.Diagnostics, file.Sources())
	run.Result = result
	return run, nil
}

func (w *whatifCommand) tell(command *cobra.Command, change *impact.Change, proposal string, proposed *input.File) error {
	out := command.OutOrStdout()
	if w.json == files.Stdout {
		out = command.ErrOrStderr()
	}
	report.NewTerminal(out, w.verbose).Change(change, proposal, proposed.Sources())
	noteUnknownGroups(command.ErrOrStderr(), change, scenario.Unwrap(proposed.Scenario))
	if w.json != "" {
		text, err := report.ChangeJSON(change)
		if err == nil {
			err = files.Write(w.json, text, command.OutOrStdout())
		}
		if err != nil {
			return err
		}
	}
	if len(change.Harms) > 0 {
		return exit.Diverged
	}
	return nil
}
