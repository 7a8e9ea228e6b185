package bundle

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
)

// InPlayingOrder lists a result's checks as the scenario has them, by time and
// then the windows. Their order in a file changes when it is written afresh.
func InPlayingOrder(result runtime.Result, played *dsl.Scenario) *runtime.Result {
	tree, rank := scenario.Unwrap(played), map[string]int{}
	for _, moment := range tree.Moments {
		for _, item := range moment.Items {
			if check, is := item.(*scenario.Check); is {
				rank[check.Name] = len(rank)
			}
		}
	}
	for _, window := range tree.Windows {
		rank[window.Name] = len(rank)
	}
	result.Checks = slices.Clone(result.Checks)
	own := result.Checks[:min(len(rank), len(result.Checks))]
	slices.SortFunc(own, func(a, b assertions.Check) int { return rank[a.Name] - rank[b.Name] })
	return &result
}

// ChangedOutcomes lists how the run of a renamed scenario differs from that of
// the original, by the new names of the checks.
func ChangedOutcomes(before, after *runtime.Result) (changes []string) {
	if before.Verdict != after.Verdict {
		changes = append(changes, fmt.Sprintf("the result is %s, and was %s", after.Verdict, before.Verdict))
	}
	for i := range min(len(before.Checks), len(after.Checks)) {
		if was, is := before.Checks[i].Status, after.Checks[i].Status; was != is {
			changes = append(changes, fmt.Sprintf("the check %s is %s, and was %s", after.Checks[i].Name, is, was))
		}
	}
	return changes
}
