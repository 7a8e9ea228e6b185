package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/internal/wording"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type shrinkCommand struct {
	targets  targets.Flags
	load     dsl.Options
	check    string
	passesOn string
	limit    time.Duration
}

func newShrinkCommand() *cobra.Command {
	var shrink shrinkCommand
	command := &cobra.Command{
		Use:   "shrink FILE",
		Short: "Print the smallest scenario in which the same check fails",
		Long: `Print the smallest scenario that can be found in which the same check fails: with
fewer actions, apps, nodes, queues and settings, and rounder numbers. Its require
blocks go on holding. At Ctrl-C, it prints the smallest so far.

` + targets.Help + `

Exit status: 0 it was printed; 1 no check fails; 2 a bad file or bad usage; 3 the
target is unavailable, or lacks something that FILE needs.`,
		Example: "  hcl-test shrink --on model:3.1.1 large.hcl > small.hcl",
		Args:    needsOneFile,
		RunE:    shrink.run,
	}
	shrink.targets.AddTo(command, "the `TARGET` on which it fails (default: model)")
	input.AddFlags(command, &shrink.load)
	flags := command.Flags()
	flags.StringVar(&shrink.check, "check", "", "keep the failure of the check `NAME` (default: the file's first to fail, or else an invariant)")
	flags.StringVar(&shrink.passesOn, "passes-on", "", "keep the check passing on this `TARGET`, or none (default: the latest model, if it passes there)")
	flags.DurationVar(&shrink.limit, "time", 5*time.Minute, "stop after this `DURATION`, with the smallest so far")
	return command
}

var judgeOnly = runtime.Options{ExpectFixed: true, Explain: runtime.ExplainNothing}

func (s *shrinkCommand) run(command *cobra.Command, paths []string) error {
	ctx, notes := command.Context(), command.ErrOrStderr()
	if s.limit <= 0 {
		return errors.New("--time must be more than 0")
	}
	opened, err := s.targets.OpenOne(notes)
	if err != nil {
		return err
	}
	defer opened.Close()
	file, tree, err := loadDetached(command, paths[0], s.load)
	if err != nil {
		return err
	}
	file.Diagnostics = nil // they have been shown
	result := file.Run(ctx, opened, 0, judgeOnly)
	if status := exit.OfResult(&result); status != exit.OK && status != exit.Diverged {
		report.NewTerminal(notes, false).Result(&result, file.Sources())
		return status
	}
	reduction := search.Reduction{Scenario: tree, AllowKeys: s.load.AllowKeys}
	if reduction.Check, err = s.failingCheck(&result); err != nil {
		return err
	} else if reduction.Check == "" {
		fmt.Fprintln(notes, report.Line(fmt.Sprintf("Nothing to shrink: %s does not fail on %s.", cmp.Or(s.check, file.Name()), result.Target)))
		return exit.Diverged
	}
	if _, reduction.Release, err = targets.Identify(ctx, opened.List[0], tree.Release); err != nil {
		return err
	}
	tree.Release = reduction.Release
	contrast, err := s.openContrast(command, &file, &reduction)
	if err != nil {
		return err
	} else if contrast != nil {
		defer contrast.Close()
	}
	return s.shrink(command, opened, reduction, bytes.Count(file.Source, []byte("\n")))
}

func (s *shrinkCommand) shrink(command *cobra.Command, opened *targets.Opened, reduction search.Reduction, lines int) error {
	ctx, cancel := context.WithTimeout(command.Context(), s.limit)
	defer cancel()
	notes, started := command.ErrOrStderr(), time.Now()
	status := report.NewStatusLine(notes, command.OutOrStdout())
	reduction.Progress = func(nodes, apps, actions int) {
		status.Show(fmt.Sprintf("down to %s, %s and %s", wording.Count(nodes, "node"), wording.Count(apps, "app"), wording.Count(actions, "action")))
	}
	text, err := runtime.Shrink(ctx, opened.List[0], reduction)
	status.Clear()
	if err != nil {
		return targets.Unavailable(err)
	}
	if err := files.Write(files.Stdout, text, command.OutOrStdout()); err != nil {
		return err
	}
	fmt.Fprintln(notes, report.Line(fmt.Sprintf("%s still fails; %s became %d in %.1fs.",
		reduction.Check, wording.Count(lines, "line"), bytes.Count(text, []byte("\n")), time.Since(started).Seconds())))
	if ctx.Err() != nil {
		fmt.Fprintln(notes, "It was stopped early; shrinking the result may gain more.")
	}
	return nil
}

// failingCheck returns "" if there is none.
func (s *shrinkCommand) failingCheck(result *runtime.Result) (string, error) {
	checks := slices.Clone(result.Checks)
	if s.check != "" {
		if checks = slices.DeleteFunc(checks, func(check assertions.Check) bool { return check.Name != s.check }); len(checks) == 0 {
			return "", fmt.Errorf("--check: %s has no check %q", result.File, s.check)
		}
	}
	checks = slices.DeleteFunc(checks, func(check assertions.Check) bool { return check.Status != assertions.Failed })
	if own := slices.DeleteFunc(slices.Clone(checks), func(check assertions.Check) bool { return scenario.IsInvariant(check.Name) }); len(own) > 0 {
		checks = own
	} else if len(checks) == 0 {
		return "", nil
	}
	return slices.MinFunc(checks, func(x, y assertions.Check) int { return cmp.Compare(x.Failure.Step.Number, y.Failure.Step.Number) }).Name, nil
}

// openContrast finds a target on which the check passes. Without one, an assert
// might go on failing only because nothing happens any more.
func (s *shrinkCommand) openContrast(command *cobra.Command, file *input.File, reduction *search.Reduction) (*targets.Opened, error) {
	latest := model.Releases()[len(model.Releases())-1]
	if strings.EqualFold(s.passesOn, "none") || s.passesOn == "" && (scenario.IsInvariant(reduction.Check) || latest == reduction.Release) {
		return nil, nil
	}
	opened, err := (&targets.Flags{On: []string{cmp.Or(s.passesOn, "model:"+latest)}}).Open(command.ErrOrStderr())
	if err != nil {
		return nil, fmt.Errorf("--passes-on: %w", err)
	}
	result := file.Run(command.Context(), opened, 0, judgeOnly)
	switch {
	case slices.ContainsFunc(result.Checks, func(c assertions.Check) bool { return c.Name == reduction.Check && c.Status == assertions.Passed }):
		reduction.Contrast, reduction.ContrastRelease = opened.List[0], result.Release
		fmt.Fprintln(command.ErrOrStderr(), report.Line(fmt.Sprintf("%s passes on %s, and will go on passing there.", reduction.Check, result.Target)))
		return opened, nil
	case s.passesOn != "" && result.TargetError != nil:
		err = targets.Unavailable(result.TargetError)
	case s.passesOn != "":
		err = fmt.Errorf("--passes-on: %s does not pass on %s", reduction.Check, result.Target)
	}
	return nil, errors.Join(err, opened.Close())
}
