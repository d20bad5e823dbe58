package setup

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// obstacle returns why pull requests might get no status that can turn green, or "" if they would.
// Requiring the status in spite of one would stop every merge.
func (e *Exam) obstacle(ctx context.Context) (string, error) {
	if err := cmp.Or(e.outage, e.refusal); err != nil {
		return "", err
	}
	empty, err := e.isEmpty(ctx)
	if err != nil {
		return "", err
	}
	workflows := slices.DeleteFunc(slices.Clone(e.workflowChecks), Check.isObserving) // an observing gate sets the status too
	switch {
	case empty:
		return "it has no commit", nil
	case workflows.Outcome() != OK:
		return workflows.worst().Text, nil
	case !e.hears(onPull, "opened", "reopened", "synchronize"):
		return "not every pull request into " + e.Branch + " is known to start the gate", nil
	case e.policyChecks.Outcome() != OK: // such as a central policy that the Action can't read, which makes every run an error
		return e.policyChecks.worst().Text, nil
	}
	// doctor passes over hidden settings, but here it must be certain that Actions is on.
	if _, err := e.api.ActionsSettings(ctx); err != nil {
		return "", err
	}
	return e.queueObstacle(ctx)
}

func (e *Exam) queueObstacle(ctx context.Context) (string, error) {
	if e.hears(onQueue, "checks_requested") {
		return "", nil
	}
	rules, err := e.api.BranchRules(ctx, e.Branch)
	if slices.ContainsFunc(rules, func(r github.Rule) bool { return r.Type == github.RuleMergeQueue }) {
		return "the merge queue doesn't start the gate", nil
	}
	return "", err
}

// rulesetObstacle returns why the gate couldn't meet an existing ruleset once the wish is laid over it, or "".
func (e *Exam) rulesetObstacle(ctx context.Context, own github.Ruleset, wish Wish) (string, error) {
	for _, ref := range includedRefs(own) {
		into := branches(strings.TrimPrefix(ref, "refs/heads/"))
		switch ref {
		case defaultBranch:
			continue
		case allBranches:
			into = everyBranch
		}
		if !e.hearsInto(into, onPull, "opened", "reopened", "synchronize") {
			return "the ruleset also covers " + ref + ", and not every pull request there is known to start the gate", nil
		}
	}
	return e.sourceObstacle(ctx, wish.pin(own))
}

// includedRefs returns the patterns of the branches that a ruleset covers.
func includedRefs(own github.Ruleset) []string {
	var ruleset struct {
		Conditions struct {
			Refs struct{ Include []string } `json:"ref_name"`
		}
	}
	_ = json.Unmarshal(own.Raw, &ruleset) // a new ruleset has no text, and the plan rejects an unexpected shape
	return ruleset.Conditions.Refs.Include
}

// sourceObstacle returns why a ruleset that accepts the status only from app wouldn't accept the gate's, or "".
func (e *Exam) sourceObstacle(ctx context.Context, app github.AppID) (string, error) {
	if app == 0 {
		return "", nil
	}
	trial := &Exam{api: e.api, Context: e.Context, steps: e.steps}
	trial.checkSource(ctx, []requirement{{by: "the ruleset", app: app}})
	return trial.Checks.worst().Text, trial.outage
}

// pin returns the App from which a ruleset accepts the status once the wish is laid over it, or 0 for any.
func (w Wish) pin(own github.Ruleset) github.AppID {
	app := w.Check.App
	for _, rule := range own.Rules {
		for _, check := range rule.Parameters.Checks {
			if w.names(check) {
				app = cmp.Or(app, check.App)
			}
		}
	}
	return app
}

func (w Wish) names(check github.RequiredCheck) bool {
	return strings.EqualFold(check.Context, w.Check.Context)
}
