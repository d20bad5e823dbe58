package git

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// This file fetches in bulk, since a fetch for each commit of a long history would be too slow.

// smallBlobs leaves large files on the server until they are read.
const smallBlobs = "--filter=blob:limit=1m"

// KeepWholeHistory makes a connected repository fetch each commit with all of its history.
func (r *Repo) KeepWholeHistory() { r.remote.depth = 0 }

// Borrow lets a connected repository read the objects of an opened clone, so that it fetches only what the clone lacks.
func (r *Repo) Borrow(clone *Repo) error {
	r.Notes = clone.Notes
	for _, name := range []string{"objects/info/alternates", "shallow"} {
		content, err := os.ReadFile(filepath.Join(clone.dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(r.dir, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// PrefetchFiles gets, in one fetch, the small files of commits and of their parents. It does nothing in a clone.
func (r *Repo) PrefetchFiles(ctx context.Context, commits []Commit) error {
	if r.remote == nil {
		return nil
	}
	edge, _ := boundary(commits)
	parents, err := r.Commits(ctx, edge...)
	if err != nil {
		return err
	}
	var trees []string
	for _, c := range slices.Concat(parents, commits) {
		trees = append(trees, string(c.Tree))
	}
	slices.Sort(trees)
	err = r.fetchWith(ctx, "noop", slices.Compact(trees), []string{"--refetch", smallBlobs})
	if isGone(err) { // git's older protocol can't ask for a tree, so each file is fetched when it is read
		return nil
	}
	return err
}

// PrefetchCommits gets, in one fetch, those of some commits that are missing, with their small files.
func (r *Repo) PrefetchCommits(ctx context.Context, ids []SHA) error {
	missing, err := r.missingCommits(ctx, ids)
	if err != nil {
		return err
	}
	return r.fetchCommits(ctx, missing, smallBlobs)
}
