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
		matches := when.Is == nil
		for line := range strings.Lines(v.Text) {
			matches = matches || when.Is.Match(strings.TrimSpace(line))
		}
		parts := []string{v.Text}
		if when.EachWord {
			parts = strings.Fields(v.Text)
		}
		if v.Scalar() && matches && slices.ContainsFunc(parts, func(part string) bool { return !when.Not.Match(part) }) {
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
