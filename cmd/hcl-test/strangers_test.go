package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/exit"
)

// docs/safety.md promises each of these.
func TestWhatAStrangersScenarioCannotDo(t *testing.T) {
	const script = `properties = { "net.topology.script.file.Name" = "./mock.sh" }`
	condition := func(text string) string { return `always "a" { condition = ` + text + " }" }
	for name, c := range map[string]struct{ source, want string }{
		"name a script":            {"cluster { " + script + " }", "--allow-key"},
		"name a script later":      {"at \"1s\" {\nrefresh { " + script + " }\n}", "--allow-key"},
		"name a file":              {`cluster { properties = { "yarn.scheduler.fair.allocation.file" = "mine.txt" } }`, "--allow-key"},
		"name a host":              {`cluster { properties = { "yarn.resourcemanager.hostname" = "rm.example.com" } }`, "--allow-key"},
		"name a class in a key":    {`queue "a" { properties = { "ordering-policy" = "org.example.Mock" } }`, "org.example.Mock"},
		"name a class in a block":  {"cluster { scheduler = \"fair\" }\nqueue \"a\" { ordering = \"org.example.Mock\" }", "org.example.Mock"},
		"have Hadoop fill in":      {`queue "a" { properties = { state = "$${env.HOME}" } }`, "cannot hold ${"},
		"read a file":              {condition(`file("mine.txt") == ""`), "Unknown function"},
		"read the environment":     {condition(`env.HOME == ""`), "Unknown name"},
		"nest brackets":            {condition(strings.Repeat("[", 70_000)), "Nested too deeply"},
		"chain negations":          {condition(strings.Repeat("!", 1_000_000) + "true"), "File too large"},
		"pad a string":             {condition(`format("%9999999999s", "") == ""`), "at most 1000"},
		"multiply sets":            {condition(`setproduct(range(1000), range(1000), range(1000)) == []`), "too costly"},
		"nest loops on the state":  {condition(`[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : now]]] == []`), "too costly"},
		"write a tiny number":      {condition(`1e-999999 == 0.5`), "out of range"},
		"write a huge number":      {condition(`1e999999999 > 0`), "out of range"},
		"divide by zero":           {condition(`1 / now > 0`), "zero"},
		"take a remainder of zero": {condition(`5 % 0 == 5`), "zero"},
		"compare unlike things":    {condition(`1 == "1"`), "a number with a string"},
		"count without end":        {`app "a" { count = 1e12 }`, "to 250000"},
		"repeat without end":       {"node \"n\" { memory = 1 }\nat \"1s\" {\nheartbeat \"n\" { times = 1e12 }\n}", "to 1000000"},
		"run without end":          {`scenario { duration = "999999h" }`, "to 744h"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			writeFile(t, "it.hcl", c.source+"\nat \"0s\" {}\n")
			if output, status := execute(t, "run", "it.hcl"); status != exit.BadInput || !strings.Contains(output, c.want) {
				t.Errorf("want status 2 and %q, got %d and:\n%.1000s", c.want, status, output)
			}
		})
	}
}

func TestAScenariosTextIsNoPartOfAnOutputPath(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "it.hcl", "scenario { title = \"mock/title\" }\napp \"mock-app\" {}\n"+strings.Replace(failingScenario, "late", "mock/check", 1))
	mustExit(t, exit.Diverged, "run", "--json", "r.json", "--junit", "r.xml", "it.hcl")
	mustSucceed(t, "record", "-w", "it.hcl")
	if entries, _ := os.ReadDir("."); fmt.Sprint(entries) != "[- it.hcl - r.json - r.xml]" {
		t.Errorf("the folder holds %v", entries)
	}
}
