package fair

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const bisections = 25

// divideShare gives a queue's fair share to its members, and so on below.
// Mirrors FSQueue.updateInternal and each policy's computeShares.
func (s *scheduler) divideShare(q *queue) {
	members, types := q.ranking.members, s.dividedTypes(q.policy)
	if q.leaf && !s.sizeBasedWeight {
		s.divideEvenly(q, types)
	} else {
		for i := range types {
			s.divideAmount(members, i, q.fairShare.Amount(i))
		}
	}
	if q.policy == fifoPolicy {
		giveToEarliest(members, q.fairShare)
	}
	for child := range q.children {
		s.divideShare(child)
	}
}

// dividedTypes counts the resource types, from the first, that a policy divides by weight.
func (s *scheduler) dividedTypes(p policy) int {
	switch p {
	case fifoPolicy:
		return 0
	case fairPolicy:
		return 1
	}
	return s.dominantTypes()
}

func (s *scheduler) dominantTypes() int {
	if s.has(release.FairDominantBeforeWeight) {
		return s.types
	}
	return basicTypes
}

// giveToEarliest leaves the others the shares that they last had.
func giveToEarliest(members []*contender, share resource) {
	if len(members) == 0 {
		return
	}
	earliest := members[0]
	for _, c := range members {
		if c.started < earliest.started {
			earliest = c
		}
	}
	earliest.fairShare = share
}

// A claim is a member's terms for one resource type.
type claim struct {
	member              *contender
	weight, least, most float64
	twins               int64 // further members with the same terms
}

// divideAmount finds the amount for each unit of weight at which the members'
// shares, each held between its minimum and maximum, use up the total. Demand
// plays no part. Mirrors ComputeFairShares.computeSharesInternal.
func (s *scheduler) divideAmount(members []*contender, index int, total int64) {
	sums := shareSums{narrow: s.has(release.FairSharesIn32Bits)}
	var fixed, ceiling int64
	claims := s.claims[:0]
	for _, c := range members {
		least, most, active := c.minShare.Amount(index), s.unbounded.Amount(index), true
		if c.queue != nil {
			most, active = c.queue.maxShare.Amount(index), c.queue.runnableApps() > 0
		}
		switch {
		case most <= 0 || !active:
			c.setShare(index, 0)
		case c.weight <= 0:
			c.setShare(index, least)
			fixed = sums.capped(fixed, least)
		default:
			claims = append(claims, claim{member: c, weight: float64(c.weight), least: float64(least), most: float64(most)})
			ceiling = sums.capped(ceiling, most)
		}
	}
	s.claims = claims
	if len(claims) == 0 {
		return
	}
	perWeight := sums.search(claims, min(ceiling, max(total-fixed, 0)))
	for _, claim := range claims {
		claim.member.setShare(index, sums.share(claim, perWeight))
	}
}

func (c *contender) setShare(index int, amount int64) {
	if c.fairShare.Amount(index) == amount {
		return
	}
	if c.queue != nil {
		c.queue.Touch()
	}
	switch index {
	case memoryType:
		c.fairShare.Memory = amount
	case vcoresType:
		c.fairShare.VCores = amount
	default:
		c.fairShare = c.fairShare.With(index, amount)
	}
}

// shareSums is the arithmetic of ComputeFairShares, in 32 or 64 bits.
type shareSums struct{ narrow bool }

// capped adds without passing the largest number. In 32 bits an unbounded
// 64-bit amount overflows first, which takes one off a positive sum instead.
func (a shareSums) capped(sum, amount int64) int64 {
	switch {
	case a.narrow && sum == math.MaxInt32:
		return sum
	case a.narrow:
		return int64(int32(min(sum+amount, math.MaxInt32)))
	case sum+amount < sum:
		return math.MaxInt64
	}
	return sum + amount
}

// share mirrors ComputeFairShares.computeShare.
func (a shareSums) share(c claim, perWeight float64) int64 {
	share := min(max(c.weight*perWeight, c.least), c.most)
	if a.narrow {
		return int64(java.Int(share))
	}
	return java.Long(share)
}

func (a shareSums) used(claims []claim, perWeight float64) (sum int64) {
	for _, c := range claims {
		switch share := a.share(c, perWeight); {
		case a.narrow:
			sum = int64(int32(sum + share*(1+c.twins)))
		case c.twins > 0 && share > math.MaxInt64/(1+c.twins):
			sum = math.MaxInt64
		default:
			sum = a.capped(sum, share*(1+c.twins))
		}
	}
	return sum
}

// search doubles a bound and then bisects. The shares are truncated, so the
// answer depends on exactly these steps. It hangs where Hadoop would double
// for ever.
func (a shareSums) search(claims []claim, total int64) (perWeight float64) {
	low, high := 0.0, 1.0
	for a.used(claims, high) < total {
		if math.IsInf(high, 1) {
			java.Hang("ComputeFairShares.computeSharesInternal")
		}
		high *= 2
	}
	for range bisections {
		middle := (low + high) / 2
		switch used := a.used(claims, middle); {
		case used == total:
			return middle
		case used < total:
			low = middle
		default:
			high = middle
		}
	}
	return high
}
