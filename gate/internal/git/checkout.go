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

// settingsTimeout ends a git that waits on its settings, which may include a pipe.
const settingsTimeout = 8 * time.Second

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
	ctx, stop := context.WithTimeoutCause(ctx, settingsTimeout, errors.New("it gave no answer; look for a pipe among the files that .git/config includes"))
	defer stop()
	if info, err := os.Stat(filepath.Clean(c.dir)); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%q is no folder; name the folder of a git repository", c.dir)
	}
	out, stderr, err := call{dir: c.dir, env: c.env, args: []string{
		"rev-parse", "--is-inside-work-tree", "--show-object-format", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir",
		"--git-path", "hooks", "--git-path", "index", "--git-path", "objects", "--git-path", "shallow", "--quiet", "--verify", "HEAD",
	}}.run(ctx)
	const fixed = 9 // the lines before HEAD's
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	var exit *exitError
	switch {
	case strings.Contains(stderr, "not a git repository (or any"):
		return nil, fmt.Errorf("%q is %w; run this inside one, or name one with --repo", filepath.Clean(c.dir), ErrNoRepository)
	case strings.Contains(stderr, "dubious ownership"):
		return nil, fmt.Errorf(`%w; run this as its owner, or add it to git's "safe.directory" setting`, err)
	case lines[0] == "false":
		return nil, fmt.Errorf(`%q is not in its repository's work tree; name a folder that is, `+
			`or check "core.bare" and "core.worktree" in .git/config`, filepath.Clean(c.dir))
	case errors.As(err, &exit) && exit.code == 1 && stderr == "" && len(lines) == fixed:
		lines = append(lines, "") // no commit yet
	case err != nil:
		return nil, err
	}
	if len(lines) != fixed+1 || slices.ContainsFunc(lines[2:fixed], func(path string) bool { return !filepath.IsAbs(path) }) {
		return nil, errors.New("git rev-parse gave an unexpected answer; use git 2.39 or later, in a folder whose path has no line break")
	}
	files := map[string]string{"objects/info/alternates": lines[7] + "\n"}
	if files["shallow"], err = readIfPresent(lines[8]); err != nil {
		return nil, err
	} else if files["shallow"] == "" {
		delete(files, "shallow")
	}
	repo, err := newRepo(c.env, lines[1] == "sha256", files)
	if err != nil {
		return nil, err
	}
	repo.DoWithoutMissing()
	return &Checkout{
		Repo: repo, Root: filepath.Clean(lines[2]), GitDir: filepath.Clean(lines[3]), CommonDir: filepath.Clean(lines[4]),
		Hooks: filepath.Clean(lines[5]), Head: SHA(lines[fixed]), clone: c, index: lines[6],
	}, nil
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
		return nil, fmt.Errorf("%q holds a .git that isn't its repository; repair or remove it", path)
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
		return "", fmt.Errorf("%q is no ordinary file, or is over %d MB; remove it", path, maxRead>>20)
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
