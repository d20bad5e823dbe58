package classify

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/recent"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// memoPaths is the bytes of paths that a Memo keeps, which is enough for about 100,000 in each tree.
const memoPaths = 32 << 20

// Memo keeps the catalogue's rules for each path from one tree to the next. It is safe for concurrent use, and a nil Memo
// keeps nothing.
type Memo struct{ matches *recent.Map[string, match] }

// NewMemo returns an empty memo.
func NewMemo() *Memo { return &Memo{recent.New[string, match](memoPaths)} }

// match is the rules of a path. They are the same in every tree that gives the same answers about its projects.
type match struct {
	hits    rule.Hits
	answers []projectAnswer
}

// projectAnswer says whether a directory is one of a rule's Projects.
type projectAnswer struct {
	rule      *rule.Rule
	dir       string
	isProject bool
}

// applying returns the catalogue's rules for a path, in a tree with the given projects. key is the folded path.
func (m *Memo) applying(path, key string, p projects) rule.Hits {
	if m == nil {
		return catalogue.Paths().Applying(path, key, p.holds)
	}
	differs := func(a projectAnswer) bool { return p.holds(a.rule, a.dir) != a.isProject }
	known, found := m.matches.Get(path)
	if !found || slices.ContainsFunc(known.answers, differs) {
		path, key = strings.Clone(path), strings.Clone(key) // a part of a listing would keep all of it in memory
		known = newMatch(path, key, p)
		m.matches.Put(path, known, len(path))
	}
	return slices.Clone(known.hits)
}

func newMatch(path, key string, p projects) (m match) {
	m.hits = catalogue.Paths().Applying(path, key, func(r *rule.Rule, dir string) bool {
		answer := projectAnswer{rule: r, dir: dir, isProject: p.holds(r, dir)}
		m.answers = append(m.answers, answer)
		return answer.isProject
	})
	return m
}
