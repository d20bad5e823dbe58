package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// record does one step of recording a tool call in each repository that it may write in.
func record(ctx context.Context, e Event, o Options, step func(*written.Tree, context.Context, written.Call) error) error {
	calls, err := e.callsByRoot(o)
	if err != nil || len(calls) == 0 {
		return err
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
			return fmt.Errorf("what this call writes isn't recorded, so a later commit may lack its trailer: %w", err)
		}
	}
	return nil
}

func (e Event) callsByRoot(o Options) (map[string]written.Call, error) {
	calls := map[string]written.Call{}
	call := written.Call{Agent: e.Protocol.writer, Failed: e.failed, Took: e.took}
	if e.command != "" {
		call.Key = state.Key(e.session, cmp.Or(e.callID, uncredited(e.command, call.Agent)))
		call.Unstashes = strings.Contains(e.command, "stash")
		for _, root := range e.roots(o) {
			calls[root] = call
		}
		return calls, nil
	}
	p, err := propose(e, o)
	if err != nil {
		return nil, err
	}
	for _, t := range p.targets {
		root := rootAbove(filepath.Dir(t.real))
		path, _ := worktree.Within(root, t.real)
		if root == "" || isInDotGit(path) {
			continue
		}
		call.Paths = append(calls[root].Paths, path)
		call.Key = state.Key(append([]string{e.session}, call.Paths...)...)
		calls[root] = call
	}
	return calls, nil
}

// roots returns the work trees in which an event's session works. A home folder is too large to watch.
func (e Event) roots(o Options) (roots []string) {
	home, _ := filepath.EvalSymlinks(o.Env.Home())
	for _, folder := range append([]string{e.cwd, e.commandDir}, e.projects...) {
		real, err := filepath.EvalSymlinks(folder)
		if err != nil || folder == "" {
			continue
		}
		if root := rootAbove(real); root != "" && root != home && !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	return roots
}

// rootAbove returns the innermost work tree that holds a folder, or "".
func rootAbove(dir string) string {
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

func isInDotGit(path string) bool { return strings.Contains("/"+strings.ToLower(path)+"/", "/.git/") }

func tidy(e Event, o Options) error {
	user, err := state.Locate(o.Env)
	if err != nil {
		return err
	}
	for _, root := range e.roots(o) {
		written.Tidy(root, user)
	}
	return nil
}
