package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/input"
	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

func tryImport(t *testing.T, arguments ...string) (source, notes string, err error) {
	t.Helper()
	var stdout, stderr strings.Builder
	command := newImportCommand()
	command.SetArgs(arguments)
	command.SetOut(&stdout)
	command.SetErr(&stderr)
	command.SilenceUsage, command.SilenceErrors = true, true
	err = command.ExecuteContext(t.Context())
	return stdout.String(), stderr.String(), err
}

func mustImport(t *testing.T, arguments ...string) (tree *scenario.Scenario, notes string) {
	t.Helper()
	source, notes, err := tryImport(t, arguments...)
	if err != nil {
		t.Fatal(err)
	}
	file := input.Parse("imported.hcl", []byte(source), dsl.Options{})
	if file.Scenario == nil {
		t.Fatalf("%v in:\n%s", file.Diagnostics, source)
	}
	return scenario.Unwrap(file.Scenario), notes
}

func TestTheManualShowsWhatImportMakes(t *testing.T) {
	page := readFile(t, filepath.Join(projectRoot, "docs", "stuck.md"))
	for _, scheduler := range []string{"capacity", "fair"} {
		t.Run(scheduler, func(t *testing.T) {
			t.Chdir(filepath.Join(projectRoot, "examples", "operator", scheduler))
			source, notes, err := tryImport(t, "yarn-site.xml", scheduler+"-scheduler.xml", "nodes.json", "apps.json")
			if err != nil || source != readFile(t, "cluster.hcl") {
				t.Errorf("cluster.hcl is not what import prints: %v\n%s", err, source)
			}
			if scheduler == "capacity" && !strings.Contains(page, notes) {
				t.Errorf("the page lacks:\n%s", notes)
			}
		})
	}
}

// workload gives each leaf queue more than it has room for.
func workload(tree *scenario.Scenario) (source string) {
	for i, queue := range tree.Cluster.Config.As(tree.Release).Queues {
		source += fmt.Sprintf("app \"a%d\" {\ncount = 2\nqueue = %q\nuser = \"u${count.index}\"\ncontainers {\ncount = 20\nmemory = 2048\n}\n}\n", i, queue.Name)
	}
	return source + "at \"20s\" {}\n"
}

var nodeBlock = regexp.MustCompile(`(?ms)^node "[^"]*" \{\n.*?^}\n`)

// behavesAsConfig plays one workload on what import makes of a file, and on a
// scenario that names the file.
func behavesAsConfig(t *testing.T, path, release string) (played bool) {
	t.Helper()
	path, _ = filepath.Abs(path)
	source, _, importErr := tryImport(t, "--hadoop", release, path)
	named := fmt.Sprintf("scenario { hadoop = %q }\ncluster { config = [%q] }\n%sat \"0s\" {}\n", release, path, strings.Join(nodeBlock.FindAllString(source, -1), ""))
	options := dsl.Options{AllowDirs: []string{filepath.Dir(path)}}
	play := func(source string) (*scenario.Scenario, runtime.Result) {
		file := input.Parse("test.hcl", []byte(source), options)
		if file.Scenario == nil {
			return nil, runtime.Result{Verdict: assertions.VerdictError, Diagnostics: file.Diagnostics}
		}
		return scenario.Unwrap(file.Scenario), runtime.Run(t.Context(), file.Scenario, model.New(""), runtime.Options{})
	}
	tree, bare := play(named)
	if bare.Verdict == assertions.VerdictError || importErr != nil {
		needsCalculator := strings.Contains(fmt.Sprint(bare.Diagnostics), "DefaultResourceCalculator") // import supplies it
		if (bare.Verdict == assertions.VerdictError) != (importErr != nil) && !needsCalculator {
			t.Errorf("%s on %s: import says %v, and config says %v", path, release, importErr, bare.Diagnostics)
		}
		return false
	}
	_, want := play(named + workload(tree))
	imported, got := play(source + workload(tree))
	if got.Verdict != want.Verdict || got.TraceHash != want.TraceHash {
		t.Errorf("%s on %s: the import is %s %v, and config is %s %v, or their states differ:\n%s", path, release, got.Verdict, got.Diagnostics, want.Verdict, want.Diagnostics, source)
	} else if got.Verdict == assertions.VerdictUnsupported {
		// Only Hadoop could play these, so it must get the same keys.
		number := regexp.MustCompile(`\.0*$`)
		same := func(a, b string) bool { return number.ReplaceAllString(a, "") == number.ReplaceAllString(b, "") }
		if a, b := lower.Configure(imported).Properties, lower.Configure(tree).Properties; !maps.EqualFunc(a, b, same) {
			t.Errorf("%s on %s: the import has the keys %v, and config has %v", path, release, a, b)
		}
	}
	return got.TraceHash != ""
}

