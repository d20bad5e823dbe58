package recent

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

func TestOnlyWhatIsUsedStays(t *testing.T) {
	const used, unused = -1, -2
	m := New[int, string](20 * entrySize)
	m.Put(used, "used", 0)
	m.Put(unused, "unused", 0)
	for key := range 100 {
		m.Put(key, "filler", 0)
		if value, found := m.Get(used); !found || value != "used" {
			t.Fatalf("after %d more entries, the one in use is %q, %v", key, value, found)
		}
	}
	if _, found := m.Get(unused); found {
		t.Error("an entry that wasn't used outlasted five times the limit")
	}
}

func TestValuesThatGrowAreDropped(t *testing.T) {
	const most, keys, step = 100 * entrySize, 5, entrySize
	m := New[int, string](most)
	for key := range keys {
		m.Put(key, "grows", 0)
	}
	for size := step; size <= most; size += step {
		for key := range keys {
			m.Grow(key, step)
		}
		kept := 0
		for key := range keys {
			if _, found := m.Get(key); found {
				kept++
			}
		}
		if kept*size > 2*most { // each half may overflow by its last value
			t.Fatalf("%d values of %d bytes are kept", kept, size)
		}
		if isRoomy := keys*size < most/4; isRoomy && kept < keys {
			t.Fatalf("only %d values of %d bytes are kept", kept, size)
		}
	}
	if _, found := m.Get(keys - 1); found {
		t.Error("a value as large as the limit is kept")
	}
}

func TestGetOrPutKeepsTheFirstValue(t *testing.T) {
	m := New[int, string](2 * entrySize)
	for filler := range 5 { // the key is found in each half
		value := "later"
		if filler == 0 {
			value = "first"
		}
		if got := m.GetOrPut(-1, value, 0); got != "first" {
			t.Fatalf("got %q in round %d", got, filler)
		}
		m.Put(filler, "filler", 0)
	}
}

func TestAKeyThatIsOnlyAskedForIsNotKept(t *testing.T) {
	put, asked := strings.Clone("key"), strings.Clone("key")
	for name, use := range map[string]func(*Map[string, int]){
		"Get":      func(m *Map[string, int]) { m.Get(asked) },
		"GetOrPut": func(m *Map[string, int]) { m.GetOrPut(asked, 2, 0) },
	} {
		m := New[string, int](entrySize)
		m.Put(put, 1, 0)
		m.Put("filler", 0, 0) // moves the key to the older half
		use(m)
		kept := slices.Collect(maps.Keys(m.newer))
		if len(kept) != 1 || unsafe.StringData(kept[0]) != unsafe.StringData(put) {
			t.Errorf("after %s, the newer half has %q, and not the key that was put", name, kept)
		}
	}
}
