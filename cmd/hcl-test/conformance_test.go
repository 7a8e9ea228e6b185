package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/files"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// conformanceSuite lists the folders whose every scenario comes out as it says,
// on every target.
var conformanceSuite = []string{"examples", "runtime/testdata", "schedulers/model/testdata"}

// execute runs a command line in this process, and returns all that it printed.
func execute(t *testing.T, arguments ...string) (string, exit.Status) {
	t.Helper()
	var output, progress strings.Builder
	root := newRootCommand()
	root.SetArgs(arguments)
	root.SetOut(&output)
	root.SetErr(&progress)
	status := finish(t.Context(), root.ExecuteContext(t.Context()), &output)
	return progress.String() + output.String(), status
}

func mustSucceed(t *testing.T, arguments ...string) {
	t.Helper()
	if output, status := execute(t, arguments...); status != exit.OK {
		t.Errorf("hcl-test %s: %v\n%s", strings.Join(arguments, " "), status, output)
	}
}

func suitePaths() (paths []string) {
	for _, folder := range conformanceSuite {
		paths = append(paths, filepath.Join(projectRoot, folder))
	}
	return paths
}

func mustList(t *testing.T, paths []string) []input.Case {
	t.Helper()
	inputs, err := input.List(paths, dsl.Options{}, input.Load)
	if err != nil {
		t.Fatal(err)
	}
	return inputs
}

// hadoopOnly holds the examples that the model cannot run as their own release.
var hadoopOnly = filepath.Join(projectRoot, "examples", "hadoop-only")

func TestConformanceOfTheModel(t *testing.T) {
	arguments := []string{"run", "--on", "model"}
	for _, found := range files.Find(suitePaths()) {
		if filepath.Dir(found.Path) != hadoopOnly {
			arguments = append(arguments, found.Path)
		} else if output, status := execute(t, "run", found.Path); status != exit.Unavailable {
			t.Errorf("the model does not say that it lacks something for %s: %v\n%s", found.Path, status, output)
		}
	}
	mustSucceed(t, arguments...)
}

func TestConformanceOfHadoop(t *testing.T) {
	needJava(t)
	mustSucceed(t, append([]string{"run", "--on", "hadoop"}, suitePaths()...)...)
}

func TestTheModelAgreesWithHadoopOnASample(t *testing.T) {
	needJava(t)
	for _, release := range model.Releases() {
		sample := []string{"--runs", "16"}
		if release == "3.4.2" || release == "3.5.0" { // the model has every feature of these
			sample = []string{"--runs", "50", "--features", "core,all"}
		}
		mustSucceed(t, append([]string{"compare", "--on", "model:" + release, "--on", "hadoop:" + release}, sample...)...)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}
