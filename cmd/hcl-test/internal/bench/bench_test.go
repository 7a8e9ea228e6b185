package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

func play(t *testing.T, workload string, numbers any) (path string, result runtime.Result) {
	t.Helper()
	path = filepath.Join(t.TempDir(), workload+".hcl")
	if err := writeWorkload(path, workload, numbers); err != nil {
		t.Fatal(err)
	}
	return path, playFile(t, path)
}

func playFile(t *testing.T, path string) runtime.Result {
	t.Helper()
	loaded, diagnostics := dsl.Load(path, dsl.Options{})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return runtime.Run(t.Context(), loaded, model.New(release), runtime.Options{Explain: runtime.ExplainNothing})
}

func TestMovesPassAndCanBeExported(t *testing.T) {
	for long, steps := range map[bool]int{false: 9, true: 40} {
		for n := 0; n < suiteFiles; n += 97 {
			path, result := play(t, "move", nthMove(n, long))
			if result.Verdict != assertions.VerdictPassed || result.Steps != steps {
				t.Errorf("%+v: %v after %d steps", nthMove(n, long), result.Verdict, result.Steps)
			}
			if _, err := export(path, "TestMove"); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestNoTwoMovesAreAlike(t *testing.T) {
	seen := map[move]bool{}
	for n := range suiteFiles {
		seen[nthMove(n, false)] = true
	}
	if len(seen) != suiteFiles {
		t.Errorf("only %d of %d differ", len(seen), suiteFiles)
	}
}

func TestChurnPassesOnlyWithEnoughAllocations(t *testing.T) {
	for _, scheduler := range []schedulers.Kind{schedulers.Capacity, schedulers.Fair} {
		c := newChurn(scheduler, fewestNodes)
		c.Received = c.fewestAllocations()
		if _, result := play(t, "churn", c); result.Verdict != assertions.VerdictPassed {
			t.Errorf("%s: %v %v", scheduler, result.Verdict, result.Diagnostics)
		}
		c.Received = c.Nodes*c.Seconds + 1
		if _, result := play(t, "churn", c); result.Verdict != assertions.VerdictFailed {
			t.Errorf("%s, with more containers than heartbeats: %v", scheduler, result.Verdict)
		}
	}
}

func TestEveryWorkloadOfGrowthPasses(t *testing.T) {
	small := bench{scale: 0.002}
	for _, p := range small.pairs()[1:] { // the first is the suite
		path := filepath.Join(t.TempDir(), "growth.hcl")
		if _, err := p.after(path); err != nil {
			t.Fatal(err)
		}
		if result := playFile(t, path); result.Verdict != assertions.VerdictPassed {
			t.Errorf("%s: %v %v", p.work, result.Verdict, result.Diagnostics)
		}
	}
}

func TestRatiosFavourMoreSpeedAndLessCost(t *testing.T) {
	var b bench
	b.addRate("fast", "a/s", 1200, 2, goal{300, 1000})
	b.addCost("small", "MB", 10, 100, goal{5, 10})
	b.addCost("slow", "ms", 8, 2, goal{1.5, 3})
	var table strings.Builder
	printTable(&table, b.figures)
	want := "fast a/s 1200 2 600 300 1000 must small MB 10 100 10 5 10 aim slow ms 8 2 0.25 1.5 3 neither"
	if !strings.HasSuffix(strings.Join(strings.Fields(table.String()), " "), want) {
		t.Errorf("the table is:\n%s", &table)
	}
}

func TestBadUsageIsRefused(t *testing.T) {
	if err := checkUsage(rowNames(), 1, nil); err != nil {
		t.Error(err)
	}
	for i, err := range []error{
		checkUsage([]string{"suite"}, 1, nil), checkUsage(nil, 1, nil), checkUsage(rowNames(), 1, []string{"explore"}),
		checkUsage(rowNames(), 0, nil), checkUsage(rowNames(), math.NaN(), nil),
	} {
		if err == nil {
			t.Errorf("case %d is accepted", i)
		}
	}
}

func TestThePeerCompilesWithoutWarnings(t *testing.T) {
	if os.Getenv("HCL_TEST_JAVA") != "1" {
		t.Skip("needs a JDK and Maven; set HCL_TEST_JAVA=1 to run it")
	}
	root, err := moduleRoot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, err = newPeer(t.Context(), root, t.TempDir()); err != nil {
		t.Fatal(err)
	}
}
