package code

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// constants are the paths and words that a program has put in its variables.
type constants struct {
	// values start with the newest. Conditions aren't read, so a variable may still have the others.
	values map[string][]text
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

// assignConstant records a variable's value, if it is one word or path. The keyword is the token before its name.
func (r *Reader) assignConstant(keyword, name string, tokens []token) {
	earlier := r.constants.values[name]
	delete(r.constants.values, name)
	tokens = skip(tokens[:min(len(tokens), longestValue)], "\n")
	if !r.mayBePath(tokens) || r.spend(2) {
		return
	}
	if isTuple := startsWith(tokens, "(") && len(r.values(tokens[1:], ")")) > 1; isTuple {
		return
	}
	var values []text
	r.constants.each(func() { values = union(values, onePath(r.values(tokens, "\n"))) })
	if values[0] == unknown {
		return
	}
	if keyword == "let" { // the tokens of a later assignment may not have been kept
		values = union(values, unknown)
	}
	// A file's name is a string that is named by itself. A folder leads to a file only through the variable.
	folders := slices.DeleteFunc(slices.Clone(earlier), func(old text) bool { return withoutExtension(old) != old })
	values = union(values, folders...)
	if len(values) > limit.Reassigned {
		values = union(values[:limit.Reassigned], unknown)
	}
	r.constants.values[name] = values
}

// mayBePath reports whether an expression has a string or a known name, and is neither a module nor a choice of strings.
func (r *Reader) mayBePath(tokens []token) bool {
	if startsWith(tokens, "require", "(") {
		return false
	}
	for i := 1; i < len(tokens) && !tokens[i].endsLine(); i++ {
		if tokens[i].kind == stringToken && (tokens[i-1].source == "else" || tokens[i-1].source == "or") {
			return false
		}
	}
	return hasString(tokens) || slices.ContainsFunc(tokens, func(t token) bool {
		_, isKnown := r.constants.of(t.source)
		return isKnown || t.source == "meta"
	})
}

// onePath returns the only value if it is one word or path, or else an unknown one.
func onePath(values []text) text {
	if len(values) != 1 || values[0].contains(" ") {
		return unknown
	}
	return bounded(values[0])
}
