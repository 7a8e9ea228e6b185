//go:build unix

package hadoop

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

// toolsOnPath leaves nothing on PATH but these shell scripts.
func toolsOnPath(t *testing.T, scripts map[string]string) {
	t.Helper()
	bin := filepath.Join(t.TempDir(), "bin")
	must(t, os.Mkdir(bin, 0o755))
	for name, script := range scripts {
		must(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	t.Setenv("PATH", bin)
	t.Setenv("JAVA_HOME", "")
}

const java17 = `echo 'openjdk version "17.0.1" 2021-10-19' >&2`

func TestWhatIsMissingIsNamedWithAdvice(t *testing.T) {
	withMaven := func(script string) map[string]string {
		return map[string]string{"java": java17, "javac": "", "mvn": script}
	}
	for name, machine := range map[string]struct {
		tools    map[string]string
		javaHome string
		options  Options
		reason   string
		advice   string
	}{
		"no Java":       {reason: "no Java", advice: "install a JDK"},
		"bad JAVA_HOME": {tools: withMaven(""), javaHome: "/nowhere", reason: "JAVA_HOME is /nowhere", advice: "install a JDK"},
		"broken Java":   {tools: map[string]string{"java": "echo no runtime; exit 1"}, reason: "no runtime", advice: "install a JDK"},
		"old Java":      {tools: map[string]string{"java": `echo 'java version "1.8.0_402"'`}, reason: "1.8.0_402", advice: "17 or newer"},
		"JRE":           {tools: map[string]string{"java": java17}, reason: "no compiler", advice: "install a JDK"},
		"no Maven":      {tools: map[string]string{"java": java17, "javac": ""}, reason: "no Maven", advice: "install Maven"},
		"not a release": {tools: withMaven(""), options: Options{Release: "3.4.2</version>"}, reason: "not a Hadoop release", advice: "3.5.0"},
		"bad folder":    {tools: withMaven(""), options: Options{Dir: "/nowhere"}, reason: "/nowhere", advice: "distribution"},
		"unknown release": {
			tools:  withMaven("echo '[ERROR] Could not find artifact org.apache.hadoop:hadoop-common:jar:9.9.9 in central'; exit 1"),
			reason: "no Hadoop 9.9.9", advice: "published release",
		},
		"no network": {
			tools:  withMaven("echo '[ERROR] Could not transfer artifact: Connection refused -> [Help 1]'; exit 1"),
			reason: "Connection refused", advice: "proxies",
		},
	} {
		t.Run(name, func(t *testing.T) {
			toolsOnPath(t, machine.tools)
			t.Setenv("JAVA_HOME", machine.javaHome)
			machine.options.CacheDir = t.TempDir()
			identity, err := open(t, machine.options).Identify(t.Context(), "9.9.9")
			lack, ok := errors.AsType[*schedulers.Unsupported](err)
			if !ok || !strings.Contains(lack.Reason, machine.reason) || !strings.Contains(lack.Advice, machine.advice) {
				t.Errorf("got %v", err)
			}
			if !strings.HasPrefix(identity.Name, "hadoop:") {
				t.Errorf("the target is named %q", identity.Name)
			}
		})
	}
}

func TestMavenIsAskedOnceAndItsProgressShown(t *testing.T) {
	toolsOnPath(t, map[string]string{
		"java": java17, "javac": "",
		"mvn": `i=0; while [ $i -lt 60 ]; do echo "[INFO] Downloaded from mirror: $i"; i=$((i+1)); done; exit 1`,
	})
	var progress strings.Builder
	target := open(t, Options{CacheDir: t.TempDir(), Progress: &progress})
	for range 3 {
		if _, err := target.Identify(t.Context(), "3.4.2"); err == nil {
			t.Fatal("no error")
		}
	}
	if strings.Count(progress.String(), "with Maven") != 1 || !strings.Contains(progress.String(), "50 files") {
		t.Errorf("the progress is:\n%s", progress.String())
	}
}

func TestAJDKIsKnownByItsReleaseFile(t *testing.T) {
	toolsOnPath(t, map[string]string{"java": "exit 1", "javac": ""})
	must(t, os.WriteFile(filepath.Join(os.Getenv("PATH"), "..", "release"), []byte("IMPLEMENTOR=\"Some\"\nJAVA_VERSION=\"21.0.4\"\n"), 0o644))
	if got := open(t, Options{}).(*target).JavaVersion(t.Context()); got != "21.0.4" {
		t.Errorf("got %q", got)
	}
}

func TestDoctorTellsWhatIsThereFromWhatIsNot(t *testing.T) {
	toolsOnPath(t, map[string]string{"java": java17, "javac": ""})
	want := map[string]Finding{
		"JDK":             {Detail: "Java 17.0.1", OK: true},
		"Maven":           {Detail: "install Maven"},
		"Cache":           {OK: true},
		"Cached releases": {Detail: "none yet", OK: true},
		"Hadoop":          {Detail: "no built ResourceManager"},
	}
	findings := Doctor(t.Context(), Options{CacheDir: t.TempDir(), Dir: t.TempDir()})
	for _, got := range findings {
		if got.OK != want[got.Subject].OK || !strings.Contains(got.Detail, want[got.Subject].Detail) {
			t.Errorf("got %+v", got)
		}
	}
	if len(findings) != len(want) {
		t.Errorf("got %+v", findings)
	}
}
