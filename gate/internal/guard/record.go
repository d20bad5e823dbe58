package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// record does one step of recording a tool call in each repository that it may write in.
func record(ctx context.Context, e Event, p proposal, o Options, step func(*written.Tree, context.Context, written.Call) error) error {
	calls := e.callsByRoot(p, o)
	if len(calls) == 0 {
		return nil
	}
	user, err := state.Locate(o.Env)
	if err != nil {
		return err
	}
	for root, call := range calls {
		c, err := git.At(root, o.Env).Checkout(ctx)
		if err == nil {
			err = step(written.In(c, user), ctx, call)
			c.Close()
		}
		if err != nil && !errors.Is(err, git.ErrNoRepository) {
			return fmt.Errorf("can't record what this call writes, so a later commit may lack its Assisted-by trailer: %w", err)
		}
	}
	return nil
}

// callKey is the same before and after a tool call.
func (e Event) callKey() string {
	if e.command != "" {
		return state.Key(e.session, cmp.Or(e.callID, uncredited(e.command, e.Protocol.writer)))
	}
	parts := []string{e.session}
	for _, edit := range e.edits {
		parts = append(parts, joinPath(e.cwd, edit.path))
	}
	return state.Key(parts...)
}

func (e Event) callsByRoot(p proposal, o Options) map[string]written.Call {
	calls := map[string]written.Call{}
	call := written.Call{Agent: e.Protocol.writer, Key: e.callKey(), Failed: e.failed, Took: e.took}
	if e.command != "" {
		if !e.shows.MayWrite && e.unclear == nil {
			return nil
		}
		call.Unstashes = strings.Contains(e.command, "stash")
		for _, root := range e.commandRoots(p, o) {
			calls[root] = call
		}
		return calls
	}
	for _, t := range p.targets {
		root := rootAbove(filepath.Dir(t.real))
		path, _ := worktree.Within(root, t.real)
		if root != "" && !isInDotGit(path) {
			call.Paths = append(calls[root].Paths, path)
			calls[root] = call
		}
	}
	return calls
}

// commandRoots returns the work trees that a command visibly enters or writes in.
func (e Event) commandRoots(p proposal, o Options) []string {
	const most = 8
	folders := slices.Concat([]string{e.cwd, e.commandDir}, e.projects, e.shows.Dirs)
	for _, t := range p.targets {
		folders = append(folders, filepath.Dir(t.real))
	}
	roots := rootsOf(slices.Compact(folders), o)
	return roots[:min(len(roots), most)]
}

// roots returns the work trees of an event's session. It adds the linked worktrees of those, if the command enters one.
func (e Event) roots(o Options) []string {
	roots := rootsOf(append([]string{e.cwd}, e.projects...), o)
	for _, entered := range rootsOf(append([]string{e.commandDir}, e.shows.Dirs...), o) {
		isRelated := func(root string) bool { return worktree.CommonDirOf(root) == worktree.CommonDirOf(entered) }
		if !slices.Contains(roots, entered) && slices.ContainsFunc(roots, isRelated) {
			roots = append(roots, entered)
		}
	}
	return roots
}
