package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

type explainCommand struct {
	inspection
	named map[string]bool // empty for all apps

	waiting     map[*state.App]bool // of those asked about
	lastWaiting *assertions.Step
}

func newExplainCommand() *cobra.Command {
	var explain explainCommand
	command := &cobra.Command{
		Use:   "explain FILE [APP...]",
		Short: "Say why an app's asks were not scheduled",
		Long: `For each app with an unmet ask, name the rule that holds it back, with its
numbers. It looks at the end of the run, unless --step or --at says otherwise.

` + targets.Help,
		Example: "  hcl-test explain stuck.hcl\n  hcl-test explain stuck.hcl etl --on hadoop --at 10s",
		Args:    needsFileFirst,
		RunE:    explain.run,
	}
	explain.addTo(command, "look at")
	return command
}

func (e *explainCommand) run(command *cobra.Command, arguments []string) error {
	s, err := e.open(command, arguments[0])
	if err != nil {
		return err
	}
	if e.named, err = appsNamed(s, arguments[1:]); err != nil {
		return err
	}
	e.waiting = map[*state.App]bool{}
	var found *report.Explanation
	begin := func(target string) follow.Visitor {
		atEnd := func(frame *follow.Frame) {
			if e.reached(frame) {
				found = e.explain(frame, target)
			}
		}
		return func(frame *follow.Frame) {
			e.noteWaiting(frame)
			frame.Recall = atEnd
		}
	}
	return e.play(command, runtime.Options{Model: model.New}, follow.Query{}, viewer{begin, func() {
		if found != nil {
			report.NewTerminal(command.OutOrStdout(), false).Explanation(found)
		}
	}})
}

// appsNamed takes the name of a block with a count for all its apps.
func appsNamed(s *scenario.Scenario, names []string) (map[string]bool, error) {
	named := map[string]bool{}
	for _, name := range names {
		var declared []string
		found := false
		for i := range s.Apps {
			app := s.Apps[i].Name
			index, counted := strings.CutPrefix(app, name+"-")
			if app == name || counted && index != "" && strings.Trim(index, "0123456789") == "" {
				named[app], found = true, true
			}
			declared = append(declared, app)
		}
		if !found {
			return nil, fmt.Errorf("%s declares no app %q%s", s.File, name, suggestion(expr.Suggest(name, declared)))
		}
	}
	return named, nil
}

func suggestion(name string) string {
	if name == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", name)
}

func (e *explainCommand) asksAbout(app *state.App) bool {
	return len(e.named) == 0 || e.named[app.Name]
}

func (e *explainCommand) noteWaiting(frame *follow.Frame) {
	for _, app := range frame.World.Changed.Apps {
		if delete(e.waiting, app); app.PendingContainers > 0 && e.asksAbout(app) {
			e.waiting[app] = true
		}
	}
	if step := frame.Step; len(e.waiting) > 0 {
		e.lastWaiting = &step
	}
}

func (e *explainCommand) explain(frame *follow.Frame, target string) *report.Explanation {
	explanation := &report.Explanation{File: e.file.Path, Target: target, Step: frame.Step, LastWaiting: e.lastWaiting}
	for _, app := range frame.World.Apps {
		switch {
		case !e.asksAbout(app):
		case e.waiting[app]:
			explanation.Reasons = append(explanation.Reasons, frame.Reasons(app)...)
		case app.State == "FAILED": // as one is that the scheduler rejects
			explanation.Others = append(explanation.Others, report.AppNote{Name: app.Name, State: app.State, Diagnostics: app.Diagnostics})
		case e.named[app.Name]:
			explanation.Others = append(explanation.Others, report.AppNote{Name: app.Name, State: app.State})
		}
	}
	return explanation
}
