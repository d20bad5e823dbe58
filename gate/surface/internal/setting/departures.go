package setting

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// departure is a source that one of an ecosystem's manifests no longer has.
type departure struct {
	category rule.Category
	identity string
}

// withoutArrivals leaves out the sources that only moved here from another manifest. That manifest may have no finding, and so
// no acts to compare with, since dropping a dependency is quiet.
func (r *Reader) withoutArrivals(acts []model.Act, under *rule.Rule) []model.Act {
	if !listsDependencies(under) {
		return acts
	}
	return slices.DeleteFunc(acts, func(act model.Act) bool {
		return act.Kind == model.NewSource && r.departures()[departure{under.Category, act.Identity}]
	})
}

func listsDependencies(r *rule.Rule) bool {
	return slices.ContainsFunc(r.Keys, func(key rule.Key) bool { return key.Compare == rule.NewDependency })
}

func (r *Reader) departures() map[departure]bool {
	if r.departed != nil {
		return r.departed
	}
	r.departed = map[departure]bool{}
	for _, f := range r.Tree.Changed {
		for _, hit := range r.Classes.Hits[f] {
			v := view.Of(f, hit)
			if !f.InBase() || !listsDependencies(v.Rule) || v.Format() == syntax.None || r.Budget.Left() < 0 {
				continue
			}
			// A head that can't be parsed has lost nothing that is known.
			before, after, _ := r.parse(f, v)
			var acts Acts
			acts.compareSources(readDocument(v, before, r.Budget).sources, readDocument(v, after, r.Budget).sources)
			for _, act := range acts.Before {
				r.departed[departure{v.Rule.Category, act.Identity}] = true
			}
		}
	}
	return r.departed
}
