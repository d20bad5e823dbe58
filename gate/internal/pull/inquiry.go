package pull

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// inquiry is the judging of one pull request.
type inquiry struct {
	*Judge
	layer
	repo     *git.Repo
	change   *gather.Change
	basis    basis
	timeline github.Timeline
	pushes   *pushRecords
	// answers and descriptions are nil until they are needed.
	answers      *Answers
	descriptions *descriptions
	facts        gate.PullRequest
}

func (j *Judge) inquire(repo *git.Repo, l layer) *inquiry {
	return &inquiry{
		Judge: j, layer: l, repo: repo, pushes: &pushRecords{api: j.API, pull: l.Pull},
		facts: gate.PullRequest{Number: l.Pull.Number, Author: l.Pull.Author},
	}
}

func (q *inquiry) decide(ctx context.Context, hint Hint) (Result, error) {
	if err := q.readChange(ctx); err != nil {
		return Result{}, err
	}
	inferred, err := q.readInferred(ctx, hint)
	if err != nil {
		return Result{}, err
	}
	if err := q.readEarlierHeads(ctx, hint.EarlierHead, len(inferred) > 0); err != nil {
		return Result{}, err
	}
	decide := func() gate.Report {
		facts := q.change.Facts(q.Today)
		facts.Inferred, facts.PullRequest = inferred, &q.facts
		return gate.Decide(facts)
	}
	// Each step costs API calls, so it runs only when the verdict so far says that it could matter.
	people := &directory{inquiry: q, accounts: map[string]gate.Account{}}
	if len(inferred)+len(q.change.Sensitive()) > 0 {
		if err := people.verifyBots(ctx); err != nil {
			return Result{}, err
		}
	}
	report := decide()
	needsApproval := slices.ContainsFunc(report.Files, func(f gate.File) bool { return len(f.Needs) > 0 })
	if needsApproval && !q.againstTrunk {
		if err := q.readAnswers(ctx); err != nil {
			return Result{}, err
		}
		if err := q.findCommissioners(ctx, hint); err != nil {
			return Result{}, err
		}
		if err := people.identify(ctx, report); err != nil {
			return Result{}, err
		}
		if err := q.readApprovals(ctx, report); err != nil {
			return Result{}, err
		}
		report = decide()
	}
	return Result{
		Pull: q.Pull, Report: report, Timeline: q.timeline, Answers: q.answers, NeedsRebase: q.againstTrunk || q.head != q.Pull.Head,
		pushes: q.pushes, basis: q.basis,
	}, nil
}

func (q *inquiry) warn(text string) {
	if !slices.Contains(q.change.Warnings, text) {
		q.change.Warnings = append(q.change.Warnings, text)
	}
}

func (q *inquiry) loseHistory(what string, cause error) {
	q.facts.HistoryLost = true
	q.warn(fmt.Sprintf("%s can't be read (%v), so the origin of sensitive files is unknown", what, cmp.Or(cause, errGone)))
}
