// Package written remembers what agents wrote in a work tree, and recognises it in a commit that is being made.
package written

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/djherbis/times"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Limits on the work for one tool call. A command may leave a whole dependency folder behind.
const (
	maxFiles = 2000
	maxBytes = 32 << 20
)

const (
	// clockTick is how far a file's timestamps may lag behind the clock.
	clockTick = 20 * time.Millisecond
	// hookDelay is the longest time that is expected between the end of a call and After.
	hookDelay = 5 * time.Second
)

// Call is an agent's tool call.
type Call struct {
	Agent provenance.AgentID
	// Key is the same before and after the call, and differs between calls that run at once.
	Key string
	// Paths are the files that it writes, from the root. They are nil for a shell command, which may write any.
	Paths []string
	// Unstashes is set if the call may bring back stashed work, which is then not the agent's.
	Unstashes bool
	// Failed and Took are known only afterwards. Took is zero if the agent doesn't say.
	Failed bool
	Took   time.Duration
}

// snapshot is a work tree before a call.
type snapshot struct {
	Time time.Time `json:"time"`
	Head git.SHA   `json:"head"`
	// Files has a key for each file that may differ from Head. It changes whenever the file is written.
	Files   map[string]string `json:"files"`
	Stashes []git.SHA         `json:"stashes,omitempty"`
}

// record is what one call wrote.
type record struct {
	Agent provenance.AgentID `json:"agent"`
	// Since is the moment from which commits may hold the changes.
	Since   git.LogPosition `json:"since"`
	Changes []change        `json:"changes"`
}

// change is what a call added to one file, without what has been committed.
type change struct {
	Path  string `json:"path"`
	Marks marks  `json:"marks"`
	// Base is the committed version that it was made on, and Born the file's time of creation.
	Base string `json:"base,omitempty"`
	Born int64  `json:"born,omitempty"`
	// Created is set if there was no file before.
	Created bool `json:"created,omitempty"`
}

func baseOf(v git.Version) string { return fmt.Sprintf("%o %s", v.Mode, v.ID) }

func (t *Tree) pathsOf(ctx context.Context, call Call) ([]string, error) {
	if call.Paths != nil {
		return call.Paths, nil
	}
	return t.checkout.Touched(ctx)
}

// look returns a file's key for a snapshot, its size, and when it was last written or moved.
func (t *Tree) look(path string) (key string, size int64, changed time.Time) {
	info, err := os.Lstat(t.abs(path))
	if err != nil {
		return state.Key(path), 0, time.Now()
	}
	changed = time.Now()
	if when := times.Get(info); when.HasChangeTime() {
		changed = when.ChangeTime()
	}
	return state.Key(path, fmt.Sprint(info.Size(), info.Mode(), info.ModTime().UnixNano())), info.Size(), changed
}

// Before notes how the files are, so that After can tell the agent's lines from those that a person wrote earlier.
func (t *Tree) Before(ctx context.Context, call Call) error {
	before := snapshot{Time: time.Now(), Head: t.checkout.Head, Files: map[string]string{}}
	paths, err := t.pathsOf(ctx, call)
	if err != nil {
		return err
	}
	if call.Unstashes {
		if before.Stashes, err = t.checkout.Stashes(ctx); err != nil {
			return err
		}
	}
	var total int64
	for i, path := range paths {
		key, size, _ := t.look(path)
		before.Files[path] = key
		if i >= maxFiles || total+size > maxBytes || t.contents.Has(key) {
			continue
		}
		total += size
		if err := state.Write(t.contents, key, t.onDisk(path)); err != nil {
			return err
		}
	}
	return state.Write(t.calls, call.Key, before)
}

// After records what a call wrote. Without Before, a named file's whole difference from HEAD is the agent's.
func (t *Tree) After(ctx context.Context, call Call) error {
	before, hasSnapshot, unreadable := state.Read[snapshot](t.calls, call.Key)
	if !hasSnapshot && (call.Paths == nil || call.Failed) {
		return unreadable
	}
	if !hasSnapshot {
		before.Head = t.checkout.Head
	}
	paths, err := t.pathsOf(ctx, call)
	if err != nil {
		return err
	}
	start := before.Time.Add(-clockTick)
	// A call may wait long for permission, and what changed meanwhile is the person's.
	began := time.Now().Add(-call.Took - hookDelay)
	if call.Took > 0 && call.Paths == nil && began.After(start) {
		start = began
	}
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		key, _, changed := t.look(path)
		return key == before.Files[path] || changed.Before(start)
	})
	if len(paths) == 0 {
		return unreadable
	}
	changes, err := t.changes(ctx, before, paths[:min(len(paths), maxFiles)])
	if err != nil || len(changes) == 0 {
		return errors.Join(unreadable, err)
	}
	// Each call has an entry of its own, so calls that run at once need no lock.
	return errors.Join(unreadable, state.Write(t.records, rand.Text(), record{call.Agent, t.checkout.LogEnd(), changes}))
}

// changes returns what each file has gained since a snapshot. It leaves out what came from a commit or a stash.
func (t *Tree) changes(ctx context.Context, before snapshot, paths []string) ([]change, error) {
	incoming, err := t.checkout.Incoming(ctx)
	if err != nil {
		return nil, err
	}
	bases, err := t.checkout.VersionsAt(ctx, t.checkout.Head, paths...)
	if err != nil {
		return nil, err
	}
	brought := t.versionsIn(ctx, slices.Concat(before.Stashes, incoming), paths)
	committedBefore := t.versionsIn(ctx, []git.SHA{before.Head}, paths)
	var changes []change
	for i, path := range paths {
		mode, content := t.read(path)
		isMerging := len(brought[path]) > 0
		if isMerging && worktree.HasConflict(content.Data) || bases[i].Mode == git.Submodule {
			continue
		}
		earlier, isKnown, _ := state.Read[marks](t.contents, before.Files[path]) // without it, the commit stands in
		known := t.allStored(ctx, append(brought[path], bases[i]))
		if isKnown {
			known = append(known, earlier)
		} else {
			known = append(known, t.allStored(ctx, committedBefore[path])...)
		}
		gain := marksOf(mode, content).without(known...)
		// When git merges the person's work with a newer commit, the file as a whole is new although none of its lines is.
		isJoined := len(before.Stashes) > 0 || !slices.Contains(committedBefore[path], bases[i])
		if gain.isEmpty() && content.Unreadable == "" || isJoined && len(gain.Lines) == 0 {
			continue
		}
		isNew := !slices.ContainsFunc(known, func(m marks) bool { return !m.overlaps(absent) })
		changes = append(changes, change{Path: path, Marks: gain.essence(), Base: baseOf(bases[i]), Born: t.born(path), Created: isNew})
	}
	return changes, nil
}
