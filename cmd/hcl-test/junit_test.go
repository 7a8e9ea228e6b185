package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
)

const (
	passingScenario = "at \"1s\" {}\n"
	failingScenario = "at \"0s\" {\n  assert \"late\" { condition = now == 1 }\n}\n"
)

type junitOutcome struct {
	XMLName xml.Name
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

type junitReport struct {
	Suites []struct {
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
		Out      string `xml:"system-out"`
		Cases    []struct {
			Name     string         `xml:"name,attr"`
			Outcomes []junitOutcome `xml:",any"`
		} `xml:"testcase"`
	} `xml:"testsuite"`
}

// readJUnit also sums up each case on a line.
func readJUnit(t *testing.T, path string) (decoded junitReport, cases []string) {
	t.Helper()
	if err := xml.Unmarshal([]byte(readFile(t, path)), &decoded); err != nil {
		t.Fatal(err)
	}
	for _, suite := range decoded.Suites {
		counts := map[string]int{}
		for _, one := range suite.Cases {
			for _, outcome := range one.Outcomes {
				one.Name += fmt.Sprintf(" [%s %s] %.27s", outcome.XMLName.Local, outcome.Type, outcome.Message)
				counts[outcome.XMLName.Local]++
			}
			cases = append(cases, strings.TrimSpace(one.Name))
		}
		if suite.Tests != len(suite.Cases) || suite.Failures != counts["failure"] || suite.Errors != counts["error"] {
			t.Errorf("the counts are wrong in %+v", suite)
		}
	}
	return decoded, cases
}

func mustExit(t *testing.T, want exit.Status, arguments ...string) {
	t.Helper()
	if output, status := execute(t, arguments...); status != want {
		t.Fatalf("the status is %d, want %d:\n%s", status, want, output)
	}
}

// writeEveryVerdict fills a new working folder.
func writeEveryVerdict(t *testing.T) {
	knownBug := "known_bug \"YARN-1\" {\n affects = [\"< 3\"]\n fails = [\"late\"]\n}\n"
	t.Chdir(t.TempDir())
	writeFile(t, "a&b.hcl", passingScenario)
	writeFile(t, "bad.hcl", "nod {}")
	writeFile(t, "fixed.hcl", strings.Replace(failingScenario, "== 1", "== 0", 1)+knownBug)
	writeFile(t, "known.hcl", `scenario { title = "<\u0000\u001b\uffff]]>" }`+"\n"+failingScenario+knownBug)
}

func TestJUnitHasACaseForEachFileAndTarget(t *testing.T) {
	writeEveryVerdict(t)
	mustExit(t, exit.BadInput, "run", "--junit", "r.xml", "--on", "model:2.7.2", "--on", "model:3.4.2", ".")
	decoded, cases := readJUnit(t, "r.xml")
	want := []string{
		"a&b.hcl on model:2.7.2",
		"a&b.hcl on model:3.4.2",
		"bad.hcl on model:2.7.2 [error error] Unsupported block",
		"bad.hcl on model:3.4.2 [error error] Unsupported block",
		"fixed.hcl on model:2.7.2 reproduces known bug YARN-1 [failure not_reproduced] late passed, though known_b",
		"fixed.hcl on model:3.4.2",
		"known.hcl on model:2.7.2 reproduces known bug YARN-1",
		"known.hcl on model:3.4.2 [failure failed] late failed at 0s, step 0 (",
	}
	if diff := cmp.Diff(want, cases); diff != "" {
		t.Fatal(diff)
	}
	known := decoded.Suites[3]
	if !strings.HasPrefix(known.Out, "reproduced ") || !strings.Contains(known.Cases[1].Outcomes[0].Text, "└─ 0") {
		t.Errorf("the accounts are missing from %+v", known)
	}
}

func TestJUnitFitsTheSchemas(t *testing.T) {
	folder := os.Getenv("HCL_TEST_JUNIT_SCHEMAS")
	if folder == "" {
		t.Skip("needs xmllint, and HCL_TEST_JUNIT_SCHEMAS to name a folder of .xsd files")
	}
	schemas, _ := filepath.Glob(filepath.Join(folder, "*.xsd"))
	if len(schemas) == 0 {
		t.Fatalf("%s holds no schema", folder)
	}
	writeEveryVerdict(t)
	mustExit(t, exit.BadInput, "run", "--junit", "all.xml", "--on", "model:2.7.2", "--on", "model:3.4.2", "--on", "model:1", ".", "")
	mustExit(t, exit.BadInput, "run", "--junit", "stopped.xml", "--fail-fast", ".")
	mustSucceed(t, "run", "--junit", "empty.xml", "--shard", "9/9", ".")
	for _, schema := range schemas {
		if output, err := exec.Command("xmllint", "--noout", "--schema", schema, "all.xml", "stopped.xml", "empty.xml").CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", schema, err, output)
		}
	}
}
