// Package tree holds the trees under comparison, laid over one another: their files by folded name, their symbolic links,
// and their content.
package tree

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
)

// Mode is a git file mode.
type Mode uint32

// The modes that a tree's leaves can have.
const (
	Absent     Mode = 0
	Regular    Mode = 0o100644
	Executable Mode = 0o100755
	Symlink    Mode = 0o120000
	Submodule  Mode = 0o160000
	Folder     Mode = 0o040000 // whose files aren't listed
)

// Noun names what has the mode.
func (m Mode) Noun() string {
	switch m {
	case Symlink:
		return "symbolic link"
	case Submodule:
		return "submodule"
	case Folder:
		return "folder"
	}
	return "file"
}

// Version is the state of one path. The zero value is "no such file".
type Version struct {
	Mode Mode
	ID   BlobID
}

// Exists reports whether anything is at the path.
func (v Version) Exists() bool { return v.Mode != Absent }

// IsFile reports whether an ordinary file is at the path.
func (v Version) IsFile() bool {
	return v.Exists() && v.Mode != Symlink && v.Mode != Submodule && v.Mode != Folder
}

// Change is what happened to one path.
type Change struct {
	Path          string
	Before, After Version
}

// Tree is the head, the merge base and any other trees as one. Following every version of every file once covers each
// tree, and each mix of them that a merge could produce.
type Tree struct {
	All, Changed Files
	// Links are the paths that are a symbolic link, a submodule or an unlisted folder in any tree, by key.
	Links map[string]Files
	Blobs *Blobs
	// Ahead parses files on other cores. Whoever made the tree stops it.
	Ahead ahead.Queue
	// IsInventory is set for a scan, which asks what each file holds rather than what changed.
	IsInventory bool
	// TakesNoShortcuts has every reference looked up in every version of a file. Tests compare that with the usual search.
	TakesNoShortcuts bool
	// Lookups records what is looked up, while it is set.
	Lookups *Lookups
}

// New lays changes over the head's files, which have only their Path and Head set. others are what other trees have
// changed since the merge base.
func New(head []File, changes, others []Change, store Store, memo *Memo) *Tree {
	t := &Tree{All: overlay(head, changes, others), Links: map[string]Files{}, Blobs: newBlobs(store, memo)}
	for _, f := range t.All {
		if f.Change != nil {
			t.Changed = append(t.Changed, f)
		}
		isPlain := f.Head.IsFile() && f.others == nil
		if isPlain {
			continue
		}
		if f.Versions(Symlink, Submodule, Folder) != nil {
			t.Links[f.Key] = append(t.Links[f.Key], f)
		}
		for _, v := range f.Versions(Symlink) {
			t.Blobs.Want(v.ID, nil)
		}
	}
	return t
}

func overlay(head []File, changes, others []Change) Files {
	slices.SortFunc(head, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	all := make(Files, len(head))
	for i := range head {
		all[i] = &head[i]
		all[i].setKey()
	}
	absent, next := map[string]*File{}, 0
	find := func(path string) *File {
		// Changes usually come in the order of the tree, and often next to one another.
		if next >= len(head) || head[next].Path != path {
			next = sort.Search(len(head), func(i int) bool { return head[i].Path >= path })
		}
		if next < len(head) && head[next].Path == path {
			next++
			return &head[next-1]
		}
		if absent[path] == nil {
			absent[path] = &File{Path: path}
			absent[path].setKey()
			all = append(all, absent[path])
		}
		return absent[path]
	}
	for i, change := range changes {
		f := find(change.Path)
		f.addVersion(change.Before)
		f.Change, f.Head = &changes[i], change.After
	}
	for _, change := range others {
		find(change.Path).addVersion(change.After)
	}
	return sortedByKey(all)
}

// sortedByKey sorts files that are mostly in order already. Only those that folding has moved are sorted, and then merged in.
func sortedByKey(all Files) Files {
	var moved Files
	inOrder := all[:0]
	for _, f := range all {
		isInOrder := f.Key == f.Path && (len(inOrder) == 0 || inOrder[len(inOrder)-1].Key < f.Key)
		if isInOrder {
			inOrder = append(inOrder, f)
		} else {
			moved = append(moved, f)
		}
	}
	slices.SortFunc(moved, compareKeys)
	sorted := make(Files, 0, len(all))
	for _, f := range moved {
		before, _ := slices.BinarySearchFunc(inOrder, f, compareKeys)
		sorted = append(append(sorted, inOrder[:before]...), f)
		inOrder = inOrder[before:]
	}
	return append(sorted, inOrder...)
}

func compareKeys(a, b *File) int {
	if a.Key == b.Key {
		return strings.Compare(a.Path, b.Path)
	}
	return strings.Compare(a.Key, b.Key)
}

// Event says what happened to a changed file as a whole.
func (t *Tree) Event(f *File) string {
	before, after := f.Change.Before, f.Change.After
	what := cmp.Or(after.Mode, before.Mode).Noun()
	switch {
	case t.IsInventory && what == "file":
		return "whole file"
	case t.IsInventory:
		return what
	case before.Mode == Absent:
		return what + " added"
	case after.Mode == Absent:
		return what + " deleted"
	case before.Mode != after.Mode && (!before.IsFile() || !after.IsFile()):
		return "replaced by a " + what
	case before.ID == after.ID && after.Mode == Executable:
		return "made executable"
	case before.ID == after.ID:
		return "no longer executable"
	}
	return what + " changed"
}
