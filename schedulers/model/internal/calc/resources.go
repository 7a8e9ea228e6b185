// Package calc is the arithmetic of Hadoop's Resources and ResourceCalculator
// classes, with Java's rounding.
package calc

import (
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// Resource is short for the type of every amount.
type Resource = schedulers.Resource

// Build returns the resource whose first n amounts are given by a function.
func Build(n int, amount func(i int) int64) Resource {
	if n == 2 {
		return Resource{Memory: amount(0), VCores: amount(1)}
	}
	amounts := make([]int64, 0, 8)
	for i := range n {
		amounts = append(amounts, amount(i))
	}
	return schedulers.ResourceOf(amounts...)
}

// OfMemory is Resources.createResource: that memory, and a vcore if there is any.
func OfMemory(memory int64) Resource {
	if memory > 0 {
		return Resource{Memory: memory, VCores: 1}
	}
	return Resource{Memory: memory}
}

// Fits is Resources.fitsIn without a calculator: it looks at every amount.
func Fits(smaller, bigger Resource) bool {
	if smaller.Memory > bigger.Memory || smaller.VCores > bigger.VCores {
		return false
	}
	for i := max(smaller.Len(), bigger.Len()) - 1; i >= 2; i-- {
		if smaller.Amount(i) > bigger.Amount(i) {
			return false
		}
	}
	return true
}

// ComponentMin is Resources.componentwiseMin.
func ComponentMin(a, b Resource) Resource {
	if n := max(a.Len(), b.Len()); n > 2 {
		return Build(n, func(i int) int64 { return min(a.Amount(i), b.Amount(i)) })
	}
	return Resource{Memory: min(a.Memory, b.Memory), VCores: min(a.VCores, b.VCores)}
}

// ComponentMax is Resources.componentwiseMax.
func ComponentMax(a, b Resource) Resource {
	if n := max(a.Len(), b.Len()); n > 2 {
		return Build(n, func(i int) int64 { return max(a.Amount(i), b.Amount(i)) })
	}
	return Resource{Memory: max(a.Memory, b.Memory), VCores: max(a.VCores, b.VCores)}
}

// SubtractNonNegative is Resources.subtractNonNegative, which lets custom
// amounts go below zero.
func SubtractNonNegative(a, b Resource) Resource {
	rest := a.Sub(b)
	rest.Memory, rest.VCores = max(rest.Memory, 0), max(rest.VCores, 0)
	return rest
}

// Multiply is Resources.multiply and multiplyAndRoundDown: it truncates.
func Multiply(r Resource, by float64) Resource {
	if n := r.Len(); n > 2 {
		return Build(n, func(i int) int64 { return java.Long(float64(r.Amount(i)) * by) })
	}
	return Resource{Memory: java.Long(float64(r.Memory) * by), VCores: java.Long(float64(r.VCores) * by)}
}

// DivideUp is ResourceCalculator.divideAndCeil on integers.
func DivideUp(a, b int64) int64 {
	if b == 0 {
		return 0
	}
	return (a + b - 1) / b
}

// StepUp is ResourceCalculator.roundUp on integers.
func StepUp(a, step int64) int64 { return DivideUp(a, step) * step }

// StepDown is ResourceCalculator.roundDown on integers.
func StepDown(a, step int64) int64 { return java.Divide(a, step) * step }
