package view

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Satisfying returns the values for which a condition holds.
func Satisfying(n *syntax.Node, when rule.Condition) []*syntax.Node {
	var values []*syntax.Node
	test := func(v *syntax.Node) {
		if v.Scalar() && hasLine(v.Text, when.Is) && !isExcepted(v.Text, when) {
			values = append(values, v)
		}
	}
	all := func(n *syntax.Node, _ int) {
		for v := range n.Scalars() {
			test(v)
		}
	}
	switch when.Key {
	case "":
		all(n, 0)
	case rule.Itself:
		for _, v := range Items(n) {
			test(v)
		}
	default:
		find(n, cached(when.Key, func() pattern.Cursor { return pattern.Keys(rule.KeyPaths{when.Key}) }), all)
	}
	return values
}

// hasLine reports whether a line of a text matches the patterns, if there are any.
func hasLine(text string, patterns pattern.Values) bool {
	if patterns == nil {
		return true
	}
	for line := range strings.Lines(text) {
		if patterns.Match(strings.TrimSpace(line)) {
			return true
		}
	}
	return false
}

// isExcepted reports whether a text, or each of its words, matches a condition's Not.
func isExcepted(text string, when rule.Condition) bool {
	if when.EachWord {
		return !slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !when.Not.Match(word) })
	}
	return when.Not != nil && when.Not.Match(text)
}

// Items returns the items of a list, or else the node itself, if there is one.
func Items(n *syntax.Node) []*syntax.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == syntax.List:
		return n.Kids
	}
	return []*syntax.Node{n}
}
