package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
)

// Exam is a look at the set-up on a repository's default branch. Each check adds lines, and facts for later checks.
type Exam struct {
	api   *github.Client
	today gate.Date
	// centrals may be shared by an organisation's exams, which then read a central policy once.
	centrals *central.Reader
	// Branch is the default branch, and Context the status's name.
	Branch, Context string
	Checks          Checkup

	workflows []*workflow
	// steps set the status, and signals start their workflows.
	steps   []gateStep
	signals []*workflow
	// policy is nil unless it could be read. policyPath is where it is, or would be.
	policy     *gate.Policy
	policyPath string
	// owners is read from ownersPath, which is empty when there is no such file.
	owners     owners.File
	ownersPath string
	ownersErr  error
	// rules are the branch's, and classic its classic protection.
	rules   []github.Rule
	classic github.Protection
	// workflowChecks and policyChecks are those of Checks that tell whether the gate can run, and reach a verdict.
	workflowChecks, policyChecks Checkup
	// required is set when something requires the status, and unrequired holds the problem when it is certain that nothing does.
	required   bool
	unrequired Check
	// outage is the first call that failed for a temporary reason, and refusal the first that the token wasn't allowed.
	outage, refusal error
}

// Examine checks the workflows and the policy: whether anything sets the status, and anyone can turn it green.
// status names it, or is empty to take the name from the workflow.
func Examine(ctx context.Context, api *github.Client, status string, today gate.Date) (*Exam, error) {
	return examine(ctx, api, new(central.Reader), status, today)
}

func examine(ctx context.Context, api *github.Client, centrals *central.Reader, status string, today gate.Date) (*Exam, error) {
	branch, err := api.DefaultBranch(ctx)
	if github.HasStatus(err, http.StatusNotFound) {
		return nil, fmt.Errorf("%s/%s doesn't exist, or is hidden from the token; check the name, and the token's access", api.Owner, api.Name)
	}
	if err != nil {
		return nil, err
	}
	if branch == "" {
		return nil, errors.New("GitHub named no default branch; check GITHUB_API_URL")
	}
	e := &Exam{api: api, today: today, centrals: centrals, Branch: branch, Context: status}
	e.checkWorkflows(ctx)
	e.workflowChecks = slices.Clone(e.Checks)
	e.checkPolicy(ctx)
	e.policyChecks = slices.Clone(e.Checks[len(e.workflowChecks):])
	e.readOwners(ctx)
	e.checkApprovers(ctx)
	e.checkEvents()
	return e, context.Cause(ctx)
}

// Enforcement adds the checks of whether a merge has to wait for the status.
func (e *Exam) Enforcement(ctx context.Context) error {
	e.checkRules(ctx)
	e.checkActivity(ctx)
	return context.Cause(ctx)
}

func (e *Exam) checkRules(ctx context.Context) {
	e.checkRequired(ctx)
	e.checkQueue()
	e.checkOwners()
}

func (e *Exam) repository() string { return e.api.Owner + "/" + e.api.Name }

// Place names the branch and its repository.
func (e *Exam) Place() string { return e.Branch + " in " + e.repository() }

func (e *Exam) add(c Check) {
	if !slices.Contains(e.Checks, c) {
		e.Checks = append(e.Checks, c)
	}
}

func (e *Exam) ok(format string, args ...any) {
	e.add(Check{Outcome: OK, Text: fmt.Sprintf(format, args...)})
}

func (e *Exam) note(text, fix string) {
	e.add(Check{Outcome: Note, Text: text, Fix: fix})
}

func (e *Exam) problem(text, fix string) {
	e.add(Check{Outcome: Problem, Text: text, Fix: fix})
}

// unknown records an error, if there is one, and reports whether it did.
func (e *Exam) unknown(err error) bool {
	switch {
	case err == nil:
		return false
	case github.IsOutage(err):
		e.outage = cmp.Or(e.outage, err)
	case github.IsHidden(err):
		e.refusal = cmp.Or(e.refusal, err)
	}
	e.add(Check{Outcome: Unknown, Text: err.Error()})
	return true
}

// unseen is like unknown, but a setting that is hidden from the token is only a note. It is for settings that can
// keep the status from turning green, but can't let a change through.
func (e *Exam) unseen(err error) bool {
	if github.IsHidden(err) {
		e.note(err.Error(), "")
		return true
	}
	return e.unknown(err)
}

// checkActivity looks for the status on the open pull requests that changed last, the only sign that the workflow really runs.
func (e *Exam) checkActivity(ctx context.Context) {
	const sample = 5
	if len(e.steps) == 0 {
		return
	}
	pulls, err := e.api.RecentPulls(ctx)
	for _, p := range pulls[:min(len(pulls), sample)] {
		var statuses []github.Status
		statuses, err = e.api.Statuses(ctx, p.Head, e.Context, false)
		if len(statuses) > 0 && statuses[0].State != github.Errored {
			e.ok("%s set the status on pull request %d", statuses[0].Creator.Login, p.Number)
			return
		}
	}
	switch {
	case err != nil:
		e.note("can't tell whether the gate runs: "+err.Error(), "")
	case len(pulls) == 0:
		e.note("can't tell whether the gate runs, as no pull request is open", "")
	default:
		e.note("the newest open pull requests have no verdict", "comment /provenance on one, and read the workflow's log if no verdict appears")
	}
}
