// Package trail shows that a search for references would go as an earlier one went, without making it.
//
// The search is determined by where it starts and by the answers to what it looks up. A Trail holds the questions, and
// a digest of the answers. If a tree gives the same digest, the search would be the same. If it then reads or reaches
// no changed file, it finds nothing.
package trail

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Trail is what one search looked up. It holds globs and hashes, and no content.
type Trail struct {
	Marks  []tree.Mark `json:"marks"`
	Globs  []string    `json:"globs"`
	Digest string      `json:"digest"`
}

// Of returns the trail of a search, unless the search read or reached a changed file.
func Of(lookups *tree.Lookups, t *tree.Tree, classes *classify.Classes) (trail Trail, isUsable bool) {
	for _, f := range t.All {
		if t.Blobs.Has(f) {
			lookups.Note(tree.Changed, f.Key)
		}
	}
	trail = Trail{
		Marks: slices.Sorted(maps.Keys(lookups.Marks)),
		Globs: slices.Sorted(maps.Keys(lookups.Globs)),
	}
	trail.Digest, isUsable = trail.retrace(t, classes)
	return trail, isUsable
}

// Avoids reports whether a search of a tree would follow the trail, and neither read nor reach a changed file.
func (trail Trail) Avoids(t *tree.Tree, classes *classify.Classes) bool {
	digest, avoidsChanges := trail.retrace(t, classes)
	return avoidsChanges && digest == trail.Digest
}

// retrace returns the digest of the answers that a tree gives to the trail's questions.
func (trail Trail) retrace(t *tree.Tree, classes *classify.Classes) (digest string, avoidsChanges bool) {
	a := answers{classes: classes, marks: make(map[tree.Mark]bool, len(trail.Marks))}
	for _, mark := range trail.Marks {
		a.marks[mark] = true
	}
	a.addStarts()
	a.addMarked(t)
	for _, glob := range trail.Globs {
		files, _ := t.All.Matching(glob)
		a.addListed(glob, files...)
	}
	return fmt.Sprintf("%x", sha256.Sum256(a.text)), !a.hasChange
}

type answers struct {
	text      []byte
	classes   *classify.Classes
	marks     map[tree.Mark]bool
	hasChange bool
}

func (a *answers) wasAsked(q tree.Question, text string) bool { return a.marks[tree.MarkOf(q, text)] }

// add writes an answer down: what it is about, and whether that holds.
func (a *answers) add(question, about string, holds bool) {
	a.text = append(a.text, question...)
	a.text = append(append(a.text, 0), about...)
	a.text = strconv.AppendBool(append(a.text, 0), holds)
}

var modes = []tree.Mode{tree.Regular, tree.Executable, tree.Symlink, tree.Submodule, tree.Folder}

// addListed adds what the search may know of files without reading them. An edit changes none of it.
func (a *answers) addListed(question string, files ...*tree.File) {
	for _, f := range files {
		a.add(question, f.Path, f.InBase())
		a.add("head", f.Head.Mode.Noun(), f.InHead())
		for _, mode := range modes {
			a.add("", "", f.HasMode(mode))
		}
		for _, hit := range a.classes.Hits[f] {
			a.add(string(hit.Rule.ID), hit.Project, true)
		}
	}
}

// addUsed adds a file that the search reads or reaches. Its ids stand for its content.
func (a *answers) addUsed(question string, f *tree.File) {
	// A folder whose files aren't listed counts as changed, so that a reference into it is reported.
	a.hasChange = a.hasChange || f.Change != nil && f.Head.Mode != tree.Folder
	a.addListed(question, f)
	for _, v := range f.Versions(modes...) {
		a.add(v.Mode.Noun(), string(v.ID), v.Mode == tree.Executable)
	}
}

// addStarts adds what the search is given before it asks anything.
func (a *answers) addStarts() {
	var listed []string
	for _, given := range a.classes.Listed {
		listed = append(listed, fmt.Sprintf("%#v", given))
	}
	for _, given := range slices.Sorted(slices.Values(listed)) {
		a.add("rule", given, true)
	}
	for _, start := range a.classes.Starts {
		a.addUsed(string(start.Hit.Rule.ID), start.File)
	}
	a.addListed("marker", a.classes.Markers...)
}

// addMarked adds the links, the files that hold tasks, and each file and directory that a mark is about.
func (a *answers) addMarked(t *tree.Tree) {
	dirs := map[string]bool{"": true}
	for _, f := range t.All {
		holdsTasks := slices.ContainsFunc(a.classes.Hits[f], func(hit rule.Hit) bool { return hit.Rule.Tasks.Keys != nil })
		switch {
		case holdsTasks, t.Links[f.Key] != nil, a.wasAsked(tree.Changed, f.Key):
			a.addUsed("used", f)
		case a.wasAsked(tree.FileAt, f.Key), a.wasAsked(tree.FileNamed, f.Name()), a.wasStemAsked(f.Key):
			a.addListed("listed", f)
		}
		for dir := f.Dir(); !dirs[dir]; dir = tree.Parent(dir) {
			dirs[dir] = true
			if a.wasAsked(tree.DirAt, dir) || a.wasStemAsked(dir) {
				a.add("directory", dir, true)
			}
		}
	}
}

// wasStemAsked reports whether the search took it that nothing has a key's stem.
func (a *answers) wasStemAsked(key string) bool {
	stem := tree.WithoutExtensions(key)
	return a.wasAsked(tree.StemAt, stem) || a.wasAsked(tree.StemNamed, path.Base(stem))
}
