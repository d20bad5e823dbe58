package setup

import (
	"context"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
)

// Survey is what doctor found in an organisation.
type Survey struct {
	Organisation string `json:"organisation"`
	// Central is the policy that each repository must extend, if there is one.
	Central gate.Extends `json:"central,omitempty"`
	// Outcome is Unknown if a repository failed, and otherwise the worst of the repositories'.
	Outcome      Outcome       `json:"outcome"`
	Summary      map[State]int `json:"summary"`
	Repositories []Diagnosis   `json:"repositories"`
	Failed       []org.Failure `json:"failed"`
	Archived     []string      `json:"archived"`
}

// ExamineOrganisation checks each repository, and that it extends centralName, which is OWNER/REPO[:PATH] or "none".
func ExamineOrganisation(ctx context.Context, runner *org.Runner, centralName, status string, today gate.Date) (Survey, error) {
	wanted, err := parseCentral(centralName)
	if err != nil {
		return Survey{}, err
	}
	centrals := new(central.Reader)
	results, err := org.Each(ctx, runner, func(ctx context.Context, api *github.Client, _ github.Repository) (Diagnosis, error) {
		exam, err := examine(ctx, api, centrals, status, today)
		if err != nil {
			return Diagnosis{}, err
		}
		return exam.diagnoseAgainst(ctx, wanted)
	})
	if err != nil {
		return Survey{}, err
	}
	s := Survey{
		Organisation: runner.API.Name, Central: wanted, Summary: map[State]int{},
		// Empty lists are [] in JSON, not null.
		Repositories: []Diagnosis{}, Failed: append([]org.Failure{}, results.Failed...), Archived: append([]string{}, results.Archived...),
	}
	for _, state := range States {
		s.Summary[state] = 0
	}
	var all Checkup
	for _, done := range results.Done {
		s.Repositories = append(s.Repositories, done.Value)
		s.Summary[done.Value.State]++
		all = append(all, done.Value.Checks.worst())
	}
	s.Outcome = all.Outcome()
	if len(s.Failed) > 0 {
		s.Outcome = Unknown
	}
	return s, nil
}

// diagnoseAgainst completes the exam of a repository that must extend the wanted policy. An outage is an error.
func (e *Exam) diagnoseAgainst(ctx context.Context, wanted gate.Extends) (Diagnosis, error) {
	empty, err := e.isEmpty(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	if empty {
		return Diagnosis{Repository: e.repository(), Branch: e.Branch, Context: e.Context, State: Empty, Outcome: OK, Checks: Checkup{}}, nil
	}
	e.checkRules(ctx) // without checkActivity, which takes up to six calls and changes no state
	if e.outage != nil {
		return Diagnosis{}, e.outage
	}
	d := e.Diagnosis()
	if e.policy == nil || e.follows(wanted) {
		return d, nil
	}
	unextended := Check{
		Outcome: Problem, Text: "its policy doesn't extend " + string(wanted),
		Fix: fmt.Sprintf(`put "extends: %s" in %s`, wanted, e.policyPath),
	}
	d.Checks, d.Outcome = append(d.Checks, unextended), Problem
	if d.State == Enforced || d.State == Undetermined {
		d.State, d.Reason = NotExtending, unextended.Text
	}
	return d, nil
}

// isEmpty reports whether the repository has no commit to protect.
func (e *Exam) isEmpty(ctx context.Context) (bool, error) {
	if len(e.workflows) > 0 || e.refusal != nil {
		return false, nil
	}
	return e.api.IsEmpty(ctx, e.Branch)
}
