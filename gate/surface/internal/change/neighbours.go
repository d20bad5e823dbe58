package change

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// side picks a file's version in one of the two trees.
type side func(*tree.File) tree.Version

func atHead(f *tree.File) tree.Version { return f.Head }

func atBase(f *tree.File) tree.Version {
	if f.Change != nil {
		return f.Change.Before
	}
	return f.Head
}

// document parses another file. It returns nil unless an earlier stage has read the file, and the budget has room.
func (e edit) document(f *tree.File, at side, v view.View) *syntax.Node {
	if e.budget.Left() < 0 {
		return nil
	}
	root, err := v.Parse(e.tree.Blobs.Of(at(f)), e.budget)
	if err != nil {
		return nil
	}
	return root
}

// fileAt returns the ordinary file at a path from a folder, or nil. It goes by the exact spelling, as Linux does.
func (e edit) fileAt(dir, relative string, at side) *tree.File {
	if strings.HasPrefix(relative, "/") {
		return nil
	}
	name := path.Join(dir, relative)
	for _, f := range e.tree.All.At(fold.Path(name)) {
		if f.Path == name && at(f).IsFile() {
			return f
		}
	}
	return nil
}
