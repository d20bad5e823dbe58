package gather

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// addLinked judges a linked worktree below the root from its own root, and adds its files under their paths from ours.
func (c *Change) addLinked(ctx context.Context, l Local, dir string) error {
	checkout, err := l.Checkout.Linked(ctx, dir)
	if err != nil {
		return err
	}
	inner := l
	inner.Checkout = checkout
	if l.Tip == l.Checkout.Head {
		inner.Tip = checkout.Head
	}
	linked, err := Worktree(ctx, inner)
	if err != nil {
		return fmt.Errorf("the worktree %q: %w", dir, err)
	}
	// Hooks and most settings are the repository's, and are listed already.
	isShared := func(path string) bool {
		_, isListed := git.ChangeAt(c.diff, path)
		return isListed && strings.HasPrefix(path, ".git/") && path != ".git/config.worktree"
	}
	below := func(path string) string { return dir + "/" + path }
	for _, f := range linked.Files {
		if isShared(f.Path) {
			continue
		}
		for i := range f.Findings {
			f.Findings[i].Via = convert(f.Findings[i].Via, below)
		}
		c.digests[below(f.Path)] = linked.digests[f.Path]
		f.Path = below(f.Path)
		c.Files = append(c.Files, f)
	}
	for _, change := range slices.DeleteFunc(linked.diff, func(change git.Change) bool { return isShared(change.Path) }) {
		change.Path = below(change.Path)
		c.diff = append(c.diff, change)
	}
	c.linked = append(c.linked, dir)
	c.Closed = append(c.Closed, convert(linked.Closed, below)...)
	slices.Sort(c.Closed)
	slices.SortFunc(c.Files, func(a, b gate.FileFacts) int { return strings.Compare(a.Path, b.Path) })
	slices.SortFunc(c.diff, func(a, b git.Change) int { return strings.Compare(a.Path, b.Path) })
	return nil
}

// PathInOwnTree returns a file's path from the root of the worktree that it is in.
func (c *Change) PathInOwnTree(path string) string {
	for _, dir := range c.linked {
		if rest, isInside := strings.CutPrefix(path, dir+"/"); isInside {
			return rest
		}
	}
	return path
}
