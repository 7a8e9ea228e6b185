package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// inspection is what the commands share that look into one run of one file.
type inspection struct {
	targets targets.Flags
	load    dsl.Options
	step    int
	at      string

	file  input.File
	until follow.Point
}

// A viewer prints what a command sees of a run.
type viewer struct {
	begin func(target string) follow.Visitor
	end   func()
}

func (i *inspection) addTo(command *cobra.Command, verb string) {
	i.targets.AddTo(command, "play it on this `TARGET` (default: model)")
	input.AddFlags(command, &i.load)
	command.Flags().IntVar(&i.step, "step", 0, verb+" the end of step `N`; 0 is the start")
	command.Flags().StringVar(&i.at, "at", "", verb+" this virtual `TIME`, such as 90s, after all its steps")
}

// open reads the flags and the file.
func (i *inspection) open(command *cobra.Command, path string) (*scenario.Scenario, error) {
	if err := i.readPoint(command); err != nil {
		return nil, err
	}
	var err error
	if i.file, err = loadAndTell(command, path, i.load); err != nil {
		return nil, err
	}
	s := scenario.Unwrap(i.file.Scenario)
	if until := i.until.Time; until != nil && *until > s.Duration {
		return nil, fmt.Errorf("--at %s: the run ends at %s", *until, s.Duration)
	}
	return s, nil
}

func (i *inspection) readPoint(command *cobra.Command) error {
	switch step, at := command.Flags().Changed("step"), command.Flags().Changed("at"); {
	case step && at:
		return errors.New("give --step or --at, not both")
	case step && i.step < 0:
		return errors.New("--step cannot be negative")
	case step:
		i.until.Step = &i.step
	case at:
		text := strings.TrimSpace(i.at)
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s" // as now is in a check
		}
		until, err := time.ParseDuration(text)
		if err != nil || until < 0 {
			return fmt.Errorf("--at %q is not a time such as 90s or 1m30s", i.at)
		}
		i.until.Time = &until
	}
	return nil
}

// reached reports whether a recalled frame is the one that was asked for, or
// the one at which a refusal ends the run first.
func (i *inspection) reached(frame *follow.Frame) bool {
	return frame.Last && (i.until.Step == nil || frame.Step.Number == i.step || frame.Refusal != nil)
}

// play follows the run up to the point, and says what ended it if that came first.
func (i *inspection) play(command *cobra.Command, options runtime.Options, query follow.Query, viewer viewer) error {
	ctx := command.Context()
	opened, err := i.targets.OpenOne(command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer opened.Close()

	identity, err := opened.List[0].Identify(ctx, scenario.Unwrap(i.file.Scenario).Release)
	if err != nil {
		return targets.Unavailable(err)
	}
	options.ExpectFixed, options.Explain = true, runtime.ExplainNothing
	query.Until, query.Visit = i.until, viewer.begin(identity.Name)
	result := runtime.Follow(ctx, i.file.Scenario, opened.List[0], options, query)
	viewer.end()
	endedEarly := report.NewTerminal(command.ErrOrStderr(), false).Ending(&result, i.file.Sources())
	switch {
	case result.Diagnostics.HasErrors() || result.TargetError != nil || result.Verdict == assertions.VerdictNotApplicable:
		return exit.OfResult(&result)
	case endedEarly:
		return exit.Diverged
	case i.until.Step != nil && result.Steps < i.step:
		return fmt.Errorf("--step %d: the run ends with step %d", i.step, result.Steps)
	}
	return nil
}
