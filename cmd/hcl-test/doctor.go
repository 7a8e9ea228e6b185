package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/schedulers/hadoop"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

func newDoctorCommand() *cobra.Command {
	var on string
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Show what this machine has for running real Hadoop",
		Long: `Show the JDK, Maven and the cached Hadoop releases, and what to install.
The exit status is 3 if something is missing. The model needs none of it.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			spec, err := targets.Parse(on)
			if err != nil {
				return err
			}
			findings := []hadoop.Finding{{Subject: "model", Detail: strings.Join(model.Releases(), ", "), OK: true}}
			if spec.Hadoop {
				findings = append(findings, hadoop.Doctor(command.Context(), hadoop.Options{Release: spec.Release, Dir: spec.Dir})...)
			}
			status := exit.OK
			for _, finding := range findings {
				mark := "ok"
				if !finding.OK {
					mark, status = "MISSING", exit.Unavailable
				}
				fmt.Fprintf(command.OutOrStdout(), "%-8s %-10s %s\n", mark, report.Line(finding.Subject), report.Line(finding.Detail))
			}
			return status
		},
	}
	command.Flags().StringVar(&on, "on", "hadoop", "look at this `TARGET`, such as hadoop:/some/dir")
	return command
}
