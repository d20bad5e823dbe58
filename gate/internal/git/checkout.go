package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// ErrNoRepository is returned for a folder that git doesn't track.
var ErrNoRepository = errors.New("not in a git repository")

// settingsTimeout stops a git that hangs while it reads its settings, which may include a named pipe.
const settingsTimeout = 8 * time.Second

var errSettingsHang = errors.New("it did not answer; look for a named pipe among the files that .git/config includes")

// Checkout is a working copy, with a scratch repository over its objects.
type Checkout struct {
	*Repo
	// Root is the top of the work tree. GitDir is its own git directory, and CommonDir the one that linked worktrees
	// share. Hooks is the folder that git takes hooks from. All are absolute.
	Root, GitDir, CommonDir, Hooks string
	// Head is empty before the first commit.
	Head SHA

	clone Clone
	index string
}

// Checkout opens the working copy. The caller closes the result.
func (c Clone) Checkout(ctx context.Context) (*Checkout, error) {
	lines, err := c.describeCheckout(ctx)
	if err != nil {
		return nil, err
	}
	answer := answers{rest: lines}
	answer.next() // it is inside a work tree
	objects := answer.nextStorage()
	checkout := &Checkout{clone: c}
	checkout.Root = filepath.Clean(answer.nextPath())
	checkout.GitDir = filepath.Clean(answer.nextPath())
	checkout.CommonDir = filepath.Clean(answer.nextPath())
	checkout.Hooks = filepath.Clean(answer.nextPath())
	checkout.index = answer.nextPath()
	checkout.Head = SHA(answer.next())
	if answer.isUnexpected || len(answer.rest) > 0 {
		return nil, errUnexpectedAnswer
	}
	checkout.Repo, err = objects.borrow(c.env)
	if err != nil {
		return nil, err
	}
	checkout.DoWithoutMissing()
	return checkout, nil
}

// describeCheckout returns the lines that Checkout reads. The last is HEAD's commit, or "" before the first commit.
func (c Clone) describeCheckout(ctx context.Context) ([]string, error) {
	ctx, stop := context.WithTimeoutCause(ctx, settingsTimeout, errSettingsHang)
	defer stop()
	if !c.isFolder() {
		return nil, fmt.Errorf("%q is not a folder; name the folder of a git repository", c.dir)
	}
	out, stderr, err := c.run(ctx, "", slices.Concat(
		[]string{"rev-parse", "--is-inside-work-tree"},
		storageArgs,
		[]string{"--show-toplevel", "--git-dir", "--git-common-dir", "--git-path", "hooks", "--git-path", "index"},
		[]string{"--quiet", "--verify", "HEAD"},
	)...)
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	switch {
	case strings.Contains(stderr, "not a git repository (or any"):
		return nil, fmt.Errorf("%q is %w; run this inside one, or name one with --repo", filepath.Clean(c.dir), ErrNoRepository)
	case strings.Contains(stderr, "dubious ownership"):
		return nil, ownershipError(err)
	case strings.HasPrefix(out, "false\n"):
		return nil, fmt.Errorf(`%q is not in its repository's work tree; name a folder that is, `+
			`or check "core.bare" and "core.worktree" in .git/config`, filepath.Clean(c.dir))
	case foundNothing(err) && stderr == "":
		return append(lines, ""), nil
	}
	return lines, err
}

// Folder opens a folder that is in no repository as a working copy without commits. The caller closes the result.
func (c Clone) Folder() (*Checkout, error) {
	repo, err := newRepo(c.env, false, map[string]string{})
	return &Checkout{Repo: repo, Root: c.dir, clone: c}, err
}

// Nested opens the working copy in a folder below the root.
func (c *Checkout) Nested(ctx context.Context, path string) (*Checkout, error) {
	dir := filepath.Join(c.Root, path)
	nested, err := At(dir, c.clone.env).Checkout(ctx)
	if err == nil && nested.Root != dir {
		nested.Close()
		return nil, fmt.Errorf("%q has a .git that is not a repository for that folder; repair or remove it", path)
	}
	return nested, err
}

// Linked opens a linked worktree below the root. It shares this one's scratch repository, so it isn't closed.
func (c *Checkout) Linked(ctx context.Context, path string) (*Checkout, error) {
	linked, err := c.Nested(ctx, path)
	if err != nil {
		return nil, err
	}
	linked.Close()
	linked.Repo = c.Repo
	return linked, nil
}

// Resolve returns the commit that a revision names.
func (c *Checkout) Resolve(ctx context.Context, rev string) (SHA, error) {
	opened, err := c.clone.Open(ctx, rev)
	if err != nil {
		return "", err
	}
	opened.Close()
	return opened.Revs[0], nil
}

// readIfPresent reads one of git's own files, and refuses a pipe, which would never end.
func readIfPresent(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return "", nil
	case err == nil && (!info.Mode().IsRegular() || info.Size() > maxRead):
		return "", fmt.Errorf("%q is not an ordinary file, or is over %d MB; remove it", path, maxRead>>20)
	}
	data, err := os.ReadFile(path)
	return string(data), err
}

// inWorkTree runs git from the scratch repository over the work tree, so that no setting of the clone applies.
func (c *Checkout) inWorkTree(ctx context.Context, stdin string, args ...string) (string, error) {
	env := slices.Concat(c.env, []string{"GIT_WORK_TREE=" + c.Root, "GIT_INDEX_FILE=" + filepath.Join(c.dir, indexCopy)})
	out, _, err := call{dir: c.Root, env: env, args: args, stdin: stdin, fields: 6}.run(ctx)
	return out, err
}

// records splits output in which each record ends with a NUL.
func records(out string) []string {
	return strings.Split(out, "\x00")[:strings.Count(out, "\x00")]
}
