package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/importing"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type importCommand struct {
	targets targets.Flags
	request importing.Request
	output  string
}

func newImportCommand() *cobra.Command {
	var i importCommand
	command := &cobra.Command{
		Use:   "import FILE...",
		Short: "Make a scenario of a cluster's XML files and saved REST replies",
		Long: `Print a self-contained scenario, made of any mix of these files:

  capacity-scheduler.xml, fair-scheduler.xml, yarn-site.xml, resource-types.xml, or a folder of them
  the ResourceManager's replies /scheduler, /scheduler-conf, /nodes and /apps, as JSON or XML
  job and node files of the Scheduler Load Simulator

The running and waiting apps are rebuilt, played and compared with the reply.
Standard error lists what differs, and what could not be carried over.

Exit status: 0 a scenario was printed; 2 a bad file or bad usage; 3 the target is unavailable.`,
		Example: "  hcl-test import capacity-scheduler.xml yarn-site.xml nodes.json apps.json > cluster.hcl",
		Args: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("name the files to import; see '" + command.CommandPath() + " --help'")
			}
			return nil
		},
		RunE: i.run,
	}
	flags := command.Flags()
	flags.StringVar(&i.request.Release, "hadoop", "", "the cluster's `RELEASE` (default: from /nodes, or else "+scenario.DefaultRelease+")")
	flags.BoolVar(&i.request.Anonymous, "anonymize", false, "rename hosts, racks, labels, users, groups, queues and apps")
	flags.StringVarP(&i.output, "output", "o", files.Stdout, "write the scenario to `FILE`, which must not exist")
	flags.StringArrayVar(&i.request.AllowDirs, "allow-dir", nil, "let includes name files in `DIR` too (repeatable)")
	flags.StringArrayVar(&i.targets.On, "on", nil, "play the rebuilt apps on this `TARGET` (default: model)")
	return command
}

var vendorsRelease = lazyregexp.New(`^\d{1,4}\.\d{1,4}\.\d{1,4}\b`)

func (i *importCommand) run(command *cobra.Command, paths []string) error {
	stderr := command.ErrOrStderr()
	if written := strings.TrimSpace(i.request.Release); written != "" {
		if i.request.Release = vendorsRelease.FindString(written); i.request.Release == "" {
			return fmt.Errorf("--hadoop takes a release of three numbers, such as 3.4.2, not %q", written)
		}
	}
	opened, err := i.targets.OpenOne(stderr)
	if err != nil {
		return err
	}
	defer opened.Close()
	target := opened.List[0]
	if i.targets.On == nil && i.request.Release != "" && !slices.Contains(model.Releases(), i.request.Release) {
		nearest := releases.Nearest(i.request.Release, model.Releases())
		target = model.New(nearest)
		printNotes(stderr, fmt.Sprintf("The model lacks Hadoop %s, so run the scenario with --on hadoop or --on model:%s.", i.request.Release, nearest))
	}
	i.request.Paths, i.request.Modelled, i.request.Play = paths, model.Releases(), player(command.Context(), target)

	imported, err := dsl.Import(i.request)
	if printNotes(stderr, imported.Notes...); err != nil {
		return err
	}
	source := imported.Source
	if i.request.Anonymous {
		if source, err = anonymizeImport(imported.Tree, i.request.Play, stderr); err != nil {
			return err
		}
	}
	if err := command.Context().Err(); err != nil {
		return err
	} else if i.output != files.Stdout {
		return files.Create(i.output, source)
	}
	return files.Write(files.Stdout, source, command.OutOrStdout())
}

func printNotes(stderr io.Writer, notes ...string) {
	for _, note := range notes {
		fmt.Fprintln(stderr, "note:", report.Line(note))
	}
}
