package bundle

import (
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/runtime"
)

func TestChangedOutcomes(t *testing.T) {
	before := runtime.Result{Verdict: assertions.VerdictPassed, Checks: []assertions.Check{{Name: "etl_runs", Status: assertions.Passed}, {Name: "same", Status: assertions.Passed}}}
	after := runtime.Result{Verdict: assertions.VerdictFailed, Checks: []assertions.Check{{Name: "app1_runs", Status: assertions.Failed}, before.Checks[1]}}
	want := []string{"the result is failed, and was passed", "the check app1_runs is failed, and was passed"}
	if got := ChangedOutcomes(&before, &after); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
