package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// valueList gathers values. One that is computed from strings is taken for a path that they are the parts of.
type valueList struct {
	values []text
	known  *constants
	// parts are those of the current value, and continued is set while another string would extend the last one.
	parts     []text
	continued bool
	// written is the bytes of the current value's strings, as they stand in the file.
	written int
	// base is the file or directory that the value starts from, and ups counts the steps up from there.
	base     text
	ups      int
	previous token
	// inParents is set where the next number is an index into Python's parents.
	inParents bool
	// isURL marks a path that starts beside its base, and isListed a name from a directory's listing.
	isURL, isListed bool
}

// take reads a token, given the one after it.
func (l *valueList) take(t, next token) {
	extends := l.continued && l.previous.source == "+"
	if t.kind == stringToken {
		l.written += len(t.source)
	}
	switch {
	case t.kind == stringToken && l.continued:
		l.extend(t.valueWith(l.known))
	case t.kind == stringToken:
		l.parts = append(l.parts, t.valueWith(l.known))
	case t.source == "execPath":
		l.parts = []text{literal("node")}
	case t.source == "executable":
		l.parts = []text{literal("python")}
	case t.kind == nameToken && extends:
		l.extend(l.valueOf(t))
	case t.kind == nameToken:
		l.takeName(t, next)
	}
	l.continued = t.kind == stringToken || l.continued && (extends || t.source == "+" || t.endsLine())
	if !t.endsLine() {
		l.previous = t
	}
}

// endsInScript reports whether the current value has come to the name of one.
func (l *valueList) endsInScript() bool {
	return len(l.parts) > 0 && hasScriptExtension(l.parts[len(l.parts)-1])
}

func (l *valueList) extend(more text) {
	last := len(l.parts) - 1
	l.parts[last] = l.parts[last].then(more)
}

func (l *valueList) valueOf(name token) text {
	if value, isKnown := l.known.of(name.source); isKnown {
		return value
	}
	return unknown
}

func (l *valueList) takeName(t, next token) {
	name := t.source
	value, isKnown := l.known.of(name)
	isVariable := l.previous.source != "." && next.source != "(" && next.source != "="
	isStarted := len(l.parts) > 1 || len(l.parts) == 1 && l.parts[0] != unknown || !l.base.isEmpty()
	isNextPart := isVariable && (isStarted && (l.previous.source == "," || l.previous.source == "/") || l.previous.source == "URL")
	switch {
	case name == "meta": // import.meta.url, or with one step up import.meta.dirname
		l.base = ownPath
	case isKnown && isVariable && (!isStarted || value.anchored()):
		l.base = value
	case isNextPart && next.source != ".", name == "iterdir":
		l.parts = append(l.parts, l.valueOf(t))
	case slices.Contains([]string{"readdir", "readdirSync", "listdir"}, name):
		l.isListed = true
	case name == "URL":
		l.isURL = true
	case name == "dirname" || name == "parent":
		l.ups++
	case l.inParents:
		if index, err := strconv.Atoi(name); err == nil {
			l.ups += 1 + min(index, limit.PathNames)
		}
	}
	l.inParents = name == "parents"
	if l.parts == nil {
		l.parts = []text{unknown}
	}
}

// next ends the current value, and returns all so far.
func (l *valueList) next() []text {
	if !l.base.isEmpty() && l.parts[0] == unknown {
		l.parts[0] = l.start()
	}
	if l.isListed {
		l.parts = []text{unknown}
	}
	if l.parts != nil {
		value := join(l.parts, "/")
		bytesFromVariables := value.size() - l.written
		if bytesFromVariables > limit.Expansion {
			value = unknown
		}
		l.values = append(l.values, value)
	}
	*l = valueList{values: l.values, known: l.known}
	return l.values
}

// start returns the base after its steps up. A path that goes on from a file, as a URL does, starts beside it.
func (l *valueList) start() text {
	dir, isFile := strings.CutSuffix(l.base.source(), "/"+self.source())
	goesOn := len(l.parts) > 1 && (l.isURL || !strings.HasPrefix(l.parts[1].String(), ".."))
	switch {
	case isFile && l.ups > 0:
		return fragment(dir).plus(strings.Repeat("/..", l.ups-1))
	case isFile && goesOn:
		return fragment(dir)
	}
	return l.base.plus(strings.Repeat("/..", l.ups))
}
