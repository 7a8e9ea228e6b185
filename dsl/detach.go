package dsl

import (
	"cmp"
	"fmt"

	"github.com/hcl-test/hcl-test/dsl/internal/importer"
	"github.com/hcl-test/hcl-test/dsl/internal/layout"
	"github.com/hcl-test/hcl-test/dsl/internal/load"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Verbs lists the types of action blocks. It is for this module's own commands.
func Verbs() []string { return load.Verbs() }

// Detach returns a scenario that names no other file: it holds what its set-up
// files and its XML files say, less the keys that are not known, and as blocks
// where they can say it. It is for this module's own commands.
func Detach(tree *scenario.Scenario, options Options) (*scenario.Scenario, error) {
	inlined, err := layout.WithInlineConfig(tree)
	if err != nil {
		return nil, err
	}
	detached, diags := Parse(layout.File(inlined), tree.File, Options{AllowKeys: options.AllowKeys, Opening: options.Opening})
	if detached == nil {
		return nil, fmt.Errorf("%s cannot be written as one file: %w", tree.File, diags)
	}
	whole := scenario.Unwrap(detached)
	if whole.Cluster.Config == nil || len(whole.Configs()) > 1 {
		return whole, nil
	}
	return cmp.Or(importer.Raise(whole), whole), nil
}
