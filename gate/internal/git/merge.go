package git

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
)

const maxParents = 100

// Merged is what git makes of a merge by itself.
type Merged struct {
	Tree      TreeID
	Conflicts []string
}

// Merge merges each group of two or more commits. A group of n takes n-1 rounds, shared by all groups.
func (r *Repo) Merge(ctx context.Context, groups [][]SHA) ([]Merged, error) {
	results, soFar := make([]Merged, len(groups)), make([]SHA, len(groups))
	for round := 1; ; round++ {
		var pairs [][2]SHA
		var indexes []int
		for i, group := range groups {
			if len(group) > maxParents {
				return nil, fmt.Errorf("a merge has over %d parents; rewrite it as smaller merges", maxParents)
			}
			if round == 1 {
				soFar[i] = group[0]
			}
			if round < len(group) {
				pairs, indexes = append(pairs, [2]SHA{soFar[i], group[round]}), append(indexes, i)
			}
		}
		if len(pairs) == 0 {
			return results, nil
		}
		if err := r.fetchForMerges(ctx, pairs); err != nil {
			return nil, err
		}
		merged, err := r.mergePairs(ctx, pairs)
		if err != nil {
			return nil, err
		}
		for n, i := range indexes {
			results[i] = Merged{merged[n].Tree, append(results[i].Conflicts, merged[n].Conflicts...)}
			if round+1 < len(groups[i]) {
				soFar[i], err = r.writeCommit(merged[n].Tree, pairs[n][:]...)
				if err != nil {
					return nil, err
				}
			}
		}
	}
}

func (r *Repo) mergePairs(ctx context.Context, pairs [][2]SHA) ([]Merged, error) {
	var in strings.Builder
	for _, p := range pairs {
		in.WriteString(string(p[0] + " " + p[1] + "\n"))
	}
	args := []string{"merge-tree", "--stdin", "--name-only", "--no-messages", "--allow-unrelated-histories"}
	out, err := r.git(ctx, call{env: r.onlineEnv(), args: args, stdin: in.String()})
	if err != nil {
		return nil, err
	}
	merged := make([]Merged, len(pairs))
	for i := range merged {
		record, rest, ok := strings.Cut(out, "\x00\x00")
		fields := strings.Split(record, "\x00") // the status, the tree, then conflicts
		if !ok || len(fields) < 2 || !IsID(fields[1]) {
			return nil, errOutput
		}
		merged[i] = Merged{Tree: TreeID(fields[1]), Conflicts: fields[2:]}
		out = rest
	}
	return merged, nil
}

// fetchForMerges fetches at once the blobs that merges will compare: the files that both sides changed, and, where
// one side deleted such a file, whatever it could have been renamed to or from.
func (r *Repo) fetchForMerges(ctx context.Context, pairs [][2]SHA) error {
	if r.remote == nil {
		return nil
	}
	bases, err := r.mergeBases(ctx, pairs)
	if err != nil {
		return err
	}
	var corners []SHA
	for i, p := range pairs {
		for _, base := range bases[i] {
			corners = append(corners, base, p[0], p[1])
		}
	}
	commits, err := r.Commits(ctx, corners...)
	if err != nil {
		return err
	}
	var sides []Pair
	for c := range slices.Chunk(commits, 3) {
		base, ours, theirs := c[0].Tree, c[1].Tree, c[2].Tree
		sides = append(sides, Pair{base, ours}, Pair{base, theirs})
	}
	diffs, err := r.Diff(ctx, sides...)
	if err != nil {
		return err
	}
	var blobs []BlobID
	for both := range slices.Chunk(diffs, 2) {
		ours, theirs := both[0], both[1]
		blobs = append(blobs, comparedInMerge(ours, theirs)...)
		blobs = append(blobs, comparedInMerge(theirs, ours)...)
	}
	_, err = r.obtain(ctx, blobs)
	return err
}

// comparedInMerge returns the blobs of one side that git reads to merge it with the other.
func comparedInMerge(side, other []Change) (blobs []BlobID) {
	mayBeRenamed := false
	for _, c := range side {
		if _, bothChanged := ChangeAt(other, c.Path); bothChanged {
			blobs = blobsOf(blobs, c.Before, c.After)
			mayBeRenamed = mayBeRenamed || c.After.Mode == Absent
		}
	}
	if mayBeRenamed {
		_, added, _ := renameCandidates(side)
		blobs = append(blobs, added...)
	}
	return blobs
}

// BlobMerge is a three-way merge of one file.
type BlobMerge struct{ Base, Ours, Theirs BlobID }

// MergeBlobs returns the result of each merge, or "" for a conflict.
func (r *Repo) MergeBlobs(ctx context.Context, merges []BlobMerge) ([]BlobID, error) {
	if len(merges) == 0 {
		return nil, nil
	}
	var base, ours, theirs []BlobID
	for _, m := range merges {
		base = append(base, m.Base)
		ours = append(ours, m.Ours)
		theirs = append(theirs, m.Theirs)
	}
	if _, err := r.obtain(ctx, slices.Concat(base, ours, theirs)); err != nil {
		return nil, err
	}
	baseCommit, err := r.numberedCommit(base)
	if err != nil {
		return nil, err
	}
	ourCommit, ourErr := r.numberedCommit(ours, baseCommit)
	theirCommit, theirErr := r.numberedCommit(theirs, baseCommit)
	if err := cmp.Or(ourErr, theirErr); err != nil {
		return nil, err
	}
	merged, err := r.mergePairs(ctx, [][2]SHA{{ourCommit, theirCommit}})
	if err != nil {
		return nil, err
	}
	entries, err := List(ctx, r, merged[0].Tree)
	if err != nil {
		return nil, err
	}
	results := make([]BlobID, len(merges))
	for i := range results {
		_, conflict := slices.BinarySearch(merged[0].Conflicts, numbered(i))
		if at, ok := Find(entries, numbered(i)); ok && !conflict {
			results[i] = entries[at].ID
		}
	}
	return results, nil
}
