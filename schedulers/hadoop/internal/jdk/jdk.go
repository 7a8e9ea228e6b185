// Package jdk finds the user's JDK and compiles with it.
package jdk

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
)

const (
	oldestFeature = 17
	askTimeout    = time.Minute
	advice        = "install a JDK, 17 or newer (such as the package openjdk-17-jdk-headless), and set JAVA_HOME to it or put it on PATH"
)

// JDK is a Java installation that has a compiler.
type JDK struct {
	Home        string
	Java, Javac string
	Version     string // "17.0.15"
	Feature     int    // 17
}

// Find returns the JDK in JAVA_HOME, or if that is not set, the one on PATH.
func Find(ctx context.Context) (JDK, error) {
	launcher, err := findLauncher()
	if err != nil {
		return JDK{}, err
	}
	found, labelled := readLabel(launcher)
	if !labelled {
		if found, err = ask(ctx, launcher); err != nil {
			return JDK{}, err
		}
	}
	if found.Feature < oldestFeature {
		return JDK{}, unsuitable("the Java at %s is version %s, which is too old", launcher, found.Version)
	}
	if found.Java, err = tool(found.Home, "java"); err != nil {
		return JDK{}, unsuitable("%s names %s as its home, which has no bin/java", launcher, found.Home)
	}
	if found.Javac, err = tool(found.Home, "javac"); err != nil {
		return JDK{}, unsuitable("the Java in %s is a runtime only, with no compiler (javac)", found.Home)
	}
	return found, nil
}

func findLauncher() (string, error) {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		launcher, err := tool(home, "java")
		if err != nil {
			return "", unsuitable("JAVA_HOME is %s, which has no bin/java", home)
		}
		return launcher, nil
	}
	launcher, err := exec.LookPath("java")
	if err != nil {
		return "", unsuitable("there is no Java on PATH, and JAVA_HOME is not set")
	}
	return launcher, nil
}

func tool(home, name string) (string, error) {
	return exec.LookPath(filepath.Join(home, "bin", name))
}

var (
	homeLine    = lazyregexp.New(`(?m)^\s*java\.home = ([^\r\n]+)`)
	versionLine = lazyregexp.New(`(?m)^\S+ version "((?:1\.)?(\d+)[^"]*)"`)
	labelLine   = lazyregexp.New(`(?m)^JAVA_VERSION="((?:1\.)?(\d+)[^"]*)"`)
)

// readLabel reads the release file of the JDK that a launcher lies in, which is
// much quicker than to ask.
func readLabel(launcher string) (JDK, bool) {
	launcher, err := filepath.EvalSymlinks(launcher)
	if err != nil || !filepath.IsAbs(launcher) {
		return JDK{}, false
	}
	found := JDK{Home: filepath.Dir(filepath.Dir(launcher))}
	label, _ := os.ReadFile(filepath.Join(found.Home, "release")) // a shim has none
	version := labelLine.FindStringSubmatch(string(label))
	if version == nil {
		return JDK{}, false
	}
	found.Version = version[1]
	found.Feature, _ = strconv.Atoi(version[2]) // the pattern admits digits only
	return found, true
}

// Runtime names the file of the JDK's own classes, which changes with each build of it.
func (j JDK) Runtime() string { return filepath.Join(j.Home, "lib", "modules") }

// ask has a launcher say where its JDK is, since it may be a link or a shim.
func ask(ctx context.Context, launcher string) (JDK, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	var output strings.Builder
	cmd := child.Command(ctx, launcher, "-XshowSettings:properties", "-version")
	cmd.Stdout, cmd.Stderr = &output, &output
	err := child.Run(cmd)
	version := versionLine.FindStringSubmatch(output.String())
	if err != nil || version == nil {
		firstLine, _, _ := strings.Cut(strings.TrimSpace(output.String()), "\n")
		return JDK{}, unsuitable("%s does not tell its Java version (it says %q)", launcher, firstLine)
	}
	found := JDK{Version: version[1], Home: filepath.Dir(filepath.Dir(launcher))}
	found.Feature, _ = strconv.Atoi(version[2]) // the pattern admits digits only
	if home := homeLine.FindStringSubmatch(output.String()); home != nil {
		found.Home = home[1]
	}
	return found, nil
}

// Environment returns the few variables that a JVM needs. The user's Java
// options and Hadoop settings stay out.
func Environment() []string {
	// The locale decides how the JVM spells file names.
	env := []string{"TZ=UTC", "LC_ALL=C.UTF-8"}
	if root, set := os.LookupEnv("SystemRoot"); set {
		env = append(env, "SystemRoot="+root)
	}
	return env
}

func unsuitable(format string, args ...any) error {
	return &schedulers.Unsupported{Reason: fmt.Sprintf(format, args...), Advice: advice}
}
