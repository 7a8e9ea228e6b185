package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/batch"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
)

type compareCommand struct {
	targets targets.Flags
	load    dsl.Options
	seeds   seedFlags
	runs    int
	out     string
	verbose bool
}

func newCompareCommand() *cobra.Command {
	var compare compareCommand
	command := &cobra.Command{
		Use:   "compare --on A --on B [PATH...]",
		Short: "Show the first step at which two targets differ",
		Long: `Play each scenario on two targets, and compare all that a check can read after
every step. With --runs, the scenarios are generated, guided by the first target.

` + targets.Help + `

Exit status: 0 all agree; 1 some differ; 2 a bad file or bad usage; 3 a target is
unavailable, or lacks something that a scenario needs.`,
		Example: `  hcl-test compare --on hadoop:3.3.6 --on hadoop:3.4.2 examples
  hcl-test compare --on model:3.4.2 --on hadoop:3.4.2 --runs 100 --out differing`,
		RunE: compare.run,
	}
	compare.targets.AddTo(command, "a `TARGET`; give two")
	compare.targets.AddJobsTo(command)
	input.AddFlags(command, &compare.load)
	compare.seeds.addTo(command, "the first seed `N` of --runs")
	flags := command.Flags()
	flags.IntVar(&compare.runs, "runs", 0, "compare `N` generated scenarios")
	flags.StringVar(&compare.out, "out", "", "save each generated scenario that does not agree in `DIR`")
	flags.BoolVarP(&compare.verbose, "verbose", "v", false, "show every figure that differs, and every seed")
	return command
}

func (c *compareCommand) checkUsage(command *cobra.Command, paths []string) error {
	flags := command.Flags()
	switch {
	case len(c.targets.On) != 2:
		return errors.New("compare takes two targets, as in --on model --on hadoop")
	case c.runs < 0:
		return errors.New("--runs cannot be negative")
	case c.runs == 0 && (flags.Changed("seed") || flags.Changed("scheduler") || flags.Changed("features") || flags.Changed("out")):
		return errors.New("--seed, --scheduler, --features and --out go with --runs")
	case c.runs == 0:
		return needsPaths(command, paths)
	case len(paths) > 0:
		return errors.New("give either paths or --runs")
	case c.out != "":
		return os.MkdirAll(c.out, 0o777)
	}
	return nil
}

type compared struct {
	file input.File
	runtime.Comparison
}

func (c *compareCommand) run(command *cobra.Command, paths []string) error {
	ctx, started := command.Context(), time.Now()
	if err := c.checkUsage(command, paths); err != nil {
		return err
	}
	opened, err := c.targets.Open(command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()
	count, nth, err := c.scenarios(ctx, paths, opened)
	if err != nil {
		return err
	}

	printer := report.NewComparisons(command.OutOrStdout(), c.verbose, c.runs > 0)
	status := exit.OK
	batch.InOrder(ctx, opened.Jobs, count, func(i int) compared {
		done := compared{file: nth(i)}
		if done.file.Scenario != nil {
			done.Comparison = runtime.Compare(ctx, done.file.Scenario, opened.List[0], opened.List[1])
		}
		return done
	}, func(done compared) {
		own := statusOfComparison(&done)
		if status = status.And(own); own != exit.OK && c.out != "" {
			done.file.Path = filepath.Join(c.out, done.file.Path)
			err = errors.Join(err, files.Write(done.file.Path, done.file.Source, nil))
		}
		if done.File = done.file.Name(); done.file.Scenario == nil {
			printer.BadFile(done.file.Path, done.File, done.file.Diagnostics, done.file.Sources())
		} else {
			printer.Comparison(&done.Comparison, done.file.Sources())
		}
	})
	printer.Summary(time.Since(started), ctx.Err() != nil)
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return status
}

// scenarios says how many there are, and how to get each.
func (c *compareCommand) scenarios(ctx context.Context, paths []string, opened *targets.Opened) (int, func(int) input.File, error) {
	if c.runs == 0 {
		inputs, err := input.List(paths, c.load, input.LoadAny)
		return len(inputs), func(i int) input.File { return inputs[i].Load() }, err
	}
	first, err := c.seeds.recipe(ctx, opened)
	return c.runs, func(i int) input.File {
		recipe := first
		recipe.Seed += uint64(i)
		return generated(ctx, recipe, opened.List[0])
	}, err
}

func statusOfComparison(done *compared) exit.Status {
	switch {
	case done.file.Scenario == nil:
		return exit.BadInput
	case done.TargetError != nil:
		return exit.Unavailable
	case len(done.Disagreements) > 0:
		return exit.Diverged
	}
	return exit.OK
}
