// Package stamp credits an agent in the message of a commit that holds its work.
package stamp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/atomicfile"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
	"github.com/provenancegate/provenance-gate/provenance"
)

// maxUndone bounds the commits that a reset or a squash left behind and whose trailers are looked at.
const maxUndone = 100

// Message is a commit's message, as git passes it to a hook.
type Message struct {
	File string
	// IsTemplate is set before a person has edited the template.
	IsTemplate bool
}

// Stamp adds the trailers. Even when it returns an error, it has added those that it is sure of.
func (m Message) Stamp(ctx context.Context, env environ.List) error {
	info, err := os.Stat(m.File)
	if err != nil {
		return fmt.Errorf("%w; give the message file that git passes to the hook", err)
	}
	text, err := worktree.ReadFile(m.File)
	if err != nil {
		return fmt.Errorf("can't read %s: %w", m.File, err)
	}
	clone := git.At("", env)
	c, err := clone.Checkout(ctx)
	if errors.Is(err, git.ErrNoRepository) {
		c, err = clone.Folder()
	}
	if err != nil {
		return err
	}
	defer c.Close()
	agents, incomplete := contributors(ctx, c, env)
	if len(agents) == 0 { // so an earlier hook added no trailer either
		return incomplete
	}
	habits, err := c.Habits(ctx)
	if err != nil {
		return err
	}
	isEdited := env.Get("GIT_EDITOR") != ":" // git sets ":" for its hooks when it opens no editor
	d := newDraft(string(text), habits.Comment, isEdited)
	if isEdited && m.isUntouchedTemplate(d, c, env) {
		return incomplete
	}
	stamped, err := d.crediting(ctx, c.Repo, agents)
	if err == nil && stamped != string(text) {
		err = atomicfile.WriteUnsynced(m.File, []byte(stamped), info.Mode().Perm())
	}
	return errors.Join(incomplete, err)
}

// isUntouchedTemplate reports whether git will abort the commit because its template wasn't edited. A trailer must not
// prevent that. Only the hook before the editor is told of a template, so it leaves a hash for the hook after it.
func (m Message) isUntouchedTemplate(d draft, c *git.Checkout, env environ.List) bool {
	const entry = "template"
	user, err := state.Locate(env)
	if err != nil {
		return m.IsTemplate
	}
	hash := state.Key(d.ownLines()...)
	if m.IsTemplate {
		_ = state.Write(user.Workspace(c.Root), entry, hash) // without it the next hook stamps
		return true
	}
	template, _, _ := state.Read[string](user.Workspace(c.Root), entry)
	return template == hash
}

// contributors returns the agents that make the commit, wrote some of it, or are credited in what it replaces.
func contributors(ctx context.Context, c *git.Checkout, env environ.List) ([]provenance.AgentID, error) {
	committing := AgentsIn(env)
	if c.GitDir == "" {
		return committing, nil
	}
	op, err := operationIn(ctx, c, env)
	if err != nil {
		return committing, err
	}
	isReword := op.amended != nil && len(op.Staged) == 0
	if op.IsReplay || isReword {
		committing = nil
	}
	user, err := state.Locate(env)
	if err != nil {
		return committing, err
	}
	tree := written.In(c, user)
	writers, unread := tree.Writers(ctx, op.Commit)
	replaced, err := replacedCredits(ctx, c, tree, op)
	return slices.Concat(committing, writers, replaced), errors.Join(unread, err)
}

// replacedCredits returns the credits that a new message would lose: those of an amended commit, and those of
// squashed or undone commits whose content is committed again.
func replacedCredits(ctx context.Context, c *git.Checkout, tree *written.Tree, op operation) ([]provenance.AgentID, error) {
	var agents []provenance.AgentID
	if op.amended != nil {
		agents = Credited(op.amended.Message)
	}
	tips := undoneTips(c)
	if op.IsReplay || len(tips) == 0 {
		return agents, nil
	}
	undone, err := c.Left(ctx, tips, maxUndone)
	if err != nil {
		return agents, err
	}
	isNew := func(agent provenance.AgentID) bool { return !slices.Contains(agents, agent) }
	for _, commit := range undone {
		credited := Credited(commit.Message)
		if !slices.ContainsFunc(credited, isNew) {
			continue
		}
		repeats, err := tree.Repeats(ctx, op.Commit, commit)
		if err != nil {
			return agents, err
		}
		if repeats {
			agents = append(agents, credited...)
		}
	}
	return agents, nil
}
