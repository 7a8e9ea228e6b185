package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/batch"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/build"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/page"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type bundleCommand struct {
	targets     targets.Flags
	load        dsl.Options
	output      string
	markup      bundle.Markup
	anonymize   bool
	expectFixed bool
}

func newBundleCommand() *cobra.Command {
	b := bundleCommand{markup: bundle.JIRA}
	command := &cobra.Command{
		Use:   "bundle -o FILE.zip SCENARIO",
		Short: "Pack a scenario and its results for a bug report",
		Long: `Run a scenario, and pack it with the configuration that it uses, the results,
the HTML page and the exact versions. Local paths and unused keys stay out.
The comment to paste goes to standard output. 'hcl-test run FILE.zip' runs it.

` + targets.Help + `

Exit status: 0 the bundle is written, whether or not checks fail; 2 a bad file
or bad usage; 3 a target is unavailable or lacks something.`,
		Example: "  hcl-test bundle -o YARN-6378.zip --on hadoop:2.7.2 --on hadoop:3.4.2 my-bug.hcl",
		Args:    needsOneFile,
		RunE:    b.run,
	}
	b.targets.AddTo(command, "run on this `TARGET` (repeatable; default: model)")
	input.AddFlags(command, &b.load)
	flags := command.Flags()
	flags.StringVarP(&b.output, "output", "o", "", "write the bundle to `FILE.zip`")
	flags.Var(&b.markup, "markup", "the language of the comment")
	flags.BoolVar(&b.anonymize, "anonymize", false, "rename hosts, users, groups, queues and apps, for a public report")
	flags.BoolVar(&b.expectFixed, "expect-fixed", false, "ignore known_bug blocks, to show that a patch works")
	return command
}

