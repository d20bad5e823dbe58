package setup

import (
	"encoding/json"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

// An organisation's ruleset lists its repositories by id. A name, a pattern or a property could also
// match a repository that is created later, in which no workflow sets the status.

// listedRepositories returns those of an organisation's ruleset. byID is false if it chooses them in another way.
func listedRepositories(own github.Ruleset) (ids []github.RepositoryID, byID bool) {
	if own.ID == 0 {
		return nil, true
	}
	var ruleset struct {
		Conditions struct {
			ByID *struct {
				IDs []github.RepositoryID `json:"repository_ids"`
			} `json:"repository_id"`
		}
	}
	if json.Unmarshal(own.Raw, &ruleset) != nil || ruleset.Conditions.ByID == nil {
		return nil, false
	}
	return ruleset.Conditions.ByID.IDs, true
}

// newOrgPlan lays a wish over the organisation's ruleset, and adds repositories to it. It takes none off.
// tightens reports whether the plan asks more of the status in the repositories that are already listed.
func newOrgPlan(own github.Ruleset, wish Wish, repositories []github.Repository) (plan Plan, tightens bool, err error) {
	e, o := startEditing(own, wish)
	listed, _ := listedRepositories(own)
	ids := slices.Clone(listed)
	for _, r := range repositories {
		e.Branch = r.DefaultBranch
		e.coverBranch(o)
		if !slices.Contains(ids, r.ID) {
			ids = append(ids, r.ID)
		}
	}
	e.require(o)
	e.changes = slices.Compact(e.changes)
	tightens = len(e.changes) > 0
	e.setBypass(o, own.BypassActors)
	if added := len(ids) - len(listed); added > 0 {
		conditions := read[object](e, o, "conditions")
		byID := with(e, read[object](e, conditions, "repository_id"), "repository_ids", ids)
		with(e, o, "conditions", with(e, conditions, "repository_id", byID))
		e.changes = append(e.changes, "add "+plural.Count(added, "repository"))
	}
	plan, err = e.plan(own.ID, o)
	return plan, tightens, err
}

// hasOtherRules reports whether a ruleset asks for more than the gate's status.
func (w Wish) hasOtherRules(own github.Ruleset) bool {
	isOther := func(check github.RequiredCheck) bool { return !w.names(check) }
	return slices.ContainsFunc(own.Rules, func(r github.Rule) bool {
		return r.Type != github.RuleStatusChecks || slices.ContainsFunc(r.Parameters.Checks, isOther)
	})
}
