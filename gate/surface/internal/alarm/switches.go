package alarm

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// findSwitches raises the alarms on settings that switch a safeguard off, under each rule that the file is read with.
func (a *alarms) findSwitches(f *tree.File) {
	hits := a.classes.Hits[f]
	for _, hit := range hits {
		a.findings[f] = append(a.findings[f], a.newSwitches(f, hit)...)
	}
	for _, way := range a.reached.Ways[f] {
		if way.Rule == nil || hits.Has(way.Rule) {
			continue
		}
		for _, found := range a.newSwitches(f, rule.Hit{Rule: way.Rule, Project: way.Dir}) {
			found.Via = way.Via.HopsTo(f)
			a.findings[f] = append(a.findings[f], found)
		}
	}
}

// newSwitches skips a file that can't be parsed or is over the budget, since another finding reports that.
func (a *alarms) newSwitches(f *tree.File, hit rule.Hit) []model.Finding {
	v, edit := view.Of(f, hit), a.tree.EditOf(f)
	hasAlarms := hit.Rule.Switches != nil || hit.Rule.Grants != nil || hit.Rule.Trailers != nil
	if !hasAlarms || v.Format() == syntax.None || !edit.Charge(a.budget) {
		return nil
	}
	after := a.switchesIn(v, edit.After)
	if after == nil {
		return nil
	}
	return introduced(a.switchesIn(v, edit.Before), after)
}

func (a *alarms) switchesIn(v view.View, c *tree.Content) (seen []sighting) {
	root, err := v.Parse(c, a.budget)
	if err != nil {
		return nil
	}
	v.EachSwitch(root, func(key *syntax.Node, s rule.Switch) {
		if view.IsShadowed(key) || len(valuesAt(root, s.Overrides)) > 0 {
			return
		}
		name := view.KeyName(key, view.NameDepth)
		for _, value := range view.Satisfying(key, s.When) {
			effect, identity := " switches a safeguard off", name
			switch {
			case s.Alarm == catalogue.AttributionOff:
				effect = " switches commit attribution off"
			case s.Alarm == catalogue.OutsideWorkspace && !view.IsOutside(v.Project, value.Text):
				continue
			case s.Alarm == catalogue.OutsideWorkspace:
				effect, identity = " opens a folder outside the repository", name+value.Text
			}
			found := catalogue.Raise(s.Alarm, value.Line, name+effect)
			seen = append(seen, sighting{view.About(found, key, view.NameDepth), identity})
		}
	})
	return slices.Concat(seen, grantsIn(v, root), trailersIn(v, root))
}

// valuesAt returns the single values at or below some keys, as the tool reads them.
func valuesAt(root *syntax.Node, paths rule.KeyPaths) (values []*syntax.Node) {
	for _, keys := range paths {
		values = append(values, view.Satisfying(root, rule.Condition{Key: keys})...)
	}
	return slices.DeleteFunc(values, view.IsShadowed)
}
