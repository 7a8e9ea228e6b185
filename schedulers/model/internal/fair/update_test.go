package fair

import (
	"slices"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/modeltest"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// doubted works out again, from every attempt, what the scheduler keeps up to date.
type doubted struct {
	*scheduler
	t      *testing.T
	looked *int
}

func (d doubted) Update() {
	d.scheduler.Update()
	if d.preemption != nil || d.has(release.FairDemandStopsAtMax) { // both leave demands stale by design
		return
	}
	for q := range d.leaves {
		attempts, copies := slices.Clone(q.waiting), []*contender{}
		for _, c := range q.ranking.members {
			attempts, copies = append(attempts, c.attempt), append(copies, &contender{weight: c.weight})
		}
		var sum resource
		for _, a := range attempts {
			sum = sum.Add(d.demandOf(a))
			if *d.looked++; a.demand != d.demandOf(a) {
				d.t.Errorf("%s has the demand %v, not %v", a.name, a.demand, d.demandOf(a))
			}
		}
		if want := calc.ComponentMin(sum, q.maxShare); q.demand != want {
			d.t.Errorf("%s has the demand %v, not %v", q.name, q.demand, want)
		}
		for index := range d.dividedTypes(q.policy) {
			d.divideAmount(copies, index, q.fairShare.Amount(index))
			for i, c := range q.ranking.members {
				if got, want := c.attempt.share().Amount(index), copies[i].fairShare.Amount(index); got != want {
					d.t.Errorf("%s has the share %d of type %d, not %d", c.name, got, index, want)
				}
			}
		}
	}
}

func (d doubted) NodeUpdate(node *core.Node) {
	d.root.walk(func(q *queue) {
		if q.outlook.epoch != d.epoch {
			return
		}
		plain := outlook{smallest: d.unbounded}
		q.walk(func(below *queue) {
			for _, c := range below.ranking.members {
				if below.leaf {
					d.includeAsks(&plain, c.attempt)
				}
			}
		})
		if kept := q.outlook; kept.asks < plain.asks || !calc.Fits(kept.smallest, plain.smallest) || plain.lively && !kept.lively {
			d.t.Errorf("%s has the outlook %+v, which misses some of %+v", q.name, kept, plain)
		}
	})
	d.scheduler.NodeUpdate(node)
}

func TestDemandsSharesAndOutlooksAreThoseOfEveryAttempt(t *testing.T) {
	looked := 0
	modeltest.Play(t, schedulers.Fair, 40, func(c *core.Cluster) (core.Scheduler, error) {
		s, err := New(c)
		if err != nil {
			return nil, err
		}
		return doubted{s.(*scheduler), t, &looked}, nil
	})
	if looked < 1000 {
		t.Errorf("only %d attempts were looked at", looked)
	}
}
