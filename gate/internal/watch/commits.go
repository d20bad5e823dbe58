package watch

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Limits on the work for one look. A script may make any number of commits.
const (
	maxMoves   = 1000
	maxCommits = 100
	// maxCompared commits are compared one by one. More are compared together.
	maxCompared = 5
)

// made is a commit of the session's own, and what it was made on or in place of.
type made struct {
	commit   git.Commit
	replaced git.SHA
}

// ownCommits returns the commits that were made here since the last look, the oldest first. Those that a pull, a
// merge, a rebase or a switch of branch brought are not among them.
func (l *look) ownCommits(ctx context.Context) ([]made, error) {
	var logged, replayed []git.SHA
	replaced := map[git.SHA]git.SHA{}
	for _, move := range l.checkout.MovesSince(l.last.Log, maxMoves) {
		switch {
		case isWriting(move.Cause):
			logged = append(logged, move.To)
			replaced[move.To] = move.From
		case isReplaying(move.Cause):
			replayed = append(replayed, move.To)
		}
	}
	// The log may be switched off, and plumbing commands leave nothing in it.
	var unlogged []git.SHA
	if l.now.Head != l.last.Head && l.now.Head != "" {
		var err error
		if unlogged, err = l.checkout.MadeHere(ctx, l.last.Tips, maxCommits); err != nil {
			return nil, err
		}
	}
	unlogged = slices.DeleteFunc(unlogged, func(id git.SHA) bool { return slices.Contains(logged, id) || slices.Contains(replayed, id) })
	l.now.Tips = slices.Concat(l.now.Tips, logged)
	commits, err := l.checkout.Commits(ctx, append(unlogged, logged...)...)
	own := make([]made, len(commits))
	for i, commit := range commits {
		own[i] = made{commit, replaced[commit.SHA]}
	}
	return own, err
}

// isWriting is true for a step that commits new work. A continued rebase counts, as anything may be added while it waits.
func isWriting(cause string) bool {
	action, _, _ := strings.Cut(cause, ":")
	return hasAnyPrefix(cause, "commit", "revert:", "am:") || strings.HasSuffix(action, "(continue)")
}

// isReplaying is true for a step that makes a commit out of existing ones.
func isReplaying(cause string) bool {
	action, _, _ := strings.Cut(cause, ":")
	onlyMoves := strings.HasSuffix(strings.ToLower(cause), "fast-forward") || strings.HasSuffix(action, "(start)")
	return !onlyMoves && hasAnyPrefix(cause, "rebase", "pull", "merge", "cherry-pick")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// changesOf returns what a commit has that none of its parents, nor the commit that it amends, had.
func (l *look) changesOf(ctx context.Context, m made) ([]git.Change, error) {
	sources := slices.Clone(m.commit.Parents)
	if m.replaced != "" && !slices.Contains(sources, m.replaced) {
		sources = []git.SHA{m.replaced}
	}
	commits, err := l.checkout.Commits(ctx, sources...)
	if err != nil {
		return nil, err
	}
	var pairs []git.Pair
	for _, source := range commits {
		pairs = append(pairs, git.Pair{From: source.Tree, To: m.commit.Tree})
	}
	if pairs == nil { // a root commit
		pairs = []git.Pair{{From: l.checkout.EmptyTree(), To: m.commit.Tree}}
	}
	diffs, err := l.checkout.Diff(ctx, pairs...)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(diffs[0], func(c git.Change) bool {
		return slices.ContainsFunc(diffs[1:], func(other []git.Change) bool {
			_, differs := git.ChangeAt(other, c.Path)
			return !differs
		})
	}), nil
}

func (l *look) checkCommits(ctx context.Context) error {
	own, err := l.ownCommits(ctx)
	if err != nil {
		return err
	}
	var pending []git.Change
	for i, m := range own {
		changes, err := l.changesOf(ctx, m)
		if err != nil {
			return err
		}
		pending = joined(pending, changes)
		if len(own) > maxCompared && i < len(own)-1 {
			continue
		}
		change, err := gather.Committed(ctx, l.checkout.Repo, l.policy, m.commit.SHA, pending)
		if err != nil {
			return err
		}
		if err := l.tell(change, m.commit.SHA, func(string) bool { return false }); err != nil {
			return err
		}
		pending = nil
	}
	return nil
}

// joined returns the net result of two changes in a row, sorted by path.
func joined(first, second []git.Change) []git.Change {
	net := slices.Clone(second)
	for i, c := range net {
		if earlier, ok := git.ChangeAt(first, c.Path); ok {
			net[i].Before = earlier.Before
		}
	}
	for _, c := range first {
		if _, ok := git.ChangeAt(second, c.Path); !ok {
			net = append(net, c)
		}
	}
	slices.SortFunc(net, func(a, b git.Change) int { return strings.Compare(a.Path, b.Path) })
	return slices.DeleteFunc(net, func(c git.Change) bool { return c.Before == c.After })
}
