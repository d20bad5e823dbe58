package written

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// lookout finds where recorded changes are now: in the commit being made, in an earlier one, put aside or gone.
type lookout struct {
	*Tree
	commit Commit
	staged map[string]git.Change
	gains  map[string]marks
	disk   map[string]marks
	// stashed is nil if git can't list the stashes.
	stashed func() versions
	// touched has the other uncommitted files.
	touched func() []marks
}

func (t *Tree) newLookout(ctx context.Context, c Commit, records map[string]record) *lookout {
	l := &lookout{Tree: t, commit: c, staged: map[string]git.Change{}, disk: map[string]marks{}}
	for _, change := range c.Staged {
		l.staged[change.Path] = change
	}
	anyIsGone := false
	for _, r := range records {
		for _, change := range r.Changes {
			if _, isRead := l.disk[change.Path]; !isRead {
				l.disk[change.Path] = t.onDisk(change.Path)
				anyIsGone = anyIsGone || l.isGone(change.Path)
			}
		}
	}
	l.gains = t.gains(ctx, c, func(staged git.Change) bool {
		_, isRecorded := l.disk[staged.Path]
		return isRecorded || anyIsGone && staged.Before.Mode == git.Absent
	})
	l.stashed = sync.OnceValue(func() versions {
		stashes, err := t.checkout.Stashes(ctx)
		if err != nil {
			return nil
		}
		return t.versionsIn(ctx, stashes, slices.Collect(maps.Keys(l.disk)))
	})
	l.touched = sync.OnceValue(func() (files []marks) {
		const most = 200
		paths, _ := t.checkout.Touched(ctx) // then no file counts as renamed
		for _, path := range paths[:min(len(paths), most)] {
			files = append(files, t.onDisk(path))
		}
		return files
	})
	return l
}

func (l *lookout) isGone(path string) bool { return l.disk[path].overlaps(absent) }

// uncommitted returns what is left of a record's changes once all that has been committed since is taken out.
func (l *lookout) uncommitted(ctx context.Context, r record) []change {
	var paths []string
	for _, c := range r.Changes {
		paths = append(paths, c.Path)
	}
	committed := l.versionsIn(ctx, l.checkout.VisitedSince(r.Since, maxVisited), paths)
	var left []change
	for _, c := range r.Changes {
		later := slices.DeleteFunc(slices.Clone(committed[c.Path]), func(v git.Version) bool { return baseOf(v) == c.Base })
		if len(later) == 0 {
			left = append(left, c)
			continue
		}
		rest := c.Marks.without(l.allStored(ctx, later)...)
		isCommitted := len(rest.Whole) < len(c.Marks.Whole) || len(rest.Lines)+len(rest.Shape) == 0 || rest.Opaque
		if !isCommitted {
			// Part of the file was committed, so from now on the change is recognised only by its lines.
			left = append(left, change{Path: c.Path, Marks: rest})
		}
	}
	return left
}

// isSameFile reports whether the file has only been edited in place since the change, so git has not discarded it.
func (l *lookout) isSameFile(c change) bool { return c.Born != 0 && c.Born == l.born(c.Path) }

// isReworked reports whether a change still shows in some content although a person has edited its lines.
func (l *lookout) isReworked(c change, now marks) bool {
	isSameFile := l.isSameFile(c)
	if c.Marks.Opaque || now.Opaque {
		return isSameFile
	}
	isLeftUnstaged := c.Marks.Lines.countIn(l.disk[c.Path].Lines) > c.Marks.Lines.countIn(now.Lines)
	return !isLeftUnstaged && (c.Created && isSameFile || c.Marks.hasWordsIn(now, isSameFile))
}

func (l *lookout) isInCommit(c change) bool {
	gain, isStaged := l.gains[c.Path]
	if isStaged && c.Marks.showsIn(gain, l.isSameFile(c)) {
		return true
	}
	if isStaged && !l.commit.IsReplay && l.isReworked(c, gain) {
		return true
	}
	for path, gain := range l.gains {
		isNewFile := l.staged[path].Before.Mode == git.Absent
		if l.isGone(c.Path) && isNewFile && c.isRenamedTo(gain) {
			return true
		}
	}
	return false
}

func (c change) isRenamedTo(file marks) bool {
	return c.Marks.Whole.countIn(file.Whole) > 0 || c.Marks.Lines.shareIn(file.Lines) > 0.5
}

func (l *lookout) isDiscarded(ctx context.Context, c change) bool {
	if l.commit.HidesWork || c.Marks.overlaps(l.disk[c.Path]) || l.isReworked(c, l.disk[c.Path]) {
		return false
	}
	if l.isGone(c.Path) && slices.ContainsFunc(l.touched(), c.isRenamedTo) {
		return false
	}
	isHeld := func(stashed marks) bool { return c.Marks.overlaps(stashed) || c.Marks.hasWordsIn(stashed, false) }
	stashed := l.stashed()
	return stashed != nil && !slices.ContainsFunc(l.allStored(ctx, stashed[c.Path]), isHeld)
}
