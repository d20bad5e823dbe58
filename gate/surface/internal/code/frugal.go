package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file is the frugal reading, for code whose precise reading takes too much work. What it doesn't work out counts as
// unknown, and each script that the text names counts as run.

// merge returns one value that stands for all of them: the only one that isn't empty, or else an unknown one.
func merge(values []text) (merged text) {
	for _, value := range values {
		switch {
		case merged.isEmpty():
			merged = value
		case !value.isEmpty() && value != merged:
			return unknown
		}
	}
	return merged
}

// rationed cuts a long value short once a frugal reading has used it a few times.
func (r *Reader) rationed(value text) text {
	const usesInFull = 4
	if !r.IsFrugal || value.size() <= limit.FrugalValue {
		return value
	}
	r.uses[value]++
	if r.uses[value] <= usesInFull {
		return value
	}
	return firstWords(value, limit.FrugalValue)
}

// nameEveryScript names each script in a text, outside comments, unless a reference already leads to it by the same path.
func (r *Reader) nameEveryScript(lang Lang, src text) {
	known := map[string]bool{}
	for _, ref := range r.Refs {
		if ref.CopiedTo.IsZero() && ref.InTask == "" {
			known[ref.Path.String()] = true
		}
	}
	separates := func(c rune) bool { return strings.ContainsRune(" \t\r\n\"'`;|&<>()[]{}=,:@", c) }
	dirs := r.dirs
	r.dirs = []text{{}}
	for number, line := range numberedLines(src.source()) {
		if !MayNameScript(line) || isComment(lang, strings.TrimSpace(line)) {
			continue
		}
		r.at(number)
		line = anyVariable.ReplaceAllString(strings.ReplaceAll(line, `\`, "/"), unknown.source())
		for word := range strings.FieldsFuncSeq(line, separates) {
			name := fragment(word)
			if r.spend(1) {
				return
			}
			if hasScriptName(word) && !known[name.String()] && !withoutExtension(name.base()).isSymbolic() {
				known[name.String()] = true
				r.add(Named, Unknown, name)
			}
		}
	}
	r.dirs = dirs
}

// anyVariable matches a variable of a shell, Make, CMake, PowerShell or cmd.
var anyVariable = lazyregexp.New(`\$[({][\w.-]+[)}]|\$(env:)?\w+|%~dp0|%\w+%`)

// possible returns the working directories to go on with. A frugal reading keeps the first, and an unknown one for the rest.
func (r *Reader) possible(dirs []text) []text {
	if r.IsFrugal && len(dirs) > 2 {
		return union(dirs[:1], unknown)
	}
	return dirs
}
