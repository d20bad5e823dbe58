package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Unit is a value that is compared as one. Each item of a list is a unit.
type Unit struct {
	*syntax.Node
	// Row is the index of the key that covers it, among the rule's counted keys.
	Row int
}

// Key returns a row of the rule's counted keys, with the rule's tier and trigger where it has none of its own.
func (v View) Key(row int) rule.Key {
	key := v.Rule.CountedKeys()[row]
	key.Tier, key.Trigger = cmp.Or(key.Tier, v.Rule.Tier), cmp.Or(key.Trigger, v.Rule.Trigger)
	return key
}

// Units returns the parts of a document that count, in its order.
func (v View) Units(root *syntax.Node) []Unit {
	keys := v.Rule.CountedKeys()
	if root == nil || keys == nil {
		return nil
	}
	var units []Unit
	var walk func(n *syntax.Node, at pattern.Cursor, best int)
	walk = func(n *syntax.Node, at pattern.Cursor, best int) {
		if n.Kind == syntax.List && len(n.Kids) > 0 && (n.Parent == nil || n.Parent.Kind == syntax.Map) {
			for _, item := range n.Kids {
				walk(item, at, best)
			}
			return
		}
		for _, i := range at.Matched() {
			if i < best && (!keys[i].When.IsSet() || len(Satisfying(n, keys[i].When)) > 0) {
				best = i
			}
		}
		switch {
		case at.Deeper() < best && len(n.Kids) > 0:
			first := len(units)
			for _, kid := range n.Kids {
				if n.Kind == syntax.List {
					walk(kid, at, best)
				} else {
					walk(kid, at.Step(kid.Key), best)
				}
			}
			// A dependency stays in one piece, or its fields would pass for packages that are already known.
			if best != pattern.None && keys[best].Compare == rule.NewDependency {
				inner := slices.DeleteFunc(units[first:], func(u Unit) bool { return u.Row == best })
				units = slices.Insert(units[:first+len(inner)], first, Unit{n, best})
			}
		case best != pattern.None && (n.Parent != nil || n.Scalar() || len(n.Kids) > 0):
			units = append(units, Unit{n, best})
		}
	}
	walk(root, v.cursors().keys(), pattern.None)
	return units
}

// Tasks returns the name by which each runnable part of a document is known.
func (v View) Tasks(root *syntax.Node) map[*syntax.Node]string {
	if v.Rule.Tasks.Keys == nil {
		return nil
	}
	names := map[*syntax.Node]string{}
	find(root, v.cursors().tasks(), func(n *syntax.Node, _ int) {
		if v.Rule.Tasks.Label == "" {
			names[n] = n.Key
			return
		}
		for _, item := range Items(n) {
			names[item] = strings.Join(item.Get(v.Rule.Tasks.Label).Texts(), "")
		}
	})
	return names
}

// Enclosing returns the entry of n or of its nearest ancestor that has one.
func Enclosing[V any](n *syntax.Node, entries map[*syntax.Node]V) (value V, ok bool) {
	for ; n != nil && !ok; n = n.Parent {
		value, ok = entries[n]
	}
	return value, ok
}
