package guard

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// judgement gathers the objections to one tool call.
type judgement struct {
	Options
	// named is the policy in PolicyFile, or nil.
	named                 *gather.Policy
	denied, asks, notices []string
}

// judge decides a tool call under the committed policy of the agent's project, or under the one named.
func judge(ctx context.Context, e Event, o Options) (Verdict, error) {
	if len(e.edits) == 0 {
		return Verdict{}, nil
	}
	p, err := propose(e, o)
	if err != nil {
		return Verdict{}, err
	}
	j, outside := judgement{Options: o}, slices.Clone(p.targets)
	if err := j.readNamedPolicy(p.targets); err != nil {
		return Verdict{}, err
	}
	folders := e.projects
	if len(folders) == 0 {
		folders = []string{e.cwd}
	}
	for _, folder := range folders {
		workspace, err := j.project(ctx, folder, len(e.projects) > 0, p)
		if err != nil {
			return Verdict{}, err
		}
		outside = slices.DeleteFunc(outside, func(t *target) bool { return contains(workspace, t.real) })
	}
	for _, t := range outside {
		j.asks = append(j.asks, t.shown()+" is outside the workspace.")
	}
	return j.verdict(), nil
}

// readNamedPolicy reads PolicyFile, if there is one. It is in force as soon as it is saved, so a write to it needs a person.
func (j *judgement) readNamedPolicy(targets []*target) error {
	if j.PolicyFile == "" {
		return nil
	}
	policy, err := gather.ReadPolicyFile(j.PolicyFile)
	if err != nil {
		return err
	}
	j.named = &policy
	file, err := os.Stat(j.PolicyFile)
	if err != nil {
		return err
	}
	for _, t := range targets {
		if written, err := os.Stat(t.real); err == nil && os.SameFile(file, written) && !t.unchanged() {
			j.asks = append(j.asks, t.shown()+" is the policy that judges these writes.")
		}
	}
	return nil
}

func contains(dir, file string) bool {
	_, ok := worktree.Within(dir, file)
	return ok
}

func (t *target) shown() string {
	show := func(path string) string { return escape.Cut(escape.Line(path), 300) }
	if len(t.names) > 0 && t.names[0] != t.real {
		return show(t.names[0]) + ", which leads to " + show(t.real) + ","
	}
	return show(t.real)
}

// project judges the targets in the repository of one folder, and returns the workspace: that folder if the agent
// named it as its project, and otherwise the repository around it.
func (j *judgement) project(ctx context.Context, folder string, named bool, p proposal) (workspace string, err error) {
	if folder, err = filepath.Abs(folder); err == nil {
		workspace, err = filepath.EvalSymlinks(folder)
	}
	if err != nil {
		return "", fmt.Errorf("can't find the agent's folder: %w; start the agent in one that exists", err)
	}
	clone := git.At(workspace, j.Env)
	c, err := clone.Checkout(ctx)
	if errors.Is(err, git.ErrNoRepository) {
		c, err = clone.Folder()
	}
	if err != nil {
		return "", err
	}
	defer c.Close()
	if home, _ := filepath.EvalSymlinks(p.home); !named && c.Root != home { // dotfiles don't make all of home a workspace
		workspace = c.Root
	}
	var (
		ordinary []*target
		nested   []string
	)
	for _, t := range p.targets {
		if t.inGitDir(c) {
			j.asks = append(j.asks, t.shown()+" is in a git directory, where hooks and settings run commands that no pull request shows.")
			continue
		}
		ordinary = append(ordinary, t)
		if dir := t.repositoryBelow(c.Root); dir != "" {
			nested = append(nested, dir)
		}
	}
	policy, err := j.repository(ctx, c, j.named, ordinary)
	// A nested repository has its own root for rules and references, but no say in the policy.
	for _, dir := range slices.Compact(slices.Sorted(slices.Values(nested))) {
		var inner *git.Checkout
		if err == nil {
			inner, err = c.Nested(ctx, dir)
		}
		if err == nil {
			_, err = j.repository(ctx, inner, policy, ordinary)
			inner.Close()
		}
	}
	return workspace, err
}

func (t *target) inGitDir(c *git.Checkout) bool {
	rel, inside := worktree.Within(c.Root, t.real)
	return c.GitDir != "" && (contains(c.GitDir, t.real) || contains(c.CommonDir, t.real)) ||
		inside && isInDotGit(rel)
}

