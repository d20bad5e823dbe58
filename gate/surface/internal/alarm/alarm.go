// Package alarm is the fourth stage: it looks for disguises, ways out of the workspace, and safeguards switched off.
package alarm

import (
	"cmp"
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// alarms gathers the findings of one change.
type alarms struct {
	tree     *tree.Tree
	classes  *classify.Classes
	reached  reach.Reached
	budget   *limit.Budget
	findings map[*tree.File][]model.Finding
}

// Raise returns the alarms on each changed file that has any.
func Raise(ctx context.Context, t *tree.Tree, classes *classify.Classes, reached reach.Reached) (map[*tree.File][]model.Finding, error) {
	a := &alarms{t, classes, reached, limit.NewBudget(limit.Compared), map[*tree.File][]model.Finding{}}
	a.findEscapes()
	a.findInNames()
	for _, f := range t.Changed {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if classes.Hits[f] != nil || reached.Ways[f] != nil {
			a.findSwitches(f)
			a.findInText(f)
		}
	}
	return a.findings, nil
}

func (a *alarms) raise(f *tree.File, id model.RuleID, detail string) {
	a.findings[f] = append(a.findings[f], catalogue.Raise(id, 0, detail))
}

// findInText raises the alarms that any sensitive file's text can: hidden text and an agent's flags.
func (a *alarms) findInText(f *tree.File) {
	views, isOnlyInCI := a.viewsOf(f)
	for _, v := range views {
		edit := a.tree.EditOf(f)
		if command := a.classes.Listed[v.Rule].Command; command != "" {
			edit = tree.Edit{After: tree.NewContent([]byte(command))}
		}
		if !edit.Charge(a.budget) {
			a.raise(f, catalogue.LimitReached, "the change is too large to search for disguises")
			return
		}
		a.findings[f] = append(a.findings[f], newHiddenText(v, edit)...)
		for _, found := range newFlags(v, edit, a.budget) {
			if isOnlyInCI {
				found = catalogue.Raise(catalogue.UnattendedAgent, found.Line, found.Detail)
			}
			a.findings[f] = append(a.findings[f], found)
		}
	}
}

// asScript is how a file is seen that is run under no rule.
var asScript = &rule.Rule{Kind: rule.WholeFile}

// viewsOf returns the ways in which a file's text is read, and whether only CI reads it.
func (a *alarms) viewsOf(f *tree.File) (views []view.View, isOnlyInCI bool) {
	inCI, elsewhere := false, false
	add := func(under, top *rule.Rule) {
		v := view.Of(f, rule.Hit{Rule: cmp.Or(under, asScript), Project: f.Dir()})
		if v.Rule.Kind.IsToolMade() || v.Mode() == rule.ByMarks {
			return
		}
		isCI := top.InCI || top.Trigger == model.CI
		inCI = inCI || isCI
		elsewhere = elsewhere || !isCI && top.ID != catalogue.PolicyPath
		if !slices.Contains(views, v) {
			views = append(views, v)
		}
	}
	for _, hit := range a.classes.Hits[f] {
		add(hit.Rule, hit.Rule)
	}
	for _, way := range a.reached.Ways[f] {
		if way.Cause == nil {
			add(way.Rule, way.Rule)
		} else if !a.classes.IsToolMade(f) {
			add(way.Rule, way.Cause.Rule)
		}
	}
	return views, inCI && !elsewhere
}

// isProse reports whether a file is text for an agent to read, rather than code.
func isProse(v view.View) bool {
	return code.LangOf(v.Name) == code.Markdown || v.Rule.Text.Lang == code.Markdown
}

// sighting is a finding, with what makes it the same one in another version of the file.
type sighting struct {
	model.Finding
	identity string
}

// introduced returns the findings of after that before doesn't have as often.
func introduced(before, after []sighting) (found []model.Finding) {
	counts := map[string]int{}
	for _, s := range before {
		counts[s.identity]++
	}
	for _, s := range after {
		counts[s.identity]--
		if counts[s.identity] < 0 {
			found = append(found, s.Finding)
		}
	}
	return found
}
