package git

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// renameLimit bounds the search for files that moved and changed, whose cost is quadratic.
const renameLimit = 400

// Renames are the moves in one diff.
type Renames struct {
	// From maps a new path to the old one.
	From map[string]string
	// Partial is set when there were too many candidates to compare them all.
	Partial bool
}

// renameSearch is the work for one run of git.
type renameSearch struct {
	pairs []Pair
	// indexes has the place of each pair among the caller's diffs.
	indexes []int
	// blobs are those that git will compare.
	blobs []BlobID
}

func (s *renameSearch) add(index int, pair Pair) {
	s.indexes = append(s.indexes, index)
	s.pairs = append(s.pairs, pair)
}

// Renames finds the moved files in each pair of trees, given the pairs' diffs.
func (r *Repo) Renames(ctx context.Context, pairs []Pair, diffs [][]Change) ([]Renames, error) {
	renames := make([]Renames, len(pairs))
	var search renameSearch
	for i, diff := range diffs {
		gone, added, possible := renameCandidates(diff)
		if !possible {
			continue
		}
		search.add(i, pairs[i])
		if len(gone) > 0 && len(added) > 0 {
			search.blobs = append(append(search.blobs, gone...), added...)
		}
		renames[i].Partial = len(gone)*len(added) > renameLimit*renameLimit
	}
	return renames, r.fillRenames(ctx, renames, search)
}

// RenamesOf finds where some of the files that each diff deletes went. Leaving out the other deletions keeps a large
// diff, such as a base branch's, within the limit.
func (r *Repo) RenamesOf(ctx context.Context, diffs [][]Change, isSource func(path string) bool) ([]Renames, error) {
	renames := make([]Renames, len(diffs))
	var search renameSearch
	for i, diff := range diffs {
		gone, added := make([]BlobID, len(diff)), make([]BlobID, len(diff))
		sources, targets := 0, 0
		for n, c := range diff {
			if c.After.Mode == Absent && IsFile(c.Before) && isSource(c.Path) {
				gone[n] = c.Before.ID
				sources++
			} else if c.Before.Mode == Absent && IsFile(c.After) {
				added[n] = c.After.ID
				targets++
			}
		}
		if sources == 0 || targets == 0 {
			continue
		}
		from, errFrom := r.numberedTree(gone)
		to, errTo := r.numberedTree(added)
		if err := errors.Join(errFrom, errTo); err != nil {
			return nil, err
		}
		search.add(i, Pair{from, to})
		search.blobs = append(append(search.blobs, gone...), added...)
		renames[i].Partial = sources*targets > renameLimit*renameLimit
	}
	search.blobs = slices.DeleteFunc(search.blobs, func(id BlobID) bool { return id == "" })
	if err := r.fillRenames(ctx, renames, search); err != nil {
		return nil, err
	}
	for _, i := range search.indexes {
		renames[i].From = byRealNames(diffs[i], renames[i].From)
	}
	return renames, nil
}

// byRealNames translates renames between numbered trees. Git chooses among identical copies by name, so all count.
func byRealNames(diff []Change, numberedFrom map[string]string) map[string]string {
	sources, from := map[BlobID]string{}, map[string]string{}
	for _, target := range slices.Sorted(maps.Keys(numberedFrom)) {
		t, _ := strconv.Atoi(target) // the names are our own
		s, _ := strconv.Atoi(numberedFrom[target])
		from[diff[t].Path] = diff[s].Path
		sources[diff[t].After.ID] = diff[s].Path
	}
	for _, c := range diff {
		if source, ok := sources[c.After.ID]; ok && c.Before.Mode == Absent && from[c.Path] == "" {
			from[c.Path] = source
		}
	}
	return from
}

// fillRenames fetches the blobs to compare, and stores what git finds in each pair at its index of renames.
func (r *Repo) fillRenames(ctx context.Context, renames []Renames, search renameSearch) error {
	size, err := r.obtain(ctx, search.blobs)
	if err != nil {
		return err
	}
	total := 0
	for _, n := range size {
		total += n
	}
	isTooLarge := total > maxRead
	similarity := "-M"
	if isTooLarge {
		similarity = "-M100%" // finding identical files needs only their ids
	}
	found, err := r.detectRenames(ctx, search.pairs, similarity)
	for n, from := range found {
		i := search.indexes[n]
		renames[i] = Renames{From: from, Partial: renames[i].Partial || isTooLarge}
	}
	return err
}

// detectRenames asks one git about all pairs. Their diffs must be known to be within the limits.
func (r *Repo) detectRenames(ctx context.Context, pairs []Pair, similarity string) ([]map[string]string, error) {
	if len(pairs) == 0 {
		return nil, nil
	}
	headers := make([]string, len(pairs))
	for i, p := range pairs {
		headers[i] = string(p.From) + " " + string(p.To) + "\n"
	}
	args := []string{"diff-tree", "--stdin", "-r", "-z", "--name-status", "--diff-filter=R", similarity, "-l" + strconv.Itoa(renameLimit)}
	out, err := r.git(ctx, call{env: r.onlineEnv(), args: args, stdin: strings.Join(headers, ""), fields: 3})
	if err != nil {
		return nil, err
	}
	found := make([]map[string]string, len(pairs))
	for i, header := range headers {
		var ok bool
		out, ok = strings.CutPrefix(out, header)
		if !ok {
			return nil, errOutput
		}
		found[i] = map[string]string{}
		for strings.HasPrefix(out, "R") {
			record := strings.SplitN(out, "\x00", 4) // the score, the old path, the new path
			if len(record) < 4 {
				return nil, errOutput
			}
			oldPath, newPath, rest := record[1], record[2], record[3]
			found[i][newPath] = oldPath
			out = rest
		}
	}
	return found, nil
}

// renameCandidates returns the deleted and added blobs that have no identical partner, and so need comparing.
func renameCandidates(diff []Change) (gone, added []BlobID, possible bool) {
	for _, c := range diff {
		if c.After.Mode == Absent {
			gone = blobsOf(gone, c.Before)
		} else if c.Before.Mode == Absent {
			added = blobsOf(added, c.After)
		}
	}
	if len(gone) == 0 || len(added) == 0 {
		return nil, nil, false
	}
	balance := map[BlobID]int{}
	for _, id := range gone {
		balance[id]--
	}
	for _, id := range added {
		balance[id]++
	}
	return slices.DeleteFunc(gone, func(id BlobID) bool { return balance[id] >= 0 }),
		slices.DeleteFunc(added, func(id BlobID) bool { return balance[id] <= 0 }), true
}
