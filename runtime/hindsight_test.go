package runtime_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// growing gives the app a container in each of steps 3 to 6, and leaves one unmet.
const growing = oneApp + `
locals { held = app.job.used.memory }
at "0s" {
  launch "job" { node = "n1" }
  ask "job" { count = 5 }
  heartbeat "n1" { times = 4 }
}
at "10s" {
  allocate "job" {}
}
`

func histories(failure *assertions.Failure) (told []string) {
	for _, history := range failure.Histories {
		text := fmt.Sprintf("%s since %d", history.Expression, history.Since.Number)
		for _, change := range history.Changes {
			text += fmt.Sprintf("; %d: %s to %s", change.Step.Number, change.From, change.To)
		}
		told = append(told, text)
	}
	return told
}

func TestHistoriesOfAFailure(t *testing.T) {
	const memory = " since 0; 6: 4096 to 5120; 5: 3072 to 4096; 4: 2048 to 3072"
	assert := func(condition string) string {
		return `at "20s" {` + "\n" + `assert "c" { condition = ` + condition + " }\n}"
	}
	expect := func(actual, want string) string {
		return fmt.Sprintf("at \"20s\" {\nexpect \"c\" {\nactual = %s\nwant = %s\n}\n}", actual, want)
	}
	for source, want := range map[string][]string{
		assert(`app.job.used.memory + 1 < gb(2)`):              {"app.job.used.memory" + memory},
		assert(`local.held == 0 || local.held == 1`):           {"local.held" + memory},
		assert(`app.job.attempt == 2 && app.job.received > 0`): {"app.job.attempt since 0; 1: 0 to 1"},
		assert(`node.n1.total.memory == 0`):                    {"node.n1.total.memory since 0"},
		assert(`app.job.containers[4].am`):                     {"app.job.containers[4].am since 0; 6:  to false"},
		assert(`alltrue([for a in app : a.received == 0])`):    {"alltrue([for a in app : a.received == 0]) since 0; 7: true to false"},
		assert(`now == 0 || app.job.run_time == 0`):            nil, // no step made them what they are

		expect(`app.job`, `{ state = "RUNNING", used = { memory = 0 } }`):                {"app.job.used.memory" + memory},
		expect(`{ a = [1, app.job.used], b = 2 }`, `{ a = [1, { memory = 0 }], b = 2 }`): {"app.job.used.memory" + memory},

		`never "c" { condition = app.job.used.memory > gb(2) }`:      {"app.job.used.memory since 0; 4: 2048 to 3072; 3: 1024 to 2048; 1: 0 to 1024"},
		`eventually "c" { condition = app.job.used.memory > gb(9) }`: {"app.job.used.memory" + memory},
	} {
		result := run(t, growing+source)
		if diff := cmp.Diff(want, histories(check(t, result, "c").Failure)); diff != "" || len(result.Diagnostics) > 0 {
			t.Errorf("%s\n%s%v", source, diff, result.Diagnostics)
		}
	}
}

func TestElementsOfOneLoopHaveTheHistoriesThatEachHasAlone(t *testing.T) {
	historiesOf := func(want string) []string {
		return histories(check(t, run(t, growing+`at "20s" {
expect "c" {
  actual = { for k in ["attempt", "received", "requested"] : k => app.job[k] }
  want   = { `+want+` }
}
}`), "c").Failure)
	}
	alone := slices.Concat(historiesOf("attempt = 9"), historiesOf("received = 9"), historiesOf("requested = 9"))
	if diff := cmp.Diff(alone, historiesOf("attempt = 9, received = 9, requested = 9")); diff != "" || len(alone) != 3 {
		t.Errorf("%q\n%s", alone, diff)
	}
}

func TestACostlyValueIsFollowedThroughTheLastStepsOnly(t *testing.T) {
	source := `scenario { duration = "1000s" }
node "n" {
  count  = 200
  memory = "8GB"
}
app "late" { submit_at = "995s" }
at "1000s" {
`
	for i := range 50 { // which share the allowance
		source += fmt.Sprintf("assert \"c%d\" { condition = sum([for n in node : n.num_containers]) == 0 }\n", i)
	}
	history := check(t, run(t, source+"}"), "c49").Failure.Histories[0]
	if history.Since.Number != 800 || len(history.Changes) != 1 || history.Changes[0].Step.Number != 995 {
		t.Errorf("%+v", history)
	}
}

