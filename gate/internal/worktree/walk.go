package worktree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

const maxFiles = 1_000_000

// folderKind says why a folder's files aren't listed.
type folderKind uint8

const (
	open      folderKind = iota
	installed            // only a package manager uses the name
	built                // a name for output, which people also give to sources; it stays closed only if git ignores it
	inner                // a folder inside one of those
)

var (
	installedNames = []string{"node_modules", "bower_components", ".pnpm-store", ".venv", ".tox", ".nox", "site-packages", "__pypackages__", ".terraform"}
	builtNames     = []string{
		"target", "vendor", "build", "_build", "dist", "out", "obj", "deps", "coverage", "Pods", "DerivedData", "__pycache__",
		".build", ".cache", ".dart_tool", ".direnv", ".gradle", ".mypy_cache", ".next", ".nuxt", ".output", ".parcel-cache", ".pixi",
		".pytest_cache", ".ruff_cache", ".stack-work", ".svelte-kit", ".turbo", ".zig-cache",
	}
)

// IsInstalled reports whether a path is, or lies in, a folder that only a package manager writes.
func IsInstalled(p string) bool {
	return slices.ContainsFunc(strings.Split(p, "/"), func(name string) bool { return slices.Contains(installedNames, name) })
}

func (t *Tree) kindOf(dir string) folderKind {
	if IsInstalled(dir) {
		return installed
	}
	// The marker alone isn't enough, or it could hide any folder.
	if strings.Contains(path.Base(dir), "env") && exists(t.abs(dir+"/pyvenv.cfg")) {
		return installed
	}
	if slices.Contains(builtNames, path.Base(dir)) {
		return built
	}
	return open
}

func exists(file string) bool {
	_, err := os.Lstat(file)
	return err == nil
}

// The versions that stand for a folder's files. Git would commit a nested repository as a submodule.
var (
	asFolder     = git.Version{Mode: git.Folder}
	asRepository = git.Version{Mode: git.Submodule}
)

func standsForFiles(v git.Version) bool { return v.Mode == git.Folder || v.Mode == git.Submodule }

// walk lists a folder and what is below it, apart from closed folders, submodules and nested repositories.
func (t *Tree) walk(ctx context.Context, dir string) error {
	if len(t.Disk) > maxFiles {
		return fmt.Errorf("%q holds more than %d files; move what isn't part of the project", t.checkout.Root, maxFiles)
	}
	entries, err := os.ReadDir(t.abs(dir))
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil && dir == "":
		return fmt.Errorf("%w; run this as a user who can read the folder", err)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		t.Disk[dir], t.Standing[dir] = asFolder, Unreadable
		return nil
	}
	derived := t.Standing[dir] == Derived
	if dir != "" && !derived && t.noteRepository(dir, entries) {
		return nil
	}
	for _, e := range entries {
		p := path.Join(dir, e.Name())
		if e.Name() == ".git" {
			continue
		}
		if derived {
			t.Standing[p] = Derived
		}
		if !e.IsDir() {
			t.Disk[p] = onDisk(t.abs(p), e.Type())
			t.notePipe(p, e.Type())
		} else if err := t.enter(ctx, p, derived); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tree) enter(ctx context.Context, dir string, derived bool) error {
	kind := open
	switch {
	case derived:
		kind = inner
	case !t.tracked[dir]:
		kind = t.kindOf(dir)
	}
	if kind == open {
		return t.walk(ctx, dir)
	}
	t.Disk[dir], t.closed[dir] = asFolder, kind
	if info, err := os.Lstat(t.abs(dir + "/.gitignore")); err == nil {
		t.notePipe(dir+"/.gitignore", info.Mode().Type())
	}
	return nil
}

// isWorkplace reports whether a folder has dot files that run when someone enters or opens it. Output has none.
func (t *Tree) isWorkplace(dir string) bool {
	runs := func(p string) bool {
		return slices.ContainsFunc(surface.Match(p), func(r surface.Rule) bool { return r.Tier == surface.Critical && r.ID != "installed-tree" })
	}
	entries, _ := os.ReadDir(t.abs(dir)) // nothing runs from what can't be read
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		p := dir + "/" + e.Name()
		if e.Name()[0] != '.' || !e.IsDir() {
			return e.Name()[0] == '.' && runs(p)
		}
		inside, _ := os.ReadDir(t.abs(p))
		return slices.ContainsFunc(inside, func(e fs.DirEntry) bool { return runs(p + "/" + e.Name()) })
	})
}

