package gather

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Write is a file's content now, and as an agent proposes it. nil is no file.
type Write struct{ Before, After *git.Blob }

// Writes gathers the facts about what writes, by path, and the deletion of some files would change on disk.
// References count from the disk and from the tree's base.
func Writes(ctx context.Context, tree *worktree.Tree, p Policy, writes map[string]Write, deleted []string) (*Change, error) {
	version := func(blob *git.Blob) git.Version {
		if blob == nil {
			return git.Version{}
		}
		return tree.Keep(*blob)
	}
	c := &Change{Policy: p, repo: tree.Repo()}
	for _, path := range slices.Sorted(maps.Keys(writes)) {
		if err := tree.Reach(ctx, path); err != nil {
			return nil, err
		}
		c.diff = append(c.diff, git.Change{Path: path, Before: version(writes[path].Before), After: version(writes[path].After)})
	}
	for _, path := range deleted {
		if now, exists := tree.Disk[path]; exists {
			c.diff = append(c.diff, git.Change{Path: path, Before: now})
		}
	}
	if len(c.diff) == 0 {
		return c, nil
	}
	slices.SortFunc(c.diff, func(a, b git.Change) int { return strings.Compare(a.Path, b.Path) })
	for _, change := range c.diff {
		tree.Disk[change.Path] = change.After
		if isDeleted(change) {
			delete(tree.Disk, change.Path)
		}
	}
	committed := make([]git.Change, 0, len(tree.Base))
	for _, e := range worktree.Entries(tree.Base) {
		committed = append(committed, git.Change{Path: e.Path, After: e.Version})
	}
	notFollowed := func(_ string, found []surface.Finding) bool {
		return slices.ContainsFunc(found, func(f surface.Finding) bool { return f.Rule == ruleInstalledTree })
	}
	now := comparison{others: [][]git.Change{committed}}
	findings, err := compareOnDisk(ctx, tree, p, notFollowed, func() comparison {
		now.head, now.changes = worktree.Entries(tree.Disk), slices.Clone(c.diff)
		for _, dir := range tree.Closed() {
			now.changes = append(now.changes, git.Change{Path: dir, After: tree.Disk[dir]})
		}
		slices.SortFunc(now.changes, func(a, b git.Change) int { return strings.Compare(a.Path, b.Path) })
		return now
	})
	if err != nil {
		return nil, err
	}
	for path := range writes {
		if tree.BehindLink(path) { // the link is no rival for the name
			findings[path] = slices.DeleteFunc(findings[path], func(f surface.Finding) bool { return f.Rule == ruleCollision })
		}
	}
	c.Files = fileList(c.diff, nil, findings)
	c.warnOfUnseen(worktree.Entries(tree.Base))
	return c, p.checkChange(ctx, tree, c.diff, p.versionsIn(now.head))
}
