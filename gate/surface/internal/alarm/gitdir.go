package alarm

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

func isGitName(name string) bool { return name == ".git" || name == "git~1" }

// isLocal reports whether the caller says that the file is in the working copy's own git directory.
func (a *alarms) isLocal(f *tree.File) bool {
	return slices.ContainsFunc(a.classes.Hits[f], func(h rule.Hit) bool {
		return h.Rule.ID == catalogue.LocalGitHook || h.Rule.ID == catalogue.LocalGitConfig
	})
}

var (
	// gitControls are the parts of a git directory that make git run something, and gitStorage the rest of it.
	gitControls = pattern.Values{"config", "config.worktree", "commondir", "hooks", "hooks/*", "info/attributes", "modules/*"}
	gitStorage  = pattern.Values{"head", "objects", "objects/*", "refs", "refs/*", "packed-refs", "index"}
)

// findInGitDirectory looks at a directory that has a HEAD.
func (a *alarms) findInGitDirectory(dir string) {
	isRepository := func(present func(*tree.File) bool) bool {
		has := func(name string) bool {
			key := path.Join(dir, name)
			return slices.ContainsFunc(a.tree.All.At(key), present) || slices.ContainsFunc(a.tree.All.Under(key), present)
		}
		return has("head") && (has("objects") && has("refs") || has("commondir"))
	}
	if !isRepository((*tree.File).InMerge) {
		return
	}
	wasRepository := isRepository((*tree.File).InBase)
	for _, f := range a.tree.All.Under(dir) {
		if f.Change == nil || !f.InHead() || a.isLocal(f) {
			continue
		}
		part := strings.TrimPrefix(f.Key[len(dir):], "/")
		if gitControls.Match(part) || !wasRepository && gitStorage.Match(part) {
			a.raise(f, catalogue.EmbeddedGitDir, "part of a directory that git takes for a repository")
		}
	}
}
