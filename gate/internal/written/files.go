package written

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/djherbis/times"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// Tree is a work tree with what is remembered about it.
type Tree struct {
	checkout *git.Checkout
	// records has an entry for each tool call that wrote something. calls and contents hold how files were
	// before a call.
	records, calls, contents state.Folder
	blobs                    map[git.Version]marks
}

// In returns the tree of a checkout.
func In(c *git.Checkout, user state.Folder) *Tree {
	own := user.Workspace(c.Root)
	return &Tree{checkout: c, records: own.In("writes"), calls: own.In("calls"), contents: own.In("contents"), blobs: map[git.Version]marks{}}
}

// Tidy deletes what is too old to be of use in the work tree at root.
func Tidy(root string, user state.Folder) {
	const day = 24 * time.Hour
	t := In(&git.Checkout{Root: root}, user)
	t.records.Expire(90 * day)
	t.calls.Expire(day)
	t.contents.Expire(day)
}

func (t *Tree) abs(path string) string {
	return filepath.Join(t.checkout.Root, filepath.FromSlash(path))
}

// born returns when the file at a path was created, or 0 if that isn't known. Git creates a file anew when it
// discards a change, and most editors don't when they save one.
func (t *Tree) born(path string) int64 {
	when, err := times.Lstat(t.abs(path))
	if err != nil || !when.HasBirthTime() {
		return 0
	}
	return when.BirthTime().UnixNano()
}

// read returns a file as git would stage it.
func (t *Tree) read(path string) (git.Mode, git.Blob) {
	info, err := os.Lstat(t.abs(path))
	if err != nil || info.IsDir() {
		return git.Absent, git.Blob{}
	}
	if info.Mode()&fs.ModeSymlink != 0 {
		return git.Symlink, worktree.BlobOf(worktree.ReadLink(t.abs(path)))
	}
	content := worktree.BlobOf(worktree.ReadFile(t.abs(path)))
	if info.Mode()&0o100 != 0 {
		return git.Executable, content
	}
	return git.Regular, content
}

func (t *Tree) onDisk(path string) marks { return marksOf(t.read(path)) }

// stored returns the marks of a version. Content that a partial clone lacks is opaque.
func (t *Tree) stored(ctx context.Context, v git.Version) marks {
	if v.Mode == git.Absent || v.Mode == git.Folder {
		return absent
	}
	m, ok := t.blobs[v]
	if !ok {
		content, err := t.checkout.Blob(ctx, v.ID)
		if err != nil {
			content.Unreadable = err.Error()
		}
		m = marksOf(v.Mode, content)
		t.blobs[v] = m
	}
	return m
}

// versions are what each path is in some commits.
type versions map[string][]git.Version

// versionsIn looks paths up in commits. It passes over a commit that git has since removed.
func (t *Tree) versionsIn(ctx context.Context, commits []git.SHA, paths []string) versions {
	all := versions{}
	for _, commit := range commits {
		found, err := t.checkout.VersionsAt(ctx, commit, paths...)
		if err != nil {
			continue
		}
		for i, v := range found {
			all[paths[i]] = append(all[paths[i]], v)
		}
	}
	return all
}

func (t *Tree) allStored(ctx context.Context, list []git.Version) []marks {
	all := make([]marks, len(list))
	for i, v := range list {
		all[i] = t.stored(ctx, v)
	}
	return all
}