func TestImportBehavesAsConfig(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(projectRoot, "internal", "hadoopconf", "testdata", "samples", "*.xml"))
	operators, _ := filepath.Glob(filepath.Join(projectRoot, "examples", "operator", "*", "*.xml"))
	played := 0
	for _, path := range append(append(paths, operators...), othersFiles(t, "*.xml")...) {
		for _, release := range []string{"2.7.2", "3.5.0"} {
			if behavesAsConfig(t, path, release) {
				played++
			}
		}
	}
	if t.Logf("%d pairs were played", played); played < 40 {
		t.Error("too few files load")
	}
}

// docs/import.md promises these sizes.
func TestImportOfALargeClusterLoads(t *testing.T) {
	const nodes, queues = 100_000, 10_000
	var reply, file strings.Builder
	for i := range nodes {
		fmt.Fprintf(&reply, `{"id":"w%d:1","rack":"/r%d","availMemoryMB":65536,"availableVirtualCores":8},`, i, i/40)
	}
	for i := range queues {
		fmt.Fprintf(&file, `<queue name="q%d"><aclSubmitApps>ann</aclSubmitApps></queue>`, i)
	}
	t.Chdir(t.TempDir())
	writeFile(t, "nodes.json", `{"nodes":{"node":[`+strings.TrimSuffix(reply.String(), ",")+"]}}")
	writeFile(t, "fair.xml", "<allocations>"+file.String()+"</allocations>")
	tree, _ := mustImport(t, "nodes.json", "fair.xml")
	if got := len(tree.Cluster.Config.As(tree.Release).Queues); got != queues || len(tree.Nodes) != nodes {
		t.Errorf("got %d queues and %d nodes", got, len(tree.Nodes))
	}
}

// othersFiles lists other people's files, which are kept outside the project.
func othersFiles(t *testing.T, pattern string) []string {
	t.Helper()
	folder := os.Getenv("HCL_TEST_REAL_FILES")
	if folder == "" {
		return nil
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*", pattern))
	if len(paths) == 0 {
		t.Fatalf("%s has no %s", folder, pattern)
	}
	return paths
}

func TestImportOfRealReplies(t *testing.T) {
	paths := othersFiles(t, "*.json")
	if paths == nil {
		t.Skip("set HCL_TEST_REAL_FILES to a folder of folders of replies")
	}
	for _, path := range paths {
		source, notes, err := tryImport(t, path)
		if err != nil {
			if !strings.Contains(err.Error(), "these are mapping rules") {
				t.Error(err)
			}
			continue
		}
		file := filepath.Join(t.TempDir(), "imported.hcl")
		writeFile(t, file, source)
		mustSucceed(t, "validate", file)
		mustSucceed(t, "fmt", "--check", file)
		if !strings.Contains(notes, "--on hadoop") {
			mustSucceed(t, "run", file)
		}
	}
}

// Whatever a reply holds, import refuses it or prints a scenario that loads.
func FuzzImport(f *testing.F) {
	for _, name := range []string{"capacity/apps.json", "fair/apps.json", "fair/nodes.json"} {
		seed, err := os.ReadFile(filepath.Join(projectRoot, "examples", "operator", name))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(seed))
	}
	f.Add(`{"job.queue.name":"a.b","job.count":2,"job.tasks":[{"container.host":"/r/n","container.duration.ms":5}]}{"rack":"r","nodes":[{"node":"n","labels":"x"}]}`)
	f.Add(`{"queueName":"root","queues":{"queue":[{"queueName":"a","capacity":100}]}}{"id":"application_1_1","state":"RUNNING","queue":"a","allocatedMB":300,"runningContainers":7}`)
	f.Fuzz(func(t *testing.T, saved string) {
		path := filepath.Join(t.TempDir(), "saved.json")
		writeFile(t, path, saved)
		if source, _, err := tryImport(t, path); err == nil {
			if file := input.Parse("imported.hcl", []byte(source), dsl.Options{}); file.Scenario == nil {
				t.Errorf("%v in:\n%s", file.Diagnostics, source)
			}
		}
	})
}
