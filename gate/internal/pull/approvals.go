package pull

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
)

// readApprovals adds the reviews, and what each covers, to the facts. report is the verdict without them.
func (q *inquiry) readApprovals(ctx context.Context, report gate.Report) error {
	var teams []gate.Approver
	for _, f := range report.Files {
		for _, need := range f.Needs {
			for _, a := range need.From {
				if need.Circle == gate.Listed && a.IsTeam() && !slices.Contains(teams, a) {
					teams = append(teams, a)
				}
			}
		}
	}
	q.basis.teams = teams
	answers := q.answers.list()
	var live []int // the approvals that could count
	for i, a := range answers {
		r := gate.ReviewFacts{
			ID: a.ID, Reviewer: a.Reviewer, State: a.State, Flaw: a.flaw, Access: gate.AccessNone,
			Person:      a.IsUser && q.change.Detector.IsPerson(a.Reviewer.Login),
			MachineUser: a.IsUser && q.change.Detector.IsMachineUser(a.Reviewer.Login),
		}
		if a.IsUser && a.State == gate.ReviewChangesRequested && !r.Person && !r.MachineUser {
			r.Person = q.mayObjectUnderCentral(a.Reviewer.Login)
		}
		if (r.Person || r.MachineUser) && q.stands(answers, i) {
			found, err := readStanding(ctx, q.API, a.Reviewer.Login, teams)
			if err != nil {
				return err
			}
			r.Access, r.Teams = found.Access, found.Teams
		}
		if r.Access != gate.AccessNone && r.State != gate.ReviewChangesRequested && r.Flaw == "" {
			live = append(live, i)
		}
		q.facts.Reviews = append(q.facts.Reviews, r)
	}
	if err := q.findUnreadable(ctx, teams); err != nil {
		return err
	}
	return q.readCoverage(ctx, answers, live)
}

// stands reports whether an answer could still count, which spares the look-ups for the others.
func (q *inquiry) stands(answers []answer, i int) bool {
	a := answers[i]
	isComment := a.State == gate.ReviewSelfApproved
	maySelfApprove := !q.change.Policy.Approval.Independent && a.Reviewer.Is(q.Pull.Author)
	if a.State == gate.ReviewDismissed || isComment && !maySelfApprove {
		return false
	}
	return !slices.ContainsFunc(answers[i+1:], func(later answer) bool {
		return later.Reviewer.Is(a.Reviewer) && (isComment || later.State != gate.ReviewSelfApproved)
	})
}

// findUnreadable tells a hidden team from one that no reviewer belongs to, as GitHub answers 404 for both.
func (q *inquiry) findUnreadable(ctx context.Context, teams []gate.Approver) error {
	for _, team := range teams {
		if slices.ContainsFunc(q.facts.Reviews, func(r gate.ReviewFacts) bool { return slices.Contains(r.Teams, team) }) {
			continue
		}
		seen, err := q.API.SeesTeam(ctx, team)
		if err != nil {
			return err
		}
		if !seen {
			q.facts.UnreadableTeams = append(q.facts.UnreadableTeams, team)
		}
	}
	return nil
}