func (t *Tree) notePipe(p string, kind fs.FileMode) {
	if name := strings.ToLower(path.Base(p)); kind&^(fs.ModeSymlink|fs.ModeDir) != 0 && (name == ".gitignore" || name == ".gitattributes") {
		t.pipe = p
	}
}

// noteRepository records a submodule or a nested repository at dir, and reports whether that stands for its files.
func (t *Tree) noteRepository(dir string, entries []fs.DirEntry) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) })
	}
	isSubmodule := t.Base[dir].Mode == git.Submodule
	switch {
	case isSubmodule && (has(".git") || len(entries) == 0):
		t.Disk[dir] = t.Base[dir]
		if len(entries) > 0 {
			t.submodules = append(t.submodules, dir)
		}
		return true
	case has(".git") && !t.tracked[dir] && t.isLinkedWorktree(dir):
		t.Linked = append(t.Linked, dir)
	case has(".git"):
		t.gitDirs = append(t.gitDirs, locateGitDir(dir, dir+"/.git", t.abs(dir+"/.git")))
	case has("HEAD") && (has("objects") && has("refs") || has("commondir")):
		t.gitDirs = append(t.gitDirs, locateGitDir(dir, dir, t.abs(dir)))
	default:
		return false
	}
	if t.tracked[dir] {
		return false
	}
	t.Disk[dir], t.Standing[dir] = asRepository, Repository
	return true
}

// isLinkedWorktree reports whether a folder is another worktree of this repository, which git lists as one.
func (t *Tree) isLinkedWorktree(dir string) bool {
	if t.checkout.CommonDir == "" {
		return false
	}
	d, common := locateGitDir(dir, dir+"/.git", t.abs(dir+"/.git")), realPath(t.checkout.CommonDir)
	back, err := readThrough(filepath.Join(d.own, "gitdir"))
	listed := strings.TrimRight(string(back), "\r\n")
	if !filepath.IsAbs(listed) {
		listed = filepath.Join(d.own, listed)
	}
	return err == nil && d.common == common && filepath.Dir(d.own) == filepath.Join(common, "worktrees") && realPath(listed) == realPath(t.abs(dir+"/.git"))
}

// Open lists one level of a closed folder.
func (t *Tree) Open(ctx context.Context, dir string) error {
	t.Opened = append(t.Opened, dir)
	return t.reopen(ctx, dir, Derived)
}

// WithOpen returns a copy of the tree in which some closed folders are listed, or nil if one isn't a closed folder.
func (t *Tree) WithOpen(ctx context.Context, dirs []string) (*Tree, error) {
	if len(dirs) == 0 {
		return t, nil
	}
	opened := *t
	opened.Disk, opened.Standing, opened.closed = maps.Clone(t.Disk), maps.Clone(t.Standing), maps.Clone(t.closed)
	for _, dir := range dirs {
		if !opened.IsClosed(dir) {
			return nil, nil
		}
		if err := opened.reopen(ctx, dir, Derived); err != nil {
			return nil, err
		}
	}
	return &opened, nil
}

func (t *Tree) reopen(ctx context.Context, dir string, s Standing) error {
	delete(t.closed, dir)
	delete(t.Disk, dir)
	t.Standing[dir] = s
	return t.walk(ctx, dir)
}

// Reach makes room for a file at p, by opening each folder above it that stands for its files.
func (t *Tree) Reach(ctx context.Context, p string) error {
	for i := range len(p) {
		dir := p[:i]
		if p[i] == '/' && standsForFiles(t.Disk[dir]) {
			delete(t.Base, dir)
			if err := t.reopen(ctx, dir, Derived); err != nil {
				return err
			}
			delete(t.Disk, dir) // if it can't be listed
		}
	}
	return nil
}
