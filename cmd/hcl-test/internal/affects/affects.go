// Package affects works out, from the runs of one scenario on several releases,
// which of them have its bug.
package affects

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// Outcome is what a run says about the bug.
type Outcome string

// The outcomes. Only the first three say whether a release has the bug.
const (
	Affected          Outcome = "affected"
	Fixed             Outcome = "fixed"        // all passes, and an older release is affected
	NotAffected       Outcome = "not affected" // all passes, and none is
	PreconditionFails Outcome = "precondition fails"
	OtherFault        Outcome = "other fault"
	CannotRun         Outcome = "cannot run"
)

// Row is the outcome on one release.
type Row struct {
	*runtime.Result
	Outcome Outcome
	Causes  []assertions.Check // the failed checks that decided it
}

// Survey is the answer for one scenario.
type Survey struct {
	// Symptoms names the checks that stand for the bug. The others are preconditions.
	Symptoms []string
	// SeenOn is the target on which they failed, or "" if the file names them.
	SeenOn string

	Rows []Row
	Bugs []scenario.KnownBug // under which each affected release is reproduced
}

// Of surveys the results of a scenario.
func Of(s *scenario.Scenario, results []runtime.Result) Survey {
	var survey Survey
	for _, bug := range s.KnownBugs {
		survey.Symptoms = union(survey.Symptoms, bug.Fails...)
	}
	if len(s.KnownBugs) == 0 {
		if witness := findWitness(s, results); witness != nil {
			survey.Symptoms, survey.SeenOn = Names(symptomsIn(witness)), witness.Target
		}
	}
	for i := range results {
		row := Row{Result: &results[i]}
		row.Outcome, row.Causes = classify(s, row.Result, survey.Symptoms)
		survey.Rows = append(survey.Rows, row)
	}
	affected := slices.DeleteFunc(slices.Clone(survey.Rows), func(row Row) bool { return row.Outcome != Affected || row.overruled(survey.Rows) })
	for i, row := range survey.Rows {
		if row.Outcome == NotAffected && slices.ContainsFunc(affected, row.comesAfter) {
			survey.Rows[i].Outcome = Fixed
		}
	}
	survey.Bugs = knownBugs(s, affected)
	return survey
}

func (r Row) comesAfter(other Row) bool {
	mine, theirs := releases.Parse(r.Release), releases.Parse(other.Release)
	return mine != nil && theirs != nil && mine.GreaterThanOrEqual(theirs)
}

// findWitness returns the run that shows the bug: that on the scenario's own
// release, or else the one whose own checks held longest, since preconditions come
// first. Real Hadoop goes before the model.
func findWitness(s *scenario.Scenario, results []runtime.Result) *runtime.Result {
	var candidates, onOwnRelease []*runtime.Result
	for i := range results {
		result := &results[i]
		if outcome, _ := classify(s, result, Names(symptomsIn(result))); outcome != Affected {
			continue
		}
		if candidates = append(candidates, result); result.Release == s.Release {
			onOwnRelease = append(onOwnRelease, result)
		}
	}
	switch {
	case len(onOwnRelease) > 0:
		return slices.MaxFunc(onOwnRelease, byAuthority)
	case len(candidates) == 0:
		return nil
	}
	return slices.MaxFunc(candidates, func(x, y *runtime.Result) int {
		return cmp.Or(cmp.Compare(heldUntil(x), heldUntil(y)), byAuthority(x, y), cmp.Compare(len(symptomsIn(y)), len(symptomsIn(x))))
	})
}

// byAuthority orders runs by how well they speak for their release: the model
// least, then an own build, which may be patched, and then the release itself.
func byAuthority(x, y *runtime.Result) int {
	authority := func(result *runtime.Result) int {
		switch {
		case result.Target == "hadoop:"+result.Release:
			return 2
		case strings.HasPrefix(result.Target, "hadoop:"):
			return 1
		}
		return 0
	}
	return authority(x) - authority(y)
}

// overruled reports whether the release itself has answered in place of the row.
func (r Row) overruled(rows []Row) bool {
	return slices.ContainsFunc(rows, func(other Row) bool {
		return other.Outcome != CannotRun && other.Target == "hadoop:"+r.Release && other.Target != r.Target
	})
}

// heldUntil is the first step at which one of the file's own checks failed, or -1.
func heldUntil(result *runtime.Result) int {
	own := failed(result, isOwn)
	if len(own) == 0 {
		return -1
	}
	first := math.MaxInt
	for _, check := range own {
		first = min(first, check.Failure.Step.Number)
	}
	return first
}

// symptomsIn returns what a known_bug must name for a run to be reproduced.
func symptomsIn(result *runtime.Result) []assertions.Check {
	if named := failed(result, mustBeNamed); len(named) > 0 {
		return named
	}
	return failed(result, func(string) bool { return true })
}

func classify(s *scenario.Scenario, result *runtime.Result, symptoms []string) (Outcome, []assertions.Check) {
	if result.TargetError != nil || result.Diagnostics.HasErrors() {
		return CannotRun, nil
	}
	failures := failed(result, func(string) bool { return true })
	if i := slices.IndexFunc(failures, func(check assertions.Check) bool { return check.Required }); i >= 0 {
		return PreconditionFails, failures[i : i+1]
	}
	unlike := slices.DeleteFunc(failures, func(check assertions.Check) bool { return check.Failure.Unlike == "" })
	isSymptom := func(name string) bool { return slices.Contains(symptoms, name) }
	shown := failed(result, isSymptom)
	unmet := failed(result, func(name string) bool {
		return !isSymptom(name) && (isOwn(name) || name == scenario.RefusalCheck)
	})
	crash := failed(result, func(name string) bool { return name == scenario.CrashCheck })
	endedEarly := slices.ContainsFunc(result.Checks, func(check assertions.Check) bool {
		return check.Status == assertions.NotRun && isOwn(check.Name)
	})
	refusedAsKnown := slices.Contains(Names(shown), scenario.RefusalCheck) &&
		slices.ContainsFunc(s.KnownBugs, func(bug scenario.KnownBug) bool { return len(bug.Refuses) > 0 })
	switch broken := symptomsIn(result); {
	case len(unmet) > 0:
		return PreconditionFails, unmet
	case len(unlike) > 0:
		return OtherFault, unlike
	case len(crash) > 0 && !isSymptom(scenario.CrashCheck):
		return OtherFault, crash
	case endedEarly && len(crash) == 0 && !refusedAsKnown:
		return PreconditionFails, broken
	case len(shown) > 0:
		return Affected, shown
	case len(broken) > 0:
		return OtherFault, broken
	}
	return NotAffected, nil
}

func isOwn(name string) bool { return !scenario.IsInvariant(name) }

// mustBeNamed is false for the invariants that count as a part of any known bug.
func mustBeNamed(name string) bool {
	return isOwn(name) || scenario.EndsRun(name)
}

func failed(result *runtime.Result, keep func(name string) bool) (checks []assertions.Check) {
	for _, check := range result.Checks {
		if check.Status == assertions.Failed && keep(check.Name) {
			checks = append(checks, check)
		}
	}
	return checks
}

// Names lists the names of checks.
func Names(checks []assertions.Check) (names []string) {
	for _, check := range checks {
		names = append(names, check.Name)
	}
	return names
}

func union(names []string, more ...string) []string {
	for _, name := range more {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
