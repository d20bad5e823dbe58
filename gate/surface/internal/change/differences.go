package change

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// difference is a part of a document that an edit altered. The node is from the old document only if it was removed.
type difference struct {
	*syntax.Node
	how verb
	// was is the old value of one that changed as a whole.
	was *syntax.Node
}

// about gives a finding the keys that differ. What has changed as a whole may have lost keys that it no longer shows.
func (d difference) about(f model.Finding) model.Finding {
	if d.how == added || d.how == removed {
		return view.About(f, d.Node, view.NameDepth)
	}
	return view.AboutAllOf(f, d.Node, view.NameDepth)
}

func (d difference) name() string {
	name := view.KeyName(d.Node, view.NameDepth)
	switch inList := d.Parent != nil && d.Parent.Kind == syntax.List; {
	case name == "" && inList:
		return "entry"
	case name == "":
		return "value"
	case inList && d.how != changed && d.how != reordered:
		return name + " entry"
	}
	return name
}

func (g *group) differences(comparison rule.Comparison) []difference {
	sum := (*syntax.Node).Sum
	if comparison == rule.BeyondVersion {
		sum = func(n *syntax.Node) uint64 { return maphash.String(seed, unversioned(strings.Join(n.Texts(), "\x00"))) }
	}
	gone, come := without(g.before, g.after, sum), without(g.after, g.before, sum)
	if comparison != rule.AnyChange {
		empty := func(n *syntax.Node) bool { return n.Kind == syntax.List && len(n.Kids) == 0 }
		gone, come = slices.DeleteFunc(gone, empty), slices.DeleteFunc(come, empty)
	}
	var found []difference
	switch {
	case comparison == rule.Gain, comparison == rule.BeyondVersion && len(come) == 0:
		gone = nil
	case comparison == rule.Loss:
		come = nil
	case comparison == rule.AnyChange && len(gone)+len(come) == 0:
		for i, n := range g.after {
			if n.Sum() != g.before[i].Sum() {
				return []difference{{Node: n, how: reordered}}
			}
		}
	}
	for _, p := range g.pairUp(gone, come) {
		switch {
		case p.before == nil:
			found = whole(found, p.after, added)
		case p.after == nil:
			found = whole(found, p.before, removed)
		case comparison == rule.SetChange && p.after.Parent != nil && p.after.Parent.Kind == syntax.List:
			found = whole(found, p.after, added)
			found = whole(found, p.before, removed)
		default:
			found = narrow(found, p.before, p.after)
		}
	}
	return found
}

// without returns the nodes that have no equal among others, each of which cancels one.
func without(nodes, others []*syntax.Node, sum func(*syntax.Node) uint64) (rest []*syntax.Node) {
	counts := make(map[uint64]int, len(others))
	for _, n := range others {
		counts[sum(n)]++
	}
	for _, n := range nodes {
		s := sum(n)
		counts[s]--
		if counts[s] < 0 {
			rest = append(rest, n)
		}
	}
	return rest
}

// whole reports a node that was added or removed, by its keys where its own name would say too little.
func whole(found []difference, n *syntax.Node, how verb) []difference {
	depth := len(n.Path())
	hasKeys := n.Kind == syntax.Map && len(n.Kids) > 0
	isNestedOrListed := depth > 1 || n.Joined || depth == 1 && n.Parent.Kind == syntax.List
	startsDottedKey := hasKeys && n.Kids[0].Joined
	if !hasKeys || isNestedOrListed && !startsDottedKey {
		return append(found, difference{Node: n, how: how})
	}
	for _, kid := range n.Kids {
		found = whole(found, kid, how)
	}
	return found
}

// narrow reports the smallest parts in which two unequal nodes differ.
func narrow(found []difference, before, after *syntax.Node) []difference {
	if after.Scalar() || before.Kind != after.Kind {
		return append(found, difference{after, changed, before})
	}
	var groups []*group
	byKey := map[string]*group{}
	for i, kid := range slices.Concat(after.Kids, before.Kids) {
		g := byKey[kid.Key]
		if g == nil {
			g = &group{}
			byKey[kid.Key] = g
			groups = append(groups, g)
		}
		if i < len(after.Kids) {
			g.after = append(g.after, kid)
		} else {
			g.before = append(g.before, kid)
		}
	}
	count := len(found)
	for _, g := range groups {
		found = append(found, g.differences(rule.AnyChange)...)
	}
	if len(found) == count {
		return append(found, difference{after, changed, before})
	}
	return found
}
