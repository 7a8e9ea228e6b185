package core

import (
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestOnlyThePlainestRecordsAreUsedAgain(t *testing.T) {
	for name, twist := range map[string]func(*Container){
		"plain":          func(*Container) {},
		"an AM":          func(c *Container) { c.AM = true },
		"never observed": func(c *Container) { c.visibility = unseen },
		"killed":         func(c *Container) { c.State = Killed },
		"still charged":  func(c *Container) { c.Node.Allocate(c) },
		"once marked":    func(c *Container) { c.Mark(Warned) },
		"once reserved":  func(c *Container) { c.Attempt.Reserve(c) },
	} {
		cluster := newCluster("3.4.2")
		attempt, node := (&App{Cluster: cluster, ID: 1}).NewAttempt(1), cluster.NewNode(&schedulers.RegisterNode{})
		ended := attempt.NewContainer(1, attempt.Key(KeyID{}), node, Resource{Memory: 1024})
		ended.State, ended.visibility = Completed, gone
		twist(ended)
		ended.Forget()
		next := attempt.NewContainer(2, ended.Key, node, Resource{})
		if reused := next == ended; reused != (name == "plain") || next.State != New || next.visibility != unseen {
			t.Errorf("%s: used again: %t, as %+v", name, reused, next)
		}
	}
}
