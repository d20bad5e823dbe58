package git

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/sourcegraph/go-diff/diff"
)

// MaxPatched bounds the bytes that are diffed line by line. Patches only guide readers; no decision uses them.
const MaxPatched = 4 << 20

// Hunk is one run of changed lines. A side without lines gives the line before the gap.
type Hunk struct {
	BaseLine, Deleted int
	Line, Added       int
}

// Hunks returns the hunks of each change. A binary file has none, nor has one past the limit.
func (r *Repo) Hunks(ctx context.Context, changes []Change) ([][]Hunk, error) {
	patches, err := r.patches(ctx, changes, 0)
	if err != nil {
		return nil, err
	}
	hunks := make([][]Hunk, len(changes))
	for i, p := range patches {
		hunks[i] = hunksIn(p.text)
	}
	return hunks, nil
}

// patch is git's diff of one file.
type patch struct {
	text       string
	isTooLarge bool
}

// patches diffs each change, with some unchanged lines around each hunk.
func (r *Repo) patches(ctx context.Context, changes []Change, around int) ([]patch, error) {
	patches := make([]patch, len(changes))
	var blobs []BlobID
	for _, c := range changes {
		blobs = blobsOf(blobs, c.Before, c.After)
	}
	size, err := r.obtain(ctx, blobs)
	if err != nil || len(blobs) == 0 {
		return patches, err
	}
	before, after := make([]BlobID, len(changes)), make([]BlobID, len(changes))
	budget := MaxPatched
	for i, c := range changes {
		count, cost := len(blobsOf(nil, c.Before, c.After)), 0
		for _, n := range size[:count] {
			cost += n
		}
		size = size[count:]
		patches[i].isTooLarge = cost > budget
		if cost <= budget && c.Before.Mode != Submodule && c.After.Mode != Submodule {
			before[i], after[i], budget = c.Before.ID, c.After.ID, budget-cost
		}
	}
	from, err := r.numberedTree(before)
	if err != nil {
		return nil, err
	}
	to, err := r.numberedTree(after)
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
		patches[i].text = file
	}
	return patches, nil
}

func hunksIn(patch string) (hunks []Hunk) {
	// Only the hunks' headers are kept: the parser would take a removed line "-- x" for the start of another file.
	var headers strings.Builder
	for line := range strings.Lines(patch) {
		if end := strings.Index(line, " @@"); strings.HasPrefix(line, "@@ ") && end > 0 {
			headers.WriteString(line[:end] + " @@\n \n")
		}
	}
	parsed, err := diff.ParseHunks([]byte(headers.String()))
	if err != nil {
		return nil
	}
	for _, h := range parsed {
		hunks = append(hunks, Hunk{BaseLine: int(h.OrigStartLine), Deleted: int(h.OrigLines), Line: int(h.NewStartLine), Added: int(h.NewLines)})
	}
	return hunks
}