func TestReasonsStartWithTheAppsThatTheCheckReads(t *testing.T) {
	result := run(t, `scenario { heartbeats = "manual" }
node "n1" { memory = "8GB" }
app "a" { count = 25 }
at "0s" {
  assert "c" { condition = app.a-24.state == "RUNNING" }
  heartbeat "n1" {}
}`)
	failure := check(t, result, "c").Failure
	if len(failure.Reasons) != 20 || failure.MoreWaiting != 5 || failure.Reasons[0].App != "a-24" || failure.Reasons[0].Rule != why.AMLimit {
		t.Errorf("%d more than %+v", failure.MoreWaiting, failure.Reasons)
	}
	if second := failure.Reasons[1]; second.App != "a-0" || second.Rule != why.NoHeartbeat {
		t.Errorf("the reasons are not those of the failing step: %+v", second)
	}
}

// counting is a target whose runs may differ from each other.
type counting struct {
	schedulers.Target
	starts *int
	second schedulers.Target
}

func (c counting) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	if *c.starts++; *c.starts > 1 && c.second != nil {
		return c.second.Start(ctx, setup)
	}
	return c.Target.Start(ctx, setup)
}

const (
	holds    = `always "c" { condition = app.job.used.memory < gb(9) }`
	fails    = `always "c" { condition = app.job.used.memory < gb(2) }`
	knownBug = "\nknown_bug \"b\" {\naffects = [\">= 1\"]\nfails = [\"c\"]\n}"
)

func TestOnlyAFailureTakesASecondRun(t *testing.T) {
	for _, c := range []struct {
		source  string
		explain runtime.Explain
		starts  int
	}{
		{holds, runtime.ExplainAll, 1},
		{fails, runtime.ExplainUnexpected, 2},
		{fails, runtime.ExplainNothing, 1},
		{fails + knownBug, runtime.ExplainUnexpected, 1},
		{fails + knownBug, runtime.ExplainAll, 2},
	} {
		target := counting{model.New(""), new(int), nil}
		result := runtime.Run(t.Context(), parse(t, growing+c.source), target, runtime.Options{Explain: c.explain})
		failure := check(t, result, "c").Failure
		if explained := failure != nil && failure.Histories != nil; *target.starts != c.starts || explained != (c.starts == 2) {
			t.Errorf("%+v: %d runs, and %+v", c, *target.starts, failure)
		}
	}
}

func TestASecondRunThatDiffersIsNotBelieved(t *testing.T) {
	other := tampered{Target: model.New(""), observe: func(changes *schedulers.Changes) { changes.Cluster.RejectedProposals = 7 }}
	result := runtime.Run(t.Context(), parse(t, growing+fails), counting{model.New(""), new(int), other}, runtime.Options{})
	if failure := check(t, result, "c").Failure; failure.Histories != nil || failure.Reasons != nil || result.Verdict != assertions.VerdictFailed ||
		!strings.Contains(result.Diagnostics.Error(), "went through other states") {
		t.Errorf("%v, and %+v", result.Diagnostics, failure)
	}
}

// silent is a target that, like real Hadoop, may have no reason to give.
type silent struct{ tampered }

type silentManager struct{ schedulers.ResourceManager }

func (s silent) Start(ctx context.Context, setup schedulers.Setup) (schedulers.ResourceManager, error) {
	rm, err := s.tampered.Start(ctx, setup)
	return silentManager{rm}, err
}

func (silentManager) Listen() error                                  { return nil }
func (silentManager) Explain(schedulers.AppID) ([]why.Reason, error) { return nil, nil }

func TestTheModelHasASayOnlyWhileItAgrees(t *testing.T) {
	// It differs while the app holds 3 GB, which is in step 4 alone.
	target := silent{tampered{Target: model.New(""), observe: func(changes *schedulers.Changes) {
		if len(changes.Apps) > 0 && changes.Apps[0].Used.Memory == 3072 {
			changes.Cluster.RejectedProposals = 1
		}
	}}}
	source := growing + fails + "\n" + `always "later" { condition = app.job.used.memory < gb(5) }`
	result := runtime.Run(t.Context(), parse(t, source), target, runtime.Options{Model: model.New})
	if before := check(t, result, "c").Failure.Reasons; len(before) != 1 || before[0].Source != why.Model {
		t.Errorf("at step 3: %+v", before)
	}
	want := []why.Reason{{App: "job", Rule: why.Unknown, Source: why.State, Text: "the scheduler names no rule, and the model differs from it since step 4; " +
		"queue root.default uses <5120 MB, 5 vcores> of at most <8192 MB, 8 vcores>; the emptiest node, n1, has <3072 MB, 3 vcores> free"}}
	if diff := cmp.Diff(want, check(t, result, "later").Failure.Reasons); diff != "" {
		t.Error(diff)
	}
}
