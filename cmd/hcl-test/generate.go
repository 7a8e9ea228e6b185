package main

import (
	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
)

func newGenerateCommand() *cobra.Command {
	var on targets.Flags
	var seeds seedFlags
	command := &cobra.Command{
		Use:   "generate",
		Short: "Print the random scenario of a seed",
		Long: `Print the random scenario of a seed. The scenario is played on the target as it
is made up, so that each action suits the state that it meets.

` + targets.Help,
		Example: "  hcl-test generate --on model:3.4.2 --seed 7 --scheduler fair",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			opened, err := on.OpenOne(command.ErrOrStderr())
			if err != nil {
				return err
			}
			defer opened.Close()
			recipe, err := seeds.recipe(command.Context(), opened)
			if err != nil {
				return err
			}
			made, err := runtime.Generate(command.Context(), recipe, opened.List[0])
			if err != nil {
				return err
			}
			_, err = command.OutOrStdout().Write(dsl.Format(made))
			return err
		},
	}
	on.AddTo(command, "generate for this `TARGET` (default: model)")
	seeds.addTo(command, "the seed `N`")
	return command
}
