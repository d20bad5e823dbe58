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
	"github.com/provenancegate/provenance-gate/provenance"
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
	people   *directory
	// inferred is the evidence on the pull request itself.
	inferred []provenance.Evidence
	// answers and descriptions are nil until they are needed.
	answers      *Answers
	descriptions *descriptions
	facts        gate.PullRequest
}

func (j *Judge) inquire(repo *git.Repo, l layer) *inquiry {
	q := &inquiry{
		Judge: j, layer: l, repo: repo, pushes: &pushRecords{api: j.API, pull: l.Pull},
		facts: gate.PullRequest{Number: l.Pull.Number, Author: l.Pull.Author},
	}
	q.people = &directory{inquiry: q, accounts: map[string]gate.Account{}}
	return q
}

func (q *inquiry) decide(ctx context.Context, hint Hint) (Result, error) {
	if err := q.readChange(ctx); err != nil {
		return Result{}, err
	}
	if err := q.readEvidence(ctx, hint); err != nil {
		return Result{}, err
	}
	// Each further step costs API calls, so it runs only when it could change the verdict.
	if len(q.inferred)+len(q.change.Sensitive()) > 0 {
		if err := q.people.verifyBots(ctx); err != nil {
			return Result{}, err
		}
	}
	report := q.report()
	needsApproval := slices.ContainsFunc(report.Files, func(f gate.File) bool { return len(f.Needs) > 0 })
	if needsApproval && !q.againstTrunk {
		if err := q.readAnswers(ctx); err != nil {
			return Result{}, err
		}
		if err := q.weighAnswers(ctx, hint, report); err != nil {
			return Result{}, err
		}
		report = q.report()
	}
	return Result{
		Pull: q.Pull, Report: report, Timeline: q.timeline, Answers: q.answers, NeedsRebase: q.againstTrunk || q.head != q.Pull.Head,
		pushes: q.pushes, basis: q.basis,
	}, nil
}

// readEvidence adds the agent evidence that the current commits don't show: that on the pull request, and in its earlier heads.
func (q *inquiry) readEvidence(ctx context.Context, hint Hint) (err error) {
	if q.inferred, err = q.readInferred(ctx, hint); err != nil {
		return err
	}
	return q.readEarlierHeads(ctx, hint.EarlierHead)
}

// weighAnswers adds to the facts who can't approve, and what each answer covers. report is the verdict without them.
func (q *inquiry) weighAnswers(ctx context.Context, hint Hint, report gate.Report) error {
	if err := q.findCommissioners(ctx, hint); err != nil {
		return err
	}
	if err := q.people.identify(ctx, report); err != nil {
		return err
	}
	return q.readApprovals(ctx, report)
}

// report decides on the facts that have been read so far.
func (q *inquiry) report() gate.Report {
	facts := q.change.Facts(q.Today)
	facts.Inferred, facts.PullRequest = q.inferred, &q.facts
	return gate.Decide(facts)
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
