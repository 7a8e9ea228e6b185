package expr

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"sync"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// Numbers are binary fractions. Results carry more digits than comparisons look
// at, so that 0.1 + 0.2 == 0.3 and floor(0.7 * 10) == 7, as on paper.
const (
	workingBits  = 512 // as HCL reads a literal
	comparedBits = 256
	maxExponent  = 400 // binary: about 1e120
	spelledBits  = 64
)

const smallCount = 1024

// smallIntegers are shared, since loops are made of them and each takes two allocations.
var smallIntegers = sync.OnceValue(func() (all *[smallCount]cty.Value) {
	all = new([smallCount]cty.Value)
	for i := range all {
		all[i] = cty.NumberIntVal(int64(i))
	}
	return all
})

func integer[T int | int64](n T) cty.Value {
	if 0 <= n && n < smallCount {
		return smallIntegers()[n]
	}
	return cty.NumberIntVal(int64(n))
}

// countOut is the function range, which the library counts out slowly.
func countOut(m *machine, arguments []cty.Value) cty.Value {
	if len(arguments) == 1 {
		if count, accuracy := arguments[0].AsBigFloat().Int64(); accuracy == big.Exact && 0 <= count && count <= smallCount {
			m.charge(int(count))
			return sequenceVal(slices.Clone(smallIntegers()[:count]))
		}
	}
	result := m.library(stdlib.RangeFunc, arguments)
	m.charge(asList(result).Len())
	return result
}

func rounded(f *big.Float) *big.Float { return new(big.Float).SetPrec(comparedBits).Set(f) }

func compareFloats(x, y *big.Float) int {
	if x.IsInt() && y.IsInt() {
		return x.Cmp(y)
	}
	return rounded(x).Cmp(rounded(y))
}

func compareNumbers(x, y cty.Value) int { return compareFloats(x.AsBigFloat(), y.AsBigFloat()) }

func working() *big.Float { return new(big.Float).SetPrec(workingBits) }

// number wraps the result of a calculation.
func (m *machine) number(f *big.Float) cty.Value {
	if exponent := f.MantExp(nil); f.IsInf() || exponent > maxExponent || exponent < -maxExponent {
		m.fail(outOfRange)
	}
	if !f.IsInt() {
		if near := rounded(f); near.IsInt() {
			f = near
		}
	}
	if n, accuracy := f.Int64(); accuracy == big.Exact {
		return integer(n)
	}
	m.charge(4)
	return cty.NumberVal(f)
}

func (m *machine) float(f float64) cty.Value {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		m.fail(outOfRange)
	}
	decimal, _ := working().SetString(strconv.FormatFloat(f, 'g', -1, 64)) // so that pow(10, -1) == 0.1
	return m.number(decimal)
}

// whole returns a number that is used as an index or a count.
func (m *machine) whole(v cty.Value) int {
	n, accuracy := m.require(v, number).AsBigFloat().Int64()
	if accuracy != big.Exact || n != int64(int32(n)) {
		m.fail(mistake("Invalid number", "This takes a whole number of up to nine digits, not %s.", spell(v)))
	}
	return int(n)
}

func add(x, y *big.Float) *big.Float { return subtract(x, y.Neg(y)) }

func subtract(x, y *big.Float) *big.Float {
	if compareFloats(x, y) == 0 {
		return working()
	}
	return working().Sub(x, y)
}

func multiply(x, y *big.Float) *big.Float { return working().Mul(x, y) }

func divide(x, y *big.Float) *big.Float { return working().Quo(x, y) }

// remainder has the sign of x.
func remainder(x, y *big.Float) *big.Float {
	times, _ := rounded(divide(x, y)).Int(nil)
	return subtract(x, multiply(working().SetInt(times), y))
}

// spell gives a string, number or bool as text.
func spell(v cty.Value) string {
	switch v.Type() {
	case cty.String:
		return v.AsString()
	case cty.Bool:
		return strconv.FormatBool(v.True())
	}
	f := v.AsBigFloat()
	if n, accuracy := f.Int64(); accuracy == big.Exact {
		return strconv.FormatInt(n, 10)
	}
	if f.IsInt() {
		return f.Text('f', 0)
	}
	return f.SetPrec(spelledBits).Text('f', -1)
}
