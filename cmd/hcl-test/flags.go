package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
)

// githubFlag says whether to annotate files for GitHub Actions.
type githubFlag bool

func (f *githubFlag) addTo(command *cobra.Command) {
	command.Flags().BoolVar((*bool)(f), "github", os.Getenv("GITHUB_ACTIONS") == "true", "annotate the failing lines for GitHub Actions, where this is the default")
}

func (f *githubFlag) start(out io.Writer) *report.Annotations {
	if !*f {
		out = io.Discard
	}
	return report.NewAnnotations(out, os.Getenv("GITHUB_WORKSPACE"))
}

func needsPaths(command *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return errors.New("name a scenario file or a folder of them; see '" + command.CommandPath() + " --help'")
	}
	return nil
}

func needsOneFile(command *cobra.Command, paths []string) error {
	if len(paths) != 1 {
		return errors.New("name one scenario file; see '" + command.CommandPath() + " --help'")
	}
	return nil
}

func needsFileFirst(command *cobra.Command, arguments []string) error {
	return needsOneFile(command, arguments[:min(len(arguments), 1)])
}
