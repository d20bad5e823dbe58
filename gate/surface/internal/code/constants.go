package code

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// constants are the paths and words that a program has put in its variables.
type constants struct {
	// values start with the main one, which is the newest. Conditions aren't read, so a variable may still have the others.
	values map[string][]text
	// local are the variables that the current function has assigned.
	local map[string]bool
	// round picks among a variable's values, and rounds is the most that any has had in the current reading.
	round, rounds int
}

var (
	ownFileNames = []string{"__file__", "__FILE__", "__filename"}
	ownDirNames  = []string{"__dirname", "__dir__", "__DIR__"}
)

// of returns what a name stands for, if that is known. The receiver may be nil.
func (c *constants) of(name string) (value text, isKnown bool) {
	switch {
	case slices.Contains(ownFileNames, name):
		return ownPath, true
	case slices.Contains(ownDirNames, name), name == "import.meta.dirname":
		return here, true
	case c == nil || c.values[name] == nil:
		return value, false
	}
	values := c.values[name]
	c.rounds = max(c.rounds, len(values))
	return values[min(c.round, len(values)-1)], true
}

// each calls read once for each value of the variables that it uses.
func (c *constants) each(read func()) {
	round, rounds := c.round, c.rounds
	for c.round, c.rounds = 0, 1; c.round < c.rounds; c.round++ {
		read()
	}
	c.round, c.rounds = round, rounds
}

// assigns reports whether the tokens after a name give it a value, as an assignment or a loop does.
func assigns(before token, after []token) bool {
	switch before.source {
	case "for":
		return startsWith(after, "in")
	case "", "\n", "const", "let", "var":
		return startsWith(after, "of") || startsWith(after, "=") && !startsWith(after, "=", "=")
	}
	return false
}

// longestValue is how many tokens are read for the value of a variable.
const longestValue = 60

// assignConstant records a variable's values, where each is one word or path. The keyword is the token before its name.
func (r *Reader) assignConstant(keyword, name string, tokens []token) {
	others := r.constants.forget(keyword, name)
	tokens = skip(tokens[:min(len(tokens), longestValue)], "\n")
	if !r.mayBePath(tokens) || r.spend(2) {
		return
	}
	if isTuple := startsWith(tokens, "(") && len(r.values(tokens[1:], ")")) > 1; isTuple {
		return
	}
	var values []text
	for _, choice := range choicesIn(tokens) {
		r.constants.each(func() { values = union(values, onePath(r.values(choice, "\n"))) })
	}
	known := slices.IndexFunc(values, func(value text) bool { return value != unknown })
	if known < 0 {
		return
	}
	r.constants.values[name], r.constants.local[name] = r.withOthers(values[known], slices.Concat(values, others)), true
}

// forget drops a variable that is being assigned, and returns the values that it may have besides the new one.
func (c *constants) forget(keyword, name string) (others []text) {
	earlier := c.values[name]
	delete(c.values, name)
	switch {
	case keyword == "let": // the tokens of a later assignment may not have been kept
		return []text{unknown}
	case keyword == "const" || !c.local[name]:
		return nil
	}
	// A file's name is a string that is named by itself. A folder leads to a file only through the variable.
	return slices.DeleteFunc(slices.Clone(earlier), func(old text) bool {
		return LangOf(old.String()) != Unknown || dataFiles.Match(old.String())
	})
}

// startFunction notes that later assignments are to new variables.
func (c *constants) startFunction() { c.local = emptied(c.local) }

// withOthers returns a variable's main value, and as many others as it may keep. A Watcher hears only of the main one.
func (r *Reader) withOthers(main text, others []text) []text {
	const longestOther = 256 // bytes; each variable that is computed from this one has as many values
	values := []text{main}
	if r.watch != nil {
		return values
	}
	for _, other := range others {
		if slices.Contains(values, other) || r.spend(1) {
			continue
		}
		if other.size() > longestOther || len(values) >= limit.Reassigned || r.isLong() {
			other = unknown
		}
		values = union(values, other)
	}
	return values
}

// mayBePath reports whether an expression has a string or a known name, and is not a module.
func (r *Reader) mayBePath(tokens []token) bool {
	return !startsWith(tokens, "require", "(") && slices.ContainsFunc(tokens, func(t token) bool {
		_, isKnown := r.constants.of(t.source)
		return t.kind == stringToken || isKnown || t.source == "meta"
	})
}

// choicesIn splits a line such as "A if CONDITION else B or C" into A, B and C.
func choicesIn(tokens []token) (choices [][]token) {
	start, depth := 0, 0
	for i := 0; i < len(tokens) && !(depth == 0 && tokens[i].endsLine()); i++ {
		switch word := tokens[i].source; {
		case word == "(" || word == "[" || word == "{":
			depth++
		case word == ")" || word == "]" || word == "}":
			depth--
		case depth != 0:
		case start < 0: // in the condition
			if word == "else" || word == "then" {
				start = i + 1
			}
		case word == "or" || word == "else":
			choices, start = append(choices, tokens[start:i]), i+1
		case word == "if":
			choices, start = append(choices, tokens[start:i]), -1
		}
	}
	if start < 0 {
		return choices
	}
	return append(choices, tokens[start:])
}

// onePath returns the only value if it is one word or path, or else an unknown one.
func onePath(values []text) text {
	if len(values) != 1 || values[0].contains(" ") {
		return unknown
	}
	return bounded(values[0])
}
