// Package byid keeps a value for each of an application's containers.
package byid

import (
	"iter"

	"github.com/hcl-test/hcl-test/schedulers"
)

const smallestRing = 8

// Table is a map from the ids of one application's containers. The zero value is empty.
//
// Containers are numbered as they start and mostly end in about that order. So
// the table is a ring with a slot for each number, and those that are worked on
// together lie together. One that lasts until its slot comes round is set aside.
type Table[V any] struct {
	ring        []slot[V] // its length is a power of two
	aside       map[schedulers.ContainerID]*V
	latestAside int64 // no id that is set aside has a higher number
	size        int
	app         schedulers.AppID
}

type slot[V any] struct {
	tag   tag // 0 if the slot is free
	value V
}

// A tag is an id's attempt and number in one word.
type tag uint64

const sequenceBits = 50

// tagOf returns 0 for an id that does not fit, which has no place in the ring.
func tagOf(id schedulers.ContainerID) tag {
	if uint64(id.Sequence)>>sequenceBits != 0 || uint32(id.Attempt)>>(64-sequenceBits) != 0 {
		return 0
	}
	return tag(id.Attempt)<<sequenceBits | tag(id.Sequence)
}

func (t *Table[V]) idOf(s *slot[V]) schedulers.ContainerID {
	return schedulers.ContainerID{App: t.app, Attempt: int32(s.tag >> sequenceBits), Sequence: int64(s.tag % (1 << sequenceBits))}
}

// Len is the number of ids.
func (t *Table[V]) Len() int { return t.size }

// slotOf staggers the applications, or those that keep pace would contend for the same cache sets.
func (t *Table[V]) slotOf(id schedulers.ContainerID) *slot[V] {
	return &t.ring[(int(id.Sequence)+5*int(id.App))&(len(t.ring)-1)]
}

func (s *slot[V]) holds(id schedulers.ContainerID) bool { return s.tag == tagOf(id) && s.tag != 0 }

// Get returns the id's value, or nil. The pointer lasts until the next Put or Delete.
func (t *Table[V]) Get(id schedulers.ContainerID) *V {
	if t.size == 0 {
		return nil
	}
	if s := t.slotOf(id); s.holds(id) {
		return &s.value
	}
	if id.Sequence > t.latestAside {
		return nil
	}
	return t.aside[id]
}

// Put sets the id's value.
func (t *Table[V]) Put(id schedulers.ContainerID, value V) {
	if tag := tagOf(id); t.size > 0 && tag != 0 && id.Sequence > t.latestAside {
		if s := t.slotOf(id); s.tag == 0 { // as for nearly every new container
			s.tag, s.value = tag, value
			t.size++
			return
		}
	}
	if known := t.Get(id); known != nil {
		*known = value
		return
	}
	if t.app = id.App; t.ring == nil || t.slotOf(id).tag != 0 && t.isCrowded() {
		t.resize(max(2*len(t.ring), smallestRing))
	}
	t.place(id, value)
	t.size++
}

// isCrowded reports whether a larger ring would be worth its room.
func (t *Table[V]) isCrowded() bool {
	return t.size >= len(t.ring) || len(t.aside) >= t.size/16 && len(t.ring) < 4*t.size
}

func (t *Table[V]) place(id schedulers.ContainerID, value V) {
	s, tag := t.slotOf(id), tagOf(id)
	if tag == 0 {
		t.setAside(id, value)
		return
	}
	if s.tag != 0 {
		t.setAside(t.idOf(s), s.value)
	}
	s.tag, s.value = tag, value
}

func (t *Table[V]) setAside(id schedulers.ContainerID, value V) {
	if t.aside == nil {
		t.aside = map[schedulers.ContainerID]*V{}
	}
	t.aside[id], t.latestAside = &value, max(t.latestAside, id.Sequence)
}

// Delete takes the id out, and returns its value if it was there.
func (t *Table[V]) Delete(id schedulers.ContainerID) (value V, found bool) {
	if t.size == 0 {
		return value, false
	}
	if s := t.slotOf(id); s.holds(id) {
		value, *s = s.value, slot[V]{}
	} else if aside := t.aside[id]; aside != nil {
		value = *aside
		delete(t.aside, id)
	} else {
		return value, false
	}
	if t.size--; len(t.ring) > 16*(t.size+smallestRing) {
		t.resize(len(t.ring) / 8)
	}
	return value, true
}

func (t *Table[V]) resize(slots int) {
	old := *t
	*t = Table[V]{ring: make([]slot[V], slots), size: t.size, app: t.app}
	for id, value := range old.All() {
		t.place(id, *value)
	}
}

// All yields the ids and their values in no fixed order. Only the values may change meanwhile.
func (t *Table[V]) All() iter.Seq2[schedulers.ContainerID, *V] {
	return func(yield func(schedulers.ContainerID, *V) bool) {
		for id, value := range t.aside {
			if !yield(id, value) {
				return
			}
		}
		for i := range t.ring {
			if s := &t.ring[i]; s.tag != 0 && !yield(t.idOf(s), &s.value) {
				return
			}
		}
	}
}
