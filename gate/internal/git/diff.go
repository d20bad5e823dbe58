package git

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	maxTreeSize = 64 << 20
	// maxCompared bounds the bytes of trees that one Diff reads.
	maxCompared = 4 << 30
	// longRange is the number of pairs from which a git process of their own saves more time than it takes to start.
	longRange = 50
)

// Pair is two trees to compare.
type Pair struct{ From, To TreeID }

// Diff returns the changes between each pair of trees, sorted by path and without renames.
//
// It compares the trees itself, a level at a time, because "git diff-tree" holds a whole diff in memory before it
// prints a line: a tree that repeats itself would exhaust the machine before any limit could apply.
func (r *Repo) Diff(ctx context.Context, pairs ...Pair) ([][]Change, error) {
	return r.diff(ctx, pairs, func(string) bool { return true })
}

// DiffNear is Diff without the folders that hold none of some sorted paths. Its cost follows those paths, not the trees.
func (r *Repo) DiffNear(ctx context.Context, paths []string, pairs ...Pair) ([][]Change, error) {
	return r.diff(ctx, pairs, func(prefix string) bool {
		i, _ := slices.BinarySearch(paths, prefix)
		return i < len(paths) && strings.HasPrefix(paths[i], prefix)
	})
}

// diff compares the folders whose paths, with a slash at the end, are wanted.
func (r *Repo) diff(ctx context.Context, pairs []Pair, isWanted func(prefix string) bool) ([][]Change, error) {
	empty := r.EmptyTree()
	reader := &r.objects
	if len(pairs) >= longRange {
		reader = &r.history
	}
	d := differ{diffs: make([][]Change, len(pairs)), idSize: len(empty) / 2}
	for i, p := range pairs {
		if p.From != p.To {
			d.next = append(d.next, folderPair{i, "", p})
		}
	}
	for len(d.next) > 0 {
		level := slices.DeleteFunc(d.next, func(f folderPair) bool { return !isWanted(f.prefix) })
		d.next = nil
		// One folder's versions then follow each other, so most are read once, and git finds their deltas cached.
		slices.SortFunc(level, func(a, b folderPair) int { return cmp.Or(strings.Compare(a.prefix, b.prefix), a.pair-b.pair) })
		if err := d.compareLevel(ctx, reader, level, empty); err != nil {
			return nil, err
		}
	}
	for _, diff := range d.diffs {
		slices.SortFunc(diff, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	}
	return d.diffs, nil
}

// folderPair is one folder in both trees of a pair. An absent side is "".
type folderPair struct {
	pair   int
	prefix string
	Pair
}

type differ struct {
	diffs  [][]Change
	next   []folderPair
	idSize int
	// What has been used of the limits.
	records, names, compared int
}

func (d *differ) compareLevel(ctx context.Context, reader *objectReader, level []folderPair, empty TreeID) error {
	var ids []TreeID
	ends := make([]int, len(level)) // the position in ids of each pair's To, which follows its From
	for i, f := range level {
		from, to := cmp.Or(f.From, empty), cmp.Or(f.To, empty)
		if len(ids) == 0 || ids[len(ids)-1] != from {
			ids = append(ids, from)
		}
		ends[i] = len(ids)
		ids = append(ids, to)
	}
	var previous, current []byte // the last two trees that were read, whose memory is used again
	return ask(ctx, reader, forContent, ids, func(i, size int, body io.Reader) (err error) {
		d.compared += size
		if d.compared > maxCompared {
			return errTooLarge
		}
		previous, current = current, previous
		current, err = readObject(string(ids[i]), size, maxTreeSize, body, current)
		if err != nil || ends[0] != i {
			return err
		}
		err = d.compare(level[0], previous, current)
		level, ends = level[1:], ends[1:]
		return err
	})
}

// compare walks two raw trees side by side.
func (d *differ) compare(f folderPair, from, to []byte) error {
	for len(from)+len(to) > 0 {
		// Most entries are the same on both sides, and need no parsing.
		nameEnd := bytes.IndexByte(from, 0)
		size := nameEnd + 1 + d.idSize
		if nameEnd >= 0 && size <= len(from) && bytes.HasPrefix(to, from[:size]) {
			from, to = from[size:], to[size:]
			continue
		}
		a, okA := firstEntry(from, d.idSize)
		b, okB := firstEntry(to, d.idSize)
		if !okA || !okB {
			return fmt.Errorf(`the folder %q is malformed; recreate the commit ("git fsck" shows the fault)`, f.prefix)
		}
		switch order := a.compare(b); {
		case order < 0:
			b = rawEntry{name: a.name}
		case order > 0:
			a = rawEntry{}
		}
		from, to = from[a.size:], to[b.size:]
		if err := d.record(f, f.prefix+string(b.name), a.version(), b.version()); err != nil {
			return err
		}
	}
	return nil
}

func (d *differ) record(f folderPair, path string, before, after Version) error {
	d.records++
	d.names += len(path)
	if d.records > maxRecords || d.names > maxOutput {
		return errTooLarge
	}
	switch {
	case before == after: // only the spelling of the mode differs
	case before.Mode == Folder || after.Mode == Folder:
		d.next = append(d.next, folderPair{f.pair, path + "/", Pair{TreeID(before.ID), TreeID(after.ID)}})
	default:
		d.diffs[f.pair] = append(d.diffs[f.pair], Change{Path: path, Before: before, After: after})
	}
	return nil
}

// ChangeAt returns the change to path in a sorted diff.
func ChangeAt(diff []Change, path string) (Change, bool) {
	i, ok := slices.BinarySearchFunc(diff, path, func(c Change, path string) int { return strings.Compare(c.Path, path) })
	if !ok {
		return Change{}, false
	}
	return diff[i], true
}
