package reach

import (
	"hash/maphash"
	"maps"
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// knownPassages keeps what passages were found to run, since generated workflows and the packages of one repository
// repeat the same steps. The zero value is ready, nil keeps nothing, and it is safe for concurrent use.
type knownPassages struct {
	mu    sync.Mutex
	byKey map[passageKey]*outcome
}

// passageKey is all that a reader is given.
type passageKey struct {
	passage
	// surroundings and own are hashes.
	surroundings, own uint64
	isFrugal          bool
}

// keyLine is where a passage's key is taken to stand, so that its outcome is the same wherever it is repeated.
const keyLine = 1

// outcome is all that is taken from a reader. The lines are those of a block under a key on keyLine.
type outcome struct {
	refs       []code.Ref
	exported   code.Variables
	wanted     map[string]bool
	steps      int
	isExceeded bool
}

func (k *knownPassages) get(key passageKey, read func() *outcome) *outcome {
	if k == nil {
		return read()
	}
	k.mu.Lock()
	found := k.byKey[key]
	k.mu.Unlock()
	if found != nil {
		return found
	}
	found = read()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.byKey == nil {
		k.byKey = map[passageKey]*outcome{}
	}
	k.byKey[key] = found
	return found
}

// recall ends a scan with the references in a value's passage, which last until the next scan. The work counts whether the
// passage is known or not, so that the order of readings changes no result.
func (d *document) recall(value *syntax.Node, around surroundings, p passage) []code.Ref {
	key := passageKey{passage: p, surroundings: around.hash(), own: d.ownHash, isFrugal: d.isFrugal}
	found := d.passages.get(key, func() *outcome { return d.readApart(around, p) })
	maps.Copy(d.wanted, found.wanted)
	d.takeExported(found.exported)
	d.endScan(found.steps, found.isExceeded)
	d.recalled = append(d.recalled[:0], found.refs...)
	for i := range d.recalled {
		if value.IsBlock {
			d.recalled[i].Line += value.Line - keyLine
		} else {
			d.recalled[i].Line = value.Line
		}
	}
	return d.recalled
}

func (d *document) readApart(around surroundings, p passage) *outcome {
	r := d.freshReader()
	r.Outer, r.Wanted = d.own, map[string]bool{}
	around.enter(r)
	r.StartAt(keyLine + 1)
	p.read(r)
	return &outcome{slices.Clone(r.Refs), maps.Clone(r.Exported), r.Wanted, r.Steps(), r.Exceeded}
}

// hashSeed is unknown to a file's author, who therefore can't aim for a collision.
var hashSeed = maphash.MakeSeed()

func (s surroundings) hash() uint64 {
	return hashOfList(maphash.Comparable(hashSeed, s.directories), s.assignments)
}

// hashOfVariable is 0 for one that isn't set.
func hashOfVariable(variables code.Variables, name string) uint64 {
	values, isSet := variables[name]
	if !isSet {
		return 0
	}
	return hashOfList(maphash.String(hashSeed, name), values)
}

// hashOfList continues a hash with some items, in their order.
func hashOfList[T comparable](hash uint64, items []T) uint64 {
	type link struct {
		before uint64
		item   T
	}
	for _, item := range items {
		hash = maphash.Comparable(hashSeed, link{hash, item})
	}
	return hash
}
