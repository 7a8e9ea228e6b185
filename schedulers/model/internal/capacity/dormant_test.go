package capacity

import (
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/modeltest"
)

// watched calls look before each turn on a node.
type watched struct {
	*scheduler
	look func(*leaf)
}

func (w watched) NodeUpdate(node *core.Node) {
	w.root.walk(func(q *queue) {
		if q.leaf != nil {
			w.look(q.leaf)
		}
	})
	w.scheduler.NodeUpdate(node)
}

func TestAnOfferSkipsOnlyDormantAttempts(t *testing.T) {
	skipped := 0
	look := func(l *leaf) {
		for _, a := range l.active.attempts[:l.active.dormant] {
			if skipped++; !l.isDormant(a) {
				t.Errorf("%s would be skipped in %s", a.Attempt, l.path)
			}
		}
	}
	modeltest.Play(t, schedulers.Capacity, 40, func(c *core.Cluster) (core.Scheduler, error) {
		s, err := New(c)
		if err != nil {
			return nil, err
		}
		return watched{s.(*scheduler), look}, nil
	})
	if skipped < 100 {
		t.Errorf("only %d attempts were ever dormant", skipped)
	}
}
