package gather

import (
	"context"
	"maps"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// lineage knows which commits touched a file under each of its names. Commits are indexes, parents first.
type lineage struct {
	commits []git.Commit
	touched map[string][]int
	// from and to hold the moves by their new and by their old name.
	from, to map[string][]move
	// unsure holds the paths that may have come from a move that was too costly to find.
	unsure map[string]bool
	index  map[git.SHA]int
	// related caches, for a commit, its ancestors and descendants.
	related map[int][]bool
	steps   int
}

// maxSteps bounds the following of moves, which is quadratic for files that move back and forth. Past it, those are unknown.
const maxSteps = 10_000_000

// move is a rename, seen from one of its two names.
type move struct {
	other  string
	commit int
}

// touch is one commit's change to one path.
type touch struct {
	path   string
	commit int
}

func newLineage(ctx context.Context, repo *git.Repo, commits []git.Commit, edits []edit) (*lineage, error) {
	size := 0
	for _, e := range edits {
		size += len(e.changes)
	}
	l := &lineage{
		commits: commits, touched: make(map[string][]int, size), from: map[string][]move{}, to: map[string][]move{},
		unsure: map[string]bool{}, related: map[int][]bool{}, index: make(map[git.SHA]int, len(commits)),
	}
	for i, e := range edits {
		l.index[commits[i].SHA] = i
		for _, c := range e.changes {
			l.touched[c.Path] = append(l.touched[c.Path], i)
		}
		for _, path := range e.conflicts {
			if _, changed := git.ChangeAt(e.changes, path); !changed {
				l.touched[path] = append(l.touched[path], i)
			}
		}
	}
	l.findCopiesOfDeleted(edits)
	if err := l.findRenames(ctx, repo, edits); err != nil {
		return nil, err
	}
	return l, l.findCarried(ctx, repo, edits)
}

func (l *lineage) link(oldPath, newPath string, commit int) {
	l.from[newPath] = append(l.from[newPath], move{oldPath, commit})
	l.to[oldPath] = append(l.to[oldPath], move{newPath, commit})
}

// findRenames asks git only about commits where a rename could connect two commits.
func (l *lineage) findRenames(ctx context.Context, repo *git.Repo, edits []edit) error {
	shared := func(c git.Change) bool { return len(l.touched[c.Path]) > 1 }
	var (
		indexes []int
		pairs   []git.Pair
		diffs   [][]git.Change
	)
	for i, e := range edits {
		if slices.ContainsFunc(e.changes, func(c git.Change) bool { return (isAdded(c) || isDeleted(c)) && shared(c) }) {
			indexes, pairs, diffs = append(indexes, i), append(pairs, e.pair), append(diffs, e.changes)
		}
	}
	renames, err := repo.Renames(ctx, pairs, diffs)
	if err != nil {
		return err
	}
	for n, i := range indexes {
		renames[n].Partial = renames[n].Partial && slices.ContainsFunc(diffs[n], func(c git.Change) bool { return isDeleted(c) && shared(c) })
		l.linkAll(i, diffs[n], renames[n])
	}
	return nil
}

// findCarried finds the touched files that a merge moved because the base had renamed them.
func (l *lineage) findCarried(ctx context.Context, repo *git.Repo, edits []edit) error {
	var merges []int
	var pairs []git.Pair
	for i, c := range l.commits {
		for _, parent := range c.Parents {
			if n, inRange := l.index[parent]; inRange && len(c.Parents) > 1 {
				merges, pairs = append(merges, i), append(pairs, git.Pair{From: l.commits[n].Tree, To: c.Tree})
			}
		}
	}
	if len(pairs) == 0 {
		return nil
	}
	sources := l.possibleSources(edits)
	isSource := func(path string) bool {
		_, found := slices.BinarySearch(sources, path)
		return found
	}
	// A merge brings in all that its other parents changed, so only one that takes a source away is compared in full.
	near, err := repo.DiffNear(ctx, sources, pairs...)
	if err != nil {
		return err
	}
	for n, changes := range near {
		if !slices.ContainsFunc(changes, func(c git.Change) bool { return isDeleted(c) && isSource(c.Path) }) {
			pairs[n] = git.Pair{} // it has no changes, and keeps its place beside merges
		}
	}
	diffs, err := repo.Diff(ctx, pairs...)
	if err != nil {
		return err
	}
	renames, err := repo.RenamesOf(ctx, diffs, isSource)
	for n := range renames {
		l.linkAll(merges[n], diffs[n], renames[n])
	}
	return err
}

// possibleSources returns the touched paths that a merge could have moved, sorted. If the last commit to touch a path
// deleted or renamed it, that is the commit's own doing, and has been followed.
func (l *lineage) possibleSources(edits []edit) []string {
	endsDeleted := map[string]bool{}
	for _, e := range edits {
		for _, c := range e.changes {
			endsDeleted[c.Path] = isDeleted(c)
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.touched)), func(path string) bool { return endsDeleted[path] })
}

