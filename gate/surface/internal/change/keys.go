package change

import (
	"cmp"
	"hash/maphash"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// group is the units that have one name and fall under one row, on each side of an edit.
type group struct {
	// row is an index among the rule's counted keys.
	row           int
	before, after []*syntax.Node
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
		row     int
		address uint64
	}
	var groups []*group
	byID := map[id]*group{}
	of := func(u view.Unit) *group {
		at := id{row: u.Row}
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
			byID[at] = &group{row: u.Row}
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
	var downloads group
	oldTasks, tasks := e.Tasks(before), e.Tasks(after)
	for _, g := range e.groups(before, after) {
		comparison := e.Key(g.row).Compare
		isAboutPackages := comparison == rule.NewDependency || comparison == rule.NewDownloadSource
		isFirst := g.before == nil && g.after != nil
		switch {
		case comparison == rule.NoChange, e.isInventory && isAboutPackages:
		case comparison == rule.NewInstallScript && !isFirst:
		case comparison == rule.NewDependency:
			if e.Key(g.row).SparesOwnCrates {
				g = e.withoutOwnCrates(g, after)
			}
			found = append(found, compareDependencies(e.findingAt(g.row), g)...)
		case comparison == rule.NewParent:
			found = append(found, e.compareParents(g)...)
		case comparison == rule.NewMember:
			found = append(found, e.compareMembers(g)...)
		case comparison == rule.UsedByScript:
			found = append(found, e.compareVariables(g, after)...)
		case comparison == rule.NewDownloadSource: // a source is known wherever in the file it stood
			downloads = group{g.row, append(downloads.before, g.before...), append(downloads.after, g.after...)}
		default:
			for _, d := range g.differences(comparison) {
				f := d.about(e.findingAt(g.row))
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
	if downloads.after != nil {
		base := e.findingAt(downloads.row)
		found = append(found, compareSources(base, downloads.before, downloads.after)...)
		found = append(found, e.compareInstalls(base, before, after)...)
	}
	return found
}

// findingAt starts a finding on one of the rule's keys.
func (e edit) findingAt(row int) model.Finding {
	key := e.Key(row)
	return model.Finding{Rule: e.Rule.ID, Tier: key.Tier, Trigger: key.Trigger}
}
