package gather

import (
	"context"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Local names the uncommitted work to judge.
type Local struct {
	Checkout *git.Checkout
	// Tip is the commit to compare with, from its merge base with HEAD. It is empty before the first commit.
	Tip    git.SHA
	Policy Policy
	// KeepsLines makes Worktree keep the content of sensitive files, for Change.Excerpts.
	KeepsLines bool
	// DigestsDeeply makes a digest cover a link's target, and every file in a folder that is reported as one entry. That takes time.
	DigestsDeeply bool
}

// TipTree returns the tree whose policy and code owners apply.
func (l Local) TipTree(ctx context.Context) (git.TreeID, error) {
	if l.Tip == "" {
		return l.Checkout.EmptyTree(), nil
	}
	return l.Checkout.TreeOf(ctx, l.Tip)
}

// start returns a change without files, and the files of its base.
func (l Local) start(ctx context.Context) (*Change, []git.Entry, error) {
	c := &Change{Base: l.Tip, Head: l.Checkout.Head, Policy: l.Policy, repo: l.Checkout.Repo}
	if l.Tip == "" {
		return c, nil, nil
	}
	if c.Head != "" && c.Head != l.Tip {
		fork, err := NewFork(ctx, c.repo, l.Tip, c.Head)
		if err != nil {
			return nil, nil, err
		}
		c.Base = fork.Bases[0]
	}
	base, err := git.List(ctx, c.repo, c.Base)
	return c, base, err
}

// Staged gathers the facts about what the index would commit.
func Staged(ctx context.Context, l Local) (*Change, error) {
	c, base, err := l.start(ctx)
	if err != nil {
		return nil, err
	}
	staged, intended, err := l.Checkout.Staged(ctx)
	if err != nil {
		return nil, err
	}
	if len(intended) > 0 {
		const warning = "git add -N stages no content, so files added with it aren't judged (%d in all, the first is %s); use --worktree"
		c.Warnings = append(c.Warnings, fmt.Sprintf(warning, len(intended), intended[0]))
	}
	c.diff = difference(base, staged)
	if err := l.Policy.checkChange(ctx, c.repo, c.diff, l.Policy.versionsIn(staged)); err != nil {
		return nil, err
	}
	findings, err := compare(ctx, c.repo, comparison{head: staged, changes: c.diff, paths: l.Policy.PathRules()}, l.Policy, Installation{})
	if err != nil {
		return nil, err
	}
	c.Files = fileList(c.diff, exactRenames(c.diff), findings)
	c.warnOfUnseen(staged)
	if c.repo.RequireSeen(c.diff) != nil {
		return c, nil // such a file is held, only without its lines
	}
	return c, c.addPatches(ctx)
}

// difference returns the changes between two sorted listings.
func difference(before, after []git.Entry) (changes []git.Change) {
	for len(before) > 0 || len(after) > 0 {
		var c git.Change
		if len(after) == 0 || len(before) > 0 && before[0].Path <= after[0].Path {
			c.Path, c.Before = before[0].Path, before[0].Version
			before = before[1:]
		}
		if len(after) > 0 && (c.Path == "" || c.Path == after[0].Path) {
			c.Path, c.After = after[0].Path, after[0].Version
			after = after[1:]
		}
		if c.Before != c.After {
			changes = append(changes, c)
		}
	}
	return changes
}

// exactRenames maps each new path to a deleted one with the same content.
func exactRenames(diff []git.Change) map[string]string {
	gone, from := map[git.Version]string{}, map[string]string{}
	for _, c := range diff {
		if isDeleted(c) && !git.IsEmptyBlob(c.Before.ID) {
			gone[c.Before] = c.Path
		}
	}
	for _, c := range diff {
		if old, ok := gone[c.After]; ok && isAdded(c) {
			from[c.Path] = old
			delete(gone, c.After)
		}
	}
	return from
}
