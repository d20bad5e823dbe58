package rule

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Hit is a rule that matches a path.
type Hit struct {
	Rule *Rule
	// Project is the directory above the part of the path that the glob matched, or "" for the root.
	Project string
}

// Hits are the rules that match one path.
type Hits []Hit

// Has reports whether a rule is among them.
func (hits Hits) Has(r *Rule) bool {
	return slices.ContainsFunc(hits, func(h Hit) bool { return h.Rule == r })
}

// Index finds the rules of a path without trying each glob.
type Index struct {
	// A glob is filed under the most telling literal that it has.
	byName, byDirectory, byExtension map[string][]*glob
	byInitial                        [256][]*glob
	rest, all                        []*glob
	except                           map[*Rule][]*glob
}

type glob struct {
	rule    *Rule
	order   int
	pattern string
	// rooted is set by a leading slash, and intricate by any wildcard but *.
	rooted, intricate bool
	// prefix is the pattern up to its first wildcard, and needle its longest literal stretch in the last name.
	prefix, needle string
}

// NewIndex returns the index of some rules' globs.
func NewIndex(rules []*Rule) *Index {
	x := &Index{
		byName: make(map[string][]*glob, 3*len(rules)), byDirectory: map[string][]*glob{}, byExtension: map[string][]*glob{},
		except: map[*Rule][]*glob{},
	}
	for _, r := range rules {
		for _, p := range pattern.Expand(r.Globs) {
			x.Add(r, p)
		}
		for _, p := range pattern.Expand(r.Except) {
			x.except[r] = append(x.except[r], newGlob(r, p))
		}
	}
	return x
}

func isWildcard(r rune) bool { return r == '*' || r == '?' || r == '[' || r == '{' || r == '\\' }

func newGlob(r *Rule, p string) *glob {
	g := &glob{rule: r}
	g.pattern, g.rooted = strings.CutPrefix(p, "/")
	g.prefix = g.pattern
	if i := strings.IndexFunc(g.pattern, isWildcard); i >= 0 {
		g.prefix = strings.TrimSuffix(g.pattern[:i], "/")
		g.intricate = strings.ContainsAny(g.pattern, `?[{\`)
		if !g.intricate {
			for part := range strings.SplitSeq(path.Base(g.pattern), "*") {
				if len(part) > len(g.needle) {
					g.needle = part
				}
			}
		}
	}
	return g
}

// Add files a lower-case doublestar pattern.
func (x *Index) Add(r *Rule, p string) {
	g := newGlob(r, p)
	g.order, x.all = len(x.all), append(x.all, g)
	literal := func(s string) bool { return s != "" && !strings.ContainsFunc(s, isWildcard) }
	name := path.Base(g.pattern)
	switch first, _, nested := strings.Cut(g.pattern, "/"); {
	case literal(name) && !g.intricate:
		x.byName[name] = append(x.byName[name], g)
	case nested && literal(first):
		x.byDirectory[first] = append(x.byDirectory[first], g)
	case g.intricate:
		x.rest = append(x.rest, g)
	case literal(name[:1]):
		x.byInitial[name[0]] = append(x.byInitial[name[0]], g)
	case literal(path.Ext(name)):
		x.byExtension[path.Ext(name)] = append(x.byExtension[path.Ext(name)], g)
	default:
		x.rest = append(x.rest, g)
	}
}

// Match returns the rules of a path, in the order in which they were added. It tries the folded path, and the path as
// Linux reads it, where a colon or a backslash is part of a name.
func (x *Index) Match(literal, folded string) Hits {
	hits := x.match(folded)
	if literal == folded || strings.EqualFold(literal, folded) {
		return hits
	}
	for _, hit := range x.match(fold.Lower(literal)) {
		if !hits.Has(hit.Rule) {
			hits = append(hits, hit)
		}
	}
	return hits
}

func (x *Index) match(folded string) Hits {
	dir, name := path.Split(folded)
	if name == "" {
		return nil
	}
	var found []*glob
	try := func(globs []*glob) {
		for _, g := range globs {
			if strings.Contains(name, g.needle) && g.start(folded) >= 0 {
				found = append(found, g)
			}
		}
	}
	try(x.byName[name])
	try(x.byExtension[path.Ext(name)])
	try(x.byInitial[name[0]])
	try(x.rest)
	var tried []string
	for dir != "" {
		var part string
		part, dir, _ = strings.Cut(dir, "/")
		if globs := x.byDirectory[part]; globs != nil && !slices.Contains(tried, part) {
			tried = append(tried, part)
			try(globs)
		}
	}
	slices.SortFunc(found, func(a, b *glob) int { return a.order - b.order })
	var hits Hits
	for _, g := range found {
		repeated := len(hits) > 0 && hits[len(hits)-1].Rule == g.rule
		if !repeated && !slices.ContainsFunc(x.except[g.rule], func(e *glob) bool { return e.start(folded) >= 0 }) {
			hits = append(hits, Hit{g.rule, folded[:max(0, g.start(folded)-1)]})
		}
	}
	return hits
}

// start returns the offset from which the glob matches the rest of the path, or -1.
func (g *glob) start(folded string) int {
	for i := len(folded); i > 0; {
		i = strings.LastIndexByte(folded[:i-1], '/') + 1
		if g.rooted {
			i = 0
		}
		switch rest := folded[i:]; {
		case !strings.HasPrefix(rest, g.prefix):
		case len(g.prefix) == len(g.pattern):
			if len(rest) == len(g.prefix) {
				return i
			}
		case len(g.pattern) == 1+len(g.needle) && g.pattern[0] == '*' && !g.rooted:
			if strings.HasSuffix(rest, g.needle) {
				return i
			}
		case doublestar.MatchUnvalidated(g.pattern, rest):
			return i
		}
	}
	return -1
}

// Above returns the rules that name a directory at this folded path, so that a link or a submodule there can supply
// their files. Common names such as "docs" count only where everything below them is sensitive.
func (x *Index) Above(folded string) []*Rule {
	var above []*Rule
	name := path.Base(folded)
	for _, g := range x.all {
		if !strings.Contains(g.prefix, name) || slices.Contains(above, g.rule) {
			continue
		}
		for i := range len(g.pattern) {
			if g.pattern[i] != '/' {
				continue
			}
			dir := g.pattern[:i]
			here := folded == dir || !g.rooted && strings.HasSuffix(folded, "/"+dir)
			if here && (dir[0] == '.' || strings.HasSuffix(g.pattern, "/**")) {
				above = append(above, g.rule)
				break
			}
		}
	}
	return above
}

// Leads reports whether a folded directory is the start of some glob.
func (x *Index) Leads(folded string) bool {
	dir := path.Base(folded) + "/"
	return slices.ContainsFunc(x.all, func(g *glob) bool { return strings.Contains(g.pattern, dir) })
}

// Abbreviates reports whether a name in some glob could have the given NTFS short stem.
func (x *Index) Abbreviates(stem string) bool {
	const stemLength = 6
	for _, g := range x.all {
		for name := range strings.SplitSeq(g.pattern, "/") {
			name, _, _ = strings.Cut(strings.TrimPrefix(name, "."), ".")
			if name[:min(len(name), stemLength)] == stem {
				return true
			}
		}
	}
	// Once four names share a stem, it is two letters and a hash.
	return len(stem) == stemLength && strings.Trim(stem[2:], "0123456789abcdef") == "" && strings.ContainsAny(stem[2:], "0123456789")
}
