package judge

import (
	"slices"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/releases"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

func bugsOf(s *scenario.Scenario, release string) []scenario.KnownBug {
	if len(s.KnownBugs) == 0 {
		return nil
	}
	running := releases.Parse(release)
	matches := func(affects string) bool {
		constraint, err := version.NewConstraint(releases.Plain(affects))
		return err == nil && running != nil && constraint.Check(running)
	}
	return slices.DeleteFunc(slices.Clone(s.KnownBugs), func(bug scenario.KnownBug) bool {
		return !slices.ContainsFunc(bug.Affects, matches)
	})
}

func hasFailed(check assertions.Check) bool { return check.Status == assertions.Failed }

// decide gives the verdict, and marks the checks that belong to a known bug.
func decide(own, invariants []assertions.Check, bugs []scenario.KnownBug, refusedAsKnown bool) assertions.Verdict {
	if slices.ContainsFunc(own, func(check assertions.Check) bool { return check.Required && hasFailed(check) }) {
		markNamed(bugs, own, invariants)
		unmark(func(check assertions.Check) bool { return check.Status == assertions.Passed }, own, invariants)
		return assertions.VerdictNotApplicable
	}
	if len(bugs) == 0 {
		if slices.ContainsFunc(own, func(check assertions.Check) bool { return check.Status != assertions.Passed }) || slices.ContainsFunc(invariants, hasFailed) {
			return assertions.VerdictFailed
		}
		return assertions.VerdictPassed
	}
	markNamed(bugs, own, invariants)
	if unmark(func(check assertions.Check) bool { return hasFailed(check) && check.Failure.Unlike != "" }, own, invariants) {
		return assertions.VerdictFailed
	}
	verdict := weigh(own, invariants, refusedAsKnown)
	if verdict == assertions.VerdictReproduced {
		for i, check := range invariants {
			if hasFailed(check) && check.KnownBug == "" {
				invariants[i].KnownBug = bugs[0].Key
			}
		}
	}
	return verdict
}

func markNamed(bugs []scenario.KnownBug, groups ...[]assertions.Check) {
	bugOf := map[string]string{}
	for _, bug := range slices.Backward(bugs) {
		for _, name := range bug.Fails {
			bugOf[name] = bug.Key
		}
	}
	for _, checks := range groups {
		for i := range checks {
			checks[i].KnownBug = bugOf[checks[i].Name]
		}
	}
}

// unmark takes some checks from their known bugs, and reports whether there were any.
func unmark(some func(assertions.Check) bool, groups ...[]assertions.Check) (found bool) {
	for _, checks := range groups {
		for i := range checks {
			if some(checks[i]) {
				checks[i].KnownBug, found = "", true
			}
		}
	}
	return found
}

// weigh gives the verdict on a release that has a known bug.
func weigh(own, invariants []assertions.Check, refusedAsKnown bool) assertions.Verdict {
	endedAsKnown := refusedAsKnown || slices.ContainsFunc(invariants, func(check assertions.Check) bool {
		return check.Name == scenario.CrashCheck && hasFailed(check) && check.KnownBug != ""
	})
	showed, stayedAway := false, false
	for i, check := range slices.Concat(own, invariants) {
		named := check.KnownBug != ""
		switch check.Status {
		case assertions.NotRun:
			if (named || i < len(own)) && !endedAsKnown {
				return assertions.VerdictFailed
			}
		case assertions.Failed:
			if !named && (i < len(own) || scenario.EndsRun(check.Name)) {
				return assertions.VerdictFailed
			}
			showed = true
		case assertions.Passed:
			stayedAway = stayedAway || named
		}
	}
	if stayedAway || !showed {
		return assertions.VerdictNotReproduced
	}
	return assertions.VerdictReproduced
}
