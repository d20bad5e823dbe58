package setup

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

const (
	active        = "active"
	defaultBranch = "~DEFAULT_BRANCH"
	allBranches   = "~ALL"
)

// adminBypass lets an admin merge a pull request, so that a broken gate locks nobody out.
var adminBypass = github.BypassActor{ID: roleAdmin, Type: "RepositoryRole", Mode: "pull_request"}

// Bypass says who may merge without the status.
type Bypass int

// The choices.
const (
	BypassAsIs   Bypass = iota // admins in a new ruleset, and no change to an existing one
	BypassAdmins               // admins, beside whoever may already
	BypassNobody
)

// Wish is what the ruleset must say. What it leaves open stays as it is, so that running again never loosens a ruleset.
type Wish struct {
	Check  github.RequiredCheck
	Bypass Bypass
	// Branch is the default branch, where that is known.
	Branch string
}

// Plan is the ruleset as it should be.
type Plan struct {
	// ID is 0 when the ruleset doesn't exist yet.
	ID      github.RulesetID
	Ruleset json.RawMessage
	// Changes describes how it differs from the existing one.
	Changes []string
}

// OwnRuleset reads the repository's ruleset with the gate's name. Its ID is 0 if there is none.
func OwnRuleset(ctx context.Context, api *github.Client) (github.Ruleset, error) {
	return findRuleset(ctx, api, "Repository")
}

// rulesetOwner is a repository or an organisation.
type rulesetOwner interface {
	Rulesets(context.Context) ([]github.Ruleset, error)
	Ruleset(context.Context, github.RulesetID) (github.Ruleset, error)
}

// findRuleset passes over the inherited rulesets, which have another source type.
func findRuleset(ctx context.Context, api rulesetOwner, sourceType string) (github.Ruleset, error) {
	listed, err := api.Rulesets(ctx)
	i := slices.IndexFunc(listed, func(r github.Ruleset) bool {
		return r.Name == gateName && cmp.Or(r.SourceType, sourceType) == sourceType
	})
	if i < 0 {
		return github.Ruleset{}, err
	}
	own, err := api.Ruleset(ctx, listed[i].ID)
	if err == nil && cmp.Or(own.Target, "branch") != "branch" {
		err = fmt.Errorf("the ruleset %q has the target %q, so it isn't the gate's; rename it", gateName, own.Target)
	}
	return own, err
}

// object is a JSON object whose other fields pass through untouched.
type object map[string]json.RawMessage

// editor changes objects, and keeps the first error.
type editor struct {
	Wish
	changes []string
	err     error
}

func read[T any](e *editor, o object, key string) (value T) {
	if raw, ok := o[key]; ok {
		e.err = cmp.Or(e.err, json.Unmarshal(raw, &value))
	}
	return value
}

// with returns o, which may be nil, with one field set.
func with[T any](e *editor, o object, key string, value T) object {
	if o == nil {
		o = object{}
	}
	raw, err := json.Marshal(value)
	o[key], e.err = raw, cmp.Or(e.err, err)
	return o
}

// NewPlan lays a wish over the existing ruleset, which is the zero value if there is none.
func NewPlan(own github.Ruleset, wish Wish) (Plan, error) {
	e, o := startEditing(own, wish)
	e.coverBranch(o)
	e.require(o)
	e.setBypass(o, own.BypassActors)
	return e.plan(own.ID, o)
}

// startEditing returns the ruleset as an object that is active and can be saved.
func startEditing(own github.Ruleset, wish Wish) (*editor, object) {
	e, o := &editor{Wish: wish}, object{}
	if own.ID != 0 {
		e.err = json.Unmarshal(own.Raw, &o)
		for _, readOnly := range []string{"id", "node_id", "source", "source_type", "_links", "created_at", "updated_at", "current_user_can_bypass"} {
			delete(o, readOnly)
		}
	} else {
		o = with(e, with(e, o, "name", gateName), "target", "branch")
		e.Bypass = cmp.Or(e.Bypass, BypassAdmins)
	}
	if own.Enforcement != active {
		o = with(e, o, "enforcement", active)
		e.changes = append(e.changes, "make it active")
	}
	return e, o
}

