// Package mockrm writes a scenario as a JUnit test on Hadoop's MockRM.
//
// The test must come out as the scenario does on the hadoop target. So its helpers
// play the nodes and AMs as package runtime does, and read the same ledgers.
package mockrm

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm/internal/java"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm/internal/translate"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Options shapes the test.
type Options struct {
	Class   string // by default it is named for the scenario's file
	Jupiter bool   // JUnit 5, as in Hadoop 3.5, in place of JUnit 4

	// Bug names the checks that stand for the bug, where no known_bug does.
	Bug []string
}

// TestRelease is the one that the test is written for.
func (o Options) TestRelease() string {
	if o.Jupiter {
		return "3.5.0"
	}
	return "3.4.2"
}

// Test is an exported scenario.
type Test struct {
	// Source is nil if the scenario's actions cannot be expressed.
	Source []byte
	// Gaps names all that cannot be expressed. A test with gaps ends by failing.
	Gaps hcl.Diagnostics
}

var className = lazyregexp.New(`^(Test\w+|[A-Z]\w*Test\w*)$`)

// IsClassName reports whether a test can have that name.
func IsClassName(name string) bool { return className.MatchString(name) }

// exporter holds the test as it is being written.
type exporter struct {
	*scenario.Scenario
	Options

	helpers    *helpers
	names      *java.Names
	translator *translate.Translator

	apps    map[string]*app
	nodes   map[string]*node
	windows windows
	clock   clock

	queuesAreFixed *bool // once it is known

	// What Hadoop has accepted, and what the test has set; a refused refresh parts them.
	accepted, set schedulers.Config

	body      []statement
	gaps      hcl.Diagnostics
	unwritten []string // the checks among the gaps
}

// Export writes the test.
func Export(s *scenario.Scenario, options Options) Test {
	asRead := *s // its configuration files are read as the test's release would
	asRead.Release = options.TestRelease()
	file := filepath.Base(s.File)
	options.Class = cmp.Or(options.Class, "Test"+cmp.Or(java.Pascal(strings.TrimSuffix(file, filepath.Ext(file))), "Scenario"))
	x := &exporter{Scenario: &asRead, Options: options}
	if x.findObstacles(); x.gaps.HasErrors() {
		return Test{Gaps: x.gaps}
	}

	x.helpers = newHelpers(x)
	x.names = java.NewNames(append(x.helpers.fieldNames(), "i")...)
	x.translator = translate.New(x, x.names)
	x.declareApps()
	x.declareNodes()
	x.configure()
	configuration := x.take()
	x.play()
	timeline := x.take()
	x.body = configuration
	x.start() // last, since only nodes that are used need a field
	x.body = append(x.body, timeline...)
	if len(x.unwritten) > 0 {
		x.blank()
		x.say("fail(%s);", java.String("Not exported: "+strings.Join(x.unwritten, ", ")))
	}
	if x.checkSize(); x.gaps.HasErrors() {
		return Test{Gaps: x.gaps}
	}
	return Test{x.class(), x.gaps}
}

// obstacle notes something without which the test would be another scenario.
func (x *exporter) obstacle(place *hcl.Range, format string, arguments ...any) {
	x.note(hcl.DiagError, place, fmt.Sprintf(format, arguments...))
}

// omit notes a check that the test lacks, and returns a comment that says so.
func (x *exporter) omit(name string, place *hcl.Range, what error) string {
	detail := fmt.Sprintf("Check %q is left out: the export cannot express %v.", name, what)
	x.note(hcl.DiagWarning, place, detail)
	x.unwritten = append(x.unwritten, name)
	return "TODO: " + detail
}

func (x *exporter) note(severity hcl.DiagnosticSeverity, place *hcl.Range, detail string) {
	const most = 100
	if len(x.gaps) < most || severity == hcl.DiagError && !x.gaps.HasErrors() {
		x.gaps = append(x.gaps, &hcl.Diagnostic{Severity: severity, Summary: "Cannot be exported", Detail: detail, Subject: place})
	}
}
