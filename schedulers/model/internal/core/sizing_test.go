package core

import (
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestResizingOneContainerLeavesThoseOfItsAskAlone(t *testing.T) {
	small, large := Resource{Memory: 1024, VCores: 1}, Resource{Memory: 2048, VCores: 1}
	cluster := newCluster("3.4.2")
	attempt, node := (&App{Cluster: cluster, ID: 1}).NewAttempt(1), cluster.NewNode(&schedulers.RegisterNode{})
	key := attempt.Key(KeyID{})
	earlier, grown := attempt.NewContainer(1, key, node, small), attempt.NewContainer(2, key, node, small)
	grown.SetVersion(1)
	grown.setSize(large)
	if want := (sizing{size: large, resized: true, version: 1, confirmed: small}); *grown.sizing != want {
		t.Errorf("the resized one has %+v", *grown.sizing)
	}
	for _, c := range []*Container{earlier, attempt.NewContainer(3, key, node, small)} {
		if *c.sizing != (sizing{size: small}) {
			t.Errorf("%s has %+v", c.ID, *c.sizing)
		}
	}
	if other := attempt.NewContainer(4, key, node, large); other.Size() != large || earlier.Size() != small {
		t.Errorf("after the ask has changed, the sizes are %v and %v", earlier.Size(), other.Size())
	}
}
