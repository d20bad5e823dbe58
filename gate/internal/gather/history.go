// Package gather collects from git the facts that a decision needs.
package gather

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Fork is the net difference between a head and the tip that it would be merged into.
type Fork struct {
	git.Span
	Tip, Head git.Commit
	// BaseTree is the merge base's tree; with several bases it is their merge, as git itself would use.
	BaseTree git.TreeID
	trees    map[git.SHA]git.TreeID
}

// NewFork finds where head left tip.
func NewFork(ctx context.Context, repo *git.Repo, tip, head git.SHA) (Fork, error) {
	span, err := repo.Span(ctx, tip, head)
	if err != nil {
		return Fork{}, err
	}
	f := Fork{Span: span}
	f.trees, err = treesAround(ctx, repo, span.Commits, span.Bases...)
	if err != nil {
		return Fork{}, err
	}
	ends, err := repo.Commits(ctx, tip, head)
	if err != nil {
		return Fork{}, err
	}
	f.Tip, f.Head, f.BaseTree = ends[0], ends[1], f.trees[span.Bases[0]]
	if len(span.Bases) > 1 {
		merged, err := repo.Merge(ctx, [][]git.SHA{span.Bases})
		if err != nil {
			return Fork{}, err
		}
		f.BaseTree = merged[0].Tree
	}
	return f, nil
}

func (f Fork) net() git.Pair { return git.Pair{From: f.BaseTree, To: f.Head.Tree} }

// treesAround returns the trees of commits, of their parents and of more.
func treesAround(ctx context.Context, repo *git.Repo, commits []git.Commit, more ...git.SHA) (map[git.SHA]git.TreeID, error) {
	trees := make(map[git.SHA]git.TreeID, len(commits)+1)
	for _, c := range commits {
		trees[c.SHA] = c.Tree
	}
	more = slices.Clone(more)
	for _, c := range commits {
		for _, p := range c.Parents {
			if trees[p] == "" {
				more = append(more, p)
			}
		}
	}
	outside, err := repo.Commits(ctx, more...)
	for _, c := range outside {
		trees[c.SHA] = c.Tree
	}
	return trees, err
}

// edit is what one commit changed by itself.
type edit struct {
	pair    git.Pair
	changes []git.Change
	// conflicts are paths that a merge had to decide, whatever it chose.
	conflicts []string
}

// ownEdits returns each commit's own changes. A merge owns only what differs from a clean merge of its parents.
func ownEdits(ctx context.Context, repo *git.Repo, commits []git.Commit, trees map[git.SHA]git.TreeID) ([]edit, error) {
	edits, pairs := make([]edit, len(commits)), make([]git.Pair, len(commits))
	var merges []int
	var groups [][]git.SHA
	for i, c := range commits {
		if len(c.Parents) == 0 {
			pairs[i] = git.Pair{From: repo.EmptyTree(), To: c.Tree}
		} else {
			pairs[i] = git.Pair{From: trees[c.Parents[0]], To: c.Tree}
		}
		if len(c.Parents) > 1 {
			merges, groups = append(merges, i), append(groups, c.Parents)
		}
	}
	// This comes before any merge, so that an oversized tree fails on a limit before git tries to merge it.
	diffs, err := repo.Diff(ctx, pairs...)
	if err != nil {
		return nil, err
	}
	for i := range edits {
		edits[i] = edit{pair: pairs[i], changes: diffs[i]}
	}
	clean, err := repo.Merge(ctx, groups)
	if err != nil {
		return nil, err
	}
	pairs = make([]git.Pair, len(merges))
	for n, i := range merges {
		pairs[n] = git.Pair{From: clean[n].Tree, To: commits[i].Tree}
	}
	diffs, err = repo.Diff(ctx, pairs...)
	if err != nil {
		return nil, err
	}
	for n, i := range merges {
		edits[i] = edit{pairs[n], diffs[n], clean[n].Conflicts}
	}
	return edits, nil
}
