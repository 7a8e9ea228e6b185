package load

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// These variables of a matrix also set the argument of their name.
const (
	schedulerAxis = "scheduler"
	releaseAxis   = "hadoop"
)

// matrix is a matrix block.
type matrix struct {
	block
	axes []axis
}

// axis is a variable and its values: all, or the one that the caller names.
type axis struct {
	*hclsyntax.Attribute
	values []entry
	keyed  bool // the values are a map's
}

// point has a value of each axis.
type point []entry

func (l *loader) readMatrix(source block) {
	source.scope = l.variables.scope(nil)
	l.matrix.block = source
	b := l.openFree(source, "")
	axes, cases := int64(0), int64(1)
	for _, argument := range slices.SortedFunc(maps.Values(b.arguments), byPlace) {
		if argument.Name == when || l.full() || !l.spend(&axes, 1, maxAxes, "variables in its matrix", argument.NameRange) {
			continue
		}
		a := axis{Attribute: argument}
		a.values, _ = read(b, a.Name, func(value cty.Value, e hclsyntax.Expression) ([]entry, bool) {
			a.keyed = value.Type().IsObjectType()
			return l.elements(value, e)
		})
		if len(a.values) == 0 {
			l.add(invalid("A variable of the matrix needs a list or a map, with at least one value."), b.place(a.Name))
			continue
		}
		cases *= int64(len(a.values))
		if l.spend(new(int64), cases, maxCases, "cases in its matrix", b.place(a.Name)) && l.add(a.check(), b.place(a.Name)) {
			l.add(l.narrow(&a), a.NameRange)
			l.matrix.axes = append(l.matrix.axes, a)
		}
	}
}

// check also puts schedulers and releases in the form that var gives them.
func (a *axis) check() *problem {
	seen := map[string]bool{}
	for i := range a.values {
		one := &a.values[i]
		if parse := map[string]parser[string]{schedulerAxis: choice(schedulerNames...), releaseAxis: word(release)}[a.Name]; parse != nil {
			if one.value.IsNull() {
				return invalid("This cannot hold null.")
			}
			normal, wrong := parse(one.value)
			if wrong != nil {
				return wrong
			}
			if one.value = cty.StringVal(normal); !a.keyed {
				one.key = normal
			}
		}
		if len(one.key) > maxNameLength {
			return invalid("A value names its case, and so may have at most %d bytes. A map gives each value a name.", maxNameLength)
		}
		if seen[one.key] {
			return invalid("Two cases would be named %s=%s.", a.Name, quote(one.key))
		}
		seen[one.key] = true
	}
	return nil
}

// narrow keeps the value that the caller names, which in a list may be a new one.
func (l *loader) narrow(a *axis) *problem {
	written, given := l.variables.given[a.Name]
	if !given {
		return nil
	}
	for _, name := range []string{written, strings.TrimSpace(written)} {
		if i := slices.IndexFunc(a.values, func(one entry) bool { return one.key == name }); i >= 0 {
			a.values = a.values[i : i+1]
			return nil
		}
	}
	if _, wrong := text(a.values[0].value); a.keyed || wrong != nil {
		return invalid("--var %s names %s, which is no case of the matrix.", a.Name, quote(written)).among(written, a.keys())
	}
	value, wrong := l.parseGiven(a.Name, written, a.values[0].value)
	if wrong != nil {
		return wrong
	}
	key, _ := text(value)
	a.values = []entry{{key: key, value: value}}
	return a.check()
}

func (a *axis) keys() (keys []string) {
	for _, one := range a.values {
		keys = append(keys, one.key)
	}
	return keys
}

