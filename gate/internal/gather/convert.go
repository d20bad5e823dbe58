package gather

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Git's values turn into those of surface and provenance here, and nowhere else.

// store reads file content, from a repository or a working copy.
type store interface {
	Read(ctx context.Context, ids []git.BlobID, visit func(git.BlobID, git.Blob)) error
}

// surfaceStore is a store as a surface.Store.
type surfaceStore struct{ store }

func (s surfaceStore) Read(ctx context.Context, ids []surface.BlobID, visit func(surface.BlobID, surface.Blob)) error {
	wanted := convert(ids, func(id surface.BlobID) git.BlobID { return git.BlobID(id) })
	return s.store.Read(ctx, wanted, func(id git.BlobID, blob git.Blob) { visit(surface.BlobID(id), surface.Blob(blob)) })
}

// comparison is a surface.Comparison in git's values.
type comparison struct {
	head    []git.Entry
	changes []git.Change
	others  [][]git.Change
	paths   []surface.PathRule
	memo    *surface.Memo
	trail   *surface.Trail
}

func (c comparison) forSurface() surface.Comparison {
	return surface.Comparison{
		Head:    convert(c.head, surfaceEntry),
		Changes: surfaceChanges(c.changes),
		Others:  convert(c.others, surfaceChanges),
		Paths:   c.paths,
		Memo:    c.memo,
		Trail:   c.trail,
	}
}

func surfaceVersion(v git.Version) surface.Version {
	return surface.Version{Mode: surface.Mode(v.Mode), ID: surface.BlobID(v.ID)}
}

func surfaceEntry(e git.Entry) surface.Entry {
	return surface.Entry{Path: e.Path, Version: surfaceVersion(e.Version)}
}

func surfaceChanges(changes []git.Change) []surface.Change {
	return convert(changes, func(c git.Change) surface.Change {
		return surface.Change{Path: c.Path, Before: surfaceVersion(c.Before), After: surfaceVersion(c.After)}
	})
}

// detect attributes a commit. Tools disagree on which of several authors counts, so all do.
func detect(detector *provenance.Detector, c git.Commit) (author provenance.Identity, found provenance.Attribution) {
	authors := convert(c.Authors, func(s git.Signature) provenance.Identity { return provenance.Identity(s) })
	commit := provenance.Commit{Author: authors[0], Committer: provenance.Identity(c.Committer), Message: c.Message}
	return commit.Author, detector.CoAuthored(commit, authors[1:]...)
}

func convert[From, To any](list []From, one func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}
