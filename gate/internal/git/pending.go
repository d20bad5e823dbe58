package git

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// headOrEmpty returns what uncommitted work is compared with.
func (c *Checkout) headOrEmpty() string {
	if c.Head == "" {
		return string(c.EmptyTree())
	}
	return string(c.Head)
}

// StagedChanges returns how the index differs from HEAD.
func (c *Checkout) StagedChanges(ctx context.Context) ([]Change, error) {
	if err := c.copyIndex(); err != nil {
		return nil, err
	}
	out, err := c.inWorkTree(ctx, "", "diff-index", "--cached", "--raw", "-z", "--ita-invisible-in-index", c.headOrEmpty(), "--")
	if err != nil {
		return nil, err
	}
	var changes []Change
	for record := range slices.Chunk(records(out), 2) {
		fields := strings.Fields(strings.TrimPrefix(record[0], ":")) // two modes, two ids and a letter
		if len(record) != 2 || len(fields) != 5 {
			return nil, errOutput
		}
		changes = append(changes, Change{Path: record[1], Before: rawVersion(fields[0], fields[2]), After: rawVersion(fields[1], fields[3])})
	}
	return changes, nil
}

func rawVersion(mode, id string) Version {
	if parseMode(mode) == Absent {
		return Version{}
	}
	return Version{Mode: parseMode(mode), ID: BlobID(id)}
}

// Touched returns the paths that may differ from HEAD: the tracked ones, then the untracked ones that git doesn't
// ignore. It goes by the index's timestamps, so it is fast, and a hostile writer can hide from it.
func (c *Checkout) Touched(ctx context.Context) ([]string, error) {
	if err := c.copyIndex(); err != nil {
		return nil, err
	}
	var tracked, untracked string
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		tracked, err = c.inWorkTree(ctx, "", "diff-index", "--name-only", "-z", "--ignore-submodules=all", c.headOrEmpty(), "--")
		return err
	})
	group.Go(func() error {
		habits, err := c.Habits(ctx)
		if err != nil {
			return err
		}
		excludes, err := c.excludesSetting(habits)
		if err != nil {
			return err
		}
		untracked, err = c.inWorkTree(ctx, "", "-c", excludes, "ls-files", "-z", "--others", "--exclude-standard")
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	isRepository := func(path string) bool { return strings.HasSuffix(path, "/") }
	return slices.DeleteFunc(records(tracked+untracked), isRepository), nil
}

// Existing returns the commit of each name that has one, such as MERGE_HEAD.
func (c *Checkout) Existing(ctx context.Context, names ...string) (map[string]SHA, error) {
	var questions strings.Builder
	for _, name := range names {
		fmt.Fprintf(&questions, "%s^{commit}\n", name)
	}
	out, _, err := call{dir: c.clone.dir, env: c.clone.env, args: []string{"cat-file", "--batch-check=%(objectname)"}, stdin: questions.String()}.run(ctx)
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

var squashedCommit = regexp.MustCompile(`(?m)^commit ([0-9a-f]{40}|[0-9a-f]{64})$`)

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

// Left returns the latest commits that lead to one of the tips and not to HEAD.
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

// VersionsAt returns what each path is in a commit. Before the first commit, which is "", every path is absent.
func (r *Repo) VersionsAt(ctx context.Context, commit SHA, paths ...string) ([]Version, error) {
	if commit == "" {
		return make([]Version, len(paths)), nil
	}
	tree, err := r.TreeOf(ctx, commit)
	if err != nil {
		return nil, err
	}
	return r.Lookup(ctx, tree, paths...)
}

// IsTracked reports whether a path from the root is in the index.
func (c *Checkout) IsTracked(ctx context.Context, path string) (bool, error) {
	index, err := c.Index(ctx)
	return slices.ContainsFunc(index, func(e IndexEntry) bool { return e.Path == path }), err
}

// LocalTips returns the commits of the branches and the tags.
func (c *Checkout) LocalTips(ctx context.Context) ([]SHA, error) {
	lines, err := c.clone.Query(ctx, "rev-list", "--no-walk", "--ignore-missing", "--branches", "--tags", "HEAD", "--")
	return shas(strings.Join(lines, " ")), err
}

// MadeHere returns the latest commits of HEAD that were neither fetched nor lead to one of the tips, the oldest first.
func (c *Checkout) MadeHere(ctx context.Context, tips []SHA, most int) ([]SHA, error) {
	var known strings.Builder
	for _, tip := range tips {
		if IsID(tip) {
			fmt.Fprintf(&known, "^%s\n", tip)
		}
	}
	args := []string{"rev-list", "--reverse", "--ignore-missing", fmt.Sprintf("--max-count=%d", most), "--stdin", string(c.Head), "--not", "--remotes", "FETCH_HEAD", "--"}
	out, _, err := call{dir: c.clone.dir, env: c.clone.env, args: args, stdin: known.String()}.run(ctx)
	return shas(out), err
}
