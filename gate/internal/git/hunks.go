package git

import (
	"context"
	"strconv"
	"strings"

	"github.com/sourcegraph/go-diff/diff"
)

// maxPatched bounds the bytes that are diffed line by line. Patches only guide readers; no decision uses them.
const maxPatched = 4 << 20

// Patch sums up a file's diff. It is zero for a binary file, and past the limit.
type Patch struct {
	Added, Deleted int
	// FirstLine is where the first hunk starts in the new content.
	FirstLine int
}

// Patches returns a summary for each change.
func (r *Repo) Patches(ctx context.Context, changes []Change) ([]Patch, error) {
	patches := make([]Patch, len(changes))
	var blobs []BlobID
	for _, c := range changes {
		blobs = blobsOf(blobs, c.Before, c.After)
	}
	size, err := r.obtain(ctx, blobs)
	if err != nil || len(blobs) == 0 {
		return patches, err
	}
	before, after := make([]BlobID, len(changes)), make([]BlobID, len(changes))
	budget := maxPatched
	for i, c := range changes {
		count, cost := len(blobsOf(nil, c.Before, c.After)), 0
		for _, n := range size[:count] {
			cost += n
		}
		size = size[count:]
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
	args := []string{"diff-tree", "-p", "-U0", "--no-renames", "--no-prefix", string(from), string(to)}
	out, err := r.git(ctx, call{args: args, fields: maxPatched / maxRecords * 2})
	if err != nil {
		return nil, err
	}
	for _, file := range strings.Split("\n"+out, "\ndiff --git ")[1:] { // content lines all start with a sign
		name, _, _ := strings.Cut(file, " ")
		i, err := strconv.Atoi(name)
		if err != nil || i >= len(patches) {
			return nil, errOutput
		}
		patches[i] = summarise(file)
	}
	return patches, nil
}

func summarise(file string) (p Patch) {
	// Only the hunks' headers are kept: the parser would take a removed line "-- x" for the start of another file.
	var headers strings.Builder
	for line := range strings.Lines(file) {
		if end := strings.Index(line, " @@"); strings.HasPrefix(line, "@@ ") && end > 0 {
			headers.WriteString(line[:end] + " @@\n \n")
		}
	}
	hunks, err := diff.ParseHunks([]byte(headers.String()))
	if err != nil || len(hunks) == 0 {
		return Patch{}
	}
	for _, h := range hunks {
		p.Added, p.Deleted = p.Added+int(h.NewLines), p.Deleted+int(h.OrigLines)
	}
	p.FirstLine = max(int(hunks[0].NewStartLine), 1)
	return p
}
