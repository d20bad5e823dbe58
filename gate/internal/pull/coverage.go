package pull

import (
	"cmp"
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// readCoverage finds the diff that each live approval saw, and the files that are still as they were in it.
// live holds indexes into answers, and so into the facts' reviews.
func (q *inquiry) readCoverage(ctx context.Context, answers []answer, live []int) error {
	var diffs []gather.Reviewed
	var commits []git.SHA
	byDiff := map[gather.Reviewed][]*gate.ReviewFacts{}
	for _, i := range live {
		review := &q.facts.Reviews[i]
		seen, flaw, err := q.diffSeenBy(ctx, answers[i])
		if err != nil {
			return err
		}
		review.Commit, review.Flaw = gate.SHA(seen.Head), flaw
		if flaw != "" {
			continue
		}
		if byDiff[seen] == nil {
			diffs = append(diffs, seen)
			commits = append(commits, seen.Head, cmp.Or(seen.FormerTip, seen.Head))
		}
		byDiff[seen] = append(byDiff[seen], review)
	}
	gone, err := q.repo.FetchCommits(ctx, commits...)
	if err != nil {
		return err
	}
	for _, seen := range diffs {
		flaw, err := q.cover(ctx, seen, byDiff[seen], gone)
		if err != nil {
			return err
		}
		for _, review := range byDiff[seen] {
			review.Flaw = flaw
		}
	}
	return nil
}

// diffSeenBy returns the diff that an approval was given on, or why the records can't show it.
func (q *inquiry) diffSeenBy(ctx context.Context, a answer) (seen gather.Reviewed, flaw gate.Reason, err error) {
	if q.hasNewBaseSince(a.At) {
		seen.FormerTip, err = q.formerTip(ctx, a.At)
		if err != nil || seen.FormerTip == "" {
			return gather.Reviewed{}, gate.ReasonRetargeted, err
		}
	}
	seen.Head = a.Commit
	if a.State == gate.ReviewApproved {
		log, err := q.pushes.log(ctx)
		if err != nil {
			return gather.Reviewed{}, "", err
		}
		seen.Head = headHistory{q.timeline.ForcePushes, log, q.change.Reaches}.reviewedCommit(a.Commit, a.At)
	}
	if !git.IsID(seen.Head) {
		return gather.Reviewed{}, gate.ReasonUnknownCommit, nil
	}
	return seen, "", nil
}

// cover credits reviews with the files of the diff that they saw, or says why that can't be read.
func (q *inquiry) cover(ctx context.Context, seen gather.Reviewed, reviews []*gate.ReviewFacts, gone []git.SHA) (gate.Reason, error) {
	if slices.Contains(gone, seen.Head) {
		return gate.ReasonUnknownCommit, nil
	}
	if slices.Contains(gone, seen.FormerTip) {
		return gate.ReasonRetargeted, nil
	}
	ids := make([]gate.ReviewID, len(reviews))
	for i, review := range reviews {
		ids[i] = review.ID
	}
	fault := q.change.AddReviews(ctx, seen, ids...)
	switch {
	case isTransient(ctx, fault):
		return "", fault
	case fault != nil:
		return gate.ReasonUnknownCommit, nil
	}
	return "", nil
}
