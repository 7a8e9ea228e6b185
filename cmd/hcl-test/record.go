package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type recordCommand struct {
	targets targets.Flags
	load    dsl.Options
	write   bool
}

func newRecordCommand() *cobra.Command {
	var record recordCommand
	command := &cobra.Command{
		Use:   "record FILE",
		Short: "Write what happened into a scenario, as expect blocks",
		Long: `Print a scenario with what happened written in as expect blocks. Write the
actions, record them, and correct the one number that is wrong.

` + targets.Help,
		Example: "  hcl-test record --on hadoop -w my-bug.hcl",
		Args:    needsOneFile,
		RunE:    record.run,
	}
	record.targets.AddTo(command, "record this `TARGET` (default: model)")
	input.AddFlags(command, &record.load)
	command.Flags().BoolVarP(&record.write, "write", "w", false, "rewrite the file instead of printing it")
	return command
}

func (r *recordCommand) run(command *cobra.Command, paths []string) error {
	ctx := command.Context()
	opened, err := r.targets.OpenOne(command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()

	file := input.Load(files.Found{Path: paths[0]}, r.load)
	var text []byte
	if file.Scenario != nil {
		text, err = runtime.Record(ctx, file.Scenario, opened.List[0])
	}
	switch {
	case file.Scenario == nil || errors.Is(err, runtime.ErrEndsEarly):
		result := file.Run(ctx, opened, 0, runtime.Options{ExpectFixed: true, Model: model.New})
		report.NewTerminal(command.ErrOrStderr(), false).Result(&result, file.Sources())
		return exit.OfResult(&result).And(exit.Diverged)
	case err != nil:
		return targets.Unavailable(err)
	case r.write:
		return files.Write(file.Path, text, nil)
	}
	return files.Write(files.Stdout, text, command.OutOrStdout())
}
