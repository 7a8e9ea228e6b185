package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
)

//go:embed starter.hcl
var starter []byte

const starterName = "scenario.hcl"

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FILE]",
		Short: "Write a commented starter scenario",
		Long: `Write a commented scenario that passes, to FILE or else to ` + starterName + `.
With -, print it. A file that exists is never replaced.`,
		Example: "  hcl-test init my-bug.hcl",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, arguments []string) error {
			path := append(arguments, ".")[0]
			if path == files.Stdout {
				return files.Write(path, starter, command.OutOrStdout())
			}
			path = starterPath(path)
			if err := files.Create(path, starter); err != nil {
				return err
			}
			fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Run it with: hcl-test run %[1]s\n", report.Line(path))
			return nil
		},
	}
}

// starterPath gives a name that a run of the folder will find.
func starterPath(path string) string {
	if info, err := os.Stat(path); path == "" || os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir() {
		return filepath.Join(path, starterName)
	}
	if !files.IsScenario(path) {
		return path + ".hcl"
	}
	return path
}
