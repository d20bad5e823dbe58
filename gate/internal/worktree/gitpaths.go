package worktree

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// GitPaths are the absolute paths through which a write could make git run something. Not all of them exist.
type GitPaths struct {
	// Hooks are the folders that git takes hooks from.
	Hooks []string
	// Settings are the files that git reads its settings from, or would if they existed.
	Settings []string
	// Others are the files that say where a git directory is, and the git directories of submodules and other worktrees.
	Others []string
}

// GitPaths lists them for the working copy, its submodules and the repositories nested in it.
func (t *Tree) GitPaths(ctx context.Context) (GitPaths, error) {
	paths := GitPaths{Hooks: []string{t.checkout.Hooks}}
	dirs := slices.Clone(t.gitDirs)
	for _, c := range t.nested {
		home, _ := Within(t.checkout.Root, c.Root)
		dirs = append(dirs, gitDir{home: home, own: c.GitDir, common: c.CommonDir})
	}
	for _, d := range dirs {
		if err := t.addGitPaths(ctx, &paths, d); err != nil {
			return GitPaths{}, fmt.Errorf("the settings in %q can't be read (%w); repair or remove them", d.own, err)
		}
	}
	paths.Settings = append(paths.Settings, t.included...)
	paths.Others = append(paths.Others, filepath.Join(t.checkout.GitDir, "modules"))
	worktrees := filepath.Join(t.checkout.GitDir, "worktrees")
	if exists(worktrees) {
		paths.Others = append(paths.Others, worktrees)
	}
	return paths, nil
}

func (t *Tree) addGitPaths(ctx context.Context, paths *GitPaths, d gitDir) error {
	paths.Hooks = append(paths.Hooks, filepath.Join(d.common, "hooks"))
	for _, pointer := range []string{filepath.Join(t.abs(d.home), ".git"), filepath.Join(d.own, "commondir"), filepath.Join(d.own, "gitdir")} {
		if info, err := os.Lstat(pointer); err == nil && !info.IsDir() {
			paths.Others = append(paths.Others, pointer)
		}
	}
	shared, own := filepath.Join(d.common, "config"), filepath.Join(d.own, "config.worktree")
	readsOwn, err := t.hasWorktreeSettings(ctx, shared)
	if err != nil {
		return err
	}
	files := []string{shared}
	if readsOwn || exists(own) {
		files = append(files, own)
	}
	for _, file := range files {
		settings, err := t.settingsOf(ctx, file)
		if err != nil {
			return err
		}
		paths.Settings = append(paths.Settings, file)
		for _, s := range settings {
			if s.Key == "core.hookspath" && s.Value != "" {
				paths.Hooks = append(paths.Hooks, t.checkout.SettingPath(t.abs(d.home), s.Value))
			}
		}
	}
	return nil
}

// hasWorktreeSettings reports whether a repository's settings make git read config.worktree.
func (t *Tree) hasWorktreeSettings(ctx context.Context, file string) (bool, error) {
	text, err := readThrough(file)
	if err != nil && !IsAbsent(err) {
		return false, err
	}
	if !strings.Contains(strings.ToLower(string(text)), "worktreeconfig") {
		return false, nil
	}
	settings, err := t.checkout.ParseSettings(ctx, string(text))
	turnsOn := func(s git.Setting) bool { return s.Key == "extensions.worktreeconfig" && s.On() }
	return slices.ContainsFunc(settings, turnsOn), err
}
