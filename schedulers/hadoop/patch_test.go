package hadoop

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/cache"
)

const (
	managerModule = "hadoop-yarn-server-resourcemanager"
	schedulerDir  = "org/apache/hadoop/yarn/server/resourcemanager/scheduler/"
)

// assemble lays the jars of the oldest release out in a new folder. place gives
// each jar's folder within it.
func assemble(t *testing.T, place func(jar string) string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my hadoop é")
	for _, jar := range installed(t, oldest).classPath {
		content, err := os.ReadFile(jar)
		must(t, err)
		name := filepath.Base(jar)
		must(t, os.CopyFS(dir, fstest.MapFS{path.Join(place(name), name): {Data: content}}))
	}
	return dir
}

func inOneFolder(string) string { return "." }

func unpack(t *testing.T, jar, dir string) {
	t.Helper()
	reader, err := zip.OpenReader(jar)
	must(t, err)
	defer reader.Close()
	must(t, os.CopyFS(dir, reader))
}

// patch compiles one of the oldest release's source files into the folder out,
// with some code inserted after an anchor.
func patch(t *testing.T, out, file, anchor, code string) {
	t.Helper()
	store, err := cache.Open("")
	must(t, err)
	dir, err := store.Ensure(t.Context(), "test-sources", oldest, func(dir string) error {
		maven := exec.CommandContext(t.Context(), "mvn", "--batch-mode", "dependency:copy", "-DoutputDirectory=.",
			"-Dartifact=org.apache.hadoop:"+managerModule+":"+oldest+":jar:sources")
		maven.Dir, maven.Stdout = dir, t.Output()
		return maven.Run()
	})
	must(t, err)
	jar, err := zip.OpenReader(filepath.Join(dir, managerModule+"-"+oldest+"-sources.jar"))
	must(t, err)
	defer jar.Close()
	source, err := fs.ReadFile(jar, schedulerDir+file)
	must(t, err)
	if strings.Count(string(source), anchor) != 1 {
		t.Fatalf("%s does not have %q once", file, anchor)
	}
	patched := fstest.MapFS{path.Base(file): {Data: []byte(strings.Replace(string(source), anchor, anchor+code, 1))}}
	hadoop := installed(t, oldest)
	must(t, hadoop.java.Compile(t.Context(), patched, hadoop.classPath, out))
}

const completedTwice = examples + "founding/yarn-3933-completed-twice.hcl"

func wantVerdict(t *testing.T, target schedulers.Target, want assertions.Verdict) {
	t.Helper()
	if result := play(t, target, completedTwice); result.Verdict != want || result.Release != oldest {
		t.Fatalf("want %v on %s, got %+v", want, oldest, result)
	}
}

func TestRebuiltClassInASourceTreeFixesAKnownBug(t *testing.T) {
	const packaged = "hadoop-dist/target/hadoop-2.7.2/share/hadoop/yarn"
	tree := assemble(t, func(string) string { return packaged })
	classes := filepath.Join(tree, "hadoop-yarn-project", managerModule, "target", "classes")
	unpack(t, filepath.Join(tree, packaged, managerModule+"-"+oldest+".jar"), classes)
	target := open(t, Options{Dir: tree, CacheDir: t.TempDir()})
	wantVerdict(t, target, assertions.VerdictReproduced)

	patch(t, classes, "fair/FairScheduler.java", "ContainerStatus containerStatus, RMContainerEventType event) {",
		"if (rmContainer != null && rmContainer.getState() == RMContainerState.COMPLETED) return;")
	wantVerdict(t, target, assertions.VerdictNotReproduced)
}

func TestCompiledTreeTakesItsLibrariesFromItsRelease(t *testing.T) {
	tree := t.TempDir()
	for _, jar := range installed(t, oldest).classPath {
		if module := strings.TrimSuffix(filepath.Base(jar), "-"+oldest+".jar"); module == managerModule || module == "hadoop-common" {
			unpack(t, jar, filepath.Join(tree, module, "target", "classes"))
		}
	}
	wantVerdict(t, open(t, Options{Dir: tree}), assertions.VerdictReproduced)
}

func TestDistributionRunsWithoutMavenOrItsSiteFiles(t *testing.T) {
	dir := assemble(t, func(jar string) string {
		if strings.HasPrefix(jar, "hadoop-") {
			return "share/hadoop/yarn"
		}
		return "share/hadoop/common/lib"
	})
	site := &fstest.MapFile{Data: []byte("this would not parse")}
	log := filepath.Join(t.TempDir(), "log")
	logging := "log4j.rootLogger=INFO,a\nlog4j.appender.a=org.apache.log4j.FileAppender\nlog4j.appender.a.File=" + filepath.ToSlash(log)
	must(t, os.CopyFS(filepath.Join(dir, "etc", "target", "classes"), fstest.MapFS{
		"core-site.xml": site, "yarn-site.xml": site, "capacity-scheduler.xml": site, "fair-scheduler.xml": site,
		"log4j.properties": {Data: []byte(logging)},
	}))
	t.Setenv("JAVA_HOME", installed(t, oldest).java.Home)
	t.Setenv("PATH", "")
	target := open(t, Options{Dir: dir, CacheDir: t.TempDir()})
	wantVerdict(t, target, assertions.VerdictReproduced)
	start(t, target, setupOf(oldest, schedulers.Capacity)).launch()
	if _, err := os.Stat(log); err == nil {
		t.Error("log4j.properties was obeyed")
	}
}

func TestFetchedReleaseRunsWithoutMaven(t *testing.T) {
	t.Setenv("JAVA_HOME", installed(t, oldest).java.Home)
	t.Setenv("PATH", "")
	wantVerdict(t, open(t, Options{}), assertions.VerdictReproduced)
}
