package guard

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// judgement gathers the objections to one tool call.
type judgement struct {
	Options
	event Event
	// named is the policy in PolicyFile, or nil.
	named      *gather.Policy
	objections []objection
	notices    []string
	// caveat says why the policy that applies isn't the one that the person may expect.
	caveat string
	// blockedBy is the central policy, if only an exception there clears a block.
	blockedBy gate.Extends
}

// judge decides a tool call under the committed policy of the agent's project, or under the one named.
func judge(ctx context.Context, e Event, p proposal, o Options) (*judgement, error) {
	j := &judgement{Options: o, event: e}
	j.judgeCommand()
	if len(p.targets) == 0 && len(e.shows.SkippedHooks) == 0 {
		return j, nil
	}
	go surface.Preload()
	var err error
	j.named, err = j.namedPolicy()
	if err != nil {
		return nil, err
	}
	j.protectPolicyFile(j.PolicyFile, p.targets)
	j.protectPolicyFile(j.ExtendsFile, p.targets)
	j.protectState(p.targets)
	folders, outside := e.projects, slices.Clone(p.targets)
	if len(folders) == 0 {
		folders = []string{e.cwd}
	}
	for _, folder := range folders {
		workspace, err := j.project(ctx, folder, len(e.projects) > 0, p)
		if err != nil {
			return nil, err
		}
		outside = slices.DeleteFunc(outside, func(t *target) bool { return contains(workspace, t.real) })
	}
	for _, t := range slices.DeleteFunc(outside, j.isAllowedOutside) {
		j.ask(t, t.shown()+" is outside the workspace.")
	}
	return j, nil
}

func (j *judgement) judgeCommand() {
	for _, does := range j.event.shows.Privileges {
		j.ask(nil, "This command "+does+".")
	}
	if err := j.event.unclear; err != nil {
		j.ask(nil, fmt.Sprintf("The gate can't tell what this command writes, because %v.", err))
	}
}

// protectState keeps an agent from changing what a person has trusted, or the record of its own writes.
func (j *judgement) protectState(targets []*target) {
	root, err := state.Root(j.Env)
	if err != nil {
		return
	}
	root = realPath(root)
	for _, t := range targets {
		if contains(root, t.real) {
			j.objections = append(j.objections, objection{level: forbidden, reason: t.shown() + " is in the gate's own state, which no agent may change."})
		} else if t.isDeletedFolder && contains(t.real, root) {
			j.ask(t, t.shown()+" holds the gate's own state.")
		}
	}
}

// protectPolicyFile asks a person about a write to a policy on disk, which is in force as soon as it is saved.
func (j *judgement) protectPolicyFile(name string, targets []*target) {
	file, err := os.Stat(name)
	if err != nil { // none was named, or reading it says why
		return
	}
	for _, t := range targets {
		if written, err := os.Stat(t.real); err == nil && os.SameFile(file, written) && !t.unchanged() {
			j.ask(t, t.shown()+" is the policy that judges these writes.")
		}
	}
}

