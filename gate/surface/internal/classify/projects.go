package classify

import (
	"path"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// projects holds the directories that are each rule's Projects in any tree, so that a change can't end that by a deletion.
type projects map[*rule.Rule]map[string]bool

func (p projects) holds(r *rule.Rule, dir string) bool {
	if dir == rule.AnyDirectory {
		return len(p[r]) > 0
	}
	return p[r][dir]
}

// marker is a glob for a file that makes a directory one of a rule's Projects, or that keeps it from being one.
type marker struct {
	rule      *rule.Rule
	glob      string
	isLacking bool
}

// markerIndex files the markers under the last name of their glob, or else under the folder before it.
type markerIndex struct {
	byName, byFolder map[string][]marker
	rest             []marker
}

var markers = sync.OnceValue(func() (index markerIndex) {
	index.byName, index.byFolder = map[string][]marker{}, map[string][]marker{}
	for _, r := range catalogue.Rules() {
		for _, glob := range r.Projects.Holding {
			index.add(marker{rule: r, glob: glob})
		}
		for _, glob := range r.Projects.Lacking {
			index.add(marker{rule: r, glob: glob, isLacking: true})
		}
	}
	return index
})

func (x *markerIndex) add(m marker) {
	name, folder := path.Base(m.glob), path.Base(tree.Parent(m.glob))
	switch {
	case !strings.Contains(name, "*"):
		x.byName[name] = append(x.byName[name], m)
	case strings.Contains(m.glob, "/") && !strings.Contains(folder, "*"):
		x.byFolder[folder] = append(x.byFolder[folder], m)
	default:
		x.rest = append(x.rest, m)
	}
}

// dirOf returns the directory from which the marker's glob matches a key.
func (m marker) dirOf(key string) (dir string, isMatch bool) {
	if !strings.HasSuffix(key, m.glob[strings.LastIndexByte(m.glob, '*')+1:]) {
		return "", false
	}
	dir = key
	for range 1 + strings.Count(m.glob, "/") {
		dir = tree.Parent(dir)
	}
	isMatch, _ = path.Match(m.glob, strings.TrimPrefix(key[len(dir):], "/")) // the catalogue's tests refuse a malformed glob
	return dir, isMatch
}

// findProjects also returns the files that matched a marker.
func findProjects(t *tree.Tree) (holding projects, matched tree.Files) {
	holding, lacking := projects{}, projects{}
	note := func(f *tree.File, candidates []marker) {
		for _, m := range candidates {
			dir, isMatch := m.dirOf(f.Key)
			if !isMatch {
				continue
			}
			matched = append(matched, f)
			switch {
			case !m.isLacking:
				holding.add(m.rule, dir)
			case f.InBase() || t.IsInventory:
				lacking.add(m.rule, dir)
			}
		}
	}
	index := markers()
	var lastDir string
	var ofFolder []marker
	for _, f := range t.All {
		note(f, index.byName[f.Name()])
		if f.Dir() != lastDir {
			lastDir, ofFolder = f.Dir(), index.byFolder[path.Base(f.Dir())]
		}
		note(f, ofFolder)
		note(f, index.rest)
	}
	for r, dirs := range lacking {
		for dir := range dirs {
			delete(holding[r], dir)
		}
	}
	return holding, matched
}

func (p projects) add(r *rule.Rule, dir string) {
	if p[r] == nil {
		p[r] = map[string]bool{}
	}
	p[r][dir] = true
}
