package java

import "iter"

const firstTableSize = 16

// HashMap is a map that is walked in the order of Java's HashMap. The caller
// gives each key's Java hash code. The zero value is an empty map.
//
// Java turns a bucket of more than eight keys into a tree. That is left out.
type HashMap[K comparable, V any] struct {
	// Concurrent makes it a ConcurrentHashMap, which grows one key sooner and
	// may reorder a bucket as it does.
	Concurrent bool

	buckets []link
	entries []entry[K, V]
	free    link
	size    int
}

// link is an index in entries, plus one; 0 ends a chain.
type link int32

type entry[K comparable, V any] struct {
	key   K
	value V
	hash  uint32
	next  link
}

// Spread mixes a hash code as Java's maps do before they pick a bucket.
func Spread(hash int32) uint32 { return uint32(hash) ^ uint32(hash)>>16 }

// TableSize is the number of buckets in a HashMap that has held up to that many keys.
func TableSize(mostKeys int) int {
	size := firstTableSize
	for mostKeys > size/4*3 {
		size *= 2
	}
	return size
}

// Len is the number of keys.
func (m *HashMap[K, V]) Len() int { return m.size }

// find returns the link that leads to the key, or the one that ends its bucket.
func (m *HashMap[K, V]) find(key K, hash int32) *link {
	at := &m.buckets[Spread(hash)&uint32(len(m.buckets)-1)]
	for *at != 0 && m.entries[*at-1].key != key {
		at = &m.entries[*at-1].next
	}
	return at
}

// Get returns the key's value, or the zero value.
func (m *HashMap[K, V]) Get(key K, hash int32) (value V) {
	if m.size > 0 {
		if at := *m.find(key, hash); at != 0 {
			return m.entries[at-1].value
		}
	}
	return value
}

// Put sets the key's value. A key that is already there keeps its place.
func (m *HashMap[K, V]) Put(key K, hash int32, value V) {
	if m.buckets == nil {
		m.buckets, m.entries = make([]link, firstTableSize), make([]entry[K, V], 0, 4)
	}
	if m.free == 0 {
		m.entries = append(m.entries, entry[K, V]{})
		m.free = link(len(m.entries))
	}
	at := m.find(key, hash)
	if *at != 0 {
		m.entries[*at-1].value = value
		return
	}
	fresh := &m.entries[m.free-1]
	*at, m.free = m.free, fresh.next
	*fresh = entry[K, V]{key: key, value: value, hash: Spread(hash)}
	m.size++
	if outgrows(m.size, len(m.buckets), m.Concurrent) {
		m.grow()
	}
}

func outgrows(keys, buckets int, concurrent bool) bool {
	limit := buckets / 4 * 3
	return keys > limit || concurrent && keys == limit
}

// Remove takes the key out and returns its value, or the zero value.
func (m *HashMap[K, V]) Remove(key K, hash int32) (value V) {
	if m.size == 0 {
		return value
	}
	at := m.find(key, hash)
	if *at == 0 {
		return value
	}
	gone := &m.entries[*at-1]
	value = gone.value
	next := gone.next
	*gone = entry[K, V]{next: m.free}
	m.free, *at = *at, next
	m.size--
	return value
}

// grow doubles the table. A HashMap keeps each bucket's order. A
// ConcurrentHashMap keeps only the last run of keys that stay together, and
// puts the others before it in reverse.
func (m *HashMap[K, V]) grow() {
	old := m.buckets
	m.buckets = make([]link, 2*len(old))
	mask := uint32(len(m.buckets) - 1)
	chain := make([]link, 0, 8)
	for _, at := range old {
		for chain = chain[:0]; at != 0; at = m.entries[at-1].next {
			chain = append(chain, at)
		}
		kept := 0
		for i := 1; m.Concurrent && i < len(chain); i++ {
			if m.entries[chain[i]-1].hash&mask != m.entries[chain[i-1]-1].hash&mask {
				kept = i
			}
		}
		for i := len(chain) - 1; i >= kept; i-- {
			m.prepend(chain[i], mask)
		}
		for _, moved := range chain[:kept] {
			m.prepend(moved, mask)
		}
	}
}

func (m *HashMap[K, V]) prepend(at link, mask uint32) {
	moved := &m.entries[at-1]
	moved.next, m.buckets[moved.hash&mask] = m.buckets[moved.hash&mask], at
}

// All walks the map in Java's order. The map must not change meanwhile.
func (m *HashMap[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, at := range m.buckets {
			for ; at != 0; at = m.entries[at-1].next {
				if !yield(m.entries[at-1].key, m.entries[at-1].value) {
					return
				}
			}
		}
	}
}

// Values returns a copy of the values, in Java's order.
func (m *HashMap[K, V]) Values() []V {
	values := make([]V, 0, m.size)
	for _, value := range m.All() {
		values = append(values, value)
	}
	return values
}

// HashOrder returns the strings, each once, as a new HashSet would give them back.
func HashOrder(names []string) []string {
	if len(names) < 2 {
		return append([]string{}, names...)
	}
	var set HashMap[string, string]
	for _, name := range names {
		set.Put(name, StringHash(name), name)
	}
	return set.Values()
}
