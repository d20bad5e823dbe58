package gather

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// DiskScan is what runs by itself in a working copy, committed or not.
type DiskScan struct {
	// Findings has an entry for each of the project's files, empty if nothing runs it. Of the installed and built
	// files it has those that something else runs.
	Findings map[string][]surface.Finding
	Git      worktree.GitPaths
	Warnings []string
}

// ScanDisk is Scan for the files on disk, ignored ones included, and for what git's live hooks and settings run.
func ScanDisk(ctx context.Context, c *git.Checkout, p Policy) (DiskScan, error) {
	_, base, err := Local{Checkout: c, Tip: c.Head}.start(ctx)
	if err != nil {
		return DiskScan{}, err
	}
	tree, err := worktree.Survey(ctx, c, base)
	if err != nil {
		return DiskScan{}, err
	}
	defer tree.Close()
	neverStays := func(string, []surface.Finding) bool { return false }
	findings, err := opening(ctx, tree, neverStays, func() (map[string][]surface.Finding, error) {
		files := convert(worktree.Entries(tree.Disk), surfaceEntry)
		return surface.Scan(ctx, surfaceStore{seenStore{store: tree}}, files, append(p.PathRules(), tree.Rules...))
	})
	if err != nil {
		return DiskScan{}, err
	}
	scan := DiskScan{Findings: map[string][]surface.Finding{}, Warnings: unseenWarning(c.Repo, base)}
	for path := range tree.Disk {
		found := findings[path]
		if !slices.Contains(tree.Linked, path) { // a linked worktree's files aren't listed here, so it keeps all its findings
			found = counted(tree, path, found)
		}
		standing := tree.Standing[path]
		isOwnFile := standing != worktree.Derived && !tree.IsClosed(path)
		// A file in a git directory has a name for reports here. Git has its true path.
		if standing != worktree.InGitDir && (isOwnFile || len(found) > 0) {
			scan.Findings[path] = found
		}
	}
	scan.Git, err = tree.GitPaths(ctx)
	return scan, err
}
