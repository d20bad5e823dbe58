package pull

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Merged is a merged pull request, with what it was merged into.
type Merged struct {
	Pull github.Pull
	// Tip is the trunk's tip just before the merge.
	Tip    git.Commit
	Policy gather.Policy
	// Memo is shared with the other pull requests of a run.
	Memo *surface.Memo
}

// DecideMerged judges a pull request as of its merge. Access and teams are today's, as GitHub keeps no earlier ones.
// repo is connected to the server, and has the tip.
func DecideMerged(ctx context.Context, api *github.Client, repo *git.Repo, m Merged) (gate.Report, error) {
	judge := &Judge{API: api, Today: gate.Date(m.Pull.MergedAt.UTC().Format(time.DateOnly))}
	q := judge.inquire(repo, layer{Pull: m.Pull, head: m.Pull.Head})
	if err := q.readMergedChange(ctx, m); err != nil {
		return gate.Report{}, err
	}
	if err := q.readRecordsAtMerge(ctx); err != nil {
		return gate.Report{}, err
	}
	if err := q.readEvidence(ctx, Hint{}); err != nil {
		return gate.Report{}, err
	}
	// Also without a sensitive file in the diff, since an audit lists one that a later commit took out again.
	if err := q.people.verifyBots(ctx); err != nil {
		return gate.Report{}, err
	}
	report := q.report()
	if len(report.Held()) == 0 {
		return report, nil
	}
	if err := q.readAnswers(ctx); err != nil {
		return gate.Report{}, err
	}
	q.rewindToMerge()
	if err := q.weighAnswers(ctx, Hint{}, report); err != nil {
		return gate.Report{}, err
	}
	return q.report(), nil
}

// readMergedChange gathers what git knows: the change against the tip, or against the layer below in a stack.
func (q *inquiry) readMergedChange(ctx context.Context, m Merged) error {
	request := gather.Request{Tip: m.Tip.SHA, Head: q.head, Policy: m.Policy, Memo: m.Memo}
	stack, err := q.StackOf(ctx, q.Pull, nil)
	if err != nil {
		return err
	}
	if len(stack) > 1 {
		q.parent = &stack[1]
		request.Tip, request.Destinations = q.parent.Head, []git.TreeID{m.Tip.Tree}
	}
	gone, err := q.repo.FetchCommits(ctx, request.Tip, request.Head)
	if err != nil {
		return err
	}
	if len(gone) > 0 {
		return fmt.Errorf("can't fetch commit %s: %w", gone[0].Short(), errGone)
	}
	if q.change, err = gather.Range(ctx, q.repo, request); err != nil {
		return err
	}
	return q.change.SetOwners(ctx, m.Tip.Tree)
}

func (q *inquiry) isAfterMerge(at time.Time) bool { return at.After(q.Pull.MergedAt) }

// readRecordsAtMerge reads the descriptions and pushes up to the merge. Read on demand, they would include later ones.
func (q *inquiry) readRecordsAtMerge(ctx context.Context) error {
	texts, whole, err := q.API.BodiesAtMerge(ctx, q.Pull)
	if err != nil && !github.IsUnanswerable(err) {
		return err
	}
	q.descriptions = &descriptions{texts: texts, whole: whole, refusal: err}
	log, err := q.pushes.log(ctx)
	q.pushes.logged = slices.DeleteFunc(log, func(p github.Push) bool { return q.isAfterMerge(p.At) })
	return err
}

// rewindToMerge undoes what people did on the pull request after its merge.
func (q *inquiry) rewindToMerge() {
	said, t := q.answers, &q.timeline
	said.Reviews = slices.DeleteFunc(said.Reviews, func(r github.Review) bool { return q.isAfterMerge(r.At) })
	said.Comments = slices.DeleteFunc(said.Comments, func(c github.Comment) bool { return q.isAfterMerge(c.At) })
	t.Assignments = slices.DeleteFunc(t.Assignments, func(a github.Assignment) bool { return q.isAfterMerge(a.At) })
	t.Starts = slices.DeleteFunc(t.Starts, func(s github.Start) bool { return q.isAfterMerge(s.At) })
	t.Retargets = slices.DeleteFunc(t.Retargets, q.isAfterMerge)
	t.BaseRewrites = slices.DeleteFunc(t.BaseRewrites, q.isAfterMerge)
	for _, d := range t.Dismissals {
		i := slices.IndexFunc(said.Reviews, func(r github.Review) bool { return r.ID == d.Review })
		if i >= 0 && d.Was != "" && q.isAfterMerge(d.At) {
			said.Reviews[i].State = d.Was
		}
	}
}
