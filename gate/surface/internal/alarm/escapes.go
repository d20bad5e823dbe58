package alarm

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// destination is where a symbolic link ends.
type destination uint8

const (
	inside destination = iota
	outsideTree
	gitDirectory
	nowhere // a loop, or a chain too long for any system
)

// trace follows a link as the system would in the head, and returns the links that it passes.
func (a *alarms) trace(link *tree.File) (passed tree.Files, end destination) {
	at, pending := link.Dir(), []string{link.Name()}
	for names := 0; len(pending) > 0; names++ {
		name := pending[0]
		pending = pending[1:]
		switch {
		case names+len(pending) > limit.PathNames:
			return passed, nowhere
		case name == "" || name == ".":
			continue
		case name == ".." && at == "":
			return passed, outsideTree
		case name == "..":
			at = tree.Parent(at)
			continue
		case isGitName(fold.Path(name)):
			return passed, gitDirectory
		}
		key := path.Join(at, fold.Path(name))
		next := link
		if passed != nil {
			i := slices.IndexFunc(a.tree.Links[key], func(f *tree.File) bool { return f.Head.Mode == tree.Symlink })
			if i < 0 {
				at = key
				continue
			}
			next = a.tree.Links[key][i]
		}
		passed = append(passed, next)
		if len(passed) > limit.LinkHops {
			return passed, nowhere
		}
		to, relative := a.tree.Target(next.Head)
		if !relative {
			return passed, outsideTree
		}
		pending = append(strings.Split(to, "/"), pending...)
	}
	return passed, inside
}

// findEscapes raises the alarm on each changed link that takes part in leaving the tree.
func (a *alarms) findEscapes() {
	if !slices.ContainsFunc(a.tree.Changed, func(f *tree.File) bool { return a.tree.Links[f.Key] != nil }) {
		return
	}
	for _, f := range a.tree.All {
		if f.Head.Mode != tree.Symlink {
			continue
		}
		passed, end := a.trace(f)
		for _, link := range passed {
			switch {
			case link.Change == nil:
			case end == outsideTree:
				a.raise(link, catalogue.EscapingSymlink, "symbolic link leads out of the repository")
			case end == gitDirectory:
				a.raise(link, catalogue.EscapingSymlink, "symbolic link leads into a git directory")
			case end == nowhere:
				a.raise(link, catalogue.LimitReached, "symbolic link loops or leads through too many other links")
			}
		}
	}
}