// points lists the cases for which the matrix's when holds. The last axis
// varies fastest. A file without a matrix has one.
func (l *loader) points() []point {
	points := []point{nil}
	for _, a := range l.matrix.axes {
		var longer []point
		for _, p := range points {
			for _, one := range a.values {
				longer = append(longer, append(slices.Clip(p), one))
			}
		}
		points = longer
	}
	b := &body{block: l.matrix.block, l: l, arguments: l.matrix.syntax.Attributes}
	if !b.has(when) || !l.spendValues(len(points)*(len(l.variables.values)+len(l.matrix.axes)), b.place(when)) {
		return points
	}
	points = slices.DeleteFunc(points, func(p point) bool {
		b.scope = l.variables.scope(l.matrix.valuesAt(p))
		return !b.applies()
	})
	if len(points) == 0 {
		l.add(mistake("No case", "This leaves out every case of the matrix, or each that --var names."), b.place(when))
	}
	return points
}

func (m *matrix) valuesAt(p point) map[string]cty.Value {
	values := map[string]cty.Value{}
	for i, a := range m.axes {
		values[a.Name] = p[i].value
	}
	return values
}

func (m *matrix) nameOf(p point) string {
	parts := make([]string, len(p))
	for i, a := range m.axes {
		parts[i] = a.Name + "=" + p[i].key
	}
	return strings.Join(parts, ",")
}

// chooseCase settles var, if the caller has left one case.
func (l *loader) chooseCase() {
	points, origin := l.points(), &l.tree.Origin
	if len(points) > 1 {
		var flags []string
		for i, a := range l.matrix.axes {
			if slices.ContainsFunc(points, func(p point) bool { return p[i].key != points[0][i].key }) {
				flags = append(flags, "--var "+a.Name+"="+points[0][i].key)
			}
		}
		l.add(mistake("Several cases", "The matrix has %d cases, and this takes one scenario. Choose a case, as with %s.", len(points), strings.Join(flags, " ")), l.matrix.header)
	}
	if len(points) != 1 {
		return
	}
	origin.Case = l.matrix.nameOf(points[0])
	for i, a := range l.matrix.axes {
		chosen := points[0][i]
		value, alone := expr.Literal(chosen.value), cty.TupleVal([]cty.Value{chosen.value})
		if written, _ := text(chosen.value); a.keyed || written != chosen.key {
			alone = cty.ObjectVal(map[string]cty.Value{chosen.key: chosen.value})
		}
		l.variables.values[a.Name] = chosen.value
		origin.Choices = append(origin.Choices, scenario.Choice{Name: a.Name, Value: value, Range: a.Expr.Range(), Text: expr.Literal(alone)})
	}
}

// argumentOf returns what the matrix sets in the scenario or the cluster block, or nil.
func (l *loader) argumentOf(name string) *hclsyntax.Attribute {
	argument := l.matrix.syntax.Attributes[name]
	if argument == nil {
		return nil
	}
	set := *argument
	set.Expr = &hclsyntax.LiteralValueExpr{Val: l.variables.values[name], SrcRange: argument.Expr.Range()}
	return &set
}

// refuseOverruled reports a block's own argument that would make a case's name untrue.
func (l *loader) refuseOverruled(b block, name, actual string) {
	if l.argumentOf(name) != nil && l.variables.values[name].AsString() != actual && l.swapped == nil {
		l.add(mistake("Conflicting arguments", "The matrix sets %s for each case. Leave it out here.", name), b.syntax.Attributes[name].Expr.Range())
	}
}

// schedulerVaries reports whether what belongs to another scheduler is for another case.
func (l *loader) schedulerVaries() bool { return l.matrix.syntax.Attributes[schedulerAxis] != nil }

// adviseOnSchedulers tells a file with a matrix how to keep a block for some cases.
func (l *loader) adviseOnSchedulers() {
	for _, diag := range l.diags {
		if diag.Severity == hcl.DiagError && strings.HasSuffix(diag.Summary, "of another scheduler") && l.schedulerVaries() {
			diag.Detail += ` Keep it for the cases that take it: a block with when = var.scheduler == "…", and an argument with "? … : null".`
		}
	}
}
