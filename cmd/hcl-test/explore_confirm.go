package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/findings"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/targets"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/search"
	"github.com/hcl-test/hcl-test/runtime"
)

// openEvidence opens real Hadoop, and finds out before the search whether it runs.
func openEvidence(command *cobra.Command, release string) (*targets.Opened, error) {
	opened, err := (&targets.Flags{On: []string{"hadoop:" + release}}).Open(command.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	probe := input.Parse("probe.hcl", []byte(`scenario { heartbeats = "manual" }`), dsl.Options{})
	if result := probe.Run(command.Context(), opened, 0, runtime.Options{}); result.TargetError != nil {
		return nil, errors.Join(targets.Unavailable(fmt.Errorf("--confirm: %w", result.TargetError)), opened.Close())
	}
	return opened, nil
}

// replay confirms a finding, if there is a target for that.
func (e *exploreCommand) replay(ctx context.Context, evidence *targets.Opened, found *search.Finding, folder *findings.Folder) (report.Confirmation, error) {
	if evidence == nil || ctx.Err() != nil {
		return report.Confirmation{}, nil //nolint:nilerr // an interrupted search lists its findings unconfirmed
	}
	file := input.Parse(folder.Path(found), found.Source, dsl.Options{AllowKeys: e.plan.AllowKeys})
	result := file.Run(ctx, evidence, 0, runtime.Options{Explain: runtime.ExplainNothing})
	if result.TargetError != nil {
		return report.Confirmation{}, fmt.Errorf("%s was not replayed: %w", file.Path, result.TargetError)
	}
	shows := slices.ContainsFunc(result.Checks, func(check assertions.Check) bool {
		return check.Name == found.Check && check.Status == assertions.Failed
	})
	if shows {
		return report.Confirmation{Target: result.Target, Shows: true}, nil
	}
	return report.Confirmation{Target: result.Target}, folder.BlameModel(found)
}
