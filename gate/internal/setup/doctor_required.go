package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// requirement is one place that requires the status, and who can bypass it.
type requirement struct {
	by     string
	app    github.AppID
	bypass Check
}

// matching returns the checks that name the status, whose case GitHub ignores.
func (e *Exam) matching(checks []github.RequiredCheck) []github.RequiredCheck {
	return slices.DeleteFunc(slices.Clone(checks), func(c github.RequiredCheck) bool { return !strings.EqualFold(c.Context, e.Context) })
}

func (e *Exam) checkRequired(ctx context.Context) {
	var rulesErr, classicErr error
	e.rules, rulesErr = e.api.BranchRules(ctx, e.Branch)
	e.classic, classicErr = e.api.Protection(ctx, e.Branch)
	var found []requirement
	for _, rule := range e.rules {
		for _, check := range e.matching(rule.Parameters.Checks) {
			if rule.Type == github.RuleStatusChecks {
				found = append(found, e.rulesetRequirement(ctx, rule.Ruleset, check.App))
			}
		}
	}
	for _, check := range e.matching(e.classic.Checks) {
		found = append(found, classicRequirement(e.classic, check.App))
	}
	if len(found) == 0 && (github.NeedsPaidPlan(rulesErr) || github.NeedsPaidPlan(classicErr)) {
		e.notRequired(fmt.Sprintf("nothing can require %q on %s, as %s", e.Context, e.Branch, github.PlanCause), github.PlanRemedy)
		return
	}
	if len(found) == 0 {
		rulesUnknown, classicUnknown := e.unknown(rulesErr), e.unknown(classicErr)
		if !rulesUnknown && !classicUnknown {
			e.explainUnrequired(ctx)
		}
		return
	}
	e.required = true
	for _, r := range found {
		e.ok("%s requires %q on %s", r.by, e.Context, e.Branch)
	}
	e.checkSource(ctx, found)
	// A merge must satisfy them all, so the tightest decides.
	order := []Outcome{OK, Note, Unknown, Problem}
	e.add(slices.MinFunc(found, func(a, b requirement) int {
		return slices.Index(order, a.bypass.Outcome) - slices.Index(order, b.bypass.Outcome)
	}).bypass)
}

func (e *Exam) protectCommand(flags ...string) string {
	if e.Context != workflowfile.DefaultContext {
		flags = append(flags, fmt.Sprintf("--context %q", e.Context))
	}
	return strings.Join(slices.Concat([]string{"provenance-gate protect --apply"}, flags, []string{e.repository()}), " ")
}

// explainUnrequired names the ruleset that would require the status, if there is one.
func (e *Exam) explainUnrequired(ctx context.Context) {
	text := fmt.Sprintf("nothing requires %q on %s, so a held pull request can merge", e.Context, e.Branch)
	listed, _ := e.api.Rulesets(ctx) // only for the wording
	for _, r := range listed {
		if r.Enforcement == active {
			continue
		}
		whole, _ := e.api.Ruleset(ctx, r.ID)
		if slices.ContainsFunc(whole.Rules, func(rule github.Rule) bool { return len(e.matching(rule.Parameters.Checks)) > 0 }) {
			text += fmt.Sprintf("; the ruleset %q is set to %q", r.Name, r.Enforcement)
		}
	}
	e.notRequired(text, e.protectCommand())
}

func (e *Exam) notRequired(text, fix string) {
	e.unrequired = Check{Outcome: Problem, Text: text, Fix: fix}
	e.add(e.unrequired)
}

// The ids of the built-in roles.
const (
	roleMaintain = 2
	roleWrite    = 4
	roleAdmin    = 5
)

