package pull

import (
	"context"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// tips are the commits that a layer is judged against.
type tips struct {
	// base is the trunk's tip, or the head of the layer below.
	base, trunk, defaultBranch git.Commit
}

func branchRef(name string) string { return "refs/heads/" + name }

// readChange gathers what git knows: the layer's change, under the default branch's policy.
func (q *inquiry) readChange(ctx context.Context) error {
	defaultBranch, err := q.defaultBranchOf(ctx, q.Pull)
	if err != nil {
		return err
	}
	at, err := q.fetch(ctx, defaultBranch)
	if err != nil {
		return err
	}
	policy, err := q.readPolicy(ctx, at.defaultBranch.Tree)
	if err != nil {
		return err
	}
	if q.Pull.BaseRef != defaultBranch { // only a change to the default branch can repair the policy
		if err := policy.Usable(); err != nil {
			return err
		}
	}
	destinations, err := q.destinations(ctx, at)
	if err != nil {
		return err
	}
	request := gather.Request{
		Tip: at.base.SHA, Head: q.head, Destinations: destinations,
		Policy: policy, Installation: q.Installation, Memo: &q.memo,
	}
	if q.change, err = gather.Range(ctx, q.repo, request); err != nil {
		return err
	}
	if err := q.checkNewExtends(ctx); err != nil {
		return err
	}
	if err := q.setOwners(ctx, at); err != nil {
		return err
	}
	isAhead, err := q.isAheadOfParent(ctx, at)
	q.basis = basis{
		tips:    tipsOf(at.trunk.SHA, at.defaultBranch.SHA, q.repo.Notes, centralDigestOf(policy)),
		extends: policy.Extends,
		change:  changeDigest(q.change, q.Today),
		footing: footing{q.change.MergeBases(), isAhead},
	}
	return err
}

// isAheadOfParent reports whether an upper layer has commits of the trunk that the layer below lacks.
func (q *inquiry) isAheadOfParent(ctx context.Context, at tips) (bool, error) {
	if q.parent == nil {
		return false, nil
	}
	fromTrunk, err := q.repo.Span(ctx, at.trunk.SHA, q.head)
	if err != nil {
		return false, err
	}
	for _, newest := range fromTrunk.Bases {
		lacked, err := q.repo.Span(ctx, at.base.SHA, newest)
		if err != nil || len(lacked.Commits) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

func (j *Judge) defaultBranchOf(ctx context.Context, p github.Pull) (string, error) {
	if p.DefaultBranch != "" {
		return p.DefaultBranch, nil
	}
	return j.API.DefaultBranch(ctx)
}

func (q *inquiry) fetch(ctx context.Context, defaultBranch string) (tips, error) {
	trunk := branchRef(q.Pull.Trunk())
	base := trunk
	if q.parent != nil { // its head as it is judged, since its branch may have moved on
		base = string(q.parent.Head)
	}
	ids, err := q.repo.Fetch(ctx, string(q.head), base, trunk, branchRef(defaultBranch))
	if err != nil {
		return tips{}, fmt.Errorf("can't fetch the pull request and its base: %w", err)
	}
	commits, err := q.repo.Commits(ctx, ids[1:]...)
	if err != nil {
		return tips{}, err
	}
	return tips{base: commits[0], trunk: commits[1], defaultBranch: commits[2]}, nil
}

// destinations returns the trees, other than the base's, that the change will be part of.
func (q *inquiry) destinations(ctx context.Context, at tips) ([]git.TreeID, error) {
	var trees []git.TreeID
	if q.queue != "" {
		tree, err := q.repo.TreeOf(ctx, q.queue)
		if err != nil {
			return nil, err
		}
		trees = append(trees, tree)
	}
	if q.parent == nil {
		return trees, nil
	}
	// The trunk may have come to run a file that no layer below refers to.
	if _, err := q.repo.Span(ctx, at.trunk.SHA, at.base.SHA); err != nil { // fetches as deep as the merge needs
		return nil, err
	}
	merged, err := q.repo.Merge(ctx, [][]git.SHA{{at.trunk.SHA, at.base.SHA}})
	if err != nil {
		return nil, err
	}
	trees = append(trees, merged[0].Tree)
	if len(merged[0].Conflicts) > 0 {
		trees = append(trees, at.trunk.Tree)
	}
	return trees, nil
}

// setOwners takes CODEOWNERS from the trunk if that is protected, and otherwise from the default branch.
func (q *inquiry) setOwners(ctx context.Context, at tips) error {
	if len(q.change.Sensitive()) == 0 {
		return nil
	}
	trusted := at.defaultBranch
	if at.trunk.SHA != trusted.SHA {
		protected, err := q.API.IsProtected(ctx, q.Pull.Trunk())
		if err != nil {
			return err
		}
		if protected {
			trusted = at.trunk
		}
	}
	return q.change.SetOwners(ctx, trusted.Tree)
}
