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
	// parts are those of the current value, and continued is set while another string would extend the last one.
	parts     []text
	continued bool
	// anchor is the name by which the value refers to its own file or directory, and ups counts the steps up from there.
	anchor string
	ups    int
	// inParents is set where the next number is an index into Python's parents.
	inParents bool
}

var (
	ownFileNames = []string{"__file__", "__FILE__", "__filename"}
	ownDirNames  = []string{"__dirname", "__dir__", "__DIR__", "meta"} // as in import.meta.dirname
)

func (l *valueList) take(t token) {
	switch {
	case t.kind == stringToken && l.continued:
		last := len(l.parts) - 1
		l.parts[last] = l.parts[last].then(t.value())
	case t.kind == stringToken:
		l.parts = append(l.parts, t.value())
	case t.source == "execPath":
		l.parts = []text{literal("node")}
	case t.source == "executable":
		l.parts = []text{literal("python")}
	case t.kind == nameToken:
		l.takeName(t.source)
	}
	l.continued = t.kind == stringToken || l.continued && (t.source == "+" || t.endsLine())
}

func (l *valueList) takeName(name string) {
	index, err := strconv.Atoi(name)
	switch {
	case slices.Contains(ownFileNames, name) || slices.Contains(ownDirNames, name):
		l.anchor = name
	case name == "dirname" || name == "parent":
		l.ups++
	case l.inParents && err == nil:
		l.ups += 1 + min(index, limit.PathNames)
	}
	l.inParents = name == "parents"
	if l.parts == nil {
		l.parts = []text{unknown}
	}
}

// next ends the current value, and returns all so far.
func (l *valueList) next() []text {
	if l.anchor != "" && l.parts[0] == unknown {
		l.parts[0] = l.start()
	}
	if l.parts != nil {
		l.values = append(l.values, join(l.parts, "/"))
	}
	*l = valueList{values: l.values}
	return l.values
}

// start returns the directory or file that a value with an anchor starts from.
func (l *valueList) start() text {
	ups := l.ups
	switch {
	case slices.Contains(ownFileNames, l.anchor) && ups == 0:
		return here.plus("/").then(self)
	case slices.Contains(ownFileNames, l.anchor), l.anchor == "meta":
		ups = max(0, ups-1)
	}
	return here.plus(strings.Repeat("/..", ups))
}
