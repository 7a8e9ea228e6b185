package fair

import (
	"cmp"
	"math"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// A policy orders a queue's members and divides its share among them.
//
// Hadoop's comparators work out figures of two members and compare them one
// after another. Here each member keeps its figures as a key, lowest first. A
// NaN ties with everything, as it does in Hadoop.
type policy uint8

const (
	fairPolicy policy = iota
	fifoPolicy
	drfPolicy
)

// allowsChild mirrors SchedulingPolicy.isChildPolicyAllowed.
func (p policy) allowsChild(child policy) bool {
	return p == drfPolicy || p == fairPolicy && child != drfPolicy
}

// renewKey reports whether compareContenders gives c one certain place.
func (s *scheduler) renewKey(c *contender, p policy) bool {
	c.key = c.key[:0]
	certain := true
	switch p {
	case fifoPolicy:
	case fairPolicy:
		s.fairKey(c)
	case drfPolicy:
		certain = s.dominantKey(c)
	}
	for _, figure := range c.key {
		if math.IsNaN(figure) {
			return false
		}
	}
	return certain
}

func (s *scheduler) comparator(p policy) func(a, b *contender) int {
	switch {
	case p == drfPolicy && !s.has(release.FairDominantTiesByName):
		return compareUnnamed
	case p == drfPolicy && s.mixesUsage():
		return s.compareMixingUsage
	}
	return compareContenders
}

func compareContenders(a, b *contender) int {
	if order := compareUnnamed(a, b); order != 0 {
		return order
	}
	return strings.Compare(a.name, b.name)
}

func compareUnnamed(a, b *contender) int {
	others := b.key[:len(a.key)]
	for i, figure := range a.key {
		if other := others[i]; figure < other || figure > other {
			return compareFigures(figure, other)
		}
	}
	return cmp.Compare(a.started, b.started)
}

func compareFigures(a, b float64) int {
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	}
	return 0
}

// firstIf is the figure that puts those ahead for which a condition holds.
func firstIf(condition bool) float64 {
	if condition {
		return 0
	}
	return 1
}

// fairKey puts those below their minimum share first, by how far below they
// are, and the rest by memory over weight.
// Mirrors FairSharePolicy.FairShareComparator.
func (s *scheduler) fairKey(c *contender) {
	used, owed := c.usage.Memory, c.minShare.Memory
	if s.isLess(c.demand.Memory, owed) {
		owed = c.demand.Memory
	}
	needy, served := s.isLess(used, owed), 0.0
	if needy {
		served = float64(used) / float64(max(owed, 1))
	}
	switch {
	case s.has(release.FairPutsNoDemandLast) && c.weight > 0:
		c.key = append(c.key, s.demandFigure(c), firstIf(needy), served, -1, float64(used)/float64(c.weight))
	case s.has(release.FairPutsNoDemandLast):
		c.key = append(c.key, s.demandFigure(c), firstIf(needy), served, float64(-c.weight), float64(used))
	case needy:
		c.key = append(c.key, firstIf(needy), served)
	default:
		c.key = append(c.key, firstIf(needy), float64(float32(used)/c.weight))
	}
}

// isLess subtracts, as DefaultResourceCalculator.compare does, which goes wrong
// in 32 bits once a demand has overflowed.
func (s *scheduler) isLess(a, b int64) bool {
	if s.has(release.FairAmountsIn32Bits) {
		return int32(a-b) < 0
	}
	return a < b
}

// demandFigure mirrors FairShareComparator.compareDemand.
func (s *scheduler) demandFigure(c *contender) float64 {
	switch {
	case c.demand.Memory > 0:
		return 0
	case c.demand == resource{}, c.demand.Memory == 0 && s.has(release.FairDemandIsMemory):
		return 1
	}
	return math.NaN()
}
