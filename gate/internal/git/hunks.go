package git

import (
	"context"
	"strings"

	"github.com/sourcegraph/go-diff/diff"
)

// Hunk is one run of changed lines. A side without lines gives the line before the gap.
type Hunk struct {
	BaseLine, Deleted int
	Line, Added       int
}

// Hunks returns the hunks of each change. A binary file has none, nor has one past the limit.
func (r *Repo) Hunks(ctx context.Context, changes []Change) ([][]Hunk, error) {
	work, err := r.patchWorkOf(ctx, changes)
	if err != nil {
		return nil, err
	}
	hunks, areObvious, err := r.obviousHunks(ctx, work)
	if err != nil || areObvious {
		return hunks, err
	}
	patches, err := r.patches(ctx, work, 0)
	if err != nil {
		return nil, err
	}
	hunks = make([][]Hunk, len(changes))
	for i, patch := range patches {
		hunks[i] = hunksIn(patch)
	}
	return hunks, nil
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