func (e *editor) plan(id github.RulesetID, o object) (Plan, error) {
	text, err := json.MarshalIndent(o, "", "  ")
	if err = errors.Join(e.err, err); err != nil {
		return Plan{}, fmt.Errorf("the ruleset %q has an unexpected shape: %w; delete it, and run again", gateName, err)
	}
	return Plan{id, text, e.changes}, nil
}

func (e *editor) coverBranch(o object) {
	conditions := read[object](e, o, "conditions")
	names := read[object](e, conditions, "ref_name")
	include, exclude := read[[]string](e, names, "include"), read[[]string](e, names, "exclude")
	covers := func(pattern string) bool {
		return pattern == defaultBranch || pattern == allBranches || words{pattern}.match("refs/heads/"+e.Branch)
	}
	// A branch's own name would stop applying when the default changes, and a glob's dialect isn't quite ours.
	included := slices.Contains(include, defaultBranch) || slices.Contains(include, allBranches)
	if included && !slices.ContainsFunc(exclude, covers) {
		return
	}
	if !included {
		include = append(include, defaultBranch)
	}
	exclude = append([]string{}, slices.DeleteFunc(exclude, covers)...) // [] in JSON, not null
	names = with(e, names, "include", include)
	names = with(e, names, "exclude", exclude)
	with(e, o, "conditions", with(e, conditions, "ref_name", names))
	e.changes = append(e.changes, "apply it to the default branch")
}

func (e *editor) require(o object) {
	rules := read[[]object](e, o, "rules")
	i := slices.IndexFunc(rules, func(rule object) bool { return read[github.RuleType](e, rule, "type") == github.RuleStatusChecks })
	if i < 0 {
		i, rules = len(rules), append(rules, with(e, nil, "type", github.RuleStatusChecks))
	}
	parameters := read[object](e, rules[i], "parameters")
	if parameters == nil { // approvals survive a clean merge, so the branch needn't be up to date
		parameters = with(e, nil, "strict_required_status_checks_policy", false)
	}
	checks := read[[]object](e, parameters, "required_status_checks")
	j := slices.IndexFunc(checks, func(check object) bool { return strings.EqualFold(read[string](e, check, "context"), e.Check.Context) })
	if j < 0 {
		j, checks = len(checks), append(checks, with(e, nil, "context", e.Check.Context))
		e.changes = append(e.changes, fmt.Sprintf("require %q", e.Check.Context))
	}
	if app := e.Check.App; app != 0 && read[github.AppID](e, checks[j], "integration_id") != app {
		checks[j] = with(e, checks[j], "integration_id", app)
		e.changes = append(e.changes, fmt.Sprintf("accept the status only from App %d", app))
	}
	rules[i] = with(e, rules[i], "parameters", with(e, parameters, "required_status_checks", checks))
	with(e, o, "rules", rules)
}

// setBypass takes nil for a list that is hidden, or that of a new ruleset.
func (e *editor) setBypass(o object, current []github.BypassActor) {
	isAdmins := func(a github.BypassActor) bool { return a.Type == adminBypass.Type && a.ID == adminBypass.ID }
	switch {
	case e.Bypass == BypassNobody && (current == nil || len(current) > 0):
		with(e, o, "bypass_actors", []object{})
		e.changes = append(e.changes, "let nobody bypass it")
	case e.Bypass == BypassAdmins && !slices.ContainsFunc(current, isAdmins):
		admins := with(e, nil, "actor_id", adminBypass.ID)
		admins = with(e, admins, "actor_type", adminBypass.Type)
		admins = with(e, admins, "bypass_mode", adminBypass.Mode)
		with(e, o, "bypass_actors", append(read[[]object](e, o, "bypass_actors"), admins))
		e.changes = append(e.changes, "let admins bypass it on a pull request")
	}
}
