package gather

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Scan returns the findings of every file in a commit that runs by itself or governs the gate, and warnings.
func Scan(ctx context.Context, repo *git.Repo, commit git.SHA, p Policy) (map[string][]surface.Finding, []string, error) {
	tree, err := git.List(ctx, repo, commit)
	if err != nil {
		return nil, nil, err
	}
	findings, err := surface.Scan(ctx, surfaceStore{seenStore{store: repo}}, convert(tree, surfaceEntry), p.PathRules())
	if err != nil {
		return nil, nil, err
	}
	var sensitive []git.Change
	for _, e := range tree {
		if len(findings[e.Path]) > 0 {
			sensitive = append(sensitive, git.Change{Path: e.Path, After: e.Version})
		}
	}
	return findings, unseenWarning(repo, tree), addGateFindings(ctx, repo, p, Installation{}, sensitive, findings)
}
