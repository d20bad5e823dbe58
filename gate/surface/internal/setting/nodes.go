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
	for _, item := range view.Items(key) {
		if item.Kind == syntax.String {
			names = append(names, name{item.Text, item})
		}
		for _, entry := range keysOf(item) {
			if !off.Match(entry.node.Text) {
				names = append(names, entry)
			}
		}
	}
	return names
}

// keysOf returns the keys of a table as they are written, also where the rule has split them at their dots.
func keysOf(table *syntax.Node) (keys []name) {
	var add func(prefix string, entry *syntax.Node)
	add = func(prefix string, entry *syntax.Node) {
		parts := slices.DeleteFunc(entriesOf(entry), func(kid *syntax.Node) bool { return !kid.Joined })
		if len(parts) == 0 {
			keys = append(keys, name{prefix + entry.Key, entry})
		}
		for _, part := range parts {
			if len(prefix)+len(entry.Key) < longestName {
				add(prefix+entry.Key+".", part)
			}
		}
	}
	for _, entry := range entriesOf(table) {
		add("", entry)
	}
	return keys
}

// longestName is far above the length of any real name.
const longestName = 512

// isUnder reports whether a value has one of some keys on its path.
func isUnder(n *syntax.Node, keys pattern.Values) bool {
	return slices.ContainsFunc(n.Path(), func(key *syntax.Node) bool { return keys.Match(key.Key) })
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
