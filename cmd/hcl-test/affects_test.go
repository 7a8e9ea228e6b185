package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
)

var (
	knownBugBlock = regexp.MustCompile(`(?ms)^known_bug "[^\n]*\{\n.*?^\}\n`)
	decidedRow    = regexp.MustCompile(`(?m)^(\S+) +(affected|fixed|not affected)\b`)
)

// Each example is surveyed with its own known_bug, and without.
func TestWhatAffectsPrintsHoldsWhenPasted(t *testing.T) {
	examples, _ := filepath.Glob(filepath.Join(projectRoot, "examples", "*", "*.hcl"))
	surveyed := 0
	for _, example := range examples {
		if filepath.Dir(example) == hadoopOnly { // no modelled release shows their bugs
			continue
		}
		source := readFile(t, example)
		if bare := knownBugBlock.ReplaceAllString(source, ""); bare != source && !regexp.MustCompile(`\bconfig +=`).MatchString(source) {
			surveyed++
			t.Run(filepath.Base(example), func(t *testing.T) {
				pasteAndRun(t, source, bare)
				if !strings.Contains(source, `refuses "`) { // a refusal that no block names says nothing about a bug
					pasteAndRun(t, bare, bare)
				}
			})
		}
	}
	if surveyed < 20 {
		t.Errorf("only %d examples have a known bug", surveyed)
	}
}

func TestAffectsQuotesTheNamesOfChecks(t *testing.T) {
	const source = `node "n1" { memory = "8GB" }
at "1s" {
  assert "a \"b\" \\ $${c} %%{d} é" { condition = now == 0 }
  assert "##[error] e" { condition = now == 0 }
}
`
	pasteAndRun(t, source, source)
}

func pasteAndRun(t *testing.T, source, bare string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "bug.hcl")
	writeFile(t, file, source)
	table, status := execute(t, "affects", file)
	if status == exit.Unavailable {
		t.Skip("the model cannot run it")
	}
	blocks := knownBugBlock.FindAllString(table, -1)
	if status != exit.OK || len(blocks) == 0 {
		t.Fatalf("%v:\n%s", status, table)
	}
	for _, block := range blocks {
		bare += block
	}
	writeFile(t, file, bare)
	mustSucceed(t, "validate", file)
	for _, row := range decidedRow.FindAllStringSubmatch(table, -1) {
		want := "passed"
		if row[2] == "affected" {
			want = "reproduced"
		}
		if output, _ := execute(t, "run", "--on", row[1], file); !regexp.MustCompile(`(?m)^1 ` + want).MatchString(output) {
			t.Errorf("%s is %s, but with the block of\n%s\nit gives\n%s", row[1], row[2], table, output)
		}
	}
}

func TestAffectsTakesHadoopForAllItsReleases(t *testing.T) {
	got, err := everyRelease([]string{" Hadoop", "hadoop:/src"}, "2.9.2")
	want := strings.Fields(`hadoop:2.7.2 hadoop:2.8.5 hadoop:2.9.2 hadoop:2.10.2 hadoop:3.1.1 hadoop:3.2.4 hadoop:3.3.6
		hadoop:3.4.2 hadoop:3.5.0 hadoop:/src`)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
