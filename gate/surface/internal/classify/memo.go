package classify

import (
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// memoPaths is the most paths that a Memo keeps. It starts afresh when it is full.
const memoPaths = 100_000

// Memo keeps the catalogue's rules for each path from one tree to the next. It is safe for concurrent use, and a nil Memo
// keeps nothing.
type Memo struct {
	mu      sync.RWMutex
	matches map[string]match
}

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
	known, found := m.get(path)
	if !found || slices.ContainsFunc(known.answers, differs) {
		path, key = strings.Clone(path), strings.Clone(key) // a part of a listing would keep all of it in memory
		known = newMatch(path, key, p)
		m.put(path, known)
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

func (m *Memo) get(path string) (known match, found bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	known, found = m.matches[path]
	return known, found
}

func (m *Memo) put(path string, known match) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.matches == nil || len(m.matches) >= memoPaths {
		m.matches = map[string]match{}
	}
	m.matches[path] = known
}
