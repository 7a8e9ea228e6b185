package main

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/build"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/bundle"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/dsl"
)

// unzip returns each file of a zip below its name.
func unzip(path string) (string, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return "", err
	}
	defer archive.Close()
	var all strings.Builder
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "-- %s --\n%s\n", file.Name, content)
	}
	return all.String(), nil
}

// unzipped is the script command `unzipped FILE`, which prints that.
func unzipped(script *testscript.TestScript, _ bool, arguments []string) {
	content, err := unzip(script.MkAbs(arguments[0]))
	script.Check(err)
	fmt.Fprint(script.Stdout(), content)
}

func TestBundleOfOwnBuildHasNoPath(t *testing.T) {
	needJava(t)
	const bug = projectRoot + "/examples/founding/yarn-6378-negative-used.hcl"
	mustSucceed(t, "run", "--on", "hadoop:2.7.2", bug) // which leaves a folder of jars in the cache
	userCache, _ := os.UserCacheDir()
	jars := filepath.Join(cmp.Or(os.Getenv("HCL_TEST_CACHE"), filepath.Join(userCache, "hcl-test")), "releases", "2.7.2")

	path := filepath.Join(t.TempDir(), "bug.zip")
	printed, status := execute(t, "bundle", "-o", path, "--on", "hadoop:"+jars, bug)
	_, comment, _ := strings.Cut(printed, "with this comment:\n\n")
	if status != exit.OK || !strings.HasPrefix(comment, "*Shown on real Hadoop 2.7.2 (the reporter's own build).*") || !regexp.MustCompile(`Java \d+`).MatchString(comment) {
		t.Fatalf("the status is %d, after:\n%s", status, printed)
	}
	content, err := unzip(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, local := range []string{jars, "releases/", "examples/", os.TempDir() + "/"} {
		if strings.Contains(comment+content, local) {
			t.Errorf("%s is in the bundle or its comment", local)
		}
	}
	if printed, _ = execute(t, "run", "--on", "hadoop", path); !strings.Contains(printed, "every check came out") {
		t.Error(printed)
	}
}

func TestWhetherABundleRunsOnTheModel(t *testing.T) {
	const preempts = `cluster { properties = { "yarn.resourcemanager.scheduler.monitor.enable" = true } }`
	for _, c := range []struct {
		head, ran string
		want      bool
	}{
		{`scenario { hadoop = "3.2.4" }`, "3.3.6", true},
		{`scenario { hadoop = "3.2.4" }`, "3.2.4", false},
		{"", "3.2.4", true},
		{`scenario { hadoop = "2.7.2" }` + "\n" + preempts, "2.7.2", false},
	} {
		file := input.Parse("bug.hcl", []byte(c.head+"\nnode \"n1\" { memory = 1024 }\nat \"1s\" {}\n"), dsl.Options{})
		if file.Scenario == nil {
			t.Fatal(file.Diagnostics)
		}
		if got := (&bundle.Manifest{Runs: []bundle.Run{{Release: c.ran}}}).RunsOnModel(t.Context(), file.Scenario); got != c.want {
			t.Errorf("%+v gives %t", c, got)
		}
	}
}

func TestCommentInTheManual(t *testing.T) {
	shown := fenced(t, projectRoot+"/docs/reporting.md", "jira")
	got, _ := execute(t, "bundle", "-o", filepath.Join(t.TempDir(), "YARN-11784.zip"), projectRoot+"/examples/founding/yarn-11784-stuck-accepted.hcl")
	if got = strings.ReplaceAll(got, build.Version(), "devel"); len(shown) != 1 || !strings.HasSuffix(got, shown[0]) {
		t.Errorf("the manual shows:\n%s\nbut the command prints:\n%s", shown, got)
	}
}

// Users keep bundles for good. This one must never be written again.
func TestStoredBundleStillRuns(t *testing.T) {
	got, status := execute(t, "run", "internal/bundle/testdata/version-1.zip")
	for _, want := range []string{
		"reproduced  internal/bundle/testdata/version-1.zip on model:3.1.1",
		"against the reporter's run on hadoop:3.1.1",
		"same     refunded: failed",
		"every check came out as the reporter's did",
	} {
		if status != exit.OK || strings.Contains(got, "differs") || !strings.Contains(got, want) {
			t.Fatalf("the status is %d, and the output lacks %q:\n%s", status, want, got)
		}
	}
}
