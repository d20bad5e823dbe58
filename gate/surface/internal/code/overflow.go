package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file keeps values within their limits. What doesn't fit becomes unknown, except for the scripts that it names:
// those stay, so a long list runs as many scripts as a short one would.

// gather is union for values that may be run.
func (r *Reader) gather(values []text, more ...text) []text {
	kept := union(values, more...)
	if len(kept) < limit.Alternatives {
		return kept
	}
	whole := kept[:min(len(kept), limit.Alternatives+1)] // any further ones are scripts of values that were dropped
	isKept := func(value text) bool { return slices.Contains(whole, value) }
	return r.withScriptsOf(kept, slices.DeleteFunc(slices.Clone(more), isKept))
}

// keepsFew reports whether a variable that gets these values drops its older ones. Several new values suggest that it grows
// in each branch, and would soon have every combination. In a long script, each value adds work to many commands.
func (r *Reader) keepsFew(added []text) bool { return len(added) > 1 || r.isLong() }

// reassigned returns the values of a build file's variable, given the old ones that it may still have. The newest are the last.
func (r *Reader) reassigned(old, added []text) []text {
	values := r.gather(old, added...)
	excess := len(values) - limit.Reassigned
	if excess <= 0 || !r.keepsFew(added) {
		return values
	}
	return append(r.standIns(values[:excess]), values[excess:]...)
}

// standIns returns what is left of values that are dropped.
func (r *Reader) standIns(dropped []text) []text { return r.withScriptsOf([]text{unknown}, dropped) }

// affordsScripts reports whether there are steps to spare for keeping them. If not, every script of the code is named at its
// end, which leaves the other half of the steps for a precise reading of the rest.
func (r *Reader) affordsScripts() bool {
	r.namesEveryScript = r.namesEveryScript || r.steps > limit.Steps/2
	return !r.IsFrugal && (!r.namesEveryScript || r.watch != nil)
}

func (r *Reader) withScriptsOf(kept, dropped []text) []text {
	if len(dropped) == 0 || !r.affordsScripts() {
		return kept
	}
	kept = slices.Clip(kept)
	if flow := r.carry(dropped...); !flow.isEmpty() && !slices.Contains(kept, flow) {
		kept = append(kept, flow)
	}
	for _, value := range dropped {
		r.tellDropped(value)
		reader := r.readerIn(value, " ")
		for script := range r.scriptsIn(value) {
			if r.spend(len(kept) / limit.Alternatives) {
				return kept
			}
			script = reader.then(script)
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

// readerIn returns the start of a command that only reads its files, such as "cat ", so that they aren't taken for programs
// once the rest is dropped. For any other value it returns nothing.
func (r *Reader) readerIn(value text, separator string) text {
	name, operands, _ := value.cut(separator)
	p := r.tools.programs[name.source()]
	if p == nil || !p.IsChecker && !p.onlyReads() {
		return text{}
	}
	if hasMoreCommands := strings.ContainsAny(strings.ReplaceAll(operands.source(), separator, ""), ";&|`(\n"); hasMoreCommands {
		return text{}
	}
	return name.plus(separator)
}

// listOfScripts returns start, followed by each script that a dropped text names.
func (r *Reader) listOfScripts(start, dropped text, separator string) text {
	if !r.affordsScripts() || r.spend(dropped.size()/64) {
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
