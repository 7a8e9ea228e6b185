// Command hcl-test plays scenarios on Hadoop YARN's schedulers.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/build"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
)

func main() {
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	os.Exit(int(finish(ctx, newRootCommand().ExecuteContext(ctx), os.Stderr)))
}

// finish prints a command's error, unless the command has said it all.
func finish(ctx context.Context, err error, stderr io.Writer) exit.Status {
	if ctx.Err() != nil {
		return exit.Interrupted
	}
	if status, said := errors.AsType[exit.Status](err); said || err == nil {
		return status
	}
	fmt.Fprintln(stderr, "hcl-test:", report.Lines(err.Error()))
	return exit.OfError(err)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hcl-test",
		Short: "Reproduce YARN scheduler bugs from one HCL file",
		Long: `hcl-test plays a scenario in virtual time, on the real ResourceManager of a
Hadoop release or on a Go model of it, and shows where expectations diverged.`,
		Version:       build.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())
	})
	root.AddCommand(
		newAffectsCommand(),
		newBundleCommand(),
		newCompareCommand(),
		newDoctorCommand(),
		newExplainCommand(),
		newExploreCommand(),
		newExportCommand(),
		newFmtCommand(),
		newGenerateCommand(),
		newImportCommand(),
		newInitCommand(),
		newRecordCommand(),
		newRunCommand(),
		newShrinkCommand(),
		newTraceCommand(),
		newValidateCommand(),
		newVersionCommand(),
		newWhatifCommand(),
	)
	addCompletion(root)
	return root
}
