package alarm

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// findInNames raises the alarms that names and the shape of the tree decide.
func (a *alarms) findInNames() {
	for i, f := range a.tree.All {
		if i == 0 || a.tree.All[i-1].Key != f.Key {
			if f.Key == "head" || strings.HasSuffix(f.Key, "/head") {
				a.findInGitDirectory(f.Dir())
			}
			if i+1 < len(a.tree.All) && a.tree.All[i+1].Key == f.Key {
				a.findSpellings(a.tree.All.At(f.Key))
			}
		}
		if f.Change == nil || !f.InHead() {
			continue
		}
		if strings.Contains(f.Key, "git") && !a.isLocal(f) && slices.ContainsFunc(strings.Split(f.Key, "/"), isGitName) {
			a.raise(f, catalogue.EmbeddedGitDir, "path is inside a directory that git takes for its own")
		}
		if !f.InBase() {
			a.findClash(f)
			a.findDisguise(f)
		}
	}
}

// findSpellings looks at files that share a key. Two streams of one NTFS file don't overwrite each other.
func (a *alarms) findSpellings(same tree.Files) {
	byName := map[string]tree.Files{}
	for _, f := range same {
		if f.InMerge() {
			name, _, _ := strings.Cut(fold.Name(f.Path), "::$")
			byName[name] = append(byName[name], f)
		}
	}
	for _, group := range byName {
		for i, f := range group {
			if len(group) > 1 && f.Change != nil && !f.InBase() {
				a.collides(f, group[(i+1)%len(group)])
			}
		}
	}
}

// findClash looks for a directory where a new file is, and for a file where one of its directories is.
func (a *alarms) findClash(f *tree.File) {
	others := a.tree.All.Under(f.Key)
	for dir := f.Dir(); dir != "" && len(others) == 0; dir = tree.Parent(dir) {
		others = a.tree.All.At(dir)
	}
	if i := slices.IndexFunc(others, (*tree.File).InHead); i >= 0 && !strings.Contains(f.Path+others[i].Path, ":") {
		a.collides(f, others[i])
	}
}

func (a *alarms) collides(f, other *tree.File) {
	a.raise(f, catalogue.NameCollision, "same name on macOS or Windows as "+other.Path)
}

// findDisguise looks for a new path that a reader or another file system would mistake for a sensitive one.
func (a *alarms) findDisguise(f *tree.File) {
	if strings.Contains(f.Key, "~") {
		for name := range strings.SplitSeq(f.Key, "/") {
			if stem, ok := fold.ShortName(name); ok && !isGitName(name) {
				finding := catalogue.Raise(catalogue.LookalikeName, 0, "name may be the NTFS short name of another")
				if !catalogue.Paths().Abbreviates(stem) {
					finding.Tier = model.Medium
				}
				a.findings[f] = append(a.findings[f], finding)
			}
		}
	}
	if fold.Plain(f.Path) {
		return
	}
	holdsFiles := f.Head.Mode == tree.Submodule || f.Head.Mode == tree.Folder
	if holdsFiles && strings.ContainsFunc(f.Path, func(r rune) bool { return r < ' ' }) {
		a.raise(f, catalogue.LookalikeName, f.Head.Mode.Noun()+" path holds a control character")
	}
	literal, seen := fold.Lower(f.Path), fold.Skeleton(f.Path)
	honest := a.classes.Match(literal, literal)
	for _, hit := range a.classes.Match(seen, seen) {
		if !honest.Has(hit.Rule) && hit.Rule.ModeOf(path.Base(seen)) != rule.ByMarks {
			a.raise(f, catalogue.LookalikeName, "name looks like a file of the rule "+string(hit.Rule.ID))
			return
		}
	}
	for _, other := range a.tree.All.At(seen) {
		isSensitive := a.classes.Hits[other] != nil || a.reached.Runs[other]
		if other.Key != f.Key && other.InHead() && isSensitive && !strings.ContainsFunc(f.Path, isAccented) {
			a.raise(f, catalogue.LookalikeName, "name looks like "+other.Path)
		}
	}
}

func isAccented(r rune) bool { return 'À' <= r && r <= 'ž' }
