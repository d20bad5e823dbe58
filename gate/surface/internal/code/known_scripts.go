package code

import (
	"hash/maphash"
	"maps"
	"slices"
	"sync"
)

// KnownScripts keeps what scripts were found to run, since generated workflows and the packages of one repository
// repeat the same steps. The zero value is ready, and it is safe for concurrent use.
type KnownScripts struct{ byKey sync.Map }

// scriptKey is all that decides what a script runs.
type scriptKey struct {
	src, langs string
	isFrugal   bool
	// start is a hash of the directories and variables that the script starts with.
	start uint64
}

// LastSourceInAny is SourceInAny for a reader that has only been given directories and variables, and that reads nothing
// afterwards. known may be nil.
func (r *Reader) LastSourceInAny(known *KnownScripts, langs []Lang, src string) {
	const mostVariables = 100 // each is hashed for each script
	if known == nil || r.watch != nil || len(r.Refs) > 0 || len(r.vars)+len(r.Outer) > mostVariables {
		r.SourceInAny(langs, src)
		return
	}
	key := scriptKey{src, string(convert(langs, func(lang Lang) byte { return byte(lang) })), r.IsFrugal, r.hashOfStart()}
	kept, isKnown := known.byKey.Load(key)
	if !isKnown {
		kept, _ = known.byKey.LoadOrStore(key, r.readApart(langs, src))
	}
	found := kept.(scriptFindings)
	r.Refs = slices.Clone(found.refs)
	for i := range r.Refs {
		r.Refs[i].Line += r.firstLine - 1
	}
	maps.Copy(r.Exported, found.exported)
	maps.Copy(r.Wanted, found.wanted)
	r.spend(found.steps)
	r.exceeds(found.isExceeded)
}

// scriptFindings have lines that count from the script's first.
type scriptFindings struct {
	refs       []Ref
	exported   Variables
	wanted     map[string]bool
	steps      int
	isExceeded bool
}

func (r *Reader) readApart(langs []Lang, src string) scriptFindings {
	apart := NewReader(r.tools)
	apart.dirs, apart.vars, apart.Outer, apart.IsFrugal = r.dirs, r.vars, r.Outer, r.IsFrugal
	apart.StartAt(1)
	apart.SourceInAny(langs, src)
	return scriptFindings{apart.Refs, apart.Exported, apart.Wanted, apart.steps, apart.Exceeded}
}

// startSeed is unknown to a script's author, who therefore can't aim for a collision.
var startSeed = maphash.MakeSeed()

func (r *Reader) hashOfStart() (sum uint64) {
	type entry struct {
		table, name string
		position    int
		value       text
	}
	add := func(table, name string, values []text) {
		for i, value := range values {
			sum += maphash.Comparable(startSeed, entry{table, name, i, value})
		}
	}
	add("directories", "", r.dirs)
	for name, values := range r.vars {
		add("own", name, values)
	}
	for name, values := range r.Outer {
		add("outer", name, values)
	}
	return sum
}
