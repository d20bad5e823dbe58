package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Only the scripts in a value that is too long are followed to where it runs. So this file also reads a long command at once.

// keepOrSearch returns the value. One that is too long is searched, and only the scripts that it names are kept.
func (r *Reader) keepOrSearch(value text) text { return r.keepOrSearchList(value, " ") }

// keepOrSearchList is keepOrSearch for a language whose lists have another separator.
func (r *Reader) keepOrSearchList(value text, separator string) text {
	if value.size() <= limit.Expansion {
		return value
	}
	r.searchIfTooLong(value)
	if IsProse(value.source()) {
		return unknown
	}
	return r.listOfScripts(r.readerIn(value, separator).then(unknown), value, separator)
}

// searchIfTooLong takes the scripts in a long command as run. A Watcher hears that the command wasn't read.
func (r *Reader) searchIfTooLong(value text) {
	if value.size() <= limit.Expansion || !hasSeveralWords(value) {
		return
	}
	refs, isSearched := r.longValues[value]
	if !isSearched && !r.spend(value.size()/32) {
		refs = r.searchLongValue(value)
		if r.longValues == nil {
			r.longValues = map[text][]Ref{}
		}
		r.longValues[value] = refs
	}
	for _, ref := range refs {
		r.Add(ref)
	}
}

func (r *Reader) searchLongValue(value text) []Ref {
	if r.watch != nil {
		r.tellDropped(value)
		return nil
	}
	isScript := r.startsAsScript(value) && r.mayGuess()
	mayBeCommand := isScript || strings.ContainsAny(value.source(), ";&|") // most other long values are lists of files
	if !mayBeCommand || !MayNameScript(value.source()) {
		return nil
	}
	// The code may never run, so a reader of its own keeps it from changing any variable.
	other := NewReader(r.tools)
	other.steps, other.depth, other.guesses, other.IsFrugal = r.steps, r.depth, r.guesses, r.IsFrugal
	if isScript {
		other.guess(func() { other.shell(value) })
	} else {
		other.name(value)
	}
	r.steps = other.steps
	r.exceeds(other.Exceeded)
	return other.Refs
}
