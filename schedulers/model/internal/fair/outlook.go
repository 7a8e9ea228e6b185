package fair

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// An outlook sums up the asks in and below a queue, so that a node that is too
// full for all of them need not be offered to each attempt. Hadoop has none. It
// stays true while asks only shrink.
type outlook struct {
	epoch    int
	asks     int
	smallest resource // no ask has less of any resource

	// lively is set if an offer that allocates nothing could still change
	// something: a reservation, an AM's diagnostics, a locality count.
	lively bool
}

// forgetOutlook is for when an ask may have come or grown.
func (q *queue) forgetOutlook() {
	for ; q != nil; q = q.parent {
		q.outlook.epoch = noEpoch
	}
}

// widenOutlook takes in an attempt's asks, of which that many are new.
func (s *scheduler) widenOutlook(a *attempt, added int) {
	if !a.isRunnable() || a.home.sortsInPlace { // then no outlook is read, and a key may lack an ask for any node
		return
	}
	own := outlook{smallest: s.unbounded}
	s.includeAsks(&own, a)
	for q := range a.home.upwards {
		q.outlook.include(added, own.smallest, own.lively)
	}
}

// askMet is for when an ask has run out.
func (q *queue) askMet() {
	for ; q != nil; q = q.parent {
		q.outlook.asks--
	}
}

// isFutile reports whether offering the node to the queue would change nothing.
func (s *scheduler) isFutile(q *queue, node *core.Node) bool {
	if q.sortsInPlace {
		return false
	}
	o := s.outlookOf(q)
	return o.asks == 0 || !o.lively && !calc.Fits(o.smallest, node.Available)
}

func (s *scheduler) outlookOf(q *queue) *outlook {
	o := &q.outlook
	if o.epoch == s.epoch {
		return o
	}
	*o = outlook{epoch: s.epoch, smallest: s.unbounded}
	for _, c := range q.ranking.members {
		if q.leaf {
			s.includeAsks(o, c.attempt)
		} else {
			below := s.outlookOf(c.queue)
			o.include(below.asks, below.smallest, below.lively)
		}
	}
	return o
}

func (s *scheduler) includeAsks(o *outlook, a *attempt) {
	for _, key := range a.Keys {
		size := key.Any().Size
		o.include(1, size, a.WaitingForAM() || s.delaysForLocality() || key.NumLocations() > 1 || s.isLargeEnoughToReserve(a, size))
	}
}

func (o *outlook) include(asks int, size resource, lively bool) {
	o.asks += asks
	o.smallest, o.lively = calc.ComponentMin(o.smallest, size), o.lively || lively
}
