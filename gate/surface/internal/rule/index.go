package rule

import (
	"path"
	"slices"
	"strings"
	"sync"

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
	// A glob is filed under its most specific literal part.
	byName, byDirectory, byExtension map[string][]*glob
	byInitial                        [256][]*glob
	// inDotFolder are those that start with any folder whose name starts with a dot.
	inDotFolder, rest, all []*glob
	// except gives a rule's exceptions. Most rules match nothing in a tree, so they are built on first use.
	except map[*Rule]func() []*glob
}

// NewIndex returns the index of some rules' globs.
func NewIndex(rules []*Rule) *Index {
	x := &Index{
		byName: make(map[string][]*glob, 3*len(rules)), byDirectory: map[string][]*glob{}, byExtension: map[string][]*glob{},
		except: map[*Rule]func() []*glob{},
	}
	for _, r := range rules {
		for _, p := range pattern.Expand(r.Globs) {
			x.Add(r, p)
		}
		if r.Except != nil {
			x.except[r] = sync.OnceValue(func() []*glob { return exceptionsOf(r) })
		}
	}
	return x
}

func exceptionsOf(r *Rule) (globs []*glob) {
	for _, p := range pattern.Expand(r.Except) {
		globs = append(globs, newGlob(r, p))
	}
	return globs
}

func (x *Index) isExcepted(r *Rule, folded string) bool {
	matches := func(g *glob) bool { return g.start(folded, nil) >= 0 }
	return x.except[r] != nil && slices.ContainsFunc(x.except[r](), matches)
}

// Add indexes a lower-case doublestar pattern.
func (x *Index) Add(r *Rule, p string) {
	g := newGlob(r, p)
	g.order = len(x.all)
	x.all = append(x.all, g)
	literal := func(s string) bool { return s != "" && !strings.ContainsFunc(s, isWildcard) }
	name := path.Base(g.pattern)
	switch first, _, nested := strings.Cut(g.pattern, "/"); {
	case literal(name) && !g.intricate:
		x.byName[name] = append(x.byName[name], g)
	case nested && literal(first):
		x.byDirectory[first] = append(x.byDirectory[first], g)
	case nested && strings.HasPrefix(first, ".*"):
		x.inDotFolder = append(x.inDotFolder, g)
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

// Holds reports whether a folded directory holds a file that makes it one of a rule's Projects.
type Holds func(r *Rule, dir string) bool

// AnyDirectory asks Holds whether a rule has any project at all. No directory has this key.
const AnyDirectory = "/"

// Match returns the rules whose globs match a path, in the order in which they were added.
func (x *Index) Match(literal, folded string) Hits {
	return inEachSpelling(literal, folded, func(key string) Hits { return x.match(key, nil) })
}

// Applying is Match without the rules that don't apply: those outside their Projects, and fallbacks where another rule
// knows the path.
func (x *Index) Applying(literal, folded string, holds Holds) Hits {
	return inEachSpelling(literal, folded, func(key string) Hits {
		hits := x.match(key, holds)
		isKnown := slices.ContainsFunc(hits, func(h Hit) bool { return h.Rule.knowsItsPaths() })
		return slices.DeleteFunc(hits, func(h Hit) bool { return isKnown && h.Rule.IsFallback })
	})
}

// inEachSpelling tries the folded path, and the path as Linux reads it, where a colon or a backslash is part of a name.
func inEachSpelling(literal, folded string, match func(key string) Hits) Hits {
	hits := match(folded)
	if literal == folded || strings.EqualFold(literal, folded) {
		return hits
	}
	for _, hit := range match(fold.Lower(literal)) {
		if !hits.Has(hit.Rule) {
			hits = append(hits, hit)
		}
	}
	return hits
}

func (x *Index) match(folded string, holds Holds) Hits {
	dir, name := path.Split(folded)
	if name == "" {
		return nil
	}
	var found []*glob
	try := func(globs []*glob) {
		for _, g := range globs {
			if strings.Contains(name, g.needle) && g.start(folded, holds) >= 0 {
				found = append(found, g)
			}
		}
	}
	try(x.byName[name])
	try(x.byExtension[path.Ext(name)])
	try(x.byInitial[name[0]])
	try(x.rest)
	if strings.HasPrefix(dir, ".") || strings.Contains(dir, "/.") {
		try(x.inDotFolder)
	}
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
		if !repeated && !x.isExcepted(g.rule, folded) {
			hits = append(hits, Hit{g.rule, above(folded, g.start(folded, holds))})
		}
	}
	return hits
}

// Above returns the rules that name a directory at this folded path, so that a link or a submodule there can supply
// their files. Common names such as "docs" count only where everything below them is sensitive.
func (x *Index) Above(folded string, holds Holds) []*Rule {
	var rules []*Rule
	name := path.Base(folded)
	for _, g := range x.all {
		if !strings.Contains(g.prefix, name) || slices.Contains(rules, g.rule) {
			continue
		}
		for i := range len(g.pattern) {
			if g.pattern[i] != '/' {
				continue
			}
			dir := g.pattern[:i]
			here := folded == dir || !g.rooted && strings.HasSuffix(folded, "/"+dir)
			isSpecific := dir[0] == '.' || strings.HasSuffix(g.pattern, "/**")
			if here && isSpecific && g.rule.startsFrom(above(folded, len(folded)-len(dir)), holds) {
				rules = append(rules, g.rule)
				break
			}
		}
	}
	return rules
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
		if !g.rule.knowsItsPaths() {
			continue
		}
		for name := range strings.SplitSeq(g.pattern, "/") {
			name, _, _ = strings.Cut(strings.TrimPrefix(name, "."), ".")
			if name[:min(len(name), stemLength)] == stem {
				return true
			}
		}
	}
	if len(stem) != stemLength {
		return false
	}
	// Once four names share a stem, NTFS uses two letters and a hash, which could stand for any name.
	hash := stem[2:]
	return strings.Trim(hash, "0123456789abcdef") == "" && strings.ContainsAny(hash, "0123456789")
}
