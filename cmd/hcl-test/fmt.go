package main

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/tidy"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/expr"
)

const stdinName = "-"

type fmtCommand struct {
	check, diff bool
	github      githubFlag

	out, mistakes *report.Files
	annotations   *report.Annotations
}

func newFmtCommand() *cobra.Command {
	var format fmtCommand
	command := &cobra.Command{
		Use:   "fmt PATH...",
		Short: "Indent and align scenario files, keeping their comments",
		Long: `Rewrite scenario files in HCL's standard style, and list those that changed.
With the path -, format standard input to standard output.

Exit status: 0 done; 1 --check found a file to format; 2 a syntax error or bad usage.`,
		Example: "  hcl-test fmt my-bug.hcl\n  hcl-test fmt --check --diff scenarios",
		Args:    needsPaths,
		RunE:    format.run,
	}
	command.Flags().BoolVar(&format.check, "check", false, "change nothing, and fail if a file would change")
	command.Flags().BoolVar(&format.diff, "diff", false, "show the changes")
	format.github.addTo(command)
	return command
}

func (f *fmtCommand) run(command *cobra.Command, paths []string) error {
	f.out, f.mistakes = report.NewFiles(command.OutOrStdout()), report.NewFiles(command.ErrOrStderr())
	f.annotations = f.github.start(command.ErrOrStderr())
	if slices.Contains(paths, stdinName) {
		return f.stream(command, paths)
	}
	status := exit.OK
	for _, found := range files.FindWithSetUp(paths) {
		if err := command.Context().Err(); err != nil {
			return err
		}
		status = status.And(f.file(input.Read(found), func(tidied []byte) error { return files.Write(found.Path, tidied, nil) }))
	}
	return status
}

func (f *fmtCommand) stream(command *cobra.Command, paths []string) error {
	if len(paths) > 1 {
		return errors.New("give either paths or -")
	}
	source, err := io.ReadAll(io.LimitReader(command.InOrStdin(), expr.MaxSourceBytes+1))
	if err != nil {
		return err
	}
	file := input.File{Path: stdinName, Source: source}
	if f.check || f.diff {
		return f.file(file, func([]byte) error { return nil })
	}
	tidied, diagnostics := tidied(file)
	if diagnostics.HasErrors() {
		return f.refuse(file, diagnostics)
	}
	return files.Write(files.Stdout, tidied, command.OutOrStdout())
}

func (f *fmtCommand) file(file input.File, write func([]byte) error) exit.Status {
	tidied, diagnostics := tidied(file)
	switch {
	case diagnostics.HasErrors():
		return f.refuse(file, diagnostics)
	case bytes.Equal(tidied, file.Source):
		return exit.OK
	case f.check:
		f.out.Changed(file.Path, file.Source, tidied, f.diff)
		f.annotations.Diagnostics(file.Path, unformatted(file.Source, tidied))
		return exit.Diverged
	}
	if err := write(tidied); err != nil {
		return f.refuse(file, hcl.Diagnostics{{Severity: hcl.DiagError, Summary: "Cannot write the file", Detail: err.Error()}})
	}
	f.out.Changed(file.Path, file.Source, tidied, f.diff)
	return exit.OK
}

func (f *fmtCommand) refuse(file input.File, diagnostics hcl.Diagnostics) exit.Status {
	f.mistakes.Checked(file.Path, diagnostics, file.Sources())
	f.annotations.Diagnostics(file.Path, diagnostics)
	return exit.BadInput
}

// tidied asks only for sound syntax, since a file is formatted as it is written.
func tidied(file input.File) ([]byte, hcl.Diagnostics) {
	if file.Diagnostics.HasErrors() {
		return nil, file.Diagnostics
	}
	if _, diagnostics := expr.Parse(file.Source, file.Path); diagnostics.HasErrors() {
		// The loader also says which pasted character is to blame.
		return nil, input.Parse(file.Path, file.Source, dsl.Options{}).Diagnostics
	}
	return tidy.Source(file.Source)
}

// unformatted points at the first line that differs.
func unformatted(source, tidied []byte) hcl.Diagnostics {
	same := 0
	for same < min(len(source), len(tidied)) && source[same] == tidied[same] {
		same++
	}
	at := hcl.Pos{Line: 1 + bytes.Count(source[:same], []byte("\n")), Column: 1}
	return hcl.Diagnostics{{Severity: hcl.DiagError, Summary: "Not formatted", Detail: "Run hcl-test fmt.", Subject: &hcl.Range{Start: at, End: at}}}
}
