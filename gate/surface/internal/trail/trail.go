// Package trail shows that a search for references would go as an earlier one went, without making it.
//
// The search is determined by where it starts and by the answers to what it looks up. A Trail holds the questions, and
// a digest of the answers. If a tree gives the same digest, and no changed file is among the answers, then the search
// would be the same and would meet no changed file.
package trail

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"maps"
	"path"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Trail is what one search looked up. It holds globs and hashes, and no content.
type Trail struct {
	Marks    []tree.Mark `json:"marks"`
	Globs    []string    `json:"globs"`
	Listings []string    `json:"listings"`
	Digest   string      `json:"digest"`
}

// Of returns the trail of a search, unless the search met a changed file.
func Of(lookups *tree.Lookups, t *tree.Tree, classes *classify.Classes) (trail Trail, isUsable bool) {
	trail = Trail{
		Marks:    slices.Sorted(maps.Keys(lookups.Marks)),
		Globs:    slices.Sorted(maps.Keys(lookups.Globs)),
		Listings: slices.Sorted(maps.Keys(lookups.Listings)),
	}
	trail.Digest, isUsable = trail.retrace(t, classes)
	return trail, isUsable
}

// Avoids reports whether a search of a tree would follow the trail, and meet no changed file.
func (trail Trail) Avoids(t *tree.Tree, classes *classify.Classes) bool {
	digest, avoidsChanges := trail.retrace(t, classes)
	return avoidsChanges && digest == trail.Digest
}

// retrace returns the digest of the answers that a tree gives to the trail's questions.
func (trail Trail) retrace(t *tree.Tree, classes *classify.Classes) (digest string, avoidsChanges bool) {
	a := answers{hash: sha256.New(), classes: classes, marks: make(map[tree.Mark]bool, len(trail.Marks))}
	for _, mark := range trail.Marks {
		a.marks[mark] = true
	}
	a.addStarts()
	a.addMarked(t)
	for _, glob := range trail.Globs {
		files, _ := t.All.Matching(glob)
		a.addFiles(glob, files)
	}
	for _, glob := range trail.Listings {
		files, _ := t.All.Matching(glob)
		for _, f := range files {
			a.add(glob, f.Path, f.InBase())
		}
	}
	return hex.EncodeToString(a.hash.Sum(nil)), !a.hasChange
}

type answers struct {
	hash      hash.Hash
	classes   *classify.Classes
	marks     map[tree.Mark]bool
	hasChange bool
}

func (a *answers) wasAsked(q tree.Question, text string) bool { return a.marks[tree.MarkOf(q, text)] }

// add hashes an answer: what it is about, and whether that holds.
func (a *answers) add(question, about string, holds bool) {
	_, _ = fmt.Fprintf(a.hash, "%s\x00%s\x00%t\x00", question, about, holds) // hashes don't fail
}

// addFiles hashes all that the search may know of some files. Their ids stand for their content.
func (a *answers) addFiles(question string, files tree.Files) {
	for _, f := range files {
		// A folder whose files aren't listed counts as changed, so that a reference into it is reported.
		a.hasChange = a.hasChange || f.Change != nil && f.Head.Mode != tree.Folder
		a.add(question, f.Path, f.Change != nil)
		a.add("head", string(f.Head.ID), f.InHead())
		for _, v := range f.Versions(tree.Regular, tree.Executable, tree.Symlink, tree.Submodule, tree.Folder) {
			a.add(v.Mode.Noun(), string(v.ID), v.Mode == tree.Executable)
		}
		for _, hit := range a.classes.Hits[f] {
			a.add(string(hit.Rule.ID), hit.Project, true)
		}
	}
}

// addStarts hashes what the search is given before it asks anything.
func (a *answers) addStarts() {
	var listed []string
	for _, given := range a.classes.Listed {
		listed = append(listed, fmt.Sprintf("%#v", given))
	}
	for _, given := range slices.Sorted(slices.Values(listed)) {
		a.add("rule", given, true)
	}
	for _, start := range a.classes.Starts {
		a.addFiles(string(start.Hit.Rule.ID), tree.Files{start.File})
	}
	a.addFiles("marker", a.classes.Markers)
}

// addMarked hashes the links, the files that hold tasks, and each file and directory that a mark is about.
func (a *answers) addMarked(t *tree.Tree) {
	dirs := map[string]bool{"": true}
	for _, f := range t.All {
		holdsTasks := slices.ContainsFunc(a.classes.Hits[f], func(hit rule.Hit) bool { return hit.Rule.Tasks.Keys != nil })
		isAsked := a.wasAsked(tree.FileAt, f.Key) || a.wasAsked(tree.FileNamed, f.Name()) || a.wasStemAsked(f.Key)
		if isAsked || holdsTasks || t.Links[f.Key] != nil {
			a.addFiles("file", tree.Files{f})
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
