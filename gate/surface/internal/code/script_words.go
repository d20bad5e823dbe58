package code

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file picks the words that may be scripts out of a value that is dropped.

// itemSeparators stand between the words of a command, or the items of a list in any language.
var itemSeparators = setOf(" \t\r\n;&|\"'`" + itemSeparator + fieldSeparator + innerItemSeparator + mesonSeparator)

// scriptsIn yields the words of a value that may be a script's path.
func (r *Reader) scriptsIn(value text) iter.Seq[text] {
	return func(yield func(text) bool) {
		if !MayNameScript(value.source()) {
			return
		}
		for word := range strings.FieldsFuncSeq(value.source(), itemSeparators.has) {
			name := fragment(strings.TrimRight(strings.TrimLeft(word, "("), ")"))
			if r.mayBeScriptPath(name) && (r.spend(1) || !yield(name)) {
				return
			}
		}
	}
}

func (r *Reader) namesScript(value text) bool {
	for range r.scriptsIn(value) {
		return true
	}
	return false
}

func (r *Reader) mayBeScriptPath(word text) bool {
	switch {
	case word.size() > limit.Expansion:
		return false
	case path.Ext(word.source()) != "":
		return isScript(WithoutTemplateSuffix(fold.Lower(word.source())))
	}
	return word.contains("/") && !r.spend(1) && r.written.admits(word)
}

// writtenPaths knows the paths that stand in the code. A variable that grows makes up any number of other paths without an extension.
type writtenPaths struct {
	// unsearched is the code whose paths aren't in the map yet. Most code never needs them.
	unsearched []string
	// admitted has a key for the last two names of each path, with the words that have been taken for it.
	admitted map[string][]text
}

var pathSeparators = setOf(" \t\r\n;&|\"'`=,()[]")

// admits reports whether a word is one of the first few that end as a path in the code does.
func (w *writtenPaths) admits(word text) bool {
	const mostSpellings = 2
	if w.admitted == nil {
		w.admitted = map[string][]text{}
	}
	for _, src := range w.unsearched {
		for written := range strings.FieldsFuncSeq(src, pathSeparators.has) {
			if tail := lastTwoNames(written); tail != "" && w.admitted[tail] == nil {
				w.admitted[tail] = []text{}
			}
		}
	}
	w.unsearched = nil
	tail := lastTwoNames(word.source())
	spellings := w.admitted[tail]
	if slices.Contains(spellings, word) {
		return true
	}
	isOptionOrOutside := strings.ContainsAny(word.source()[:1], "-/~")
	if spellings == nil || len(spellings) >= mostSpellings || isOptionOrOutside {
		return false
	}
	w.admitted[tail] = append(spellings, word)
	return true
}

// lastTwoNames returns the end of a file's path, or "" if it has no folder.
func lastTwoNames(name string) string {
	slash := strings.LastIndexByte(name, '/')
	if slash < 0 || slash == len(name)-1 {
		return ""
	}
	return name[strings.LastIndexByte(name[:slash], '/')+1:]
}
