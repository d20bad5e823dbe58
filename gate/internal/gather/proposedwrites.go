package gather

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Write is a file's content now, and as an agent proposes it. nil is no file.
type Write struct{ Before, After *git.Blob }

// Proposal is what an agent's call would do to a work tree.
type Proposal struct {
	// Writes are by path.
	Writes  map[string]Write
	Deleted []string
}

// Writes gathers the facts about what a proposal would change on disk. References count from the disk and from the
// tree's base. last is the Change.Trail of an earlier call, or zero.
func Writes(ctx context.Context, tree *worktree.Tree, p Policy, proposal Proposal, last Trail) (*Change, error) {
	diff, err := proposal.applyTo(ctx, tree)
	c := &Change{Policy: p, repo: tree.Repo(), diff: diff}
	if err != nil || len(diff) == 0 {
		return c, err
	}
	base := worktree.Entries(tree.Base)
	committed := convert(base, func(e git.Entry) git.Change { return git.Change{Path: e.Path, After: e.Version} })
	now := comparison{others: [][]git.Change{committed}, trail: &surface.Trail{}, memo: &surface.Memo{}}
	comparisonOf := func(tree *worktree.Tree) comparison {
		now.head, now.changes = worktree.Entries(tree.Disk), slices.Clone(diff)
		for _, dir := range tree.Closed() {
			now.changes = append(now.changes, git.Change{Path: dir, After: tree.Disk[dir]})
		}
		slices.SortFunc(now.changes, byPath)
		return now
	}
	start := time.Now()
	isOrdinary, err := last.clears(ctx, tree, p, comparisonOf)
	if err != nil {
		return nil, err
	}
	var findings map[string][]surface.Finding
	if !isOrdinary {
		next := func() comparison { return comparisonOf(tree) }
		if findings, err = compareOnDisk(ctx, tree, p, isInstalledTree, next); err != nil {
			return nil, err
		}
		c.warnOfUnseen(base)
		if c.Warnings == nil && !p.addsPathsToCentral() { // what a partial clone lacks may come later
			c.Trail = newTrail(now.trail, tree, start)
		}
	}
	for path, found := range findings {
		if tree.BehindLink(path) { // the link is no rival for the name
			findings[path] = slices.DeleteFunc(found, func(f surface.Finding) bool { return f.Rule == ruleCollision })
		}
	}
	c.Files = fileList(diff, nil, findings)
	return c, p.checkChange(ctx, tree, diff, p.versionsIn(now.head))
}

// isInstalledTree keeps a folder closed in which no reference is followed.
func isInstalledTree(_ string, found []surface.Finding) bool {
	return slices.ContainsFunc(found, func(f surface.Finding) bool { return f.Rule == ruleInstalledTree })
}

func byPath(a, b git.Change) int { return strings.Compare(a.Path, b.Path) }

// applyTo makes the tree's listing of the disk show the proposal as done, and returns its changes, sorted.
func (p Proposal) applyTo(ctx context.Context, tree *worktree.Tree) (diff []git.Change, err error) {
	version := func(blob *git.Blob) git.Version {
		if blob == nil {
			return git.Version{}
		}
		return tree.Keep(*blob)
	}
	for _, path := range slices.Sorted(maps.Keys(p.Writes)) {
		if err := tree.Reach(ctx, path); err != nil {
			return nil, err
		}
		diff = append(diff, git.Change{Path: path, Before: version(p.Writes[path].Before), After: version(p.Writes[path].After)})
	}
	for _, path := range p.Deleted {
		if now, exists := tree.Disk[path]; exists {
			diff = append(diff, git.Change{Path: path, Before: now})
		}
	}
	slices.SortFunc(diff, byPath)
	for _, change := range diff {
		tree.Disk[change.Path] = change.After
		if isDeleted(change) {
			delete(tree.Disk, change.Path)
		}
	}
	return diff, nil
}
