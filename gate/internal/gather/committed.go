package gather

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// Committed gathers the facts about some of a commit's changes, as if nobody had written them yet.
func Committed(ctx context.Context, repo *git.Repo, p Policy, commit git.SHA, changes []git.Change) (*Change, error) {
	head, err := git.List(ctx, repo, commit)
	if err != nil {
		return nil, err
	}
	findings, err := compare(ctx, repo, comparison{head: head, changes: changes, paths: p.PathRules()}, p, Installation{})
	if err != nil {
		return nil, err
	}
	c := &Change{Head: commit, Policy: p, Files: fileList(changes, nil, findings), repo: repo, diff: changes}
	c.digests = map[string]func() worktree.Digest{}
	for _, change := range changes {
		c.digests[change.Path] = func() worktree.Digest { return DigestOfVersion(ctx, repo, change.After) }
	}
	return c, nil
}

// DigestOfVersion returns the digest that a committed version would have on disk.
func DigestOfVersion(ctx context.Context, repo *git.Repo, v git.Version) worktree.Digest {
	if !git.IsFile(v) && v.Mode != git.Symlink {
		return worktree.DigestOf(v.Mode, []byte(v.ID))
	}
	blob, err := repo.Blob(ctx, v.ID)
	if err != nil || blob.Unreadable != "" {
		return worktree.NoDigest
	}
	return worktree.DigestOf(v.Mode, blob.Data)
}

// Digest returns the digest of a sensitive file, if the change comes from Worktree or Committed.
func (c *Change) Digest(path string) worktree.Digest {
	if digest := c.digests[path]; digest != nil {
		return digest()
	}
	return worktree.NoDigest
}
