package git

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"
)

// NotInClone is why a blob that a partial clone lacks can't be read.
const NotInClone = "not in this partial clone"

// partial lets a repository over a partial clone do without the blobs that the clone lacks.
type partial struct {
	isPartial func() bool

	mu     sync.Mutex
	unseen map[BlobID]bool
}

// DoWithoutMissing makes a blob that a partial clone lacks unreadable, where it would be an error. In any other clone
// a missing blob is damage, and stays one.
func (r *Repo) DoWithoutMissing() {
	r.partial = &partial{unseen: map[BlobID]bool{}, isPartial: sync.OnceValue(func() bool {
		promises, _ := fs.Glob(os.DirFS(r.borrowed), "pack/*.promisor") // the pattern is valid
		return len(promises) > 0
	})}
}

// excuses notes a missing blob, and reports whether the repository does without it.
func (p *partial) excuses(id BlobID) bool {
	if p == nil || !p.isPartial() {
		return false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unseen[id] = true
	return true
}

// Unseen returns the paths of the files whose content was asked for and is not in the clone, sorted.
func (r *Repo) Unseen(files []Entry) []string {
	if r.partial == nil {
		return nil
	}
	r.partial.mu.Lock()
	defer r.partial.mu.Unlock()
	paths := map[string]bool{}
	for _, file := range files {
		if r.partial.unseen[file.ID] {
			paths[file.Path] = true
		}
	}
	return slices.Sorted(maps.Keys(paths))
}

// Lacks reports whether a blob is one that the repository does without.
func (r *Repo) Lacks(ctx context.Context, id BlobID) bool {
	if r.partial == nil || !r.partial.isPartial() {
		return false
	}
	size, err := sizes(ctx, r, []BlobID{id})
	return err == nil && size[0] == absent
}

// RequireSeen fails if the content of a change was asked for and is not in the clone.
func (r *Repo) RequireSeen(changes []Change) error {
	for _, c := range changes {
		for _, v := range []Version{c.Before, c.After} {
			if len(r.Unseen([]Entry{{Path: c.Path, Version: v}})) > 0 {
				return missingError(string(v.ID))
			}
		}
	}
	return nil
}
