package git

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// MaxPatched bounds the bytes that are diffed line by line. Patches only guide readers; no decision uses them.
const MaxPatched = 4 << 20

// patchWork is what to diff for each of some changes. A side that is absent or left out has no id.
type patchWork struct {
	before, after []BlobID
	isTooLarge    []bool
	// size is the bytes of all the sides that have an id.
	size int
}

// patchWorkOf fetches the content of changes, and leaves out submodules and the files past the limit.
func (r *Repo) patchWorkOf(ctx context.Context, changes []Change) (patchWork, error) {
	var blobs []BlobID
	for _, c := range changes {
		blobs = blobsOf(blobs, c.Before, c.After)
	}
	size, err := r.obtain(ctx, blobs)
	if err != nil {
		return patchWork{}, err
	}
	work := patchWork{before: make([]BlobID, len(changes)), after: make([]BlobID, len(changes)), isTooLarge: make([]bool, len(changes))}
	for i, c := range changes {
		count, cost := len(blobsOf(nil, c.Before, c.After)), 0
		for _, n := range size[:count] {
			cost += n
		}
		size = size[count:]
		work.isTooLarge[i] = work.size+cost > MaxPatched
		if !work.isTooLarge[i] && c.Before.Mode != Submodule && c.After.Mode != Submodule {
			work.before[i], work.after[i] = c.Before.ID, c.After.ID
			work.size += cost
		}
	}
	return work, nil
}

// patches returns git's diff of each change, with some unchanged lines around each hunk.
func (r *Repo) patches(ctx context.Context, work patchWork, around int) ([]string, error) {
	patches := make([]string, len(work.before))
	if work.size == 0 {
		return patches, nil
	}
	from, err := r.numberedTree(work.before)
	if err != nil {
		return nil, err
	}
	to, err := r.numberedTree(work.after)
	if err != nil {
		return nil, err
	}
	args := []string{"diff-tree", "-p", fmt.Sprintf("-U%d", around), "--no-renames", "--no-prefix", string(from), string(to)}
	out, err := r.git(ctx, call{args: args, fields: MaxPatched / maxRecords * 2})
	if err != nil {
		return nil, err
	}
	for _, file := range strings.Split("\n"+out, "\ndiff --git ")[1:] { // content lines all start with a sign
		name, _, _ := strings.Cut(file, " ")
		i, err := strconv.Atoi(name)
		if err != nil || i >= len(patches) {
			return nil, errOutput
		}
		patches[i] = file
	}
	return patches, nil
}