func (b *bundleCommand) run(command *cobra.Command, paths []string) error {
	if !files.IsBundle(b.output) {
		return errors.New("name the bundle with -o FILE.zip")
	}
	if err := files.CheckOutput(b.output); err != nil {
		return err
	}
	ctx, stderr := command.Context(), command.ErrOrStderr()
	opened, err := b.targets.Open(stderr)
	if err != nil {
		return err
	}
	defer opened.Close()

	original := input.LoadAny(files.Found{Path: paths[0]}, b.load)
	before, err := b.runOriginal(ctx, &original, opened, stderr)
	if err != nil {
		return err
	}
	tree := scenario.Unwrap(original.Scenario)
	local := bundle.PathsOf(tree, append(opened.OwnBuilds(), b.load.AllowDirs...)...)
	packed, err := b.pack(tree, before, local)
	if err != nil {
		return err
	}
	evidence, err := b.gather(ctx, packed, opened, local)
	if err != nil {
		return err
	}
	for i, entry := range evidence.entries {
		b.warnOfChanges(stderr, bundle.InPlayingOrder(before[i], original.Scenario), bundle.InPlayingOrder(entry.Result, packed.Scenario))
	}

	content, err := bundle.Write(evidence.manifest, append(packed.Files, evidence.files...))
	if err == nil {
		err = files.Write(b.output, content, nil)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(stderr, "Wrote %s. Attach it, with this comment:\n\n", report.Line(b.output))
	comment := bundle.Comment{Manifest: &evidence.manifest, Entries: evidence.entries, Tree: scenario.Unwrap(packed.Scenario), ZipName: filepath.Base(b.output)}
	if !b.anonymize {
		comment.Choices = tree.Origin.Choices
		local.HideIn(&comment.Choices)
	}
	comment.OnModel = evidence.manifest.RunsOnModel(ctx, packed.Scenario)
	_, err = io.WriteString(command.OutOrStdout(), comment.In(b.markup))
	return err
}

// runOriginal returns the results that packing must not change. A run that has
// no verdict on the checks is shown, and ends the command.
func (b *bundleCommand) runOriginal(ctx context.Context, file *input.File, opened *targets.Opened, stderr io.Writer) ([]runtime.Result, error) {
	results, terminal := make([]runtime.Result, len(opened.List)), report.NewTerminal(stderr, false)
	for i := range results {
		results[i] = file.Run(ctx, opened, i, runtime.Options{ExpectFixed: b.expectFixed, Explain: runtime.ExplainNothing})
		if status := exit.OfResult(&results[i]); status == exit.BadInput || results[i].TargetError != nil {
			terminal.Result(&results[i], file.Sources())
			fmt.Fprintln(stderr, "No bundle was written.")
			return nil, status
		}
		terminal.Warnings(file.Path, results[i].Diagnostics, file.Sources())
	}
	return results, nil
}

func (b *bundleCommand) pack(tree *scenario.Scenario, results []runtime.Result, local bundle.LocalPaths) (*bundle.Packed, error) {
	if b.anonymize {
		renamed, result, err := dsl.Anonymize(tree)
		if err != nil {
			return nil, err
		}
		tree, b.load.AllowKeys = scenario.Unwrap(renamed), result.UnknownKeys
	}
	releases := make([]string, len(results))
	for i, result := range results {
		releases[i] = result.Release
	}
	return bundle.Pack(tree, releases, local, b.load.AllowKeys)
}

// evidence is what the packed scenario did on each target.
type evidence struct {
	manifest bundle.Manifest
	entries  []*report.Entry
	files    []bundle.File
}

// gather runs what goes into the zip, so that nothing else can show in a report.
func (b *bundleCommand) gather(ctx context.Context, packed *bundle.Packed, opened *targets.Opened, local bundle.LocalPaths) (*evidence, error) {
	gathered := &evidence{manifest: bundle.Manifest{Build: build.Current(), Anonymized: b.anonymize, ExpectFixed: b.expectFixed, AllowKeys: b.load.AllowKeys}}
	reports := batch.Outputs{{Format: &report.JSON{}, Path: bundle.ResultsName}, {Format: &page.Page{Scrub: local.Hide}, Path: bundle.PageName}}
	file := input.File{Path: bundle.ScenarioName, Source: packed.Source, Scenario: packed.Scenario}
	runner := batch.Runner{Targets: opened, Outputs: reports, Options: runtime.Options{ExpectFixed: b.expectFixed, Model: model.New}}
	for i, target := range opened.List {
		entry := runner.Run(ctx, &file, i)
		result := &entry.Result
		if result.TargetError != nil {
			return nil, targets.Unavailable(fmt.Errorf("the packed scenario does not run on %s: %w", result.Target, result.TargetError))
		} else if result.Diagnostics.HasErrors() {
			return nil, fmt.Errorf("the packed scenario does not run on %s: %w", result.Target, result.Diagnostics)
		}
		if spec, _ := targets.Parse(opened.Specs[i]); spec.Dir != "" {
			result.Target = bundle.OwnBuild
		}
		local.HideIn(result)

		java := ""
		if jvm, ok := target.(interface{ JavaVersion(context.Context) string }); ok {
			java = jvm.JavaVersion(ctx)
		}
		gathered.manifest.Add(result, java)
		gathered.entries = append(gathered.entries, entry)
		reports.Add(entry)
	}
	for _, output := range reports {
		content, err := output.Finish(report.End{})
		if err != nil {
			return nil, err
		}
		gathered.files = append(gathered.files, bundle.File{Name: output.Path, Content: content})
	}
	return gathered, nil
}

func (b *bundleCommand) warnOfChanges(stderr io.Writer, before, after *runtime.Result) {
	changes, cause := bundle.ChangedOutcomes(before, after), "with the configuration written afresh"
	if b.anonymize {
		cause = "with the new names"
	} else if len(changes) == 0 && before.TraceHash != after.TraceHash {
		changes = []string{"the checks come out the same, but the run goes through other states"}
	}
	for _, change := range changes {
		fmt.Fprintln(stderr, report.Line(fmt.Sprintf("warning: on %s, %s, %s", before.Target, cause, change)))
	}
}