// project judges the targets in the repository of one folder, and returns the workspace: that folder if the agent
// named it as its project, and otherwise the repository around it.
func (j *judgement) project(ctx context.Context, folder string, isProject bool, p proposal) (workspace string, err error) {
	folder, err = filepath.Abs(folder)
	if err == nil {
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
	home, _ := filepath.EvalSymlinks(p.home)
	if !isProject && c.Root != home { // dotfiles don't make all of home a workspace
		workspace = c.Root
	}
	j.judgeSkippedHooks(c)
	var (
		ordinary []*target
		nested   []string
	)
	for _, t := range p.targets {
		isStaleLock := t.real == filepath.Join(c.GitDir, "index.lock") && t.After == nil
		if isStaleLock {
			continue
		}
		if t.inGitDir(c) {
			j.ask(t, t.inGitDirReason(c))
			continue
		}
		ordinary = append(ordinary, t)
		dir := t.repositoryBelow(c.Root)
		if dir != "" && !t.unchanged() {
			nested = append(nested, dir)
		}
	}
	policy, err := j.repository(ctx, c, j.named, ordinary)
	if err != nil {
		return "", err
	}
	// A nested repository has its own root for rules and references, but no say in the policy.
	for _, dir := range slices.Compact(slices.Sorted(slices.Values(nested))) {
		inner, err := c.Nested(ctx, dir)
		if err != nil {
			return "", err
		}
		_, err = j.repository(ctx, inner, policy, ordinary)
		inner.Close()
		if err != nil {
			return "", err
		}
	}
	return workspace, nil
}

// judgeSkippedHooks objects to --no-verify and the like only where there is a hook to skip.
func (j *judgement) judgeSkippedHooks(c *git.Checkout) {
	for _, name := range j.event.shows.SkippedHooks {
		hook := filepath.Join(c.Hooks, name)
		if filepath.Base(c.Hooks) == "_" { // Husky has an entry for every hook, and runs the one above it
			hook = filepath.Join(filepath.Dir(c.Hooks), name)
		}
		if _, err := os.Stat(hook); err == nil && c.Hooks != "" {
			j.ask(nil, "This command skips the repository's "+name+" hook.")
		}
	}
}

// writesIn returns what the targets change in a work tree, and the target of each path.
func (j *judgement) writesIn(root string, targets []*target) (map[string]gather.Write, map[string]*target) {
	writes, targetOf := map[string]gather.Write{}, map[string]*target{}
	for _, t := range targets {
		for _, path := range t.paths(root) {
			cleansUp := j.event.command != "" && t.After == nil && worktree.IsInstalled(path)
			if !t.unchanged() && !cleansUp {
				writes[path], targetOf[path] = t.Write, t
			}
		}
	}
	return writes, targetOf
}

// deletedWith returns the committed files in the folders that are deleted. The rest is mostly build output.
func deletedWith(root string, base []git.Entry, targets []*target) map[string]*target {
	targetOf := map[string]*target{}
	for _, t := range targets {
		folder, isInside := worktree.Within(root, t.real)
		if !t.isDeletedFolder || !isInside {
			continue
		}
		first, _ := git.Find(base, folder+"/")
		for _, entry := range base[first:] {
			if !strings.HasPrefix(entry.Path, folder+"/") {
				break
			}
			targetOf[entry.Path] = t
		}
	}
	return targetOf
}

// repository judges the targets in one work tree. Without a policy it reads the committed one, and returns it.
func (j *judgement) repository(ctx context.Context, c *git.Checkout, policy *gather.Policy, targets []*target) (*gather.Policy, error) {
	writes, targetOf := j.writesIn(c.Root, targets)
	deletesFolder := slices.ContainsFunc(targets, func(t *target) bool { return t.isDeletedFolder && contains(c.Root, t.real) })
	if len(writes) == 0 && !deletesFolder {
		return policy, nil
	}
	group, groupCtx := errgroup.WithContext(ctx)
	if policy == nil {
		policy = &gather.Policy{}
		group.Go(func() (err error) {
			*policy, err = j.committedPolicy(groupCtx, c)
			return err
		})
	}
	var (
		tree *worktree.Tree
		base []git.Entry
	)
	group.Go(func() (err error) {
		if c.Head != "" {
			base, err = git.List(groupCtx, c.Repo, c.Head)
		}
		if err == nil {
			tree, err = worktree.Glance(groupCtx, c, base)
		}
		return err
	})
	trail := j.lastTrail(c.Root)
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var deleted []string
	for path, t := range deletedWith(c.Root, base, targets) {
		if targetOf[path] == nil {
			deleted = append(deleted, path)
			targetOf[path] = t
		}
	}
	joined, err := j.withCentral(ctx, c.Root, *policy)
	if err != nil {
		return nil, err
	}
	if warning := joined.StandIn(); warning != "" {
		j.notices = append(j.notices, warning)
		j.caveat = `The defaults apply in place of the central policy until "provenance-gate check" has fetched it.`
	}
	change, err := gather.Writes(ctx, tree, joined, gather.Proposal{Writes: writes, Deleted: deleted}, trail)
	if err != nil {
		return nil, err
	}
	j.keepTrail(c.Root, change.Trail)
	for i, f := range change.Files {
		if j.event.command != "" && writes[f.Path].After == unknown {
			change.Files[i].Findings = aboutThePath(f.Findings)
		}
	}
	j.notices = append(j.notices, change.Warnings...)
	if unseen := policy.Unseen(); unseen != "" {
		j.notices = append(j.notices, unseen)
		j.caveat = "The default policy applies, because this partial clone lacks the repository's own."
	}
	isOrdinary := func(f gate.File) bool { return len(f.Findings) == 0 }
	for _, f := range render.GravestFirst(slices.DeleteFunc(gate.Decide(change.Facts(j.Today)).Files, isOrdinary)) {
		if f.Decision == gate.Block && slices.ContainsFunc(f.Findings, render.NeedsCentralException) {
			j.blockedBy = joined.Extends
		}
		j.object(targetOf[f.Path], f, writes[f.Path].After == unknown)
	}
	return policy, nil
}

// committedPolicy reads the policy at HEAD, and notes an uncommitted edit of it.
func (j *judgement) committedPolicy(ctx context.Context, c *git.Checkout) (gather.Policy, error) {
	policy, err := gather.PolicyAt(ctx, c.Repo, c.Head)
	if err != nil {
		return gather.Policy{}, err
	}
	if notice := policy.IgnoredEdit(ctx, c.Repo, c.Root, c.Head); notice != "" {
		j.notices = append(j.notices, notice)
		j.caveat = "The policy's uncommitted edit doesn't count until a person commits it."
	}
	return policy, nil
}

// aboutThePath leaves out the findings that say only that a command's output is unknown. Output to a data file is
// ordinary, and is judged once it is there.
func aboutThePath(findings []gate.Finding) []gate.Finding {
	isGuess := func(f gate.Finding) bool { return slices.Contains(gather.ContentRules, f.Rule) }
	isUnread := func(f gate.Finding) bool { return f.Rule == surface.RuleLimitReached }
	findings = slices.DeleteFunc(findings, isGuess)
	if others := slices.DeleteFunc(slices.Clone(findings), isUnread); len(others) > 0 {
		return others
	}
	return findings
}

// object records why a file may not be written unasked. Unknown content could hold an alarm, so a tier that the
// policy allows doesn't clear it; only an exception does.
func (j *judgement) object(t *target, f gate.File, inexact bool) {
	reason := render.WriteReason(f)
	switch {
	case inexact && j.event.command != "":
		reason += " The gate can't tell in advance what the command writes there."
	case inexact:
		reason += " The edit doesn't match the file exactly, so its result is unknown."
	}
	hasNoException := func(finding gate.Finding) bool { return finding.Exception == "" }
	switch {
	case f.Decision == gate.Block:
		j.objections = append(j.objections, objection{t, blocked, reason})
	case f.Decision == gate.Review, inexact && slices.ContainsFunc(f.Findings, hasNoException):
		j.ask(t, reason)
	}
}
