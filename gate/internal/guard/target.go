package guard

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// target is a file that a tool call writes.
type target struct {
	gather.Write
	// real has no symbolic link in it. names are the paths by which the call gets there.
	real  string
	names []string
	// isDeletedFolder is set when the target is a folder that is deleted with all that is in it.
	isDeletedFolder bool
}

func (t *target) shown() string {
	show := func(path string) string { return escape.Cut(escape.Line(path), 300) }
	if len(t.names) > 0 && t.names[0] != t.real {
		return show(t.names[0]) + ", which leads to " + show(t.real) + ","
	}
	return show(t.real)
}

func (t *target) inGitDir(c *git.Checkout) bool {
	rel, inside := worktree.Within(c.Root, t.real)
	isInOurs := contains(c.GitDir, t.real) || contains(c.CommonDir, t.real)
	deletesOurs := t.isDeletedFolder && contains(t.real, c.CommonDir)
	return c.GitDir != "" && (isInOurs || deletesOurs) || inside && isInDotGit(rel)
}

func (t *target) inGitDirReason(c *git.Checkout) string {
	if t.isDeletedFolder && contains(t.real, c.CommonDir) {
		return t.shown() + " holds the repository's history, hooks and settings."
	}
	return t.shown() + " is in a git directory, where hooks and settings run commands that no pull request shows."
}

// repositoryBelow returns the innermost repository between root and the target, as a path from root, or "".
func (t *target) repositoryBelow(root string) string {
	for dir := filepath.Dir(t.real); dir != root && contains(root, dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			rel, _ := worktree.Within(root, dir)
			return rel
		}
	}
	return ""
}

// paths returns the target's path in a work tree, and the other paths there that lead to it through symbolic links.
func (t *target) paths(root string) (paths []string) {
	if rel, ok := worktree.Within(root, t.real); ok {
		paths = append(paths, rel)
	}
	for _, name := range t.names {
		// The root itself may be spelled through a link. The outermost spelling counts.
		for i := range len(name) {
			if name == t.real || i == 0 || !os.IsPathSeparator(name[i]) {
				continue
			}
			if real, _ := filepath.EvalSymlinks(name[:i]); real != "" && contains(root, real) {
				rel, _ := worktree.Within(root, real+name[i:])
				paths = append(paths, rel)
				break
			}
		}
	}
	return paths
}

func (t *target) unchanged() bool {
	if t.Before == t.After {
		return true
	}
	isReadable := func(b *git.Blob) bool { return b != nil && b.Unreadable == "" }
	return isReadable(t.Before) && isReadable(t.After) && bytes.Equal(t.Before.Data, t.After.Data)
}
