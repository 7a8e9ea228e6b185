package bundle

import (
	"context"
	"slices"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// ModelledReleases lists those of the reporter's releases that the model has.
func (m *Manifest) ModelledReleases() (releases []string) {
	for _, run := range m.Runs {
		if slices.Contains(model.Releases(), run.Release) && !slices.Contains(releases, run.Release) {
			releases = append(releases, run.Release)
		}
	}
	return releases
}

// RunsOnModel reports whether a bundle gets a verdict on its default targets.
func (m *Manifest) RunsOnModel(ctx context.Context, packed *dsl.Scenario) bool {
	releases := m.ModelledReleases()
	if releases == nil {
		releases = []string{""} // the scenario's own
	}
	return !slices.ContainsFunc(releases, func(release string) bool {
		result := runtime.Run(ctx, packed, model.New(release), runtime.Options{Explain: runtime.ExplainNothing})
		return result.TargetError != nil || result.Diagnostics.HasErrors()
	})
}
