package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const projectRoot = "../.."

var update = flag.Bool("update", false, "rewrite the expected output within the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hcl-test": main})
}

func needJava(t *testing.T) {
	t.Helper()
	if os.Getenv("HCL_TEST_JAVA") != "1" {
		t.Skip("needs a JDK and Maven; set HCL_TEST_JAVA=1 to run it")
	}
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script", nil) }

func TestScriptsOnHadoop(t *testing.T) {
	needJava(t)
	// Maven's settings and the jar cache are the user's own.
	runScripts(t, "testdata/hadoop", []string{"HOME", "JAVA_HOME", "XDG_CACHE_HOME", "HCL_TEST_CACHE"})
}

func runScripts(t *testing.T, dir string, inherited []string) {
	examples, err := filepath.Abs(filepath.Join(projectRoot, "examples"))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unzipped": unzipped},
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			for _, name := range inherited {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
	})
}

// exits is the script command `exits STATUS ARGUMENT...`, which runs hcl-test.
func exits(script *testscript.TestScript, _ bool, arguments []string) {
	status := 0
	err := script.Exec("hcl-test", arguments[1:]...)
	if ended, ok := errors.AsType[*exec.ExitError](err); ok {
		status = ended.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != arguments[0] {
		script.Fatalf("the exit status is %d, want %s", status, arguments[0])
	}
}
