package calc

import (
	"cmp"
	"math"
	"slices"
)

// compareShares mirrors DominantResourceCalculator.compare.
func (c *Calculator) compareShares(cluster, a, b Resource) int {
	switch {
	case a == b:
		return 0
	case c.hasNoShares(cluster):
		return compareAmounts(a, b)
	case c.Types > 2:
		return c.compareManyShares(cluster, a, b)
	}
	aLarge, aSmall := c.twoShares(cluster, a)
	bLarge, bSmall := c.twoShares(cluster, b)
	return cmp.Or(cmp.Compare(aLarge, bLarge), cmp.Compare(aSmall, bSmall))
}

// CompareDominant is compare with singleType set: only the largest share counts.
func (c *Calculator) CompareDominant(cluster, a, b Resource) int {
	if !c.Dominant || a == b || c.hasNoShares(cluster) {
		return c.Compare(cluster, a, b)
	}
	return cmp.Compare(c.dominantShares(cluster, a, b))
}

func (c *Calculator) hasNoShares(cluster Resource) bool {
	if c.skipsZeroTotals {
		return cluster == Resource{}
	}
	return c.InvalidDivisor(cluster)
}

// compareAmounts counts two resources as equal when each has more of something.
func compareAmounts(a, b Resource) int {
	switch aFits, bFits := Fits(a, b), Fits(b, a); {
	case aFits == bFits:
		return 0
	case aFits:
		return -1
	}
	return 1
}

func (c *Calculator) twoShares(cluster, r Resource) (large, small float64) {
	large, small = c.share(r.Memory, cluster.Memory), c.share(r.VCores, cluster.VCores)
	if small > large {
		return small, large
	}
	return large, small
}

func (c *Calculator) share(amount, total int64) float64 {
	switch {
	case !c.wide:
		return float64(float32(amount) / float32(total))
	case total == 0 && c.skipsZeroTotals:
		return math.Inf(1)
	}
	return float64(amount) / float64(total)
}

func (c *Calculator) compareManyShares(cluster, a, b Resource) int {
	x, y := make([]float64, 0, 8), make([]float64, 0, 8)
	for i := range c.Types {
		if total := cluster.Amount(i); total != 0 {
			x, y = append(x, c.share(a.Amount(i), total)), append(y, c.share(b.Amount(i), total))
		}
	}
	if len(x) > 0 && slices.Max(x) != slices.Max(y) {
		return cmp.Compare(slices.Max(x), slices.Max(y))
	}
	slices.Sort(x)
	slices.Sort(y)
	slices.Reverse(x)
	slices.Reverse(y)
	return slices.Compare(x, y)
}

// dominantShares returns the largest share of each, and at least 0.
func (c *Calculator) dominantShares(cluster, a, b Resource) (x, y float64) {
	for i := range c.Types {
		total := cluster.Amount(i)
		if total == 0 && c.skipsZeroTotals {
			continue
		}
		if share := c.share(a.Amount(i), total); share > x {
			x = share
		}
		if share := c.share(b.Amount(i), total); share > y {
			y = share
		}
	}
	return x, y
}