func (l *lineage) linkAll(commit int, diff []git.Change, renames git.Renames) {
	for _, c := range diff {
		if oldPath, ok := renames.From[c.Path]; ok {
			l.link(oldPath, c.Path, commit)
		} else if renames.Partial && isAdded(c) {
			l.unsure[c.Path] = true
		}
	}
}

// findCopiesOfDeleted finds the moves that git doesn't call renames: content that one commit wrote turns up whole
// under another name, in place of a file or some commits apart, and the first name is deleted.
func (l *lineage) findCopiesOfDeleted(edits []edit) {
	deleted := map[git.BlobID]string{}
	for _, e := range edits {
		for _, c := range e.changes {
			if isDeleted(c) && len(l.touched[c.Path]) > 1 && !git.IsEmptyBlob(c.Before.ID) {
				deleted[c.Before.ID] = c.Path
			}
		}
	}
	if len(deleted) == 0 {
		return
	}
	for i, e := range edits {
		for _, c := range e.changes {
			if oldPath, ok := deleted[c.After.ID]; ok && oldPath != c.Path && l.touched[oldPath][0] < i {
				l.link(oldPath, c.Path, i)
			}
		}
	}
}

func isAdded(c git.Change) bool   { return c.Before.Mode == git.Absent }
func isDeleted(c git.Change) bool { return c.After.Mode == git.Absent }

// touches returns every change to a file, under its earlier names and, if it was deleted, its later ones.
// ok is false when some may be missing.
func (l *lineage) touches(f gate.FileFacts) (found []touch, ok bool) {
	if f.OldPath == "" && len(l.from[f.Path])+len(l.to[f.Path]) == 0 {
		for _, i := range l.touched[f.Path] {
			found = append(found, touch{f.Path, i})
		}
		return found, !l.unsure[f.Path]
	}
	isLater := func(commit, move int) bool { return commit > move }
	isEarlier := func(commit, move int) bool { return commit < move }
	set := map[touch]bool{}
	ok = l.follow(set, f.Path, l.from, isLater)
	if f.OldPath != "" {
		ok = l.follow(set, f.OldPath, l.from, isLater) && ok
	}
	if f.Change == gate.Deleted {
		ok = l.follow(set, f.Path, l.to, isEarlier) && ok
	}
	return slices.SortedFunc(maps.Keys(set), func(a, b touch) int { return a.commit - b.commit }), ok
}

// follow walks moves in one direction. A commit on the far side of a move, and in line with it, touched another
// file that had the same name; one on a parallel branch may have touched this one.
func (l *lineage) follow(set map[touch]bool, path string, moves map[string][]move, farSide func(commit, move int) bool) (sure bool) {
	const noMove = -1
	queue, seen := []move{{path, noMove}}, map[move]bool{}
	sure = true
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		l.steps += len(l.touched[at.other]) + len(moves[at.other])
		if l.steps > maxSteps {
			return false
		}
		counts := func(i int) bool { return at.commit == noMove || !farSide(i, at.commit) || !l.inLine(at.commit)[i] }
		sure = sure && !l.unsure[at.other]
		for _, i := range l.touched[at.other] {
			if counts(i) {
				set[touch{at.other, i}] = true
			}
		}
		for _, m := range moves[at.other] {
			if !seen[m] && m.commit != at.commit && counts(m.commit) {
				seen[m] = true
				queue = append(queue, m)
			}
		}
	}
	return sure
}

// inLine marks the ancestors and descendants of a commit.
func (l *lineage) inLine(commit int) []bool {
	if marks, ok := l.related[commit]; ok {
		return marks
	}
	l.steps += 2 * len(l.commits)
	marks := make([]bool, len(l.commits))
	marks[commit] = true
	isMarked := func(id git.SHA) bool {
		n, inRange := l.index[id]
		return inRange && marks[n]
	}
	for i := commit + 1; i < len(marks); i++ { // before ancestors are marked, so that only descendants are
		marks[i] = slices.ContainsFunc(l.commits[i].Parents, isMarked)
	}
	for i := commit; i >= 0; i-- {
		for _, p := range l.commits[i].Parents {
			if n, ok := l.index[p]; ok && marks[i] {
				marks[n] = true
			}
		}
	}
	const cached = 256
	if len(l.related) == cached {
		clear(l.related)
	}
	l.related[commit] = marks
	return marks
}
