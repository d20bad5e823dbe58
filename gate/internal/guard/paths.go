package guard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

func joinPath(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func realPath(path string) string {
	real, err := worktree.Resolve(path, true)
	if err != nil {
		return path
	}
	return real
}

func contains(dir, file string) bool {
	_, ok := worktree.Within(dir, file)
	return ok
}

// rootsOf returns the work trees around folders. A home folder is too large to watch.
func rootsOf(folders []string, o Options) (roots []string) {
	home, _ := filepath.EvalSymlinks(o.Env.Home())
	for _, folder := range folders {
		real, err := worktree.Resolve(folder, true)
		if err != nil || !filepath.IsAbs(folder) {
			continue
		}
		if root := rootAbove(real); root != "" && root != home && !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	return roots
}

// rootAbove returns the innermost work tree that holds a folder, or "".
func rootAbove(dir string) string {
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

func isInDotGit(path string) bool { return strings.Contains("/"+strings.ToLower(path)+"/", "/.git/") }
