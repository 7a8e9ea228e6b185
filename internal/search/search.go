// Package search is what the commands explore and shrink and package runtime say to each other.
package search

import (
	"time"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Plan says what to search for, and for how long.
type Plan struct {
	Release string // of the target

	// Opening is the user's scenario, which must name no other file. Without
	// one, clusters are made up, for Scheduler if that is set.
	Opening   *scenario.Scenario
	AllowKeys []string // as in dsl.Options
	Scheduler schedulers.Kind

	Features []string // as in runtime.Recipe
	Without  []string // verbs
	Blind    bool     // every run is fresh, whatever the others reached

	Seed          uint64
	Time          time.Duration // if 0, Runs counts
	Runs          int           // of all shards together
	Shard, Shards int           // from 0, and at least 1
	MostFindings  int           // 0 for any number
	Jobs          int

	// Both are called on the caller's goroutine. An error ends the search.
	Found    func(*Finding) error
	Progress func(Tally)
}

// Tally is how far a search has come.
type Tally struct {
	Runs       int
	Steps      int      // of all runs, with those that a run replays to reach its starting point
	Failing    int      // runs that showed a finding, known or new
	Unplayable int      // runs that the target refused to start or could not finish
	Obstacle   error    // that of the last such run
	Lacking    []string // verbs that the target turned out to lack
	Foregone   []string // symptoms that show before any action is added
	States     int      // kinds of state that were reached
	Elapsed    time.Duration
	Findings   []*Finding
}

// Finding is the smallest scenario that was found for one cause.
type Finding struct {
	Name    string // for a file; it holds no text of the user's
	Title   string
	Check   string // that fails
	Account string // one line on how
	Source  []byte
	Actions int

	Run   int
	After time.Duration // when the cause was first found

	// Replaces lists earlier findings of the same cause.
	Replaces []*Finding
}

// BadOpening says why a search cannot go on from the user's scenario.
type BadOpening struct{ Reason string }

func (b BadOpening) Error() string { return b.Reason }

// Reduction says what to shrink.
type Reduction struct {
	Scenario  *scenario.Scenario // which must name no other file
	AllowKeys []string           // as in dsl.Options
	Release   string             // of the target
	Check     string             // that fails

	// Contrast, if set, is a target on which the check passes, and must go on passing.
	Contrast        schedulers.Target
	ContrastRelease string

	// Progress hears the size of each smaller scenario.
	Progress func(nodes, apps, actions int)
}
