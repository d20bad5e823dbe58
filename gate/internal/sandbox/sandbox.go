// Package sandbox turns what runs by itself in a workspace into settings for sandbox-runtime (srt), which has the
// operating system refuse writes to it.
package sandbox

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Workspace is a working copy, and what is known to run in it.
type Workspace struct {
	// Root, GitDir and CommonDir are as in git.Checkout. State is the gate's state folder.
	Root, GitDir, CommonDir, State string
	// Committed and OnDisk hold findings by path from the root. OnDisk also lists the files that have none.
	Committed, OnDisk map[string][]surface.Finding
	Git               worktree.GitPaths
	// Listed are the policy's sensitive paths.
	Listed []surface.PathRule
}

// sharedByCommits are the folders that a commit in a linked worktree writes to, in the git directory that it shares.
var sharedByCommits = []string{"objects", "refs", "reftable", "logs", "lfs", "rr-cache"}

// For returns settings that protect what runs at a tier or above, and warnings about what they leave open.
func For(w Workspace, lowest surface.Tier) (Settings, []string, error) {
	list := newDenyList(w.Root, w.writable())
	if err := list.addGit(w.Git); err != nil {
		return Settings{}, nil, err
	}
	if err := list.add(w.State); err != nil {
		return Settings{}, nil, err
	}
	for _, path := range slices.Concat(w.running(lowest), reservedByRules(lowest), reservedByPolicy(w.Listed, lowest), reservedBySrt) {
		if err := list.add(filepath.Join(w.Root, filepath.FromSlash(path))); err != nil {
			return Settings{}, nil, err
		}
	}
	settings, err := newSettings(list.writable, list.paths)
	return settings, append(list.warnings(), w.warnings()...), err
}

// writable returns the workspace, and what a commit needs outside it.
func (w Workspace) writable() []string {
	folders := []string{w.Root}
	if !isWithin(w.Root, w.GitDir) {
		folders = append(folders, w.GitDir)
	}
	if w.CommonDir != w.GitDir {
		for _, name := range sharedByCommits {
			folders = append(folders, filepath.Join(w.CommonDir, name))
		}
	}
	return folders
}

// running returns the files that run at a tier or above, and those that an edit could make run.
func (w Workspace) running(lowest surface.Tier) (paths []string) {
	runs := func(f surface.Finding) bool { return f.Tier.Rank() >= lowest.Rank() }
	couldRun := func(r surface.Rule) bool {
		return r.Tier.Rank() >= lowest.Rank() && !slices.Contains(gather.ContentRules, r.ID)
	}
	for path, findings := range w.Committed {
		if slices.ContainsFunc(findings, runs) {
			paths = append(paths, path)
		}
	}
	for path, findings := range w.OnDisk {
		if slices.ContainsFunc(findings, runs) || slices.ContainsFunc(surface.Match(path), couldRun) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (w Workspace) warnings() []string {
	isCutShort := func(f surface.Finding) bool { return f.Rule == surface.RuleLimitReached }
	for _, path := range slices.Sorted(maps.Keys(w.OnDisk)) {
		if slices.ContainsFunc(w.OnDisk[path], isCutShort) {
			const warning = "can't follow everything that %q runs, so files may be missing from the list; add them to the policy's paths"
			return []string{fmt.Sprintf(warning, path)}
		}
	}
	return nil
}
