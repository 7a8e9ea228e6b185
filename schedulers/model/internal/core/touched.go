package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Touched lists what may differ from the last observation, each thing once.
type Touched struct {
	Apps  []*App
	Nodes []*Node

	// AllQueues says that any queue may have changed, come or gone. Otherwise only
	// those of Apps have, and those whose Metrics are touched.
	AllQueues bool

	observations int64 // so far
	entered      []*Container
	resized      []*Container
	left         []schedulers.ContainerID
}

// Touch has the next observation report the application.
func (a *App) Touch() {
	if !a.touched {
		a.touched = true
		a.Cluster.Touched.Apps = append(a.Cluster.Touched.Apps, a)
	}
}

// Touch has the next observation report the node.
func (n *Node) Touch() {
	if t := &n.cluster.Touched; n.listedUntil <= t.observations {
		n.listedUntil, t.Nodes = t.observations+1, append(t.Nodes, n)
	}
}

// visibility is how far an observer knows of a container.
type visibility uint8

const (
	unseen visibility = iota
	entering
	seen
	gone // after it was seen
)

func (t *Touched) enter(c *Container) {
	c.visibility = entering
	t.entered = append(t.entered, c)
}

func (t *Touched) resize(c *Container) {
	if c.visibility == seen {
		t.resized = append(t.resized, c)
	}
}

func (t *Touched) leave(c *Container) {
	if c.visibility == seen {
		c.visibility, t.left = gone, append(t.left, c.ID)
	} else {
		c.visibility = unseen
	}
}

// Settle appends the containers that came and went, and empties the lists.
func (t *Touched) Settle(changes *schedulers.Changes) {
	changes.Allocated = slices.Grow(changes.Allocated, len(t.entered))
	for _, c := range t.entered {
		if c.visibility == entering {
			c.visibility = seen
			changes.Allocated = append(changes.Allocated, c.Record())
		}
	}
	for _, c := range t.resized {
		if c.visibility == seen {
			changes.Allocated = append(changes.Allocated, c.Record())
		}
	}
	changes.Ended = append(changes.Ended, t.left...)
	for _, app := range t.Apps {
		app.touched = false
	}
	clear(t.entered)
	clear(t.Apps)
	*t = Touched{t.Apps[:0], t.Nodes[:0], false, t.observations + 1, t.entered[:0], nil, t.left[:0]}
}
