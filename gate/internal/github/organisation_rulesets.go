package github

import (
	"context"
	"encoding/json"
	"fmt"
)

// organisationAdministration is what even reading an organisation's rulesets needs. A classic token's name for it is admin:org.
const organisationAdministration = "organization administration: write"

func (o *Organisation) rulesetsPath() string { return "orgs/" + o.Name + "/rulesets" }

// Rulesets lists the organisation's rulesets. NeedsPaidPlan tells from the error whether its plan has none.
func (o *Organisation) Rulesets(ctx context.Context) ([]Ruleset, error) {
	rulesets, err := rawPages[Ruleset](ctx, o.client, o.rulesetsPath()).all()
	return rulesets, explain(err, "list the rulesets of "+o.Name, organisationAdministration)
}

// Ruleset reads a whole ruleset.
func (o *Organisation) Ruleset(ctx context.Context, id RulesetID) (Ruleset, error) {
	r, err := o.client.readRuleset(ctx, fmt.Sprintf("%s/%d", o.rulesetsPath(), id))
	return r, explain(err, "read a ruleset of "+o.Name, organisationAdministration)
}

// SaveRuleset replaces a ruleset, or creates one if id is 0.
func (o *Organisation) SaveRuleset(ctx context.Context, id RulesetID, ruleset json.RawMessage) error {
	err := o.client.saveRuleset(ctx, o.rulesetsPath(), id, ruleset)
	return explain(err, "save the ruleset of "+o.Name, organisationAdministration)
}
