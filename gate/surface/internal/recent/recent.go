// Package recent is a map of bounded size that keeps the entries which were used last.
package recent

import "sync"

// entrySize is the bytes that an entry takes besides its value.
const entrySize = 100

// Map has a newer and an older half. When the newer one is full, the older one is dropped. It is safe for concurrent use.
type Map[K comparable, V any] struct {
	mu           sync.RWMutex
	newer, older map[K]entry[K, V]
	// size is that of the newer half, and most that of both.
	size, most int
}

type entry[K comparable, V any] struct {
	// key is the one that was put. An equal one that is only asked for may be a part of something large.
	key   K
	value V
	size  int
}

// New returns a map that holds about so many bytes.
func New[K comparable, V any](most int) *Map[K, V] {
	return &Map[K, V]{newer: map[K]entry[K, V]{}, most: most}
}

// Get returns the value of a key, which then counts as used.
func (m *Map[K, V]) Get(key K) (value V, found bool) {
	m.mu.RLock()
	known, found := m.newer[key]
	m.mu.RUnlock()
	if found {
		return known.value, true
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	known, found = m.renew(key)
	return known.value, found
}

// renew returns a key's entry, after moving it to the newer half.
func (m *Map[K, V]) renew(key K) (known entry[K, V], found bool) {
	if known, found = m.newer[key]; found {
		return known, true
	}
	if known, found = m.older[key]; found {
		delete(m.older, key)
		m.put(known)
	}
	return known, found
}

// Put sets the value of a key. size is the bytes that the value takes.
func (m *Map[K, V]) Put(key K, value V, size int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(entry[K, V]{key, value, size})
}

// GetOrPut returns the value that a key has, after giving it this one if it has none.
func (m *Map[K, V]) GetOrPut(key K, value V, size int) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	if known, found := m.renew(key); found {
		return known.value
	}
	m.put(entry[K, V]{key, value, size})
	return value
}

// Grow counts more bytes for a key's value. A value larger than half the limit is dropped, or else each use would renew it.
func (m *Map[K, V]) Grow(key K, more int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	known, found := m.renew(key)
	if !found {
		return
	}
	delete(m.newer, key)
	m.size -= known.size + entrySize
	known.size += more
	if known.size <= m.most/2 {
		m.put(known)
	}
}

func (m *Map[K, V]) put(e entry[K, V]) {
	if m.size > m.most/2 {
		m.newer, m.older, m.size = map[K]entry[K, V]{}, m.newer, 0
	}
	m.newer[e.key] = e
	m.size += e.size + entrySize
}
