package setting

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// name is a text in a document, and the node that it is the value or the key of.
type name struct {
	text string
	node *syntax.Node
}

var (
	on  = pattern.Values{"true", "yes", "on"}
	off = pattern.Values{"false", "no", "off"}
)

// namesIn returns the values for which a condition holds. Without one, it returns a key's value, the items of its list, or
// the keys of its table that aren't switched off.
func namesIn(key *syntax.Node, when rule.Condition) (names []name) {
	if when.IsSet() {
		for _, value := range view.Satisfying(key, when) {
			names = append(names, name{value.Text, value})
		}
		return names
	}
	for _, item := range itemsOf(key) {
		if item.Kind == syntax.String {
			names = append(names, name{item.Text, item})
		}
		for _, entry := range entriesOf(item) {
			if !off.Match(entry.Text) {
				names = append(names, name{entry.Key, entry})
			}
		}
	}
	return names
}

// itemsOf returns the items of a list, or else the node itself, if there is one.
func itemsOf(n *syntax.Node) []*syntax.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == syntax.List:
		return n.Kids
	}
	return []*syntax.Node{n}
}

// entriesOf returns the entries of a table that no duplicate overrides.
func entriesOf(n *syntax.Node) []*syntax.Node {
	if n == nil || n.Kind != syntax.Map {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.Kids), func(entry *syntax.Node) bool { return entry.Shadowed })
}

// textOf returns a single value, or "".
func textOf(n *syntax.Node) string {
	if n == nil || !n.Scalar() {
		return ""
	}
	return n.Text
}

// keyOf returns the key of a value, or of the list that it is in.
func keyOf(n *syntax.Node) string {
	for n.Parent != nil && n.Parent.Kind == syntax.List {
		n = n.Parent
	}
	return n.Key
}

// lineCounter finds the lines of rising offsets in a value.
type lineCounter struct {
	value          *syntax.Node
	offset, breaks int
}

func (c *lineCounter) at(offset int) int {
	if !c.value.IsBlock {
		return c.value.Line
	}
	c.breaks += strings.Count(c.value.Text[c.offset:offset], "\n")
	c.offset = offset
	return c.value.Line + 1 + c.breaks
}
