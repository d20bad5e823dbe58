// Package worktree reads a working copy from the disk: its files, its live hooks and the git settings that run commands.
//
// It follows no symbolic link among the files, runs nothing from the repository and writes nothing there.
package worktree

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Standing says why a path that the base lacks is on disk, and so which of its findings count.
type Standing uint8

// The standings.
const (
	Ordinary   Standing = iota // git would commit it
	Ignored                    // it counts if it is sensitive
	Derived                    // inside a folder of installed or built files; it counts if something else runs it
	InGitDir                   // a hook or a settings file
	Repository                 // a nested repository, which stands for all its files
	Unreadable                 // a folder that can't be listed
)

// Tree is a working copy beside the commit that it is compared with. It is a surface.Store for both.
type Tree struct {
	// Base and Disk hold the versions by path. A closed folder is one entry of Disk.
	Base, Disk map[string]git.Version
	Standing   map[string]Standing
	// Rules mark the hooks and settings.
	Rules []surface.PathRule
	// Linked are the repository's other worktrees below the root. Each is also a nested repository in Disk.
	Linked []string
	// Opened are the closed folders that Open has listed, in that order.
	Opened []string
	*store

	checkout *git.Checkout
	// tracked holds the files of the base and the index, and every folder above them.
	tracked map[string]bool
	closed  map[string]folderKind
	// submodules and gitDirs are what the walk has found and nobody has looked into yet.
	submodules []string
	gitDirs    []gitDir
	seenDirs   map[string]bool
	// included are the files that git's settings include.
	included []string
	// pipe is a .gitignore or .gitattributes that git would wait on for ever.
	pipe   string
	nested []*git.Checkout
}

func newTree(c *git.Checkout, base []git.Entry) *Tree {
	t := &Tree{
		Base: make(map[string]git.Version, len(base)), Disk: make(map[string]git.Version, len(base)), Standing: map[string]Standing{},
		store: newStore(c), checkout: c, tracked: make(map[string]bool, len(base)), closed: map[string]folderKind{}, seenDirs: map[string]bool{},
	}
	for _, e := range base {
		t.Base[e.Path] = e.Version
		t.track(e.Path)
	}
	if c.GitDir != "" {
		t.gitDirs = []gitDir{{shown: ".git", own: c.GitDir, common: c.CommonDir}}
	}
	return t
}

func (t *Tree) track(p string) {
	for ; p != "." && p != "/" && !t.tracked[p]; p = path.Dir(p) {
		t.tracked[p] = true
	}
}

// Glance lists a working copy without reading or comparing its files.
func Glance(ctx context.Context, c *git.Checkout, base []git.Entry) (*Tree, error) {
	t := newTree(c, base)
	if err := t.walk(ctx, ""); err != nil {
		return nil, err
	}
	err := t.readGitDirs(ctx)
	for _, file := range t.included { // what a write would put there isn't among the settings yet
		if p, ok := Within(c.Root, realPath(file)); ok {
			t.mark(surface.RuleLocalGitConfig, glob.Literal(p), "included by git's settings")
		}
	}
	return t, err
}

// Close ends the git processes of the submodules.
func (t *Tree) Close() {
	for _, c := range t.nested {
		c.Close()
	}
}

func (t *Tree) abs(p string) string { return filepath.Join(t.checkout.Root, filepath.FromSlash(p)) }

// Entries returns versions as a listing, sorted by path.
func Entries(versions map[string]git.Version) []git.Entry {
	entries := make([]git.Entry, 0, len(versions))
	for p, v := range versions {
		entries = append(entries, git.Entry{Path: p, Version: v})
	}
	slices.SortFunc(entries, func(a, b git.Entry) int { return strings.Compare(a.Path, b.Path) })
	return entries
}

// Repo returns the repository that the base is read from.
func (t *Tree) Repo() *git.Repo { return t.checkout.Repo }

// Closed returns the folders whose files aren't listed, sorted.
func (t *Tree) Closed() []string { return slices.Sorted(maps.Keys(t.closed)) }

// IsClosed reports whether a path is a folder whose files aren't listed.
func (t *Tree) IsClosed(p string) bool { return t.closed[p] != open }

// BehindLink reports whether a symbolic link stands for a folder above a path.
func (t *Tree) BehindLink(p string) bool {
	for i := range len(p) {
		if p[i] == '/' && t.Disk[p[:i]].Mode == git.Symlink {
			return true
		}
	}
	return false
}

// IsOutputLink reports whether a path is one of the ignored links that Nix and Bazel leave to their output.
func (t *Tree) IsOutputLink(p string) bool {
	name := path.Base(p)
	return t.Standing[p] == Ignored && t.Disk[p].Mode == git.Symlink &&
		(name == "result" || strings.HasPrefix(name, "result-") || strings.HasPrefix(name, "bazel-"))
}
