package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/importing"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
)

// anonymizeImport plays both scenarios. They have no checks, so the outcome is
// what becomes of each app.
func anonymizeImport(tree *scenario.Scenario, play importing.Player, stderr io.Writer) ([]byte, error) {
	renamed, result, err := dsl.Anonymize(tree)
	if err != nil {
		return nil, err
	}
	const mostListed = 200
	var key []string
	for _, renaming := range result.Key[:min(len(result.Key), mostListed)] {
		key = append(key, renaming.To+" is "+renaming.From)
	}
	if more := len(result.Key) - mostListed; more > 0 {
		key = append(key, fmt.Sprintf("and %d more, each kind numbered in the order of its names", more))
	}
	if key != nil {
		printNotes(stderr, "These notes have the true names, so keep them to yourself. In the scenario, "+strings.Join(key, ", ")+".")
	}

	before, err := play(tree)
	var after []state.App
	if err == nil {
		after, err = play(scenario.Unwrap(renamed))
	}
	if err != nil {
		fmt.Fprintln(stderr, "warning: whether the new names change an outcome is not known:", report.Line(err.Error()))
	} else if changes := changedApps(before, after, tree.Duration); changes != nil {
		fmt.Fprintln(stderr, "warning: some of Hadoop's ties follow names, and the new names change an outcome:", report.Line(strings.Join(changes, "; ")))
	}
	return result.Source, nil
}

// changedApps lists the first apps that fare otherwise, by their new names.
func changedApps(before, after []state.App, end time.Duration) (changes []string) {
	const most = 10
	outcome := func(app *state.App) string {
		if app.State == "FINISHED" {
			return fmt.Sprintf("FINISHED after %s", app.WaitTime(end)+app.RunTime(end))
		}
		return fmt.Sprintf("%s with %d MB", app.State, app.Used.Memory)
	}
	for i := range after {
		if was, is := outcome(&before[i]), outcome(&after[i]); was != is && len(changes) < most {
			changes = append(changes, fmt.Sprintf("%s is %s, and was %s", after[i].Name, is, was))
		}
	}
	return changes
}
