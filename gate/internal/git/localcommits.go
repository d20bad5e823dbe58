package git

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// Existing returns the commit of each name that has one, such as MERGE_HEAD.
func (c *Checkout) Existing(ctx context.Context, names ...string) (map[string]SHA, error) {
	var questions strings.Builder
	for _, name := range names {
		fmt.Fprintf(&questions, "%s^{commit}\n", name)
	}
	out, _, err := c.clone.run(ctx, questions.String(), "cat-file", "--batch-check=%(objectname)")
	if err != nil {
		return nil, err
	}
	found := map[string]SHA{}
	for i, answer := range strings.Split(out, "\n") {
		if i < len(names) && IsID(answer) {
			found[names[i]] = SHA(answer)
		}
	}
	return found, nil
}

var squashedCommit = lazyregexp.New(`(?m)^commit ([0-9a-f]{40}|[0-9a-f]{64})$`)

// Squashed returns the commit that "git merge --squash" has staged, or "".
func (c *Checkout) Squashed() SHA {
	message, _ := readIfPresent(filepath.Join(c.GitDir, "SQUASH_MSG")) // one that can't be read names none
	if match := squashedCommit.FindStringSubmatch(message); match != nil {
		return SHA(match[1])
	}
	return ""
}

// Incoming returns the commits that an unfinished merge, squash, cherry-pick or rebase brings.
func (c *Checkout) Incoming(ctx context.Context) ([]SHA, error) {
	found, err := c.Existing(ctx, "MERGE_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD")
	incoming := slices.Collect(maps.Values(found))
	if squashed := c.Squashed(); squashed != "" {
		incoming = append(incoming, squashed)
	}
	return incoming, err
}

// Stashes returns the commits that hold the stashed files, tracked and untracked.
func (c *Checkout) Stashes(ctx context.Context) ([]SHA, error) {
	lines, err := c.clone.Query(ctx, "rev-list", "--ignore-missing", "--walk-reflogs", "--parents", "refs/stash", "--")
	var stashes []SHA
	for _, line := range lines {
		commits := shas(line)
		stashes = append(stashes, slices.Delete(commits, 1, min(2, len(commits)))...) // the first parent is only where it was made
	}
	return stashes, err
}

// Left returns the latest commits that HEAD has left behind: one of the tips has them, and HEAD does not.
func (c *Checkout) Left(ctx context.Context, tips []SHA, most int) ([]Commit, error) {
	args := []string{"rev-list", "--no-merges", "--ignore-missing", fmt.Sprintf("--max-count=%d", most)}
	for _, tip := range tips {
		args = append(args, string(tip))
	}
	if c.Head != "" {
		args = append(args, "^"+string(c.Head))
	}
	out, err := c.git(ctx, call{args: append(args, "--")})
	if err != nil {
		return nil, err
	}
	return c.Commits(ctx, shas(out)...)
}

// LocalTips returns the commits of the branches and the tags.
func (c *Checkout) LocalTips(ctx context.Context) ([]SHA, error) {
	lines, err := c.clone.Query(ctx, "rev-list", "--no-walk", "--ignore-missing", "--branches", "--tags", "HEAD", "--")
	return shas(strings.Join(lines, " ")), err
}

// MadeHere returns the latest commits of HEAD that were not fetched and that none of the tips has, oldest first.
func (c *Checkout) MadeHere(ctx context.Context, tips []SHA, most int) ([]SHA, error) {
	var known strings.Builder
	for _, tip := range tips {
		if IsID(tip) {
			fmt.Fprintf(&known, "^%s\n", tip)
		}
	}
	out, _, err := c.clone.run(ctx, known.String(), "rev-list", "--reverse", "--ignore-missing", fmt.Sprintf("--max-count=%d", most),
		"--stdin", string(c.Head), "--not", "--remotes", "FETCH_HEAD", "--")
	return shas(out), err
}
