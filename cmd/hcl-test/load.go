package main

import (
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// showBadFile prints a file's mistakes on standard error.
func showBadFile(command *cobra.Command, file *input.File) error {
	result := runtime.Result{File: file.Path, Verdict: assertions.VerdictError, Diagnostics: file.Diagnostics}
	report.NewTerminal(command.ErrOrStderr(), false).Result(&result, file.Sources())
	return exit.BadInput
}

// loadAndTell loads a file or a bundle, and prints its mistakes and warnings on standard error.
func loadAndTell(command *cobra.Command, path string, options dsl.Options) (input.File, error) {
	file := input.LoadAny(files.Found{Path: path}, options)
	if len(file.Diagnostics) > 0 {
		report.NewTerminal(command.ErrOrStderr(), false).Mistakes(path, file.Diagnostics, file.Sources())
	}
	if file.Scenario == nil {
		return file, exit.BadInput
	}
	return file, nil
}

// loadDetached also returns a copy that names no other file, so that what is made of it can be saved anywhere.
func loadDetached(command *cobra.Command, path string, options dsl.Options) (input.File, *scenario.Scenario, error) {
	file, err := loadAndTell(command, path, options)
	if err != nil {
		return file, nil, err
	}
	detached, err := dsl.Detach(scenario.Unwrap(file.Scenario), options)
	return file, detached, err
}
