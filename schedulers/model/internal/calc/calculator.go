package calc

import (
	"cmp"
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Calculator is DefaultResourceCalculator, or DominantResourceCalculator.
type Calculator struct {
	Dominant bool
	Types    int // how many amounts a resource has

	order                                                       []int
	wide, skipsZeroTotals, zeroOverZero, zeroSteps, dropsCustom bool
}

// New returns a release's calculator for resources whose amounts Hadoop walks in that order.
func New(r release.Release, dominant bool, order []int) *Calculator {
	return &Calculator{
		Dominant: dominant, Types: len(order), order: order,
		wide:            r.Has(release.DoubleShares),
		skipsZeroTotals: r.Has(release.SharesSkipZeroTotals),
		zeroOverZero:    r.Has(release.ZeroOverZeroIsZero),
		zeroSteps:       r.Has(release.ZeroStepsAllowed),
		dropsCustom:     r.Has(release.FloatDivisionDropsCustom),
	}
}

// counted is the number of amounts that the calculator looks at.
func (c *Calculator) counted() int {
	if c.Dominant {
		return c.Types
	}
	return 1
}

// Compare gives the sign of a against b: by memory, or by their shares of the cluster.
func (c *Calculator) Compare(cluster, a, b Resource) int {
	if !c.Dominant {
		return cmp.Compare(a.Memory, b.Memory)
	}
	return c.compareShares(cluster, a, b)
}

// Less is Compare below zero, and small enough to be inlined.
func (c *Calculator) Less(cluster, a, b Resource) bool {
	if c.Dominant {
		return c.compareShares(cluster, a, b) < 0
	}
	return a.Memory < b.Memory
}

// Min is Resources.min: one whole operand, the left one on a tie.
func (c *Calculator) Min(cluster, a, b Resource) Resource {
	if c.Less(cluster, b, a) {
		return b
	}
	return a
}

// Max is Resources.max: one whole operand, the left one on a tie.
func (c *Calculator) Max(cluster, a, b Resource) Resource {
	if c.Less(cluster, a, b) {
		return b
	}
	return a
}

// FitsIn is ResourceCalculator.fitsIn.
func (c *Calculator) FitsIn(smaller, bigger Resource) bool {
	if !c.Dominant {
		return smaller.Memory <= bigger.Memory
	}
	return Fits(smaller, bigger)
}

// AvailableContainers is computeAvailableContainers.
func (c *Calculator) AvailableContainers(available, required Resource) int64 {
	if !c.Dominant {
		return java.Divide(available.Memory, required.Memory)
	}
	fewest := int64(math.MaxInt32)
	for i := range c.Types {
		if need := required.Amount(i); need != 0 || !c.zeroSteps {
			fewest = min(fewest, java.Divide(available.Amount(i), need))
		}
	}
	return fewest
}

// HasRoom reports whether AvailableContainers is above zero, mostly without dividing.
func (c *Calculator) HasRoom(available, required Resource) bool {
	if !c.Dominant && required.Memory > 0 {
		return available.Memory >= required.Memory
	}
	return c.AvailableContainers(available, required) > 0
}

// InvalidDivisor is isInvalidDivisor: some counted amount is zero.
func (c *Calculator) InvalidDivisor(r Resource) bool {
	for i := range c.counted() {
		if r.Amount(i) == 0 {
			return true
		}
	}
	return false
}

// AllInvalidDivisor is isAllInvalidDivisor: every counted amount is zero.
func (c *Calculator) AllInvalidDivisor(r Resource) bool {
	return r == Resource{} || !c.Dominant && r.Memory == 0
}

// AnyZeroOrNegative is isAnyMajorResourceZeroOrNegative.
func (c *Calculator) AnyZeroOrNegative(r Resource) bool {
	for i := range c.counted() {
		if r.Amount(i) <= 0 {
			return true
		}
	}
	return false
}

// AnyAboveZero is isAnyMajorResourceAboveZero.
func (c *Calculator) AnyAboveZero(r Resource) bool { return !c.FitsIn(r, Resource{}) }

// Ratio is ResourceCalculator.ratio: the largest quotient of two amounts.
func (c *Calculator) Ratio(a, b Resource) float32 {
	if !c.Dominant {
		return c.quotient(a.Memory, b.Memory)
	}
	if !c.wide {
		return max(c.quotient(a.Memory, b.Memory), c.quotient(a.VCores, b.VCores))
	}
	var ratio float32
	for _, i := range c.order {
		// Written so that a NaN wins, and is lost again to the next amount.
		if next := c.quotient(a.Amount(i), b.Amount(i)); !(ratio > next) {
			ratio = next
		}
	}
	return ratio
}

func (c *Calculator) quotient(a, b int64) float32 {
	if a == 0 && b == 0 && c.zeroOverZero {
		return 0
	}
	return float32(a) / float32(b)
}

// Divide is ResourceCalculator.divide: the quotient of two dominant shares.
func (c *Calculator) Divide(cluster, a, b Resource) float32 {
	switch {
	case !c.Dominant:
		return c.quotient(a.Memory, b.Memory)
	case !c.wide:
		return c.Ratio(a, cluster) / c.Ratio(b, cluster)
	}
	x, y := c.dominantShares(cluster, a, b)
	return float32(x / y)
}