func (e *Exam) rulesetRequirement(ctx context.Context, id github.RulesetID, app github.AppID) requirement {
	ruleset, err := e.api.Ruleset(ctx, id)
	r := requirement{by: fmt.Sprintf("the ruleset %q", cmp.Or(ruleset.Name, fmt.Sprint(id))), app: app}
	switch {
	case err != nil:
		r.bypass = Check{Outcome: Unknown, Text: "who can bypass it isn't known: " + err.Error()}
	case ruleset.BypassActors == nil:
		r.bypass = Check{Outcome: Unknown, Text: "who can bypass " + r.by + " is hidden; use the token of someone who can edit it"}
	default:
		r.bypass = bypassCheck(r.by, ruleset.BypassActors)
	}
	return r
}

func bypassCheck(ruleset string, actors []github.BypassActor) Check {
	c := Check{Outcome: OK}
	var names []string
	for _, a := range actors {
		name := fmt.Sprintf("%s %d", a.Type, a.ID)
		isRole := a.Type == adminBypass.Type
		switch {
		case isRole && a.ID == roleAdmin:
			name = "admins"
		case isRole && a.ID == roleMaintain:
			name = "maintainers"
		case isRole && a.ID == roleWrite:
			name, c.Outcome = "everyone with write access", Problem
		case a.Type == "OrganizationAdmin":
			name = "the organization's admins"
		case a.Type == "DeployKey":
			name = "deploy keys"
		}
		if a.Mode == adminBypass.Mode {
			name += " (on a pull request)"
		} else {
			name += " (also by pushing)"
		}
		names = append(names, name)
		if a != adminBypass && c.Outcome == OK {
			c.Outcome = Note
		}
	}
	c.Text = cmp.Or(strings.Join(names, ", "), "nobody") + " can bypass " + ruleset
	if c.Outcome != OK {
		c.Fix = "remove every account that an agent can use from the bypass list"
	}
	return c
}

func classicRequirement(p github.Protection, app github.AppID) requirement {
	r := requirement{"classic branch protection", app, Check{Outcome: OK, Text: "nobody can bypass the branch protection"}}
	if !p.BindsAdmins {
		r.bypass = Check{
			Outcome: Note, Text: "admins can bypass the branch protection, also by pushing", Fix: `turn on "Do not allow bypassing the above settings"`,
		}
	}
	return r
}

// checkSource checks that the status is accepted from whoever sets it, and preferably from nobody else.
func (e *Exam) checkSource(ctx context.Context, found []requirement) {
	if len(e.steps) == 0 {
		return
	}
	const useApp = `use the set-up of "init --app"`
	pinFix, customToken := e.protectCommand("--app-id ID"), slices.ContainsFunc(e.steps, gateStep.hasCustomToken)
	pinned := slices.DeleteFunc(slices.Clone(found), func(r requirement) bool { return r.app == 0 })
	if len(pinned) == 0 {
		const text = "the status's source isn't pinned, so anyone with write access can forge it"
		if slices.ContainsFunc(e.steps, func(s gateStep) bool { _, isApp := s.appStep(); return isApp }) {
			e.problem(text+", although an App sets it", pinFix)
		} else {
			e.note(text, useApp)
		}
		return
	}
	actions, err := e.api.ActionsApp(ctx)
	if e.unknown(err) {
		return
	}
	for _, r := range pinned {
		switch {
		case r.app == actions && customToken:
			e.problem(r.by+" accepts the status only from GitHub Actions, but the gate sets it with another token", pinFix)
		case r.app == actions:
			e.note("the status is pinned to GitHub Actions, so any workflow in the repository can forge it", useApp)
		case !customToken:
			e.problem(fmt.Sprintf("%s accepts the status only from App %d, but the gate sets it with the workflow's token", r.by, r.app),
				useApp+", or remove the pin")
		default:
			e.ok("only App %d can set the status", r.app)
		}
	}
}

// Source adds the check of a pin that is about to be set, if there is one.
func (e *Exam) Source(ctx context.Context, app github.AppID) {
	if app != 0 {
		e.checkSource(ctx, []requirement{{by: "the new ruleset", app: app}})
	}
}
