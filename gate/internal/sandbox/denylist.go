package sandbox

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// folderMarker is listed below a missing path, so that srt's placeholder for it is an empty folder. It would
// otherwise be a device, on which "git add -A" fails.
const folderMarker = ".placeholder"

// denyList collects the absolute paths to deny.
type denyList struct {
	root     string
	writable []string
	paths    []string
	// looseLinks are the symbolic links to denied paths that can still be replaced.
	looseLinks map[string]bool
}

func newDenyList(root string, writable []string) *denyList {
	return &denyList{root: root, writable: writable, looseLinks: map[string]bool{}}
}

// add denies a path, and what it leads to through symbolic links.
func (l *denyList) add(path string) error {
	target, err := worktree.Resolve(path, true)
	if err != nil {
		return err
	}
	if isWithin(target, l.root) {
		return nil // a link to the workspace, or to a folder above it, would make all of it read-only
	}
	l.paths = append(l.paths, target)
	if l.isWritable(target) && isMissing(target) && isFolder(filepath.Dir(target)) {
		l.paths = append(l.paths, filepath.Join(target, folderMarker))
	}
	for at := filepath.Clean(path); at != l.root && l.isWritable(at); at = filepath.Dir(at) {
		if isLink(at) {
			l.addLink(at)
		}
	}
	return nil
}

// addLink protects a link itself. On Linux that means denying its whole folder, so it is done only for a dot folder.
func (l *denyList) addLink(link string) {
	l.paths = append(l.paths, link)
	folder := filepath.Dir(link)
	name := filepath.Base(folder)
	if strings.HasPrefix(name, ".") && name != ".git" && !slices.Contains(l.writable, folder) {
		l.paths = append(l.paths, folder)
		return
	}
	l.looseLinks[link] = true
}

// addGit denies git's hooks and settings.
func (l *denyList) addGit(git worktree.GitPaths) error {
	paths := slices.Concat(git.Others, git.Hooks, git.Settings)
	for _, folder := range git.Hooks {
		if target, _ := worktree.Resolve(folder, true); target == l.root {
			return fmt.Errorf("git takes its hooks from %q, which must stay writable; point core.hooksPath at a folder of their own", l.root)
		}
		hooks, _ := os.ReadDir(folder) // the survey has refused a folder that can't be read
		for _, hook := range hooks {
			if hook.Type()&fs.ModeSymlink != 0 {
				paths = append(paths, filepath.Join(folder, hook.Name()))
			}
		}
	}
	for _, file := range git.Settings {
		target, _ := worktree.Resolve(file, true) // add reports a failure
		if l.isWritable(target) && isMissing(target) {
			return fmt.Errorf("git would read settings from %q, and fails on a sandbox's placeholder there; create it as an empty file", target)
		}
	}
	for _, path := range paths {
		if err := l.add(path); err != nil {
			return err
		}
	}
	return nil
}

func (l *denyList) warnings() []string {
	links := slices.DeleteFunc(slices.Sorted(maps.Keys(l.looseLinks)), l.isInDeniedFolder)
	if len(links) == 0 {
		return nil
	}
	const warning = "on Linux a symbolic link can still be replaced (%d here, the first is %q); " +
		"use a file instead, or run check --worktree afterwards"
	return []string{fmt.Sprintf(warning, len(links), links[0])}
}

func (l *denyList) isInDeniedFolder(path string) bool {
	return slices.ContainsFunc(l.paths, func(denied string) bool { return strings.HasPrefix(path, denied+string(filepath.Separator)) })
}

func (l *denyList) isWritable(path string) bool {
	return slices.ContainsFunc(l.writable, func(folder string) bool { return isWithin(folder, path) })
}

func isWithin(folder, path string) bool {
	_, ok := worktree.Within(folder, path)
	return ok
}

func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return worktree.IsAbsent(err)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
