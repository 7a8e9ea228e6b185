package state

import (
	"iter"
	"slices"

	"github.com/hcl-test/hcl-test/internal/byid"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Containers holds an application's live containers. Most of them differ only
// in their ids and nodes, so the rest is kept once for all that share it.
type Containers struct {
	table   byid.Table[placement]
	kinds   []kind
	numbers map[kind]int32 // of the kinds after the first few
}

type placement struct {
	node schedulers.NodeID
	kind int32 // in kinds
}

type kind struct {
	resource  schedulers.Resource
	priority  int32
	am        bool
	requestID schedulers.Optional[int64]
}

// fewKinds are quicker to search than to look up.
const fewKinds = 4

// Len is their number.
func (c *Containers) Len() int { return c.table.Len() }

// Has reports whether one has that id.
func (c *Containers) Has(id schedulers.ContainerID) bool { return c.table.Get(id) != nil }

// Get returns the one with that id, or the zero container.
func (c *Containers) Get(id schedulers.ContainerID) schedulers.Container {
	if placed := c.table.Get(id); placed != nil {
		return c.unpack(id, *placed)
	}
	return schedulers.Container{}
}

// All yields them in no fixed order.
func (c *Containers) All() iter.Seq[schedulers.Container] {
	return func(yield func(schedulers.Container) bool) {
		for id, placed := range c.table.All() {
			if !yield(c.unpack(id, *placed)) {
				return
			}
		}
	}
}

// Sorted returns them by id.
func (c *Containers) Sorted() []schedulers.Container {
	sorted := slices.AppendSeq(make([]schedulers.Container, 0, c.Len()), c.All())
	slices.SortFunc(sorted, func(x, y schedulers.Container) int { return x.ID.Compare(y.ID) })
	return sorted
}

// Equal reports whether both hold the same containers.
func (c *Containers) Equal(other *Containers) bool {
	for container := range c.All() {
		if other.Get(container.ID) != container {
			return false
		}
	}
	return c.Len() == other.Len()
}

func (c *Containers) put(container *schedulers.Container) {
	number := c.number(kind{container.Resource, container.Priority, container.AM, container.RequestID})
	c.table.Put(container.ID, placement{container.Node, number})
}

func (c *Containers) number(k kind) int32 {
	if at := slices.Index(c.kinds[:min(len(c.kinds), fewKinds)], k); at >= 0 {
		return int32(at)
	}
	if number, known := c.numbers[k]; known {
		return number
	}
	number := int32(len(c.kinds))
	if c.kinds = append(c.kinds, k); number >= fewKinds {
		if c.numbers == nil {
			c.numbers = map[kind]int32{}
		}
		c.numbers[k] = number
	}
	return number
}

func (c *Containers) unpack(id schedulers.ContainerID, placed placement) schedulers.Container {
	k := &c.kinds[placed.kind]
	return schedulers.Container{ID: id, Resource: k.resource, Node: placed.node, Priority: k.priority, AM: k.am, RequestID: k.requestID}
}
