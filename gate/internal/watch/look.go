package watch

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/trust"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// look is one comparison of a work tree with the last.
type look struct {
	Session
	checkout  *git.Checkout
	policy    gather.Policy
	last, now memory
	approved  []string
	news      News
}

// readPolicy takes the policy of the last look, so that a command can't commit one that excuses it.
func (l *look) readPolicy(ctx context.Context) (err error) {
	if l.Policy != nil {
		l.policy = *l.Policy
	} else if l.policy, err = gather.PolicyAt(ctx, l.checkout.Repo, l.last.Head); err != nil {
		return err
	}
	l.policy, err = central.Local{Env: l.Env, Dir: l.Root, File: l.ExtendsFile}.Offline(ctx, l.policy)
	return err
}

// uncommitted returns the uncommitted change. If only the policy is invalid, it returns both the change and an error.
func (l *look) uncommitted(ctx context.Context) (*gather.Change, error) {
	change, err := gather.Worktree(ctx, gather.Local{Checkout: l.checkout, Tip: l.checkout.Head, Policy: l.policy})
	if change != nil && !slices.Equal(change.Closed, l.now.Skipped) {
		l.now.Skipped, l.now.Pulse = change.Closed, ""
	}
	return change, err
}

func (l *look) isApproved(file string) bool {
	return slices.ContainsFunc(l.approved, func(approved string) bool {
		_, isCovered := worktree.Within(approved, file)
		return isCovered
	})
}

// tell adds a change's held files to the news, unless they are known, approved or excused. commit is "" for uncommitted ones.
func (l *look) tell(change *gather.Change, commit git.SHA, isExcused func(path string) bool) error {
	for _, f := range gate.Decide(change.Facts(l.Today)).Held() {
		isNew, err := l.learn(change.PathInOwnTree(f.Path), change.Digest(f.Path))
		if err != nil {
			return err
		}
		isListed := slices.ContainsFunc(l.news.Files, func(other gate.File) bool { return other.Path == f.Path })
		isApproved := f.Decision != gate.Block && l.isApproved(filepath.Join(l.Root, f.Path)) // a person's consent doesn't lift a block
		if isNew && !isListed && !isApproved && !isExcused(f.Path) {
			l.news.Files = append(l.news.Files, f)
			l.news.Commits[f.Path] = commit
		}
	}
	return nil
}

func (l *look) checkUncommitted(ctx context.Context) error {
	change, invalidPolicy := l.uncommitted(ctx)
	if change == nil || len(change.Sensitive()) == 0 {
		return invalidPolicy
	}
	trusted, unreadable := trust.FilesIn(l.Root, l.User)
	incoming, err := l.checkout.Incoming(ctx)
	if err != nil {
		return err
	}
	existing := slices.Concat(incoming, l.last.Stashes, l.undone())
	err = l.tell(change, "", func(path string) bool {
		isBeingMerged := len(incoming) > 0 && hasConflict(filepath.Join(l.Root, path))
		return isBeingMerged || trusted.Has(path, change.Digest) || l.isIn(ctx, existing, path, change.Digest(path))
	})
	return errors.Join(invalidPolicy, unreadable, err)
}

// undone returns the commits that a reset has left, whose files then look uncommitted.
func (l *look) undone() (commits []git.SHA) {
	for _, move := range l.checkout.MovesSince(l.last.Log, maxMoves) {
		if move.IsReset() {
			commits = append(commits, move.From)
		}
	}
	return commits
}

// isIn reports whether one of the commits has exactly this content at a path.
func (l *look) isIn(ctx context.Context, commits []git.SHA, path string, digest worktree.Digest) bool {
	return digest != worktree.NoDigest && slices.ContainsFunc(commits, func(commit git.SHA) bool {
		versions, err := l.checkout.VersionsAt(ctx, commit, path)
		isStashWithout := err == nil && versions[0].Mode == git.Absent && slices.Contains(l.last.Stashes, commit)
		return err == nil && !isStashWithout && gather.DigestOfVersion(ctx, l.checkout.Repo, versions[0]) == digest
	})
}

func hasConflict(file string) bool {
	text, err := worktree.ReadFile(file)
	return err == nil && worktree.HasConflict(text)
}

// checkHooks finds the hooks that are gone from the git directory, which no other comparison shows.
func (l *look) checkHooks() {
	if _, isInGitDir := worktree.Within(l.checkout.CommonDir, l.checkout.Hooks); !isInGitDir {
		return
	}
	for _, name := range l.last.Hooks {
		if !slices.Contains(l.now.Hooks, name) && !l.isApproved(filepath.Join(l.checkout.Hooks, name)) {
			l.news.RemovedHooks = append(l.news.RemovedHooks, name)
		}
	}
}
