package dsl

import (
	"fmt"

	"github.com/hcl-test/hcl-test/dsl/internal/anonymize"
	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Anonymize prints a scenario as one self-contained file, with other names for
// its hosts, racks, labels, users, groups, queues and apps, and loads that. Its
// checks keep their order. It is for this module's own commands.
func Anonymize(tree *scenario.Scenario) (*Scenario, anonymize.Result, error) {
	result, err := anonymize.File(tree)
	if err != nil {
		return nil, result, fmt.Errorf("the scenario cannot be renamed: %w", err)
	}
	renamed, diags := Parse(result.Source, tree.File, Options{AllowKeys: result.UnknownKeys})
	if mistake := expr.FirstError(diags); mistake != nil {
		return nil, result, fmt.Errorf("the scenario does not load with other names: %s: %s", mistake.Summary, mistake.Detail)
	}
	return renamed, result, nil
}
