package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/affects"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type exportCommand struct {
	mockRM  bool
	output  string
	load    dsl.Options
	options mockrm.Options
}

func newExportCommand() *cobra.Command {
	var export exportCommand
	command := &cobra.Command{
		Use:   "export --mockrm FILE",
		Short: "Print a scenario as a JUnit test on MockRM, for a Hadoop patch",
		Long: `Print a scenario with manual heartbeats as a JUnit test on Hadoop's MockRM.

What the test cannot express is named on standard error, and the exit status is
then 3. If that is only a check, the test is printed all the same, with a TODO in
its place and a failure at its end.`,
		Example: "  hcl-test export --mockrm my-bug.hcl\n  hcl-test export --mockrm --junit5 -o TestMoveWithReservation.java my-bug.hcl",
		Args:    needsOneFile,
		RunE:    export.run,
	}
	flags := command.Flags()
	flags.BoolVar(&export.mockRM, "mockrm", false, "write a JUnit test on MockRM")
	flags.BoolVar(&export.options.Jupiter, "junit5", false, "use JUnit 5, as Hadoop 3.5 does (default: JUnit 4, as in 3.4)")
	flags.StringVarP(&export.output, "output", "o", files.Stdout, "write the test to `FILE`, which also names its class")
	input.AddFlags(command, &export.load)
	return command
}

func (e *exportCommand) run(command *cobra.Command, paths []string) error {
	if !e.mockRM {
		return errors.New("name the format: --mockrm is the only one")
	}
	if e.output != files.Stdout {
		class, isJava := strings.CutSuffix(filepath.Base(e.output), ".java")
		if !isJava || !mockrm.IsClassName(class) {
			return fmt.Errorf("-o %q: Java names a file for its class, so it needs a name such as TestMyBug.java", e.output)
		}
		e.options.Class = class
	}
	if err := files.CheckOutput(e.output); err != nil {
		return err
	}
	file := input.LoadAny(files.Found{Path: paths[0]}, e.load)
	ctx := command.Context()
	if file.Validate(ctx); file.Diagnostics.HasErrors() {
		return showBadFile(command, &file)
	}
	report.NewTerminal(command.ErrOrStderr(), false).Warnings(file.Path, file.Diagnostics, file.Sources())

	tree := scenario.Unwrap(file.Scenario)
	test := mockrm.Export(tree, e.options)
	if test.Source != nil && len(tree.KnownBugs) == 0 { // only then, since a run of what cannot be exported may be long
		e.options.Bug = bugOnModel(ctx, file.Scenario, tree.Release, e.options.TestRelease())
		test = mockrm.Export(tree, e.options)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if test.Source != nil {
		if err := files.Write(e.output, test.Source, command.OutOrStdout()); err != nil {
			return err
		}
	}
	if len(test.Gaps) == 0 {
		return nil
	}
	gaps := runtime.Result{File: file.Path, Target: "MockRM", Verdict: assertions.VerdictUnsupported, Diagnostics: test.Gaps}
	report.NewTerminal(command.ErrOrStderr(), false).Result(&gaps, file.Sources())
	return exit.Unavailable
}

// bugOnModel names the checks that affects would take for the bug. If they are
// invariants, a test without them would pass while the bug is there.
func bugOnModel(ctx context.Context, loaded *dsl.Scenario, releases ...string) []string {
	results := make([]runtime.Result, len(releases))
	for i, release := range releases {
		results[i] = runtime.Run(ctx, loaded, model.New(release), runtime.Options{Explain: runtime.ExplainNothing})
	}
	return affects.Of(scenario.Unwrap(loaded), results).Symptoms
}
