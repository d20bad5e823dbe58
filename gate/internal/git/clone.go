package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Clone is the user's own repository. Git runs there only to resolve names, which executes and changes nothing.
type Clone struct {
	dir string
	env []string
}

// At returns the clone that holds dir. With no dir it is the one that git would use, also from inside a hook.
func At(dir string, env []string) Clone {
	keep := []string{"GIT_EXEC_PATH=", "GIT_CONFIG_", "GIT_CEILING_DIRECTORIES="} // the settings may hold safe.directory
	if dir == "" {
		keep = append(keep, "GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=", "GIT_OBJECT_DIRECTORY=", "GIT_ALTERNATE_OBJECT_DIRECTORIES=")
	}
	return Clone{dir, append(withoutGitSettings(env, keep...),
		"GIT_NO_REPLACE_OBJECTS=1", "GIT_GRAFT_FILE="+filepath.Join(os.DevNull, "none"), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=",
		"GIT_OPTIONAL_LOCKS=0", "GIT_PAGER=cat", "GIT_CONFIG_PARAMETERS='core.fsmonitor=false' 'core.warnAmbiguousRefs=true'", "LC_ALL=C")}
}

// Query runs a git command that only reads refs or settings, and returns its lines.
func (c Clone) Query(ctx context.Context, args ...string) ([]string, error) {
	if info, err := os.Stat(filepath.Clean(c.dir)); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%q is no folder; give --repo the folder of a git repository", c.dir)
	}
	out, stderr, err := call{dir: c.dir, env: c.env, args: args}.run(ctx)
	switch {
	case strings.Contains(stderr, "not a git repository"):
		return nil, fmt.Errorf("%q is not in a git repository; run this inside one, or name one with --repo", filepath.Clean(c.dir))
	case strings.Contains(stderr, "dubious ownership"):
		return nil, fmt.Errorf(`%w; run this as its owner, or add it to git's "safe.directory" setting`, err)
	case strings.Contains(stderr, "refname") && strings.Contains(stderr, "is ambiguous"):
		return nil, errors.New("a revision names both a tag and a branch; write it in full, as refs/heads/NAME")
	}
	return strings.FieldsFunc(out, func(r rune) bool { return r == '\n' }), err
}

// DefaultBranch returns the full name of the branch that changes are merged into.
func (c Clone) DefaultBranch(ctx context.Context) (string, error) {
	candidates := []string{
		"refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master",
		"refs/heads/main", "refs/heads/master", "refs/heads/trunk",
	}
	present, err := c.Query(ctx, append([]string{"for-each-ref", "--format=%(refname)"}, candidates...)...)
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(candidates, func(ref string) bool { return slices.Contains(present, ref) }); i >= 0 {
		return candidates[i], nil
	}
	return "", errors.New(`found no default branch; name it with --base. ` +
		`In a shallow or single-branch clone, fetch it first: git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"`)
}

// Opened is a scratch repository over a clone's objects.
type Opened struct {
	*Repo
	// Revs are the resolved revisions, in order.
	Revs []SHA
	// Branch is the name of the last revision's branch, or "".
	Branch string
}

// Open resolves revisions to commits and borrows the clone's objects. The caller closes the result.
func (c Clone) Open(ctx context.Context, revs ...string) (Opened, error) {
	args := []string{"rev-parse", "--path-format=absolute", "--git-path", "objects", "--git-path", "shallow", "--show-object-format"}
	for _, rev := range revs {
		if rev == "" || strings.ContainsAny(rev[:1], "-^") || strings.Contains(rev, "..") {
			return Opened{}, fmt.Errorf("%q is not one revision; give a branch, a tag or a commit", rev)
		}
		args = append(args, rev+"^{commit}")
	}
	args = append(args, "--glob=refs/notes/a[i]", "--symbolic-full-name") // a glob may match nothing
	lines, err := c.Query(ctx, slices.Concat(args, revs[max(len(revs)-1, 0):], []string{"--"})...)
	var exit *exitError
	if errors.As(err, &exit) && len(lines) >= 3 {
		rev := revs[min(len(lines)-3, len(revs)-1)]
		return Opened{}, fmt.Errorf("%q is no commit in this repository; check the name, or fetch it (in a shallow clone: git fetch --unshallow)", rev)
	}
	if err != nil {
		return Opened{}, err
	}
	if len(lines) < 3+len(revs) || !filepath.IsAbs(lines[0]) || !filepath.IsAbs(lines[1]) {
		return Opened{}, errors.New("git rev-parse gave an unexpected answer; install git 2.39 or later")
	}
	files := map[string]string{"objects/info/alternates": lines[0] + "\n"}
	if shallow, err := os.ReadFile(lines[1]); err == nil {
		files["shallow"] = string(shallow)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return Opened{}, err
	}
	repo, err := newRepo(c.env, lines[2] == "sha256", files)
	if err != nil {
		return Opened{}, err
	}
	o := Opened{Repo: repo, Revs: shas(strings.Join(lines[3:3+len(revs)], " "))}
	for _, line := range lines[3+len(revs):] {
		if IsID(line) {
			o.Notes = SHA(line)
		} else if name, ok := strings.CutPrefix(line, "refs/heads/"); ok {
			o.Branch = name
		} else if name, ok := strings.CutPrefix(line, "refs/remotes/"); ok {
			_, o.Branch, _ = strings.Cut(name, "/")
		}
	}
	return o, nil
}
