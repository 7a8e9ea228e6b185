package fair

import "github.com/hcl-test/hcl-test/schedulers/model/internal/release"

// An evenShare is the fair share of each attempt of a leaf whose attempts weigh
// the same. It is kept once, so that an update costs the same however many there are.
type evenShare struct {
	each  contender // for its fairShare
	types int       // how many amounts of that, from the first, count

	// Each runnable attempt draws a ticket. Those up to served were there at the last update.
	tickets, served int
}

func (e *evenShare) nextTicket() int {
	e.tickets++
	return e.tickets
}

// share is the attempt's fair share as of the last update.
func (a *attempt) share() resource {
	if !a.isRunnable() || a.ticket > a.home.even.served {
		return a.fairShare
	}
	even, own := &a.home.even, contender{fairShare: a.fairShare}
	for i := range even.types {
		own.setShare(i, even.each.fairShare.Amount(i))
	}
	return own.fairShare
}

// divideEvenly is divideAmount for the first types, among attempts of weight 1.
func (s *scheduler) divideEvenly(q *queue, types int) {
	even, count := &q.even, int64(len(q.ranking.members))
	if types < even.types { // they keep the amounts that an earlier policy gave them
		for _, c := range q.ranking.members {
			c.fairShare = c.attempt.share()
		}
	}
	if even.types, even.served = types, even.tickets; count == 0 {
		return
	}
	sums := shareSums{narrow: s.has(release.FairSharesIn32Bits)}
	for i := range types {
		most := s.unbounded.Amount(i)
		all := [...]claim{{weight: 1, most: float64(most), twins: count - 1}}
		even.each.setShare(i, sums.share(all[0], sums.search(all[:], min(sums.capped(0, most), max(q.fairShare.Amount(i), 0)))))
	}
}
