package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/hadoop"
)

const (
	mockRMData = "testdata/mockrm"
)

// exported is a scenario, its test, and the checks at which that may fail.
type exported struct {
	path, class, source string
	firstFailures       []string
}

func TestExportedTestsComeOutAsOnHadoop(t *testing.T) {
	needJava(t)
	paths := []string{
		projectRoot + "/examples/founding",
		projectRoot + "/examples/faults/fifo-crash-on-short-rack-count.hcl",
		projectRoot + "/runtime/testdata/refusals.hcl",
		mockRMData,
	}
	tests := exportAll(t, paths, "3.4.2", t.Errorf)
	runExported(t, tests, "3.4.2")

	failing := slices.DeleteFunc(tests, func(test exported) bool { return len(test.firstFailures) == 0 })
	if len(failing) < 7 {
		t.Errorf("only %d of the tests show that an exported test can fail", len(failing))
	}
}

// HCL_TEST_EXPORT lists more folders or files, as PATH does. With
// HCL_TEST_EXPORT_RELEASE=3.5.0 they are exported for JUnit 5.
func TestExportOfMoreScenarios(t *testing.T) {
	paths := filepath.SplitList(os.Getenv("HCL_TEST_EXPORT"))
	if len(paths) == 0 {
		t.Skip("set HCL_TEST_EXPORT to more scenarios")
	}
	release := "3.4.2"
	if os.Getenv("HCL_TEST_EXPORT_RELEASE") == "3.5.0" {
		release = "3.5.0"
	}
	runExported(t, exportAll(t, paths, release, t.Logf), release)
}

func exportAll(t *testing.T, paths []string, release string, skipped func(string, ...any)) (tests []exported) {
	target := hadoop.New(hadoop.Options{Release: release})
	defer target.Close()
	for i, found := range mustList(t, paths) {
		file := found.Load()
		if file.Scenario == nil {
			t.Fatal(file.Diagnostics)
		}
		class := fmt.Sprintf("Test%d", i)
		test := mockrm.Export(scenario.Unwrap(file.Scenario), mockrm.Options{Class: class, Jupiter: release != "3.4.2"})
		if test.Gaps != nil {
			skipped("%s: %s", file.Path, test.Gaps[0].Detail)
			continue
		}
		result := runtime.Run(t.Context(), file.Scenario, target, runtime.Options{ExpectFixed: true, Explain: runtime.ExplainNothing})
		if result.Verdict == assertions.VerdictError || result.TargetError != nil {
			skipped("%s: on Hadoop: %v %v", file.Path, result.TargetError, result.Diagnostics)
			continue
		}
		pkg := regexp.MustCompile(`(?m)^package (.*);`).FindSubmatch(test.Source)[1]
		tests = append(tests, exported{file.Path, string(pkg) + "." + class, string(test.Source), firstFailures(result.Checks)})
	}
	return tests
}

// firstFailures names the exported checks that fail at the earliest step.
func firstFailures(checks []assertions.Check) (names []string) {
	first := 0
	for _, check := range checks {
		isExported := !scenario.IsInvariant(check.Name) || check.Name == scenario.RefusalCheck || check.Name == scenario.CrashCheck
		switch {
		case !isExported || check.Status != assertions.Failed:
		case names == nil || check.Failure.Step.Number < first:
			names, first = []string{check.Name}, check.Failure.Step.Number
		case check.Failure.Step.Number == first:
			names = append(names, check.Name)
		}
	}
	return names
}

func runExported(t *testing.T, tests []exported, release string) {
	dir := t.TempDir()
	data, _ := filepath.Abs(mockRMData)
	runTool(t, dir, "mvn", "--batch-mode", "--quiet", "--file", filepath.Join(data, "pom.xml"), "-Dhadoop="+release,
		"dependency:build-classpath", "-Dmdep.outputFile="+filepath.Join(dir, "jars"))
	classPath := strings.Join([]string{dir, data, readFile(t, filepath.Join(dir, "jars"))}, string(filepath.ListSeparator))

	runner, language := "RunTests", "8" // Hadoop 3.4 is written in Java 8
	if release != "3.4.2" {
		runner, language = "RunJupiterTests", "17"
	}
	compile := []string{
		"--release", language, "-encoding", "US-ASCII", "-proc:none", "-Xlint:all,-options,-path,-classfile", "-Werror",
		"-cp", classPath, "-d", dir, filepath.Join(data, runner+".java"),
	}
	// With a hosts file of its own, the JVM asks no name server about the nodes.
	host, _ := os.Hostname()
	writeFile(t, filepath.Join(dir, "hosts"), "127.0.0.1 localhost "+host+"\n")
	run := []string{"-Djdk.net.hosts.file=hosts", "-XX:TieredStopAtLevel=1", "--add-opens=java.base/java.lang=ALL-UNNAMED", "-cp", classPath, runner}
	for _, test := range tests {
		source := filepath.Join(dir, filepath.Ext(test.class)[1:]+".java")
		writeFile(t, source, test.source)
		compile, run = append(compile, source), append(run, test.class)
	}
	runTool(t, dir, jdkTool("javac"), compile...)
	output := runTool(t, dir, jdkTool("java"), run...)

	failed := 0
	for _, test := range tests {
		line := regexp.MustCompile(`(?m)^` + test.class + `\t(.*?)\r?$`).FindStringSubmatch(output)
		if line == nil || !failsAtOneOf(line[1], test.firstFailures) {
			t.Errorf("%s fails at %q on Hadoop, but JUnit says %q", test.path, test.firstFailures, line)
		} else if line[1] != "" {
			failed++
		}
	}
	t.Logf("%d tests ran, and %d failed where their scenarios do", len(tests), failed)
}

func failsAtOneOf(failure string, checks []string) bool {
	if failure == "" || len(checks) == 0 {
		return failure == "" && len(checks) == 0
	}
	return slices.ContainsFunc(checks, func(name string) bool {
		pattern := `^\S+(AssertionError|AssertionFailedError|ComparisonFailure): ` + regexp.QuoteMeta(name) + `($|[: ])`
		if name == scenario.RefusalCheck {
			pattern += `|^\S+(Yarn|IO|Invalid\w+|IllegalState|NotFound)Exception|to be thrown|refusal does not match`
		}
		return regexp.MustCompile(pattern).MatchString(failure)
	})
}

func jdkTool(name string) string {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return filepath.Join(home, "bin", name)
	}
	return name
}

func runTool(t *testing.T, dir, program string, arguments ...string) string {
	t.Helper()
	var problems strings.Builder
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir, command.Stderr = dir, &problems
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, output, &problems)
	}
	return string(output)
}

func TestTheManualQuotesAnExportedTest(t *testing.T) {
	source, _ := execute(t, "export", "--mockrm", filepath.Join(projectRoot, "examples", "founding", "yarn-6378-negative-used.hcl"))
	if quoted := fenced(t, filepath.Join(projectRoot, "docs", "export.md"), "java")[0]; !strings.Contains(source, quoted) {
		t.Errorf("docs/export.md shows:\n%s\nbut the test is:\n%s", quoted, source)
	}
}
