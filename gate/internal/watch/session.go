// Package watch compares a work tree with the start of an agent's session, to find the sensitive files that changed
// without a person being asked. It never changes the work tree.
package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// Session is an agent's session in one work tree.
type Session struct {
	// Root is the work tree's, without symbolic links. ID is the agent's own for the session.
	Root, ID string
	User     state.Folder
	Env      environ.List
	Today    gate.Date
	// Policy, if set, stands in for the committed one.
	Policy *gather.Policy
	// ExtendsFile, if set, stands in for the user's copy of the central policy.
	ExtendsFile string
}

// memory is how a session's work tree was at the last look.
type memory struct {
	Head git.SHA         `json:"head"`
	Log  git.LogPosition `json:"log"`
	// Tips lead to the commits that are known to be none of the session's, or that have been looked at.
	Tips []git.SHA `json:"tips"`
	// Stashes were there at the start.
	Stashes []git.SHA `json:"stashes,omitempty"`
	Hooks   []string  `json:"hooks,omitempty"`
	// Pulse changes when a file is written, so no look is needed while it is the same. Skipped are the folders that it leaves out.
	Pulse   string   `json:"pulse"`
	Skipped []string `json:"skipped,omitempty"`
}

func (s Session) memories() state.Folder { return s.User.Workspace(s.Root).In("sessions") }

// known has an entry for each content that needn't be reported: it was there at the start, was approved, or was reported.
// Separate entries let hooks run at the same time without a lock.
// A session's work trees share the folder, as files move between them.
func (s Session) known() state.Folder { return s.User.In("known") }

func (s Session) entryFor(path string, digest worktree.Digest) string {
	return state.Key(s.ID, path, string(digest))
}

// Knows reports whether a file is as the person has it or has seen it.
func (s Session) Knows(path string) bool {
	return s.known().Has(s.entryFor(path, worktree.DigestOfFile(filepath.Join(s.Root, path))))
}

// learn notes a file's content, and reports whether it is new.
func (s Session) learn(path string, digest worktree.Digest) (isNew bool, err error) {
	entry := s.entryFor(path, digest)
	if s.known().Has(entry) {
		return false, nil
	}
	return true, state.Write(s.known(), entry, path)
}

// Tidy deletes what ended sessions have left.
func (s Session) Tidy() {
	const age = 14 * 24 * time.Hour
	s.memories().Expire(age)
	s.known().Expire(age)
}

// Start records the work tree's present state as the person's own work. A session that is resumed keeps its first start.
func (s Session) Start(ctx context.Context) error {
	if s.memories().Has(state.Key(s.ID)) {
		return nil
	}
	return s.look(ctx, nil, func(l *look) error {
		change, err := l.uncommitted(ctx)
		if change == nil {
			return err
		}
		for _, f := range change.Sensitive() {
			if _, err := s.learn(change.PathInOwnTree(f.Path), change.Digest(f.Path)); err != nil {
				return err
			}
		}
		return nil
	})
}

// Forget makes the next Start a new one.
func (s Session) Forget() error { return s.memories().Remove(state.Key(s.ID)) }

// News is what changed unasked.
type News struct {
	Files []gate.File
	// Commits has, for each of the files that is committed, the commit that has it.
	Commits map[string]git.SHA
	// RemovedHooks are the names of git hooks that no longer run.
	RemovedHooks []string
}

// Check returns the changes without consent that aren't reported yet. approved are the absolute paths that a person has
// just let the agent write. Unless isThorough, it doesn't look while the work tree's pulse is the same.
func (s Session) Check(ctx context.Context, approved []string, isThorough bool) (news News, err error) {
	last, isStarted, err := state.Read[memory](s.memories(), state.Key(s.ID))
	if err != nil {
		return news, errors.Join(err, s.Forget())
	}
	if isStarted && !isThorough && last.Pulse == worktree.Pulse(ctx, s.Root, last.Skipped) {
		return news, nil
	}
	var earlier *memory
	if isStarted {
		earlier = &last
	}
	err = s.look(ctx, earlier, func(l *look) error {
		l.approved = approved
		err := errors.Join(l.checkCommits(ctx), l.checkUncommitted(ctx))
		l.checkHooks()
		news = l.news
		return err
	})
	return news, err
}

// look opens the work tree for a visit, and remembers it afterwards. Without a last look it counts from now.
func (s Session) look(ctx context.Context, last *memory, visit func(*look) error) error {
	c, err := git.At(s.Root, s.Env).Checkout(ctx)
	if errors.Is(err, git.ErrNoRepository) {
		return nil
	}
	if err != nil {
		return err
	}
	defer c.Close()
	if last == nil {
		last = &memory{Head: c.Head, Log: c.LogEnd()}
		if last.Tips, err = c.LocalTips(ctx); err != nil {
			return err
		}
		if last.Stashes, err = c.Stashes(ctx); err != nil {
			return err
		}
	}
	l := &look{Session: s, checkout: c, last: *last, now: *last, news: News{Commits: map[string]git.SHA{}}}
	l.now.Head, l.now.Log, l.now.Hooks = c.Head, c.LogEnd(), liveHooks(c.Hooks)
	if c.Head != "" && !slices.Contains(l.now.Tips, c.Head) {
		l.now.Tips = append(slices.Clone(l.now.Tips), c.Head)
	}
	// The pulse comes first, so that what is written during the look is seen by the next.
	l.now.Pulse = worktree.Pulse(ctx, s.Root, last.Skipped)
	if err := l.readPolicy(ctx); err != nil {
		return err
	}
	// A failure is remembered too, so that it is reported once and not after every command.
	return errors.Join(visit(l), state.Write(s.memories(), state.Key(s.ID), l.now))
}

func liveHooks(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // there may be none
	for _, e := range entries {
		info, err := os.Stat(filepath.Join(folder, e.Name()))
		if err == nil && !info.IsDir() && info.Mode()&0o111 != 0 && !strings.HasSuffix(e.Name(), ".sample") {
			names = append(names, e.Name())
		}
	}
	return names
}
