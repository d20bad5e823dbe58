package gather

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// checkChange fails when a change would leave the policy invalid, or does more than repair an invalid one.
// after holds the version of each of p.Paths once the change is merged.
func (p Policy) checkChange(ctx context.Context, store store, changes []git.Change, after []git.Version) error {
	isPolicy := func(c git.Change) bool { return slices.Contains(p.Paths, c.Path) }
	editsPolicy := slices.ContainsFunc(changes, isPolicy)
	editsOthers := slices.ContainsFunc(changes, func(c git.Change) bool { return !isPolicy(c) })
	mayBeRepair := editsPolicy && !editsOthers
	if !mayBeRepair {
		if err := p.Usable(); err != nil {
			return err
		}
	}
	// A link or a submodule in place of a folder above the policy replaces it too.
	isObstructed := slices.ContainsFunc(after, func(v git.Version) bool { return v.Mode != git.Absent && !git.IsFile(v) })
	if !editsPolicy && !isObstructed {
		return nil
	}
	next, err := p.read(ctx, store, after)
	if err != nil {
		return err
	}
	if next.Invalid != nil {
		return fmt.Errorf("this change would leave the policy invalid: %w", next.Invalid)
	}
	if err := p.checkRepairOfExtends(next); err != nil {
		return err
	}
	return p.checkNewGlobs(ctx, store, changes, next.ForeignGlobs)
}

// checkNewGlobs fails when a change adds a glob in another tool's dialect. It may keep those that were there.
func (p Policy) checkNewGlobs(ctx context.Context, store store, changes []git.Change, foreign []gate.ForeignGlob) error {
	added := globsBeyond(foreign, p.ForeignGlobs)
	if len(added) == 0 {
		return nil
	}
	// The file that is edited may not be the one in force: it may be another branch's, or invalid.
	var edited []git.BlobID
	for _, c := range changes {
		if slices.Contains(p.Paths, c.Path) && git.IsFile(c.Before) {
			edited = append(edited, c.Before.ID)
		}
	}
	err := store.Read(ctx, edited, func(_ git.BlobID, blob git.Blob) {
		if before, err := parsePolicy(blob); err == nil {
			added = globsBeyond(added, before.ForeignGlobs)
		} else {
			added = slices.DeleteFunc(added, func(g gate.ForeignGlob) bool { return bytes.Contains(blob.Data, []byte(g.Glob)) })
		}
	})
	if err != nil || len(added) == 0 {
		return err
	}
	g := added[0]
	return fmt.Errorf("this change adds a glob to the policy that doesn't match what it seems to mean: line %d: glob %q: %s", g.Line, g.Glob, g.Advice)
}

// globsBeyond returns the globs that aren't among the old ones of their section.
func globsBeyond(globs, old []gate.ForeignGlob) []gate.ForeignGlob {
	known := map[[2]string]bool{}
	for _, g := range old {
		known[[2]string{g.Section, g.Glob}] = true
	}
	return slices.DeleteFunc(slices.Clone(globs), func(g gate.ForeignGlob) bool { return known[[2]string{g.Section, g.Glob}] })
}

// afterMerge returns the version of each of p.Paths once a fork is merged. On a conflict that is the head's version.
func (p Policy) afterMerge(ctx context.Context, repo *git.Repo, fork Fork, merged mergedEdits) ([]git.Version, error) {
	base, baseErr := repo.Lookup(ctx, fork.BaseTree, p.Paths...)
	tip, tipErr := repo.Lookup(ctx, fork.Tip.Tree, p.Paths...)
	after, headErr := repo.Lookup(ctx, fork.Head.Tree, p.Paths...)
	if err := cmp.Or(baseErr, tipErr, headErr); err != nil {
		return nil, err
	}
	for i, path := range p.Paths {
		if after[i] == base[i] {
			after[i] = tip[i]
		}
		after[i].ID = cmp.Or(merged.inTip[path], after[i].ID)
	}
	return after, nil
}

// versionsIn returns the version of each of p.Paths in a sorted listing, as git.Repo.Lookup does in a tree.
func (p Policy) versionsIn(files []git.Entry) []git.Version {
	return convert(p.Paths, func(path string) git.Version { return versionIn(files, path) })
}

func versionIn(files []git.Entry, path string) git.Version {
	for _, e := range files {
		// A link or a submodule stands in for what is inside it.
		if e.Path == path || !git.IsFile(e.Version) && strings.HasPrefix(path, e.Path+"/") {
			return e.Version
		}
	}
	first, _ := git.Find(files, path+"/")
	if first < len(files) && strings.HasPrefix(files[first].Path, path+"/") {
		return git.Version{Mode: git.Folder}
	}
	return git.Version{}
}
