package gather

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Trail lets Writes clear an ordinary write without reading every workflow and script again. It holds paths and hashes.
// The zero Trail clears nothing. Only guard keeps one: no verdict on a pull request depends on it.
type Trail struct {
	References *surface.Trail `json:"references"`
	// Opened are the installed and built folders that the references led into.
	Opened []string `json:"opened"`
	// Read are the files that the references were read from, and Pulse tells whether any of them or the gate has changed.
	Read  []string `json:"read"`
	Pulse string   `json:"pulse"`
}

// newTrail returns nil if the comparison that began at start can't stand for later ones.
func newTrail(references *surface.Trail, tree *worktree.Tree, start time.Time) *Trail {
	if references.IsEmpty() {
		return nil
	}
	t := &Trail{References: references, Opened: tree.Opened, Read: tree.FilesRead()}
	pulse, isSettled := t.currentPulse(start)
	if !isSettled {
		return nil
	}
	t.Pulse = pulse
	return t
}

func (t Trail) currentPulse(start time.Time) (pulse string, isSettled bool) {
	program, err := os.Executable()
	if err != nil {
		return "", false
	}
	return worktree.PulseOf(append(slices.Clip(t.Read), program), start)
}

// clears reports whether a comparison is sure to find nothing in the writes.
func (t Trail) clears(ctx context.Context, tree *worktree.Tree, p Policy, comparisonOf func(*worktree.Tree) comparison) (bool, error) {
	if t.References == nil || p.addsPathsToCentral() {
		return false, nil
	}
	if pulse, isSettled := t.currentPulse(time.Now()); !isSettled || pulse != t.Pulse {
		return false, nil
	}
	tree, err := tree.WithOpen(ctx, t.Opened)
	if tree == nil {
		return false, err
	}
	c := comparisonOf(tree)
	c.paths = append(p.PathRules(), tree.Rules...)
	gateFiles := map[string][]surface.Finding{}
	if err := addGateFindings(ctx, tree, p, Installation{}, c.changes, gateFiles); err != nil || len(gateFiles) > 0 {
		return false, err
	}
	return t.References.Clears(ctx, surfaceStore{seenStore{tree, c.changes}}, c.forSurface())
}
