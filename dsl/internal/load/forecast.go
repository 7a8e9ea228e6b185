package load

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/scenario"
)

// forecast refuses a file whose counts alone pass a limit, before the time goes
// into writing them out. What is wrong with a count is left for expand to say.
func (l *loader) forecast(file *body) {
	var nodes, apps, values int64
	for _, b := range file.each("node", "app") {
		total, limit := &nodes, int64(scenario.MaxNodes)
		if b.kind == "app" {
			total, limit = &apps, scenario.MaxApps
		}
		count, place := int64(1), b.header
		if argument := b.syntax.Attributes["count"]; argument != nil {
			value, diags := b.scope.Constant(argument.Expr, nil)
			if diags.HasErrors() || value == cty.NilVal || !value.IsWhollyKnown() || value.IsNull() {
				continue
			}
			count, _ = whole[int64](0, limit)(value)
			place = argument.Expr.Range()
		}
		if !l.spend(total, count, limit, b.kind+"s", place) ||
			count > 1 && !l.spend(&values, count*(1+valuesOfInstance(b.syntax)), maxValues, writtenValues, b.header) {
			return
		}
	}
}

// valuesOfInstance counts what each instance of a block takes anew.
func valuesOfInstance(syntax *hclsyntax.Body) (values int64) {
	for _, argument := range syntax.Attributes {
		if readsCount(argument.Expr) {
			values++
		}
	}
	for _, nested := range syntax.Blocks {
		if values += valuesOfInstance(nested.Body); nested.Type == "containers" {
			values += valuesPerBlock
		}
	}
	return values
}
