package affects

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var (
	releaseNumbers = lazyregexp.New(`\d+(\.\d+){0,2}`)
	keyWords       = lazyregexp.New(`[A-Za-z0-9]+`)
)

// knownBugs makes a block for each key and set of failed checks. It lists only
// releases that ran: a range would be a guess, as 2.10 has fixes that 3.1 lacks.
func knownBugs(s *scenario.Scenario, affected []Row) (bugs []scenario.KnownBug) {
	for _, row := range affected {
		release := releaseNumbers.FindString(row.Release)
		if release == "" {
			continue
		}
		var keys []string
		fails := map[string][]string{}
		for _, check := range row.Causes {
			key := keyOf(s, check)
			keys, fails[key] = union(keys, key), append(fails[key], check.Name)
		}
		for _, key := range keys {
			at := slices.IndexFunc(bugs, func(bug scenario.KnownBug) bool { return bug.Key == key && slices.Equal(bug.Fails, fails[key]) })
			if at < 0 {
				at, bugs = len(bugs), append(bugs, scenario.KnownBug{Key: key, Fails: fails[key]})
			}
			bugs[at].Affects = union(bugs[at].Affects, release)
		}
	}
	for i := range bugs {
		keepPins(&bugs[i], s.KnownBugs)
	}
	return bugs
}

// keepPins copies what the file pins of a check. Where several bugs name it, a
// run does not tell whose pins held, so none is copied. Nor is the pin of an
// invariant that broke as a part of another bug, since that run never tested it.
func keepPins(bug *scenario.KnownBug, own []scenario.KnownBug) {
	for _, name := range bug.Fails {
		naming := slices.DeleteFunc(slices.Clone(own), func(other scenario.KnownBug) bool { return !slices.Contains(other.Fails, name) })
		if len(naming) == 1 && naming[0].Key == bug.Key {
			bug.Pins = append(bug.Pins, slices.DeleteFunc(slices.Clone(naming[0].Pins), func(pin scenario.Pin) bool { return pin.Check != name })...)
		}
		for _, other := range naming {
			if name == scenario.RefusalCheck { // any one of them is enough
				bug.Refuses = append(bug.Refuses, other.Refuses...)
			}
		}
	}
}

// keyOf keeps the label under which the file already expects a check to fail.
func keyOf(s *scenario.Scenario, check assertions.Check) string {
	for _, bug := range s.KnownBugs {
		if slices.Contains(bug.Fails, check.Name) {
			return cmp.Or(check.KnownBug, bug.Key)
		}
	}
	file := filepath.Base(s.File)
	return cmp.Or(slug(s.JIRA[strings.LastIndexByte(s.JIRA, '/')+1:]), slug(strings.TrimSuffix(file, filepath.Ext(file))), "bug")
}

func slug(text string) string {
	const longest = 60
	joined := strings.Join(keyWords.FindAllString(text, longest), "-")
	return joined[:min(len(joined), longest)]
}
