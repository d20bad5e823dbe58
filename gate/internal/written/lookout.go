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
			// Part of the file was committed, so from here on only the change's lines tell.
			left = append(left, change{Path: c.Path, Marks: rest})
		}
	}
	return left
}

// isSameFile reports whether the file has only been edited in place since the change, so git has not discarded it.
func (l *lookout) isSameFile(c change) bool { return c.Born != 0 && c.Born == l.born(c.Path) }

// isReworked reports whether a person has edited every line of a change, and it still shows.
func (l *lookout) isReworked(c change, now marks) bool {
	if !l.isSameFile(c) || c.Marks.Lines.countIn(l.disk[c.Path].Lines) > 0 && !now.Opaque {
		return false
	}
	words := c.Marks.Words.countIn(now.Words)
	return c.Created || c.Marks.Opaque || now.Opaque || words > 0 && 2*words >= len(c.Marks.Words)
}

func (l *lookout) isInCommit(c change) bool {
	gain, isStaged := l.gains[c.Path]
	if isStaged && (c.Marks.isPlainIn(gain) || l.isSameFile(c) && c.Marks.overlaps(gain)) {
		return true
	}
	if isStaged && !l.commit.IsReplay && l.isReworked(c, gain) {
		return true
	}
	return l.isGone(c.Path) && l.isInAddedFile(c)
}

// isInAddedFile finds a change whose file was renamed.
func (l *lookout) isInAddedFile(c change) bool {
	for path, gain := range l.gains {
		isAdded := l.staged[path].Before.Mode == git.Absent
		if isAdded && (c.Marks.Whole.countIn(gain.Whole) > 0 || 2*c.Marks.Lines.countIn(gain.Lines) > len(c.Marks.Lines)) {
			return true
		}
	}
	return false
}

func (l *lookout) isDiscarded(ctx context.Context, c change) bool {
	if l.commit.HidesWork || c.Marks.overlaps(l.disk[c.Path]) || l.isReworked(c, l.disk[c.Path]) {
		return false
	}
	stashed := l.stashed()
	return stashed != nil && !slices.ContainsFunc(l.allStored(ctx, stashed[c.Path]), c.Marks.overlaps)
}
