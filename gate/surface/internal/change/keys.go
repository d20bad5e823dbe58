package change

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// group is the units that have one name and one key, on each side of an edit.
type group struct {
	key           int
	before, after []*syntax.Node
}

// difference is a part of a document that an edit altered. The node is from the old document only if it was removed.
type difference struct {
	*syntax.Node
	how verb
	// was is the old value of one that changed as a whole.
	was *syntax.Node
}

var seed = maphash.MakeSeed()

// address identifies a node's path, exactly as spelt, and whether a duplicate key overrides it.
func address(n *syntax.Node) (sum uint64) {
	type step struct {
		below    uint64
		key      string
		shadowed bool
	}
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Kind == syntax.Map {
			sum = maphash.Comparable(seed, step{sum, n.Key, n.Shadowed})
		}
	}
	return sum
}

func (e edit) groups(before, after *syntax.Node) []*group {
	type id struct {
		key     int
		address uint64
	}
	var groups []*group
	byID := map[id]*group{}
	of := func(u view.Unit) *group {
		at := id{key: u.Row}
		// A dependency or a member that moves between sections is not new.
		switch e.Key(u.Row).Compare {
		case rule.NewDependency, rule.NewMember:
		case rule.NewInstallScript:
			name, _ := source.Locked(u.Node.Parent.Key)
			at.address = maphash.String(seed, name)
		default:
			at.address = address(u.Node)
		}
		if byID[at] == nil {
			byID[at] = &group{key: u.Row}
			groups = append(groups, byID[at])
		}
		return byID[at]
	}
	for _, u := range e.Units(after) {
		g := of(u)
		g.after = append(g.after, u.Node)
	}
	for _, u := range e.Units(before) {
		g := of(u)
		g.before = append(g.before, u.Node)
	}
	return groups
}

func (e edit) compareKeys(before, after *syntax.Node) (found []model.Finding) {
	var sources group
	oldTasks, tasks := e.Tasks(before), e.Tasks(after)
	for _, g := range e.groups(before, after) {
		switch comparison := e.Key(g.key).Compare; {
		case comparison == rule.NoChange, e.isInventory && (comparison == rule.NewDependency || comparison == rule.NewDownloadSource):
		case comparison == rule.NewInstallScript && (g.before != nil || g.after == nil):
		case comparison == rule.NewDependency:
			if e.Key(g.key).SparesOwnCrates {
				g = e.withoutOwnCrates(g, after)
			}
			found = append(found, compareDependencies(e.findingAt(g.key), g)...)
		case comparison == rule.NewParent:
			found = append(found, e.compareParents(g)...)
		case comparison == rule.NewMember:
			found = append(found, e.compareMembers(g)...)
		case comparison == rule.UsedByScript:
			found = append(found, e.compareVariables(g, after)...)
		case comparison == rule.NewDownloadSource: // a source is known wherever in the file it stood
			sources = group{g.key, append(sources.before, g.before...), append(sources.after, g.after...)}
		default:
			for _, d := range g.differences(comparison) {
				f := d.about(e.findingAt(g.key))
				f.Detail = e.say(d.name(), cmp.Or(verb(d.repinning()), d.how))
				if d.how == removed {
					f.BaseLine = d.Line
					f.Task, _ = view.Enclosing(d.Node, oldTasks)
				} else {
					f.Line = d.Line
					f.Task, _ = view.Enclosing(d.Node, tasks)
				}
				found = append(found, f)
			}
		}
	}
	if sources.after != nil {
		found = append(found, compareSources(e.findingAt(sources.key), sources.before, sources.after)...)
		found = append(found, e.compareInstalls(e.findingAt(sources.key), before, after)...)
	}
	return found
}

// findingAt starts a finding on one of the rule's keys.
func (e edit) findingAt(row int) model.Finding {
	key := e.Key(row)
	return model.Finding{Rule: e.Rule.ID, Tier: key.Tier, Trigger: key.Trigger}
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
			found = whole(whole(found, p.after, added), p.before, removed)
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
	if n.Kind != syntax.Map || len(n.Kids) == 0 || !n.Kids[0].Joined && (depth > 1 || n.Joined || depth == 1 && n.Parent.Kind == syntax.List) {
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
			byKey[kid.Key], groups = g, append(groups, g)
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
