package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/dsl"
)

// verbFlags limit the actions of a search.
type verbFlags struct{ only, without []string }

// faults are the actions that stand for a failure or a race, or that shrink a node under its containers.
var faults = []string{"complete_twice", "decommission", "lose", "reconnect", "resize", "restart", "silence", "unhealthy", "vanish"}

func (f *verbFlags) addTo(command *cobra.Command) {
	command.Flags().StringSliceVar(&f.only, "only", nil, "add only these `ACTIONS`, such as launch,ask,heartbeat,move,kill")
	command.Flags().StringSliceVar(&f.without, "without", nil, "add none of these `ACTIONS`; faults stands for "+strings.Join(faults, ", "))
}

func (f *verbFlags) ruledOut() ([]string, error) {
	only, onlyErr := spelledOut("--only", f.only)
	without, withoutErr := spelledOut("--without", f.without)
	for _, verb := range dsl.Verbs() {
		if only != nil && !slices.Contains(only, verb) {
			without = append(without, verb)
		}
	}
	return without, errors.Join(onlyErr, withoutErr)
}

func spelledOut(flag string, names []string) (verbs []string, _ error) {
	for _, name := range names {
		switch name = strings.ToLower(strings.TrimSpace(name)); {
		case name == "faults":
			verbs = append(verbs, faults...)
		case slices.Contains(dsl.Verbs(), name):
			verbs = append(verbs, name)
		default:
			return nil, fmt.Errorf("%s: there is no action %q; choose among faults, %s", flag, name, strings.Join(dsl.Verbs(), ", "))
		}
	}
	return verbs, nil
}
