package written

import (
	"context"
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/provenance"
)

// maxVisited bounds the commits in which a record's changes are looked for.
const maxVisited = 50

// Commit is a commit that is being made on HEAD.
type Commit struct {
	Staged []git.Change
	// Sources are the commits that it merges or replays. What they hold is not its own.
	Sources []git.SHA
	// IsReplay is set in a rebase or a cherry-pick, where only a new line is the commit's own.
	IsReplay bool
	// HidesWork is set while a tool may have put uncommitted work aside, where it would look discarded.
	HidesWork bool
}

// gains returns what each staged file has that neither HEAD nor a source has.
func (t *Tree) gains(ctx context.Context, c Commit, isWanted func(git.Change) bool) map[string]marks {
	staged := slices.DeleteFunc(slices.Clone(c.Staged), func(change git.Change) bool { return !isWanted(change) })
	var paths []string
	for _, change := range staged {
		paths = append(paths, change.Path)
	}
	sources := t.versionsIn(ctx, c.Sources, paths)
	gains := map[string]marks{}
	for _, change := range staged {
		if slices.Contains(sources[change.Path], change.After) {
			continue
		}
		gain := t.stored(ctx, change.After).without(t.allStored(ctx, append(sources[change.Path], change.Before))...)
		if c.IsReplay {
			gain = marks{Lines: gain.Lines}
		}
		gains[change.Path] = gain
	}
	return gains
}

// Writers returns the agents whose recorded changes are in a commit. It deletes the records of changes that were
// committed or discarded earlier. It keeps those of this commit, which may still be aborted.
func (t *Tree) Writers(ctx context.Context, c Commit) ([]provenance.AgentID, error) {
	records, err := t.load()
	if len(records) == 0 {
		return nil, err
	}
	l := t.newLookout(ctx, c, records)
	var writers []provenance.AgentID
	for name, r := range records {
		left := record{Agent: r.Agent, Since: t.checkout.LogEnd()}
		for _, change := range l.uncommitted(ctx, r) {
			isInCommit := l.isInCommit(change)
			if isInCommit {
				writers = append(writers, r.Agent)
			}
			if isInCommit || !l.isDiscarded(ctx, change) {
				left.Changes = append(left.Changes, change)
			}
		}
		// In a sandbox the state may be read-only. A record that stays matches only the same lines again.
		if len(left.Changes) == 0 {
			_ = t.records.Remove(name)
		} else if left.Since != r.Since || len(left.Changes) < len(r.Changes) {
			_ = state.Write(t.records, name, left)
		}
	}
	slices.Sort(writers)
	return slices.Compact(writers), err
}

var errDamaged = errors.New("a record of an agent's writes was damaged and is dropped; add Assisted-by yourself if it applies")

// load returns the records by name. A damaged one is reported once, and removed.
func (t *Tree) load() (map[string]record, error) {
	names, err := t.records.Names()
	records := map[string]record{}
	for _, name := range names {
		r, found, unreadable := state.Read[record](t.records, name)
		if found {
			records[name] = r
		} else if unreadable != nil {
			err = errors.Join(errDamaged, t.records.Remove(name))
		}
	}
	return records, err
}

// Repeats reports whether a commit makes some of an earlier commit's change again, as one does after "git reset".
func (t *Tree) Repeats(ctx context.Context, c Commit, earlier git.Commit) (bool, error) {
	parent := t.checkout.EmptyTree()
	if len(earlier.Parents) > 0 {
		var err error
		if parent, err = t.checkout.TreeOf(ctx, earlier.Parents[0]); err != nil {
			return false, err
		}
	}
	diffs, err := t.checkout.Diff(ctx, git.Pair{From: parent, To: earlier.Tree})
	if err != nil {
		return false, err
	}
	gains := t.gains(ctx, c, func(staged git.Change) bool {
		_, isShared := git.ChangeAt(diffs[0], staged.Path)
		return isShared
	})
	for path, gain := range gains {
		made, _ := git.ChangeAt(diffs[0], path)
		earlierGain := t.stored(ctx, made.After).without(t.stored(ctx, made.Before))
		if earlierGain.essence().showsIn(gain, false) {
			return true, nil
		}
	}
	return false, nil
}
