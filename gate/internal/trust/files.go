// Package trust remembers what a person has accepted on this machine: uncommitted files as they are, and an agent's
// next writes to a path.
package trust

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

const filesEntry = "trusted"

// Files are the accepted files of one work tree.
type Files struct {
	folder  state.Folder
	digests map[string]worktree.Digest
}

// FilesIn reads what is trusted in the work tree at root.
func FilesIn(root string, user state.Folder) (Files, error) {
	f := Files{folder: user.Workspace(root)}
	var err error
	f.digests, _, err = state.Read[map[string]worktree.Digest](f.folder, filesEntry)
	if f.digests == nil {
		f.digests = map[string]worktree.Digest{}
	}
	return f, err
}

// Has reports whether a file is as it was when it was accepted.
func (f Files) Has(path string, digest func(string) worktree.Digest) bool {
	accepted := f.digests[path]
	return accepted != worktree.NoDigest && accepted == digest(path)
}

// Accept adds a file. Save stores the result.
func (f Files) Accept(path string, digest worktree.Digest) { f.digests[path] = digest }

// Save stores the accepted files.
func (f Files) Save() error { return state.Write(f.folder, filesEntry, f.digests) }

// LeaveOut takes the files that are still as they were accepted out of a change, and returns their number.
func (f Files) LeaveOut(change *gather.Change) int {
	before := len(change.Files)
	change.Files = slices.DeleteFunc(change.Files, func(file gate.FileFacts) bool { return f.Has(file.Path, change.Digest) })
	return before - len(change.Files)
}
