package github

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	gh "github.com/google/go-github/v62/github"
)

// Rulesets travel as raw JSON: go-github fails on rule types that it doesn't know, and drops fields of those it does.

// Ruleset is what the gate reads of a ruleset. A listed one has no rules, actors or Raw.
type Ruleset struct {
	ID          RulesetID
	Name        string
	Target      string
	SourceType  string `json:"source_type"`
	Enforcement string
	// BypassActors is nil when it is hidden from the token.
	BypassActors []BypassActor `json:"bypass_actors"`
	Rules        []Rule
	Raw          json.RawMessage `json:"-"`
}

// RulesetID identifies a ruleset.
type RulesetID int64

// AppID identifies a GitHub App. Zero stands for any source.
type AppID int64

// BypassActor is someone whom a ruleset doesn't bind.
type BypassActor struct {
	ID   int64  `json:"actor_id"`
	Type string `json:"actor_type"`
	Mode string `json:"bypass_mode"`
}

// RuleType is the kind of a rule.
type RuleType string

// The kinds that matter to the gate.
const (
	RuleStatusChecks RuleType = "required_status_checks"
	RulePullRequest  RuleType = "pull_request"
	RuleMergeQueue   RuleType = "merge_queue"
)

// Rule is one rule. Ruleset is set only in a branch's list.
type Rule struct {
	Type       RuleType
	Ruleset    RulesetID `json:"ruleset_id"`
	Parameters struct {
		Checks          []RequiredCheck `json:"required_status_checks"`
		CodeOwnerReview bool            `json:"require_code_owner_review"`
	}
}

// RequiredCheck is a status that must be green, and the App that must have set it.
type RequiredCheck struct {
	Context string `json:"context"`
	App     AppID  `json:"integration_id,omitempty"`
}

// The cause and the remedy of a refusal for which NeedsPaidPlan is true.
const (
	PlanCause  = "this private repository's plan has no rulesets or branch protection"
	PlanRemedy = "make the repository public, or move to a paid plan"
)

// NeedsPaidPlan reports whether GitHub refused a call because of the repository's plan, which no token gets around.
func NeedsPaidPlan(err error) bool {
	var refusal *gh.ErrorResponse
	return errors.As(err, &refusal) && strings.HasPrefix(refusal.Message, "Upgrade to GitHub ")
}

// explainRules is explain for the calls that a plan may lack.
func explainRules(err error, doing, permission string) error {
	if NeedsPaidPlan(err) {
		return &Error{Status: http.StatusForbidden, text: fmt.Sprintf("can't %s: %s; %s", doing, PlanCause, PlanRemedy), cause: err}
	}
	return explain(err, doing, permission)
}

// BranchRules lists the active rules on a branch, the organization's too.
func (c *Client) BranchRules(ctx context.Context, branch string) ([]Rule, error) {
	rules, err := rawPages[Rule](ctx, c, c.path("rules/branches/%s", escapeRef(branch))).all()
	return rules, explainRules(err, "read the branch's rules", "metadata: read")
}

// Rulesets lists the repository's rulesets, and those that it inherits.
func (c *Client) Rulesets(ctx context.Context) ([]Ruleset, error) {
	rulesets, err := rawPages[Ruleset](ctx, c, c.path("rulesets")).all()
	return rulesets, explainRules(err, "list the rulesets", "metadata: read")
}

// Ruleset reads a whole ruleset.
func (c *Client) Ruleset(ctx context.Context, id RulesetID) (Ruleset, error) {
	r, err := c.readRuleset(ctx, c.path("rulesets/%d", id))
	return r, explainRules(err, "read a ruleset", "metadata: read")
}

func (c *Client) readRuleset(ctx context.Context, path string) (r Ruleset, err error) {
	if r.Raw, _, err = get[json.RawMessage](ctx, c, path); err == nil {
		err = json.Unmarshal(r.Raw, &r)
	}
	return r, err
}

// SaveRuleset replaces a ruleset, or creates one if id is 0.
func (c *Client) SaveRuleset(ctx context.Context, id RulesetID, ruleset json.RawMessage) error {
	return explainRules(c.saveRuleset(ctx, c.path("rulesets"), id, ruleset), "save the ruleset", "administration: write")
}

// saveRuleset saves a ruleset in the list at a path.
func (c *Client) saveRuleset(ctx context.Context, list string, id RulesetID, ruleset json.RawMessage) error {
	method, path := http.MethodPut, fmt.Sprintf("%s/%d", list, id)
	if id == 0 {
		method, path, ctx = http.MethodPost, list, context.WithValue(ctx, onceKey{}, true)
	}
	req, err := c.rest.NewRequest(method, path, ruleset)
	if err == nil {
		_, err = c.rest.Do(ctx, req, nil)
	}
	return err
}

// ActionsApp returns the App behind every workflow's own token. Its id differs on Enterprise Server.
func (c *Client) ActionsApp(ctx context.Context) (AppID, error) {
	const onGitHubCom = 15368
	app, _, err := c.rest.Apps.Get(ctx, "github-actions")
	if err = explain(err, "read the App behind Actions", "metadata: read"); IsHidden(err) {
		return onGitHubCom, nil
	}
	return AppID(app.GetID()), err
}
