package main

import (
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

const evalFlag = "--eval"

type traceCommand struct {
	inspection
	eval    []string
	verbose bool

	expressions []*expr.Expr
	values      []string // as last shown
	failures    int      // that were shown
	unevaluated bool     // an expression had no value at the step that was asked for
}

func newTraceCommand() *cobra.Command {
	var trace traceCommand
	command := &cobra.Command{
		Use:   "trace FILE",
		Short: "Print each step and what it changed",
		Long: `Print each step of a scenario and what it changed. With --eval, print the value
of an expression instead, wherever it changes. --step or --at picks one step.

` + targets.Help,
		Example: "  hcl-test trace bug.hcl\n  hcl-test trace bug.hcl --eval queue.a.used --step 7",
		Args:    needsOneFile,
		RunE:    trace.run,
	}
	trace.addTo(command, "show only")
	command.Flags().StringArrayVarP(&trace.eval, "eval", "e", nil, "evaluate this `EXPRESSION`, which may read all that a check can (repeatable)")
	command.Flags().BoolVarP(&trace.verbose, "verbose", "v", false, "show every change: metrics, limits, partitions and diagnostics too")
	return command
}

func (t *traceCommand) run(command *cobra.Command, paths []string) error {
	s, err := t.open(command, paths[0])
	if err != nil {
		return err
	}
	mistakes := report.NewTerminal(command.ErrOrStderr(), false)
	if !t.compile(s, mistakes) {
		return exit.BadInput
	}
	printer := report.NewTrace(command.OutOrStdout(), t.verbose)
	err = t.play(command, runtime.Options{}, follow.Query{Changes: len(t.eval) == 0 || t.verbose}, viewer{end: printer.End, begin: func(target string) follow.Visitor {
		printer.Begin(s.File, target)
		if t.until == (follow.Point{}) {
			return t.everyStep(printer)
		}
		return t.oneStep(printer, mistakes)
	}})
	if err == nil && t.unevaluated {
		return exit.BadInput
	}
	return err
}

func (t *traceCommand) compile(s *scenario.Scenario, mistakes *report.Terminal) (valid bool) {
	for _, source := range t.eval {
		compiled, diagnostics := s.Vocabulary.Parse([]byte(source), evalFlag)
		if mistakes.Mistakes(evalFlag, diagnostics, report.Sources{Main: []byte(source)}); diagnostics.HasErrors() {
			return false
		}
		t.expressions = append(t.expressions, compiled)
	}
	t.values = make([]string, len(t.eval))
	return true
}

func (t *traceCommand) everyStep(printer *report.Trace) follow.Visitor {
	showFailures := func(frame *follow.Frame) {
		printer.Failed(frame.Failed[t.failures:])
		t.failures = len(frame.Failed)
	}
	return func(frame *follow.Frame) {
		entry := report.TraceStep{Step: frame.Step, Changes: frame.Changes, Refusal: frame.Refusal}
		for i, e := range t.expressions {
			value, mistake := frame.Show(e, frame.Step.Time)
			if mistake != nil { // a queue or an element may yet come
				value = "(no value: " + mistake.Summary + ")"
			}
			if value != t.values[i] {
				t.values[i], entry.Values = value, append(entry.Values, report.TraceValue{Expression: t.eval[i], Value: value})
			}
		}
		printer.Step(&entry)
		frame.Recall = showFailures
	}
}

func (t *traceCommand) oneStep(printer *report.Trace, mistakes *report.Terminal) follow.Visitor {
	atEnd := func(frame *follow.Frame) {
		if !t.reached(frame) {
			return
		}
		entry := report.TraceStep{Step: frame.Step, Changes: frame.Changes, Refusal: frame.Refusal}
		for i, e := range t.expressions {
			if value, mistake := frame.Show(e, t.now(frame)); mistake == nil {
				entry.Values = append(entry.Values, report.TraceValue{Expression: t.eval[i], Value: value})
			} else {
				t.complain(mistakes, mistake, t.eval[i])
			}
		}
		if !t.unevaluated || entry.Values != nil || t.verbose { // or it would say that nothing changed
			printer.Step(&entry)
		}
	}
	return func(frame *follow.Frame) { frame.Recall = atEnd }
}

func (t *traceCommand) now(frame *follow.Frame) time.Duration {
	if t.until.Time != nil && frame.Refusal == nil {
		return *t.until.Time
	}
	return frame.Step.Time
}

func (t *traceCommand) complain(mistakes *report.Terminal, mistake *hcl.Diagnostic, expression string) {
	t.unevaluated = true
	if mistake.Subject.Filename == evalFlag {
		mistakes.Mistakes(evalFlag, hcl.Diagnostics{mistake}, report.Sources{Main: []byte(expression)})
	} else { // in a local
		mistakes.Mistakes(t.file.Path, hcl.Diagnostics{mistake}, t.file.Sources())
	}
}
