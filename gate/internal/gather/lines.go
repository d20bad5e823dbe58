package gather

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

const (
	// maxPatches bounds the files whose diff is summed up for the reader, and maxHunks the hunks that are kept of each.
	maxPatches = 500
	maxHunks   = 50
)

// patched returns the sensitive files whose diff is summed up. Those with an effect come first, so that no limit drops them.
func (c *Change) patched() []*gate.FileFacts {
	var withEffects, others []*gate.FileFacts
	for _, f := range c.Sensitive() {
		if slices.ContainsFunc(f.Findings, func(finding gate.Finding) bool { return len(finding.Effects) > 0 }) {
			withEffects = append(withEffects, f)
		} else {
			others = append(others, f)
		}
	}
	files := append(withEffects, others...)
	return files[:min(len(files), maxPatches)]
}

// addPatches gives sensitive files their line counts and hunks, and findings about a whole file a changed line.
func (c *Change) addPatches(ctx context.Context) error {
	files := c.patched()
	hunks, err := c.repo.Hunks(ctx, convert(files, func(f *gate.FileFacts) git.Change { return versions(c.diff, f) }))
	if err != nil {
		return err
	}
	for i, f := range files {
		for _, h := range hunks[i] {
			f.Lines.Added += h.Added
			f.Lines.Deleted += h.Deleted
			if len(f.Hunks) < maxHunks {
				f.Hunks = append(f.Hunks, gate.Hunk(h))
			}
		}
		line, baseLine := firstChange(hunks[i])
		for n := range f.Findings {
			finding := &f.Findings[n]
			if finding.Line == 0 && finding.BaseLine == 0 {
				finding.Line, finding.BaseLine = line, baseLine
			}
		}
	}
	return nil
}

// firstChange returns the first added line or, if lines are only deleted, the first of those.
func firstChange(hunks []git.Hunk) (line, baseLine int) {
	if len(hunks) == 0 {
		return 0, 0
	}
	for _, h := range hunks {
		if h.Added > 0 {
			return h.Line, 0
		}
	}
	return 0, hunks[0].BaseLine
}

func withoutHeadLines(f surface.Finding) surface.Finding {
	f.Line, f.Effects = 0, slices.Clone(f.Effects)
	for i := range f.Effects {
		f.Effects[i].Line = 0
	}
	return f
}

func withoutBaseLines(f surface.Finding) surface.Finding {
	f.BaseLine, f.Effects = 0, slices.Clone(f.Effects)
	for i := range f.Effects {
		f.Effects[i].BaseLine = 0
	}
	return f
}

// Excerpts returns the changed lines of some files, by path. Past the limit, the last files get none.
// This is the only way by which content reaches a reader.
func (c *Change) Excerpts(ctx context.Context, files []gate.File) (map[string]git.Excerpt, error) {
	byPath := map[string]git.Excerpt{}
	var paths []string
	var changes []git.Change
	for _, f := range files[:min(len(files), maxPatches)] {
		change := versions(c.diff, &f.FileFacts)
		if isStored(change.Before) && isStored(change.After) {
			paths, changes = append(paths, f.Path), append(changes, change)
		}
	}
	excerpts, err := c.repo.Excerpts(ctx, changes)
	for i, excerpt := range excerpts {
		byPath[paths[i]] = excerpt
	}
	return byPath, err
}

// isStored reports whether git can diff a version: it is absent, or an object, and not something on disk.
func isStored(v git.Version) bool { return v == git.Version{} || git.IsID(v.ID) }

// keepContent copies both sides of the sensitive files from a working copy into the scratch repository, as far as git
// would diff them.
func (c *Change) keepContent(ctx context.Context, from store, checkout *git.Checkout) error {
	isConverted, err := c.convertedContent(ctx, checkout)
	if err != nil {
		return err
	}
	hasContent := func(v git.Version) bool { return git.IsFile(v) || v.Mode == git.Symlink }
	var ids []git.BlobID
	for _, f := range c.patched() {
		change := versions(c.diff, f)
		for _, v := range []git.Version{change.Before, change.After} {
			if hasContent(v) {
				ids = append(ids, v.ID)
			}
		}
	}
	copies := map[git.BlobID]git.BlobID{}
	budget := git.MaxPatched
	var writeErr error
	err = from.Read(ctx, ids, func(id git.BlobID, blob git.Blob) {
		if isConverted[id] {
			blob.Data = bytes.ReplaceAll(blob.Data, []byte("\r\n"), []byte("\n"))
		}
		if blob.Unreadable == "" && len(blob.Data) <= budget && writeErr == nil {
			copies[id], writeErr = c.repo.WriteBlob(blob.Data)
			budget -= len(blob.Data)
		}
	})
	for i := range c.diff {
		for _, v := range []*git.Version{&c.diff[i].Before, &c.diff[i].After} {
			if *v != (git.Version{}) {
				v.ID = copies[v.ID] // without a copy it has no id, and so no excerpt
			}
		}
	}
	return errors.Join(err, writeErr)
}

// convertedContent returns both sides of each edited file whose line endings git converts, as those are no change.
func (c *Change) convertedContent(ctx context.Context, checkout *git.Checkout) (map[git.BlobID]bool, error) {
	var edited []string
	for _, f := range c.patched() {
		if f.Change == gate.Modified {
			edited = append(edited, f.Path)
		}
	}
	habits, err := checkout.Habits(ctx)
	if err != nil {
		return nil, err
	}
	paths, err := checkout.Normalised(ctx, habits, edited)
	isConverted := map[git.BlobID]bool{}
	for _, path := range paths {
		change, _ := git.ChangeAt(c.diff, path)
		isConverted[change.Before.ID], isConverted[change.After.ID] = true, true
	}
	return isConverted, err
}
