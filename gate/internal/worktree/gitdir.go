package worktree

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// gitDir is the git directory of the folder home. Wherever it lies, reports show its files under shown.
type gitDir struct {
	home, shown string
	own, common string
}

// locateGitDir follows a .git file, and a linked worktree's commondir.
func locateGitDir(home, shown, dir string) gitDir {
	own := cmp.Or(pathIn(dir, "gitdir: "), realPath(dir))
	common := cmp.Or(pathIn(filepath.Join(own, "commondir"), ""), own)
	return gitDir{home: home, shown: shown, own: own, common: common}
}

// pathIn returns the real path that a file names after a prefix, or "". A relative path starts at the file's folder.
func pathIn(file, prefix string) string {
	text, err := readThrough(file)
	target, ok := strings.CutPrefix(strings.TrimRight(string(text), "\r\n"), prefix)
	switch {
	case err != nil || !ok:
		return ""
	case filepath.IsAbs(target):
		return realPath(target)
	}
	return realPath(filepath.Dir(file) + string(filepath.Separator) + target)
}

// readThrough reads one of git's own files as git does, through links.
func readThrough(file string) ([]byte, error) { return ReadFile(realPath(file)) }

// isCommitted reports whether a file of a bare repository is an unchanged part of the base, such as test data.
func (t *Tree) isCommitted(p string) bool {
	return t.Disk[p].Mode != git.Absent && t.Disk[p] == t.Base[p] && t.Standing[p] == Ordinary
}

func (t *Tree) mark(rule surface.RuleID, pattern, detail string) {
	t.Rules = append(t.Rules, surface.PathRule{Rule: rule, Glob: pattern, Tier: surface.Critical, Detail: detail})
}

// readGitDirs adds the hooks and settings of each git directory. Linked worktrees share theirs, which are added once.
func (t *Tree) readGitDirs(ctx context.Context) error {
	for _, d := range t.gitDirs {
		err := t.readSettings(ctx, d, "config.worktree", d.own)
		if !t.seenDirs[d.common] {
			t.seenDirs[d.common] = true
			err = errors.Join(err, t.readSettings(ctx, d, "config", d.common), t.readHooks(filepath.Join(d.common, "hooks"), d.shown+"/hooks"))
		}
		if err != nil {
			return err
		}
	}
	t.markHooksAt(t.checkout.Hooks) // the user's own settings may name a folder of the work tree
	return nil
}

// markHooksAt makes the hooks in a folder of the work tree sensitive, and reports whether the folder is one.
func (t *Tree) markHooksAt(folder string) bool {
	dir, ok := Within(t.checkout.Root, folder)
	if !ok || strings.Contains("/"+dir+"/", "/.git/") {
		return false
	}
	if !t.seenDirs[folder] {
		t.seenDirs[folder] = true
		t.mark(surface.RuleLocalGitHook, path.Join(glob.Literal(dir), hookNames), "hook in core.hooksPath")
	}
	return true
}

const hookNames = "{pre-*,post-*,commit-msg,prepare-commit-msg,applypatch-msg,update,proc-receive,reference-transaction," +
	"push-to-checkout,sendemail-validate,fsmonitor-watchman,p4-*}"

// readHooks adds the live hooks of a folder outside the work tree.
func (t *Tree) readHooks(folder, shown string) error {
	target := realPath(folder)
	dir, _ := Within(t.checkout.Root, target)
	if dir != shown && t.markHooksAt(target) {
		t.markLink(shown)
		return nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !IsAbsent(err) {
		return fmt.Errorf("%w; make the folder readable, as git may run hooks from it", err)
	}
	for _, e := range entries {
		file, p := filepath.Join(folder, e.Name()), shown+"/"+e.Name()
		if strings.HasSuffix(p, ".sample") || e.IsDir() || t.isCommitted(p) {
			continue
		}
		if info, err := e.Info(); err == nil && info.Mode()&0o111 == 0 && runtime.GOOS != "windows" {
			continue
		}
		t.Disk[p], t.Standing[p] = onDisk(file, e.Type()), InGitDir
		t.mark(surface.RuleLocalGitHook, glob.Literal(p), "live hook")
		if text, err := ReadFile(file); err == nil && isStockHook(string(text), t.checkout.Root) {
			t.Base[p] = t.Disk[p] // unchanged, yet what it runs is followed
		}
	}
	return nil
}

// markLink reports a hooks folder that leads into the work tree, which makes git run committed files.
func (t *Tree) markLink(shown string) {
	t.Disk[shown], t.Standing[shown] = t.Keep(git.Blob{}), InGitDir
	t.mark(surface.RuleLocalGitHook, glob.Literal(shown), "hooks folder leads into the work tree")
}

// CommonDirOf returns the git directory that the work tree at root shares with its linked worktrees.
func CommonDirOf(root string) string { return locateGitDir("", "", filepath.Join(root, ".git")).common }
