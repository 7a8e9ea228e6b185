package judge

import (
	"slices"
	"sync/atomic"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var releaseNumbers = lazyregexp.New(`(\d+(?:\.\d+){0,2})[^\s,]*`)

type parsedRelease struct {
	text    string
	numbers *version.Version
}

// lastRelease spares the many runs of one release from parsing it.
var lastRelease atomic.Pointer[parsedRelease]

// firstThreeNumbers takes 3.5.0-SNAPSHOT, or a vendor's 3.5.0.7.1, for 3.5.0. It
// returns nil for a release that has no number.
func firstThreeNumbers(release string) *version.Version {
	if last := lastRelease.Load(); last != nil && last.text == release {
		return last.numbers
	}
	parsed, _ := version.NewVersion(releaseNumbers.ReplaceAllString(release, "$1"))
	lastRelease.Store(&parsedRelease{release, parsed})
	return parsed
}

func bugsOf(s *scenario.Scenario, release string) []scenario.KnownBug {
	if len(s.KnownBugs) == 0 {
		return nil
	}
	running := firstThreeNumbers(release)
	matches := func(affects string) bool {
		constraint, err := version.NewConstraint(releaseNumbers.ReplaceAllString(affects, "$1"))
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
			if !named && (i < len(own) || check.Name == scenario.RefusalCheck || check.Name == scenario.CrashCheck) {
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
