package gather

import (
	"context"
	"fmt"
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
	findings, err := scanOpening(ctx, tree, p)
	if err != nil {
		return DiskScan{}, err
	}
	scan := DiskScan{Findings: map[string][]surface.Finding{}}
	for path := range tree.Disk {
		found := counted(tree, path, findings[path])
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

// scanOpening scans, opens each closed folder that a reference leads into, and repeats until none does.
func scanOpening(ctx context.Context, tree *worktree.Tree, p Policy) (map[string][]surface.Finding, error) {
	leadsIn := func(f surface.Finding) bool { return runFromOutside(tree, f) && f.Rule != surface.RuleLimitReached }
	for range maxOpenings {
		files := convert(worktree.Entries(tree.Disk), surfaceEntry)
		findings, err := surface.Scan(ctx, surfaceStore{tree}, files, append(p.PathRules(), tree.Rules...))
		if err != nil {
			return nil, err
		}
		entered := slices.DeleteFunc(tree.Closed(), func(dir string) bool { return !slices.ContainsFunc(findings[dir], leadsIn) })
		if len(entered) == 0 {
			return findings, nil
		}
		for _, dir := range entered {
			if err := tree.Open(ctx, dir); err != nil {
				return nil, err
			}
		}
	}
	return nil, fmt.Errorf("references lead through more than %d levels of installed or built folders; remove those folders", maxOpenings)
}
