package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/findings"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime"
)

type exploreCommand struct {
	targets targets.Flags
	load    dsl.Options
	seeds   seedFlags
	verbs   verbFlags
	shard   input.Shard
	plan    search.Plan
	out     string
	confirm bool
}

func newExploreCommand() *cobra.Command {
	var explore exploreCommand
	command := &cobra.Command{
		Use:   "explore [FILE] --out DIR",
		Short: "Search for actions that bring about a symptom",
		Long: `Search for what could happen after FILE's own actions, on its cluster, so that one
of its always and never checks fails. If it has none, any broken invariant, crash
or hang is a finding. With no FILE, clusters are made up too.

Each cause is written to DIR once, as the smallest scenario that was found for it.

` + targets.Help + `

Exit status: 0 no finding; 1 findings; 2 a bad file or bad usage; 3 the target is
unavailable, or lacks something that FILE needs.`,
		Example: `  hcl-test explore symptom.hcl --out found --without faults --confirm
  hcl-test explore --on model:3.5.0 --scheduler fair --time 10m --out found`,
		Args: cobra.MaximumNArgs(1),
		RunE: explore.run,
	}
	explore.targets.AddTo(command, "search this `TARGET` (default: model)")
	explore.targets.AddJobsTo(command)
	input.AddFlags(command, &explore.load)
	explore.seeds.addTo(command, "the seed `N` of the search")
	explore.verbs.addTo(command)
	flags := command.Flags()
	flags.Lookup("features").Usage = "use only these `FEATURES` of YARN, such as core or core,restart (default: core,all)"
	flags.StringVar(&explore.out, "out", "", "write each finding to `DIR`")
	flags.DurationVar(&explore.plan.Time, "time", 30*time.Second, "search for this `DURATION`")
	flags.IntVar(&explore.plan.Runs, "runs", 0, "search for `N` runs instead, with the same findings on any machine")
	flags.IntVar(&explore.plan.MostFindings, "findings", 0, "stop at `N` findings")
	flags.Var(&explore.shard, "shard", "do only part `I/N` of the search, counting from 1")
	flags.BoolVar(&explore.confirm, "confirm", false, "replay each finding on real Hadoop")
	flags.BoolVar(&explore.plan.Blind, "no-feedback", false, "make up each run afresh, whatever the others reached")
	return command
}

func (e *exploreCommand) checkUsage(command *cobra.Command) error {
	byRuns := command.Flags().Changed("runs")
	switch {
	case e.out == "":
		return errors.New("name a folder for the findings with --out")
	case byRuns && command.Flags().Changed("time"):
		return errors.New("give --time or --runs, not both")
	case byRuns && e.plan.Runs < 1, e.plan.Time <= 0:
		return errors.New("--time and --runs must be more than 0")
	case e.plan.MostFindings < 0:
		return errors.New("--findings cannot be negative")
	case byRuns:
		e.plan.Time = 0
	}
	if !command.Flags().Changed("features") {
		e.seeds.features = []string{"core", "all"}
	}
	return nil
}

func (e *exploreCommand) run(command *cobra.Command, paths []string) (err error) {
	ctx := command.Context()
	if err = e.checkUsage(command); err != nil {
		return err
	}
	if e.plan.Without, err = e.verbs.ruledOut(); err != nil {
		return err
	}
	opened, err := e.targets.OpenOne(command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()
	target, err := e.complete(command, paths, opened)
	if err != nil {
		return err
	}
	var evidence *targets.Opened
	if e.confirm && !strings.HasPrefix(target, "hadoop") {
		if evidence, err = openEvidence(command, e.plan.Release); err != nil {
			return err
		}
		defer evidence.Close()
	}
	folder, err := findings.NewFolder(e.out)
	if err != nil {
		return err
	}

	if opening := e.plan.Opening; opening != nil && len(opening.Apps) == 0 && slices.Contains(e.plan.Without, "submit") && slices.Contains(e.plan.Without, "launch") {
		fmt.Fprintln(command.ErrOrStderr(), "No app will run: the file declares none, and both submit and launch are ruled out.")
	}

	printer := report.NewExploration(command.OutOrStdout(), command.ErrOrStderr(), target)
	e.plan.Progress = printer.Progress
	e.plan.Found = func(found *search.Finding) error {
		if err := folder.Add(found); err != nil {
			return err
		}
		printer.Found(found, folder.Path(found))
		return nil
	}
	tally, err := runtime.Explore(ctx, opened.List[0], e.plan)
	printer.EndProgress()
	if err != nil && len(tally.Findings) == 0 {
		return searchError(err, paths, folder)
	}
	for _, found := range tally.Findings {
		verdict, failed := e.replay(ctx, evidence, found, folder)
		printer.Finding(found, folder.Path(found), verdict)
		err = errors.Join(err, failed)
	}
	printer.Summary(tally, ctx.Err() != nil)
	if len(tally.Findings) == 0 {
		return nil
	} else if err != nil {
		fmt.Fprintln(command.ErrOrStderr(), "hcl-test:", report.Lines(err.Error()))
	}
	return exit.Diverged
}

func searchError(err error, paths []string, folder *findings.Folder) error {
	if _, bad := errors.AsType[search.BadOpening](err); bad {
		return fmt.Errorf("cannot search on from %s: %w", paths[0], err)
	} else if folder.Failed() {
		return err
	}
	return targets.Unavailable(err)
}

// complete fills in the plan, and returns the target's name.
func (e *exploreCommand) complete(command *cobra.Command, paths []string, opened *targets.Opened) (string, error) {
	recipe, err := e.seeds.recipe(command.Context(), opened)
	if err != nil {
		return "", err
	}
	plan := &e.plan
	plan.Seed, plan.Scheduler, plan.Features, plan.Jobs = recipe.Seed, recipe.Scheduler, recipe.Features, opened.Jobs
	plan.Shard, plan.Shards = max(e.shard.Index, 1)-1, max(e.shard.Count, 1)
	plan.AllowKeys = e.load.AllowKeys
	if len(paths) > 0 {
		e.load.Opening = true
		if _, plan.Opening, err = loadDetached(command, paths[0], e.load); err != nil {
			return "", err
		}
		if own := plan.Opening.Cluster.Scheduler; recipe.Scheduler != "" && recipe.Scheduler != own {
			return "", fmt.Errorf("--scheduler %s: the cluster of %s has the %s scheduler", recipe.Scheduler, paths[0], own)
		}
		recipe.Release = plan.Opening.Release
	}
	var name string
	name, plan.Release, err = targets.Identify(command.Context(), opened.List[0], recipe.Release)
	return name, err
}
