package sim

import (
	"context"
	"errors"
	"strings"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// asRunOn returns the scenario with the release that the target runs, which is
// the one that reads its XML files. The error may be that release's refusal.
func asRunOn(ctx context.Context, s *scenario.Scenario, target schedulers.Target) (*scenario.Scenario, error) {
	if len(s.Configs()) == 0 {
		return s, nil
	}
	identity, err := target.Identify(ctx, s.Release)
	if err != nil {
		return nil, err
	}
	running := *s
	running.Release = identity.Release
	return &running, rejection(s.Cluster.Config, running.Release)
}

// rejection is the refusal of a release that does not load the files, or nil.
func rejection(files *scenario.Config, release string) error {
	var lines []string
	for _, problem := range files.As(release).Problems {
		if problem.Severity != hadoopconf.Warning {
			lines = append(lines, problem.Error())
		}
	}
	if lines == nil {
		return nil
	}
	return &schedulers.Refusal{Message: strings.Join(lines, "\n")}
}

// place adds to a target's refusal the line of the files that it speaks of.
func (c *Cluster) place(err error, files *scenario.Config) error {
	refusal, ok := errors.AsType[*schedulers.Refusal](err)
	if !ok || files == nil {
		return err
	}
	placed := *refusal
	if place, found := files.As(c.scenario.Release).Blame(refusal.Error()); found {
		placed.Message += "\nSee " + place.String() + "."
	}
	return &placed
}
