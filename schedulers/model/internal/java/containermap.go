package java

import (
	"cmp"
	"iter"
	"slices"

	"github.com/hcl-test/hcl-test/internal/byid"
	"github.com/hcl-test/hcl-test/schedulers"
)

// ContainerMap is a HashMap from the ids of one application's containers. It
// is seldom walked, so it works out Java's order only then. The zero value is empty.
type ContainerMap[V any] struct {
	Concurrent bool // as in HashMap

	table     byid.Table[ranked[V]]
	doublings int   // of Java's table
	ranks     int64 // given out so far
}

type ranked[V any] struct {
	value V
	rank  int64 // orders the entries of one bucket
}

// Len is the number of ids.
func (m *ContainerMap[V]) Len() int { return m.table.Len() }

// Get returns the id's value, or the zero value.
func (m *ContainerMap[V]) Get(id schedulers.ContainerID) (value V) {
	if entry := m.table.Get(id); entry != nil {
		return entry.value
	}
	return value
}

// Put sets the id's value. An id that is already there keeps its place.
func (m *ContainerMap[V]) Put(id schedulers.ContainerID, value V) {
	if entry := m.table.Get(id); entry != nil {
		entry.value = value
		return
	}
	m.ranks++
	m.table.Put(id, ranked[V]{value, m.ranks})
	if outgrows(m.Len(), m.buckets(), m.Concurrent) {
		m.grow()
	}
}

// Remove takes the id out and returns its value, or the zero value.
func (m *ContainerMap[V]) Remove(id schedulers.ContainerID) V {
	entry, _ := m.table.Delete(id)
	return entry.value
}

// Unordered yields the entries in no fixed order. The map must not change meanwhile.
func (m *ContainerMap[V]) Unordered() iter.Seq2[schedulers.ContainerID, V] {
	return func(yield func(schedulers.ContainerID, V) bool) {
		for id, entry := range m.table.All() {
			if !yield(id, entry.value) {
				return
			}
		}
	}
}

// Values returns a copy of the values, in Java's order.
func (m *ContainerMap[V]) Values() []V {
	values := make([]V, 0, m.Len())
	m.eachBucket(func(bucket []hashed[V]) {
		for _, entry := range bucket {
			values = append(values, entry.value)
		}
	})
	return values
}

func (m *ContainerMap[V]) buckets() int { return firstTableSize << m.doublings }

// grow is HashMap.grow.
func (m *ContainerMap[V]) grow() {
	if m.Concurrent {
		half := uint32(m.buckets())
		m.eachBucket(func(bucket []hashed[V]) {
			kept := len(bucket) - 1
			for kept > 0 && bucket[kept-1].hash&half == bucket[kept].hash&half {
				kept--
			}
			for _, moved := range bucket[:kept] {
				m.ranks++
				moved.rank = -m.ranks
			}
		})
	}
	m.doublings++
}

type hashed[V any] struct {
	*ranked[V]
	hash uint32
	next link // in its bucket
}

// eachBucket visits those that are not empty, in Java's order.
func (m *ContainerMap[V]) eachBucket(visit func([]hashed[V])) {
	if m.Len() == 0 {
		return
	}
	heads, entries := make([]link, m.buckets()), make([]hashed[V], 0, m.Len())
	for id, entry := range m.table.All() {
		hash := Spread(ContainerHash(id))
		head := &heads[hash&uint32(len(heads)-1)]
		entries = append(entries, hashed[V]{entry, hash, *head})
		*head = link(len(entries))
	}
	var bucket []hashed[V]
	for _, at := range heads {
		for bucket = bucket[:0]; at != 0; at = entries[at-1].next {
			bucket = append(bucket, entries[at-1])
		}
		if len(bucket) > 1 {
			slices.SortFunc(bucket, func(x, y hashed[V]) int { return cmp.Compare(x.rank, y.rank) })
		}
		if len(bucket) > 0 {
			visit(bucket)
		}
	}
}
