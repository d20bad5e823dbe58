package gather

import (
	"cmp"
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Reviewed is the diff that a reviewer was shown.
type Reviewed struct {
	Head git.SHA
	// FormerTip is empty unless the base has been changed or rewritten since. It then holds the base's history of the time.
	FormerTip git.SHA
}

// AddReviews records which sensitive files are still as they were in a reviewed diff, whose commits must have been fetched.
func (c *Change) AddReviews(ctx context.Context, reviewed Reviewed, ids ...gate.ReviewID) error {
	seen, err := c.reviewedDiff(ctx, reviewed)
	if err != nil {
		return err
	}
	var merges []git.BlobMerge
	var pending []*gate.FileFacts
	for _, f := range c.Sensitive() {
		now, then := versions(c.diff, f), versions(seen, f)
		old, oldSeen := git.ChangeAt(seen, f.OldPath)
		isNewMove := f.OldPath != "" && !(oldSeen && isDeleted(old))
		// Against another base, the same bytes can be a larger change than the one that was shown.
		hasNewStart := reviewed.FormerTip != "" && then.Before != now.Before
		canMerge := git.IsFile(then.Before) && git.IsFile(then.After) && git.IsFile(now.Before) && then.Before.ID != now.Before.ID
		hasNewMode := then.After.Mode != now.After.Mode || hasNewStart && then.Before.Mode != now.Before.Mode
		switch {
		case then.Path == "": // the reviewer wasn't shown this file
		case hasNewMode || isNewMove:
			f.ChangedSince = append(f.ChangedSince, ids...)
		case then.After.ID == now.After.ID && !hasNewStart:
			f.CoveredBy = append(f.CoveredBy, ids...)
		case canMerge:
			merges = append(merges, git.BlobMerge{Base: then.Before.ID, Ours: then.After.ID, Theirs: now.Before.ID})
			pending = append(pending, f)
		default:
			f.ChangedSince = append(f.ChangedSince, ids...)
		}
	}
	results, err := c.repo.MergeBlobs(ctx, merges)
	for i, id := range results {
		f := pending[i]
		if id != "" && id == versions(c.diff, f).After.ID {
			f.CoveredBy = append(f.CoveredBy, ids...)
		} else {
			f.ChangedSince = append(f.ChangedSince, ids...)
		}
	}
	return err
}

// reviewedDiff returns the changes that a reviewer of a commit was surely shown.
func (c *Change) reviewedDiff(ctx context.Context, reviewed Reviewed) (seen []git.Change, err error) {
	fork, net := c.fork, c.diff
	if reviewed != (Reviewed{Head: c.Head}) {
		fork, err = NewFork(ctx, c.repo, cmp.Or(reviewed.FormerTip, c.fork.Tip.SHA), reviewed.Head)
		if err != nil {
			return nil, err
		}
		diffs, err := c.repo.Diff(ctx, fork.net())
		if err != nil {
			return nil, err
		}
		net = diffs[0]
	}
	// The base may have merged some of the branch's commits after the review. A file that the branch changes and
	// changes back is in the diff now, and wasn't then.
	point, err := c.repo.ForkPoint(ctx, fork.Tip.SHA, reviewed.Head)
	if err != nil {
		return nil, err
	}
	if point == "" || slices.Equal(fork.Bases, []git.SHA{point}) {
		return net, nil
	}
	tree, err := c.repo.TreeOf(ctx, point)
	if err != nil {
		return nil, err
	}
	diffs, err := c.repo.Diff(ctx, git.Pair{From: tree, To: fork.Head.Tree})
	if err != nil {
		return nil, err
	}
	for _, change := range net {
		if _, then := git.ChangeAt(diffs[0], change.Path); then {
			seen = append(seen, change)
		}
	}
	return seen, nil
}
