package git

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
)

var errOutput = errors.New(`git's answer is incomplete; look for damage with "git fsck"`)

// EmptyTree returns the tree that a root commit is compared with.
func (r *Repo) EmptyTree() TreeID { return TreeID(r.hash("tree", nil)) }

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
				err := contents(ctx, r, forContent, []BlobID{at.ID}, maxTreeSize, func(_ int, data []byte) error {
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
