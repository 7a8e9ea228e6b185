package report

import (
	"cmp"
	"fmt"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/expr"
)

// diagnostics prints a file's mistakes and warnings. Those that were printed
// for the same file on an earlier target are left out.
func (t *Terminal) diagnostics(file string, diagnostics hcl.Diagnostics, source Sources) {
	if file != t.file || t.shown == nil {
		t.file, t.shown = file, map[string]bool{}
	}
	for _, diagnostic := range diagnostics {
		if t.shown[diagnostic.Error()] {
			continue
		}
		t.shown[diagnostic.Error()] = true

		severity := t.bad("error: ")
		if diagnostic.Severity == hcl.DiagWarning {
			severity = t.notable("warning: ")
		}
		t.line()
		if at := diagnostic.Subject; at != nil && at.Start.Line > 0 {
			t.line("  ", fmt.Sprintf("%s:%d:%d: ", Line(cmp.Or(expr.SetUpFile(*at), file)), at.Start.Line, at.Start.Column), severity, Line(diagnostic.Summary))
			t.quoted = expr.SetUpFile(*at) // which the line above has named
			t.quote(source, *at)
			t.underline(source, *at)
			t.quoted = ""
		} else {
			t.line("  ", severity, Line(diagnostic.Summary))
		}
		t.text("  ", diagnostic.Detail)
	}
}

// Mistakes prints diagnostics alone. Their ranges point into source.
func (t *Terminal) Mistakes(file string, diagnostics hcl.Diagnostics, source Sources) {
	t.diagnostics(file, diagnostics, source)
	t.send()
}

// Warnings prints those of a file's that it has not printed before.
func (t *Terminal) Warnings(file string, diagnostics hcl.Diagnostics, source Sources) {
	if t.diagnostics(file, diagnostics, source); t.pending.Len() > 0 {
		t.flush()
	}
}
