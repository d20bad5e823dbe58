package worktree

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
)

// Survey lists a working copy with its submodules, so that a file has the base's version exactly when it is
// unchanged. The caller closes the result.
func Survey(ctx context.Context, c *git.Checkout, base []git.Entry) (*Tree, error) {
	t := newTree(c, base)
	if err := t.survey(ctx); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

func (t *Tree) survey(ctx context.Context) error {
	habits, err := t.checkout.Habits(ctx)
	if err != nil {
		return err
	}
	index, err := t.checkout.Index(ctx)
	if err != nil {
		return err
	}
	for _, e := range index {
		if e.Mode != git.Submodule {
			t.track(e.Path)
		}
	}
	if err := t.walk(ctx, ""); err != nil {
		return err
	}
	if err := t.markIgnored(ctx, habits); err != nil {
		return err
	}
	if err := t.matchBase(ctx, habits); err != nil {
		return err
	}
	t.matchHusky()
	t.matchStockHooks()
	for _, e := range index {
		if _, present := t.Disk[e.Path]; !present && e.Skipped && habits.Sparse {
			t.Disk[e.Path] = e.Version
		}
	}
	for _, dir := range t.submodules {
		if err := t.addSubmodule(ctx, dir); err != nil {
			return fmt.Errorf("submodule %q: %w", dir, err)
		}
	}
	if err := t.findDormant(); err != nil {
		return err
	}
	return t.readGitDirs(ctx)
}

const maxDormant = 10_000

// findDormant adds the git directories of submodules that aren't checked out. "git submodule update" takes them as they are.
func (t *Tree) findDormant() error {
	seen := map[string]bool{}
	for _, c := range t.nested {
		seen[realPath(c.GitDir)] = true
	}
	for pending := []string{"modules"}; len(pending) > 0; pending = pending[1:] {
		p := pending[0]
		dir := realPath(filepath.Join(t.checkout.GitDir, p))
		if seen[dir] {
			continue
		}
		seen[dir] = true // links may loop
		if p != "modules" && exists(filepath.Join(dir, "HEAD")) {
			t.gitDirs = append(t.gitDirs, locateGitDir("", ".git/"+p, dir))
			pending = append(pending, p+"/modules")
			continue
		}
		entries, err := os.ReadDir(dir)
		if err != nil && !IsAbsent(err) {
			return fmt.Errorf("%w; make the folder readable, as submodules keep their hooks there", err)
		}
		if len(seen)+len(pending) > maxDormant {
			return fmt.Errorf(".git/modules holds more than %d entries; remove those that don't belong to a submodule", maxDormant)
		}
		for _, e := range entries {
			pending = append(pending, p+"/"+e.Name())
		}
	}
	return nil
}

// markIgnored asks git about each untracked path, and walks the folders that only look like build output.
func (t *Tree) markIgnored(ctx context.Context, habits git.Habits) error {
	asked := map[string]bool{}
	for t.pipe == "" {
		subjects := map[string]string{}
		for p := range t.Disk {
			switch {
			case asked[p] || t.tracked[p] || t.Standing[p] != Ordinary:
			case t.IsClosed(p):
				subjects[p+"/any-file"] = p // a folder may ignore its files from inside
			default:
				subjects[p] = p
			}
		}
		if len(subjects) == 0 {
			return nil
		}
		ignored, err := t.checkout.Ignored(ctx, habits, slices.Sorted(maps.Keys(subjects)))
		if err != nil {
			return err
		}
		for _, question := range ignored {
			t.Standing[subjects[question]] = Ignored
		}
		for _, p := range subjects {
			asked[p] = true
			isIgnored := t.Standing[p] == Ignored
			holdsSources := t.closed[p] == built && !isIgnored
			isIgnoredWorkplace := t.IsClosed(p) && isIgnored && t.isWorkplace(p)
			if holdsSources || isIgnoredWorkplace {
				if err := t.reopen(ctx, p, Ordinary); err != nil {
					return err
				}
			}
		}
	}
	return fmt.Errorf("%q is not an ordinary file, and git would hang when reading it; remove it", t.pipe)
}

// addSubmodule compares a submodule's files with its own commit, and that commit with the base's.
func (t *Tree) addSubmodule(ctx context.Context, dir string) error {
	c, err := t.checkout.Nested(ctx, dir)
	if err != nil {
		return err
	}
	t.nested = append(t.nested, c)
	if head := git.BlobID(c.Head); head != t.Base[dir].ID {
		t.Disk[dir] = git.Version{Mode: git.Submodule, ID: head}
		t.gitDirs = append(t.gitDirs, gitDir{home: dir, shown: dir + "/.git", own: c.GitDir, common: c.CommonDir})
		return nil
	}
	base, err := git.List(ctx, c.Repo, c.Head)
	if err != nil {
		return err
	}
	sub := newTree(c, base)
	sub.store = &store{repo: c.Repo, foreign: t.foreign, kept: t.kept}
	err = sub.survey(ctx)
	t.nested = append(t.nested, sub.nested...)
	for _, e := range base {
		t.foreign[e.ID] = c.Repo
	}
	delete(t.Base, dir)
	delete(t.Disk, dir)
	copyUnder(dir, t.Base, sub.Base)
	copyUnder(dir, t.Disk, sub.Disk)
	copyUnder(dir, t.Standing, sub.Standing)
	copyUnder(dir, t.closed, sub.closed)
	for _, rule := range sub.Rules {
		rule.Glob = glob.Literal(dir) + "/" + rule.Glob
		t.Rules = append(t.Rules, rule)
	}
	return err
}

func copyUnder[V any](dir string, to, from map[string]V) {
	for p, v := range from {
		to[dir+"/"+p] = v
	}
}
