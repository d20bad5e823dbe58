package git

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var errOutput = errors.New(`git's answer is incomplete; look for damage with "git fsck"`)

// EmptyTree returns the tree that a root commit is compared with.
func (r *Repo) EmptyTree() TreeID { return TreeID(r.hash("tree", nil)) }

// List returns the files of a tree or of a commit, sorted by path.
func List[ID TreeID | SHA](ctx context.Context, r *Repo, id ID) ([]Entry, error) {
	// With -t, folders count towards the limit, so a tree of nothing but folders ends too.
	out, err := r.git(ctx, call{args: []string{"ls-tree", "-r", "-t", "-z", string(id)}})
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, 0, strings.Count(out, "\x00"))
	var folders []string
	for len(out) > 0 {
		var record string
		record, out, _ = strings.Cut(out, "\x00")
		meta, path, ok := strings.Cut(record, "\t")
		if !ok || len(meta) < 6 {
			return nil, errOutput
		}
		if mode := parseMode(meta[:6]); mode == Folder {
			folders = append(folders, path)
		} else if n := len(entries); n > 0 && entries[n-1].Path >= path {
			return nil, malformed(path)
		} else {
			entries = append(entries, Entry{Path: path, Version: Version{Mode: mode, ID: BlobID(meta[strings.LastIndexByte(meta, ' ')+1:])}})
		}
	}
	slices.Sort(folders)
	for i, folder := range folders {
		if _, isFile := Find(entries, folder); isFile || i > 0 && folders[i-1] == folder {
			return nil, malformed(folder)
		}
	}
	return entries, nil
}

// malformed rejects a tree that tools would read in different ways.
func malformed(path string) error {
	return fmt.Errorf("a tree lists %q twice or out of order, which git never does by itself; recreate the commit", path)
}

// Find returns the position of path in a sorted listing.
func Find(entries []Entry, path string) (int, bool) {
	return slices.BinarySearchFunc(entries, path, func(e Entry, path string) int { return strings.Compare(e.Path, path) })
}

func parseMode(octal string) Mode {
	mode, _ := strconv.ParseUint(octal, 8, 32) // git prints modes
	return Mode(mode)
}

// Lookup returns what each path is in a tree, without listing the whole tree.
func (r *Repo) Lookup(ctx context.Context, tree TreeID, paths ...string) ([]Version, error) {
	found, folders := make([]Version, len(paths)), map[BlobID][]byte{}
	for i, path := range paths {
		at := Version{Mode: Folder, ID: BlobID(tree)}
		for name := range strings.SplitSeq(path, "/") {
			if at.Mode != Folder {
				if at.Mode != Symlink && at.Mode != Submodule { // those stand in for what is behind them
					at = Version{}
				}
				break
			}
			if _, ok := folders[at.ID]; !ok {
				err := contents(ctx, r, []BlobID{at.ID}, maxTreeSize, func(_ int, data []byte) error {
					folders[at.ID] = data
					return nil
				})
				if err != nil {
					return nil, err
				}
			}
			at = entryIn(folders[at.ID], name, len(tree)/2)
		}
		found[i] = at
	}
	return found, nil
}

func entryIn(tree []byte, name string, idSize int) Version {
	for {
		e, _ := firstEntry(tree, idSize)
		if e.size == 0 || string(e.name) == name {
			return e.version()
		}
		tree = tree[e.size:]
	}
}
