package main

import (
	"slices"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/affects"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/batch"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type affectsCommand struct {
	targets targets.Flags
	load    dsl.Options
}

func newAffectsCommand() *cobra.Command {
	var a affectsCommand
	command := &cobra.Command{
		Use:   "affects FILE",
		Short: "Find the releases that have a scenario's bug, and print its known_bug block",
		Long: `Run a scenario on every release, and print a table and a known_bug block.

The bug is what the file's known_bug names, or else what fails on the release that
the file was written for. Any other check is a precondition: where one fails, the
run says nothing about the bug.

Here --on model and --on hadoop stand for all their releases. A target with a
release or a folder stands for itself.`,
		Example: "  hcl-test affects my-bug.hcl\n  hcl-test affects --on hadoop --on hadoop:/src/hadoop my-bug.hcl",
		Args:    needsOneFile,
		RunE:    a.run,
	}
	a.targets.AddTo(command, "run on this `TARGET`, or all its releases (repeatable; default: model)")
	a.targets.AddJobsTo(command)
	input.AddFlags(command, &a.load)
	return command
}

func (a *affectsCommand) run(command *cobra.Command, paths []string) error {
	file := input.LoadAny(files.Found{Path: paths[0]}, a.load)
	if file.Scenario == nil {
		return showBadFile(command, &file)
	}
	s := scenario.Unwrap(file.Scenario)
	var err error
	if a.targets.On, err = everyRelease(a.targets.On, s.Release); err != nil {
		return err
	}
	progress := report.NewProgress(command.ErrOrStderr(), command.ErrOrStderr())
	opened, err := a.targets.Open(progress.Above(command.ErrOrStderr()))
	if err != nil {
		return err
	}
	defer opened.Close()

	var results []runtime.Result
	progress.Start(len(opened.List))
	batch.InOrder(command.Context(), opened.Jobs, len(opened.List), func(i int) runtime.Result {
		defer progress.Advance()
		defer opened.List[i].Close() // or a JVM of each release would stay
		return file.Run(command.Context(), opened, i, runtime.Options{Explain: runtime.ExplainNothing})
	}, func(result runtime.Result) { results = append(results, result) })
	progress.Stop()
	if err := command.Context().Err(); err != nil {
		return err
	}

	warnings := report.NewTerminal(command.ErrOrStderr(), false) // a release that ignores a key may pass or fail for that reason
	for _, result := range results {
		warnings.Warnings(file.Path, slices.DeleteFunc(slices.Clone(result.Diagnostics), isError), file.Sources())
	}
	survey := affects.Of(s, results)
	report.Affects(command.OutOrStdout(), s, &survey)
	return statusOfSurvey(&survey)
}

func isError(diagnostic *hcl.Diagnostic) bool { return diagnostic.Severity == hcl.DiagError }

// everyRelease replaces each target that names no release with one for each,
// the scenario's own included.
func everyRelease(on []string, written string) (all []string, err error) {
	if len(on) == 0 {
		on = []string{"model"}
	}
	for _, text := range on {
		spec, err := targets.Parse(text)
		if err != nil {
			return nil, err
		}
		if spec.Release != "" || spec.Dir != "" {
			all = append(all, text)
			continue
		}
		kind, releases := "model:", model.Releases()
		if spec.Hadoop {
			kind, releases = "hadoop:", keys.Supported()
		}
		releases = slices.SortedFunc(slices.Values(append(slices.Clone(releases), written)), compareReleases)
		for _, release := range slices.Compact(releases) {
			all = append(all, kind+release)
		}
	}
	return all, nil
}

func compareReleases(x, y string) int {
	first, err := version.NewVersion(x)
	second, otherErr := version.NewVersion(y)
	if err != nil || otherErr != nil {
		return 0
	}
	return first.Compare(second)
}

// statusOfSurvey takes a release that lacks a feature for an answer, unless all do.
func statusOfSurvey(survey *affects.Survey) exit.Status {
	someRan := slices.ContainsFunc(survey.Rows, func(row affects.Row) bool { return row.Outcome != affects.CannotRun })
	status := exit.OK
	for _, row := range survey.Rows {
		if !someRan || row.TargetError != nil && row.Verdict == assertions.VerdictError {
			status = status.And(exit.OfResult(row.Result))
		}
	}
	return status
}
