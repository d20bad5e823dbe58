package action

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// maxRequested is GitHub's limit on the reviewers of one pull request.
const maxRequested = 15

// lapses are the reasons for which a reviewer is asked again.
var lapses = []gate.Reason{gate.ReasonChanged, gate.ReasonNotReviewed, gate.ReasonUnknownCommit, gate.ReasonRetargeted}

// requestReviews asks those who can clear the files. fresh says that the status has just changed.
func (r *run) requestReviews(ctx context.Context, result pull.Result, fresh bool) error {
	if !r.request || r.observe || result.Pull.Draft || result.Answers == nil {
		return nil
	}
	var people, teams []gate.Approver
	for _, a := range toAsk(result) {
		switch {
		case !fresh && !r.canBeAsked(ctx, a): // the last run's request failed, and would again
		case !a.IsTeam():
			people = append(people, a)
		case strings.HasPrefix(string(a), string(github.Approver(r.api.Owner))+"/"): // a request names only the slug
			teams = append(teams, a)
		}
	}
	// Separately, as the default token can't request teams.
	return errors.Join(
		r.ask(ctx, result.Pull.Number, people[:min(len(people), maxRequested)]),
		r.ask(ctx, result.Pull.Number, teams[:min(len(teams), maxRequested)]),
	)
}

func (r *run) canBeAsked(ctx context.Context, a gate.Approver) bool {
	if a.IsTeam() {
		seen, _ := r.api.SeesTeam(ctx, a) // in doubt, a later run asks
		return seen
	}
	access, _ := r.api.Access(ctx, string(a[1:]))
	return access != gate.AccessNone
}

// ask requests reviews. A name that GitHub refuses is only a warning.
func (r *run) ask(ctx context.Context, number int, approvers []gate.Approver) (errs error) {
	if len(approvers) == 0 {
		return nil
	}
	err := r.api.RequestReviews(ctx, number, approvers...)
	switch {
	case !github.HasStatus(err, http.StatusUnprocessableEntity):
		return err
	case len(approvers) > 1: // one refused name fails them all
		for _, a := range approvers {
			errs = errors.Join(errs, r.ask(ctx, number, []gate.Approver{a}))
		}
	case approvers[0].IsTeam():
		r.log.warn(fmt.Errorf(`can't request %s; check that the team has access, `+
			`and give the Action an App's token with the organization permission "members: read"`, approvers[0]))
	default:
		r.log.warn(fmt.Errorf("can't request %s; give them write access, or take them off the approvers", approvers[0]))
	}
	return errs
}

// toAsk returns those who are needed and have never been asked, and those whose approval lapsed since they last were.
func toAsk(result pull.Result) (approvers []gate.Approver) {
	add := func(a gate.Approver, since time.Time) {
		asked := slices.ContainsFunc(result.Timeline.Requests, func(r github.Request) bool { return r.Of == a && !r.At.Before(since) })
		isAuthor := a == github.Approver(result.Pull.Author.Login)
		isAwaited := slices.Contains(result.Pull.Requested, a)
		if !asked && !isAuthor && !isAwaited && !slices.Contains(approvers, a) {
			approvers = append(approvers, a)
		}
	}
	held := map[string]bool{}
	for _, f := range result.Report.Files {
		held[f.Path] = f.Decision == gate.Review
		for _, need := range f.Needs {
			for _, a := range need.From {
				excluded := slices.ContainsFunc(f.Excluded, func(login string) bool { return github.Approver(login) == a })
				if need.Have < need.Count && !excluded && !hasAnswered(result, a) {
					add(a, time.Time{})
				}
			}
		}
	}
	for _, ignored := range result.Report.IgnoredApprovals {
		i := slices.IndexFunc(result.Answers.Reviews, func(r github.Review) bool { return r.ID == ignored.Review })
		isStillHeld := slices.ContainsFunc(ignored.Paths, func(path string) bool { return held[path] })
		if i >= 0 && slices.Contains(lapses, ignored.Reason) && isStillHeld {
			add(github.Approver(ignored.Reviewer), result.Answers.Reviews[i].At)
		}
	}
	return approvers
}

// hasAnswered reports whether a person has reviewed, or for a team, a member who is independent of every file.
func hasAnswered(result pull.Result, a gate.Approver) bool {
	byPerson := func(r github.Review) bool { return github.Approver(r.Reviewer.Login) == a }
	byMember := func(r gate.ReviewFacts) bool {
		excludes := func(f gate.File) bool { return slices.Contains(f.Excluded, r.Reviewer.Login) }
		return slices.Contains(r.Teams, a) && !slices.ContainsFunc(result.Report.Files, excludes)
	}
	return slices.ContainsFunc(result.Answers.Reviews, byPerson) || slices.ContainsFunc(result.Report.PullRequest.Reviews, byMember)
}
