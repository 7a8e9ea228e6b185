// Package translate turns the expressions of checks into Java, on MockRM and the
// helpers of an exported test. What it cannot say exactly, it refuses.
package translate

import (
	"errors"
	"fmt"
	"maps"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm/internal/java"
	"github.com/hcl-test/hcl-test/internal/expr"
)

// Loops and locals are written out, which a file can make exponential.
const (
	stepsPerCheck = 50_000
	stepsPerFile  = 2_000_000
	longestCode   = 20_000
	bytesPerStep  = 100
)

// Cast says how the test refers to what a scenario declares.
type Cast interface {
	// App returns an app's variable, and whether it is surely not null.
	App(name string) (variable string, submitted bool)
	// QueueOf returns the queue to which an app is submitted.
	QueueOf(app string) string
	UserOf(app string) string
	Node(name string) string
	// Now returns a constant number of seconds, or else a variable that holds it.
	Now() (seconds float64, variable string)
	// QueuesAreFixed reports whether no queue comes or goes.
	QueuesAreFixed() bool
}

// Translator translates the checks of one scenario.
type Translator struct {
	cast   Cast
	fields *java.Names
	folder *expr.Folder
	spent  int

	// Of the current check.
	expr    *expr.Expr
	limit   int
	known   map[string]cty.Value // constants, by their code
	lambdas map[string]bool
	Reads   Reads
}

// Reads is what the latest check reads, beyond the ledgers.
type Reads struct {
	Now    bool
	Queues []string // full paths
}

// New returns a translator whose variables hide none of the fields.
func New(cast Cast, fields *java.Names) *Translator {
	return &Translator{cast: cast, fields: fields, folder: expr.NewFolder()}
}

type refusal struct{ error }

func refuse(format string, arguments ...any) refusal {
	return refusal{fmt.Errorf(format, arguments...)}
}

var tooLarge = refusal{errors.New("an expression this large")}

// attempt runs work on one check. The error names what it could not express.
func (t *Translator) attempt(e *expr.Expr, work func()) (err error) {
	t.expr, t.limit, t.Reads = e, min(t.spent+stepsPerCheck, stepsPerFile), Reads{}
	t.known, t.lambdas = map[string]cty.Value{}, map[string]bool{}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

func (t *Translator) spend(steps int) {
	if t.spent += steps; t.spent > t.limit {
		panic(tooLarge)
	}
}

// scope holds the variables of loops.
type scope map[string]value

// splatItem names the current element of a splat. No file can spell it.
const splatItem = "*"

func (s scope) with(name string, v value) scope {
	inner := scope{}
	maps.Copy(inner, s)
	inner[name] = v
	return inner
}

func (t *Translator) scalar(e hclsyntax.Expression, vars scope) scalar {
	return asScalar(t.value(e, vars))
}

func asScalar(v value) scalar {
	switch v := v.(type) {
	case scalar:
		return v
	case lacking:
		panic(refuse("a figure that this queue lacks"))
	}
	panic(refuse("a list or an object in this place"))
}

func (t *Translator) value(e hclsyntax.Expression, vars scope) value {
	t.spend(1)
	constants := map[string]cty.Value{}
	for name, v := range vars {
		constants[name] = t.constantOf(v)
	}
	if folded, ok := t.folder.Fold(t.expr, e, constants); ok {
		return inGigabytes(e, t.constant(folded), folded)
	}
	v := t.compute(e, vars)
	if s, ok := v.(scalar); ok {
		t.measure(s.code)
	}
	return v
}

func (t *Translator) measure(code string) {
	if t.spend(len(code) / bytesPerStep); len(code) > longestCode {
		panic(tooLarge)
	}
}

// inGigabytes keeps gb(4) as 4 * GB.
func inGigabytes(e hclsyntax.Expression, v value, folded cty.Value) value {
	if function, ok := e.(*hclsyntax.FunctionCallExpr); ok && function.Name == "gb" && asScalar(v).kind == integer {
		if n, _ := folded.AsBigFloat().Int64(); n > 0 && n%1024 == 0 {
			return scalar{code: fmt.Sprintf("%d * GB", n/1024), kind: integer, binding: product}
		}
	}
	return v
}

// constantOf returns an unknown value for all but a constant string or number.
func (t *Translator) constantOf(v value) cty.Value {
	if s, ok := v.(scalar); ok && s.constant {
		if known, ok := t.known[s.code]; ok {
			return known
		}
	}
	return cty.DynamicVal
}

func (t *Translator) compute(e hclsyntax.Expression, vars scope) value {
	switch e := e.(type) {
	case *hclsyntax.ParenthesesExpr:
		return t.value(e.Expression, vars)
	case *hclsyntax.TemplateWrapExpr:
		return t.value(e.Wrapped, vars)
	case *hclsyntax.TemplateExpr:
		return t.template(e, vars)
	case *hclsyntax.ScopeTraversalExpr:
		return t.reference(e.Traversal, vars)
	case *hclsyntax.RelativeTraversalExpr:
		return t.traverse(t.value(e.Source, vars), e.Traversal)
	case *hclsyntax.IndexExpr:
		return t.index(t.value(e.Collection, vars), t.constantOf(t.value(e.Key, vars)))
	case *hclsyntax.AnonSymbolExpr:
		return vars[splatItem]
	case *hclsyntax.SplatExpr:
		return t.mapped(t.value(e.Source, vars), func(item value) value { return t.value(e.Each, vars.with(splatItem, item)) })
	case *hclsyntax.ForExpr:
		return t.loop(e, vars)
	case *hclsyntax.TupleConsExpr:
		return tupleOf(t.values(e.Exprs, vars)...)
	case *hclsyntax.ObjectConsExpr:
		attributes := map[string]value{}
		for _, item := range e.Items {
			attributes[keyOf(t.constantOf(t.value(item.KeyExpr, vars)))] = t.value(item.ValueExpr, vars)
		}
		return recordOf(attributes)
	case *hclsyntax.ConditionalExpr:
		return t.conditional(e, vars)
	case *hclsyntax.UnaryOpExpr:
		return t.unary(e, vars)
	case *hclsyntax.BinaryOpExpr:
		return t.binary(e, vars)
	case *hclsyntax.FunctionCallExpr:
		return t.function(e, vars)
	}
	panic(refuse("this kind of expression"))
}

func (t *Translator) values(all []hclsyntax.Expression, vars scope) (values []value) {
	for _, e := range all {
		values = append(values, t.value(e, vars))
	}
	return values
}

func (t *Translator) template(e *hclsyntax.TemplateExpr, vars scope) value {
	var joined scalar
	for i, part := range e.Parts {
		s := t.scalar(part, vars)
		switch {
		case s.kind == double:
			panic(refuse("a fraction within a string"))
		case i > 0:
			joined = scalar{code: joined.code + " + " + s.within(product), kind: text, binding: addition}
		case s.kind == text:
			joined = scalar{code: s.within(addition), kind: text, binding: min(s.binding, addition)}
		default:
			joined = call(text, "String.valueOf("+s.code+")")
		}
		t.measure(joined.code)
	}
	return joined
}
