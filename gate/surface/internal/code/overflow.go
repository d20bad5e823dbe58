package code

import (
	"iter"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file keeps values within their limits. What doesn't fit becomes unknown, except for the scripts that it names:
// those stay, so a long list runs as many scripts as a short one would. A frugal reading names every script anyway.

// gather is union for values that may be run.
func (r *Reader) gather(values []text, more ...text) []text {
	kept := union(values, more...)
	if len(kept) < limit.Alternatives {
		return kept
	}
	whole := kept[:min(len(kept), limit.Alternatives+1)] // only scripts follow
	isKept := func(value text) bool { return slices.Contains(whole, value) }
	return r.withScriptsOf(kept, slices.DeleteFunc(slices.Clone(more), isKept))
}

// latest returns the values that a variable keeps of those that it has had in different branches, the newest last.
func (r *Reader) latest(values []text) []text {
	excess := len(values) - limit.Reassigned
	if excess <= 0 {
		return values
	}
	return append(r.standIns(values[:excess]), values[excess:]...)
}

// standIns returns what is left of values that are dropped.
func (r *Reader) standIns(dropped []text) []text { return r.withScriptsOf([]text{unknown}, dropped) }

func (r *Reader) withScriptsOf(kept, dropped []text) []text {
	if r.IsFrugal {
		return kept
	}
	kept = slices.Clip(kept)
	if flow := r.carry(dropped...); !flow.isEmpty() && !slices.Contains(kept, flow) {
		kept = append(kept, flow)
	}
	for _, value := range dropped {
		r.tellDropped(value)
		for script := range r.scriptsIn(value) {
			if r.spend(1 + len(kept)/limit.Alternatives) {
				return kept
			}
			if !slices.Contains(kept, script) {
				kept = append(kept, script)
			}
		}
	}
	return kept
}

// shortened returns a list, or the first words of one that has grown too long.
func (r *Reader) shortened(list text, separator string) text {
	if list.size() <= limit.Expansion {
		return list
	}
	start := firstWords(list, limit.Expansion)
	rest := fragment(list.source()[start.size()-unknown.size():])
	return r.listOfScripts(start, rest, separator)
}

// firstWords returns the words in the first bytes of a longer value, and an unknown one for the rest.
func firstWords(value text, bytes int) text {
	start := value.source()[:bytes]
	return fragment(start[:strings.LastIndexAny(start, " \n")+1]).then(unknown)
}

// listOfScripts returns start, followed by each script that a dropped text names.
func (r *Reader) listOfScripts(start, dropped text, separator string) text {
	if r.IsFrugal || r.spend(dropped.size()/64) {
		return start
	}
	items, seen := []text{start}, map[text]bool{}
	for script := range r.scriptsIn(dropped) {
		if !seen[script] {
			seen[script] = true
			items = append(items, script)
		}
	}
	return join(items, separator)
}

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
			if r.mayBeScriptPath(name) && !yield(name) {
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

// mayBeScriptPath accepts a path without an extension only as the code writes it. Variables that grow make up any number of others.
func (r *Reader) mayBeScriptPath(word text) bool {
	if word.size() > limit.Expansion || !MayNameScript(word.source()) {
		return false
	}
	return hasScriptExtension(word) || r.writes(word) && hasScriptName(word.source())
}

var pathSeparators = setOf(" \t\r\n;&|\"'`=,()[]")

// writes reports whether a relative path stands in the code as a word of its own.
func (r *Reader) writes(path text) bool {
	if path.anchored() || path.has(unknown) || strings.HasPrefix(path.source(), "-") {
		return false
	}
	for _, src := range r.unindexed {
		for word := range strings.FieldsFuncSeq(src, pathSeparators.has) {
			if strings.Contains(word, "/") {
				r.writtenPaths[word] = true
			}
		}
	}
	r.unindexed = nil
	return r.writtenPaths[path.source()]
}
