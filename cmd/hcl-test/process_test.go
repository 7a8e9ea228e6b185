//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
)

const endlessScenario = "scenario { duration = \"100h\" }\nnode \"n\" {\n count = 10000\n memory = \"8GB\"\n}\n"

// process is the command, which TestMain has put on the PATH, in a folder of
// a.hcl that passes and b.hcl that fails.
func process(t *testing.T, arguments ...string) *exec.Cmd {
	t.Chdir(t.TempDir())
	writeFile(t, "a.hcl", passingScenario)
	writeFile(t, "b.hcl", failingScenario)
	command := exec.CommandContext(t.Context(), "hcl-test", arguments...)
	command.Env = []string{"TERM=xterm", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	return command
}

// onTerminal returns what a terminal gets from the streams that are not yet set.
func onTerminal(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	terminal, err := pty.StartWithAttrs(command, &pty.Winsize{Rows: 24, Cols: 80}, nil)
	if err != nil {
		t.Skip("there is no terminal to be had: ", err)
	}
	defer terminal.Close()
	output, _ := io.ReadAll(terminal) // Linux ends it with an error
	_ = command.Wait()
	return string(output)
}

var colour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// screen is what stays of the output, once carriage returns have done their work.
func screen(output string) string {
	var lines []string
	for line := range strings.SplitSeq(colour.ReplaceAllString(output, ""), "\n") {
		var cells []rune
		for pass := range strings.SplitSeq(line, "\r") {
			written := []rune(pass)
			cells = append(written, cells[min(len(cells), len(written)):]...)
		}
		lines = append(lines, strings.TrimRight(string(cells), " "))
	}
	return regexp.MustCompile(` in [0-9.]+s`).ReplaceAllString(strings.Join(lines, "\n"), "")
}

func TestATerminalGetsABarThatLeavesNoTrace(t *testing.T) {
	log, _ := process(t, "run", ".").CombinedOutput()
	if strings.ContainsAny(string(log), "\r\x1b") {
		t.Errorf("a log gets %q", log)
	}
	for setting, want := range map[string]struct{ bar, colour bool }{
		"NO_COLOR=":  {true, true},
		"NO_COLOR=1": {true, false},
		"TERM=dumb":  {false, false},
	} {
		command := process(t, "run", ".")
		command.Env = append(command.Env, setting)
		output := onTerminal(t, command)
		if strings.Contains(output, "(1/2)") != want.bar || strings.Contains(output, "\x1b") != want.colour {
			t.Errorf("with %s, want %+v but got %q", setting, want, output)
		}
		if diff := cmp.Diff(screen(string(log)), screen(output)); diff != "" {
			t.Errorf("with %s: %s", setting, diff)
		}
	}
}

func TestColourFollowsTheStreamOfTheText(t *testing.T) {
	var text strings.Builder
	command := process(t, "run", "--json", "-", ".")
	command.Stderr = &text
	onTerminal(t, command)
	if !strings.HasPrefix(text.String(), "passed ") {
		t.Errorf("the text is %q", text.String())
	}
}

func TestAnInterruptedRunWritesItsReports(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		command := process(t, "run", "--junit", "r.xml", "--json", "r.json", "a.hcl", "endless.hcl")
		writeFile(t, "endless.hcl", endlessScenario)
		stdout, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = bufio.NewReader(stdout).ReadString('\n')
		_ = command.Process.Signal(signal)
		_ = command.Wait()

		_, cases := readJUnit(t, "r.xml")
		want := []string{"a.hcl on model:3.5.0", "endless.hcl on model [error interrupted] the run was interrupted"}
		if diff := cmp.Diff(want, cases); diff != "" {
			t.Error(diff)
		}
		if status := command.ProcessState.ExitCode(); status != int(exit.Interrupted) || !strings.Contains(readFile(t, "r.json"), `"interrupted": true`) {
			t.Errorf("%v gives the status %d, and %s", signal, status, readFile(t, "r.json"))
		}
	}
}

func TestAnInterruptionIsCalledOne(t *testing.T) {
	var stderr strings.Builder
	command := process(t, "trace", "--at", "100h", "endless.hcl")
	command.Stderr = &stderr
	writeFile(t, "endless.hcl", endlessScenario)
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = bufio.NewReader(stdout).ReadString('\n')
	_ = command.Process.Signal(os.Interrupt)
	if _ = command.Wait(); stderr.String() != "interrupted\n" {
		t.Errorf("it says %q", stderr.String())
	}
}

func TestReportsOutliveTheReaderOfTheText(t *testing.T) {
	command := process(t, "run", "--junit", "r.xml", ".")
	stdout, _ := command.StdoutPipe()
	stdout.Close()
	_ = command.Run()
	if _, cases := readJUnit(t, "r.xml"); len(cases) != 2 {
		t.Errorf("the report has %q", cases)
	}
}