// repositoryBelow returns the innermost repository between root and the target, as a path from root, or "".
func (t *target) repositoryBelow(root string) string {
	for dir := filepath.Dir(t.real); dir != root && contains(root, dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			rel, _ := worktree.Within(root, dir)
			return rel
		}
	}
	return ""
}

// paths returns where the target is in a work tree, and under which other names links show it there.
func (t *target) paths(root string) (paths []string) {
	if rel, ok := worktree.Within(root, t.real); ok {
		paths = append(paths, rel)
	}
	for _, name := range t.names {
		// The root itself may be spelled through a link. The outermost spelling counts.
		for i := range len(name) {
			if name == t.real || i == 0 || !os.IsPathSeparator(name[i]) {
				continue
			}
			if real, _ := filepath.EvalSymlinks(name[:i]); real != "" && contains(root, real) {
				rel, _ := worktree.Within(root, real+name[i:])
				paths = append(paths, rel)
				break
			}
		}
	}
	return paths
}

func (t *target) unchanged() bool {
	return t.Before == t.After || t.Before != nil && t.After != nil && t.Before.Unreadable+t.After.Unreadable == "" && bytes.Equal(t.Before.Data, t.After.Data)
}

// repository judges the targets in one work tree. Without a policy it reads the committed one, and returns it.
func (j *judgement) repository(ctx context.Context, c *git.Checkout, policy *gather.Policy, targets []*target) (*gather.Policy, error) {
	writes := map[string]gather.Write{}
	for _, t := range targets {
		for _, path := range t.paths(c.Root) {
			if !t.unchanged() {
				writes[path] = t.Write
			}
		}
	}
	if len(writes) == 0 {
		return policy, nil
	}
	group, groupCtx := errgroup.WithContext(ctx)
	if policy == nil {
		policy = &gather.Policy{}
		group.Go(func() (err error) {
			if *policy, err = gather.PolicyAt(groupCtx, c.Repo, c.Head); err != nil {
				return err
			}
			if notice := policy.IgnoredEdit(groupCtx, c.Repo, c.Root, c.Head); notice != "" {
				j.notices = append(j.notices, notice)
			}
			return nil
		})
	}
	var tree *worktree.Tree
	group.Go(func() (err error) {
		var base []git.Entry
		if c.Head != "" {
			base, err = git.List(groupCtx, c.Repo, c.Head)
		}
		if err == nil {
			tree, err = worktree.Glance(groupCtx, c, base)
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	change, err := gather.Writes(ctx, tree, *policy, writes)
	if err != nil {
		return nil, err
	}
	isOrdinary := func(f gate.File) bool { return len(f.Findings) == 0 }
	for _, f := range render.GravestFirst(slices.DeleteFunc(gate.Decide(change.Facts(j.Today)).Files, isOrdinary)) {
		j.object(f, writes[f.Path].After == unknown)
	}
	return policy, nil
}

// object records why a file may not be written unasked. Unknown content could hold an alarm, so a tier that the
// policy allows doesn't clear it; only an exception does.
func (j *judgement) object(f gate.File, inexact bool) {
	reason := render.WriteReason(f)
	if inexact {
		reason += " The edit doesn't match the file exactly, so its result is unknown."
	}
	switch {
	case f.Decision == gate.Block:
		j.denied = append(j.denied, reason)
	case f.Decision == gate.Review, inexact && slices.ContainsFunc(f.Findings, func(f gate.Finding) bool { return f.Exception == "" }):
		j.asks = append(j.asks, reason)
	}
}

func (j *judgement) verdict() Verdict {
	list := func(reasons []string) string {
		const most = 5
		reasons = slices.Compact(reasons)
		if len(reasons) > most {
			reasons = append(reasons[:most], fmt.Sprintf("And %d more.", len(reasons)-most))
		}
		return strings.Join(reasons, " ")
	}
	v := Verdict{Notices: j.notices}
	switch {
	case j.denied != nil && j.named != nil:
		v.Permission, v.Reason = Deny, list(j.denied)+blocked+"add an exception to "+escape.Line(j.PolicyFile)+"."
	case j.denied != nil:
		v.Permission, v.Reason = Deny, list(j.denied)+blocked+"commit an exception to "+gather.DefaultPolicyPaths[0]+"."
	case j.asks != nil:
		v.Permission, v.Reason = Ask, list(j.asks)
	}
	if v.Reason != "" && j.notices != nil { // agents show a hook's standard error only when it fails
		v.Reason += " The policy's uncommitted edit doesn't count until a person commits it."
	}
	return v
}

const blocked = " The policy blocks this. If it is intended, a person must first "
