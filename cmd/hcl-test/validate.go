package main

import (
	goruntime "runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/batch"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
)

type validateCommand struct {
	load   dsl.Options
	github githubFlag
}

func newValidateCommand() *cobra.Command {
	var validate validateCommand
	command := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Find the mistakes in scenario files, without running them",
		Long: `Check the syntax, names, types and configuration of scenario files and bundles,
for the release that each names. Nothing is played, and Java is not needed.

Exit status: 0 all are valid, perhaps with warnings; 2 a bad file or bad usage.`,
		Example: "  hcl-test validate scenarios",
		Args:    needsPaths,
		RunE:    validate.run,
	}
	input.AddFlags(command, &validate.load)
	validate.github.addTo(command)
	return command
}

func (v *validateCommand) run(command *cobra.Command, paths []string) error {
	ctx, started := command.Context(), time.Now()
	inputs, err := input.List(paths, v.load, input.LoadAny)
	if err != nil {
		return err
	}
	printer, annotations, status := report.NewFiles(command.OutOrStdout()), v.github.start(command.OutOrStdout()), exit.OK
	batch.InOrder(ctx, goruntime.GOMAXPROCS(0), len(inputs), func(i int) input.File {
		file := inputs[i].Load()
		file.Validate(ctx)
		return file
	}, func(file input.File) {
		printer.CheckedCase(file.Path, file.Name(), file.Diagnostics, file.Sources())
		annotations.Diagnostics(file.Path, file.Diagnostics)
		if file.Diagnostics.HasErrors() {
			status = exit.BadInput
		}
	})
	printer.Summary(time.Since(started), ctx.Err() != nil)
	return status
}
