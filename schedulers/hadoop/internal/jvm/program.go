package jvm

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/child"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/jdk"
)

// Program is what a JVM runs.
type Program struct {
	Java      string
	Bridge    string // holds its classes; the name stands for ClassPath too
	ClassPath []string
	Trusted   bool   // the bytecode need not be verified
	Archive   string // from Settings.ArchiveAtExit, or empty; a JVM ignores one that does not suit it
	Variant   string // JVMs are shared only between equal variants
	Long      bool   // the run takes seconds, not milliseconds
}

func (p Program) key() string {
	return p.Bridge + "\x00" + p.Variant + "\x00" + strconv.FormatBool(p.Long)
}

// privateFolder makes the folder that is a JVM's home and working folder.
func (p Program) privateFolder() (dir string, err error) {
	defer func() {
		if err != nil {
			_ = os.RemoveAll(dir) // the first error is the one to tell
			err = fmt.Errorf("cannot make the JVM's temporary folder: %w", err)
		}
	}()
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	if dir, err = os.MkdirTemp(parent, "hcl-test-jvm-"); err != nil {
		return "", err
	}
	classPath := strings.Join(slices.Concat([]string{p.Bridge}, p.ClassPath), string(filepath.ListSeparator))
	if err := os.WriteFile(filepath.Join(dir, "classpath"), jdk.ArgumentFile("-cp", classPath), 0o600); err != nil {
		return dir, err
	}
	return dir, os.WriteFile(filepath.Join(dir, "hosts"), []byte("127.0.0.1 localhost\n"), 0o600)
}

// command starts a JVM in its private folder, with further arguments.
func (p Program) command(ctx context.Context, dir string, further ...string) *exec.Cmd {
	args := []string{
		// Several JVMs share the cores.
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MaxRAMPercentage=25",
		// The standard output carries replies and nothing else.
		"-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Xlog:all=warning:stderr",
		// All identity hashes are equal, so no order depends on what ran before.
		"-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=2",
		// SeededSkipListSet sets a field of Thread.
		"--add-opens=java.base/java.lang=ALL-UNNAMED",
		"-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8",
		"-Duser.name=yarn", "-Duser.home=" + dir, "-Djava.io.tmpdir=" + dir,
		"-Djdk.net.hosts.file=" + filepath.Join(dir, "hosts"),
		"-Dhadoop.metrics.init.mode=STANDBY",
		// What only makes a JVM quicker may be unknown to it.
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:+UseTransparentHugePages",
		// Hadoop makes every record by reflection, and few of them often enough to deserve a generated class.
		"-Dsun.reflect.inflationThreshold=1000",
	}
	args = append(args, p.tuning()...)
	if p.Trusted {
		args = append(args, "-XX:-BytecodeVerificationRemote")
	}
	if p.Archive != "" {
		args = append(args, "-XX:SharedArchiveFile="+p.Archive)
	}
	cmd := child.Command(ctx, p.Java, slices.Concat(args, []string{"@classpath"}, further)...)
	cmd.Dir, cmd.Env = dir, jdk.Environment()
	return cmd
}

// tuning returns the options of the compilers and the heap.
func (p Program) tuning() []string {
	if !p.Long {
		return []string{"-XX:TieredStopAtLevel=1", "-Xms256m"}
	}
	return []string{
		// Hadoop's time is spread over thousands of methods. Left to inline and unroll
		// as it likes, the second compiler is still at work when the run ends.
		"-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=80", "-XX:InlineSmallCode=700",
		"-XX:LoopOptsCount=5", "-XX:LoopUnrollLimit=0", "-XX:-UseSuperWord", "-XX:-LoopUnswitching", "-XX:-PartialPeelLoop",
		// Code that gathers a profile is slow, so it is run briefly.
		"-XX:Tier3DelayOn=20", "-XX:Tier3DelayOff=10",
		"-XX:Tier4InvocationThreshold=700", "-XX:Tier4MinInvocationThreshold=100",
		"-XX:Tier4CompileThreshold=1500", "-XX:Tier4BackEdgeThreshold=15000",
		// That compiler would drop the message and stack of an exception that is thrown often.
		"-XX:-OmitStackTraceInFastThrow",
		// What survives one collection belongs to a container, and will survive many.
		"-Xms512m", "-Xmn256m", "-XX:MaxTenuringThreshold=0",
		// Hadoop's classes alone would bring on a full collection.
		"-XX:MetaspaceSize=128m",
	}
}

// Settings are the same for all the JVMs of a pool.
type Settings struct {
	Watchdog  time.Duration // 0 for none
	DebugPort int           // 0 for no debugger

	// ArchiveAtExit, if set, is where a JVM that is finished writes the classes
	// that it has loaded, for others to map into memory (class-data sharing).
	ArchiveAtExit string
}

// arguments run the bridge.
func (s Settings) arguments() []string {
	var args []string
	if s.DebugPort != 0 {
		args = append(args, fmt.Sprintf(
			"-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=127.0.0.1:%d", s.DebugPort))
	}
	if s.ArchiveAtExit != "" {
		args = append(args, "-XX:ArchiveClassesAtExit="+s.ArchiveAtExit)
	}
	return append(args, "hcltest.boot.Launcher", strconv.FormatInt(s.Watchdog.Milliseconds(), 10))
}
