package rule

import (
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// glob is one pattern of a rule, prepared so that most paths are matched without doublestar.
type glob struct {
	rule    *Rule
	order   int
	pattern string
	// rooted is set by a leading slash, and intricate by any wildcard but *.
	rooted, intricate bool
	// isName is set for a pattern that can't match across a slash.
	isName bool
	// prefix is the pattern up to its first wildcard, and needle its longest literal stretch in the last name.
	prefix, needle string
}

func isWildcard(r rune) bool { return r == '*' || r == '?' || r == '[' || r == '{' || r == '\\' }

func newGlob(r *Rule, p string) *glob {
	g := &glob{rule: r}
	g.pattern, g.rooted = strings.CutPrefix(p, "/")
	g.prefix = g.pattern
	g.isName = !strings.Contains(g.pattern, "/") && !strings.Contains(g.pattern, "**")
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

// above returns the directory before an offset in a path.
func above(folded string, offset int) string { return folded[:max(0, offset-1)] }

// start returns the offset from which the glob matches the rest of the path, or -1. Without holds, any directory is a project.
func (g *glob) start(folded string, holds Holds) int {
	if !strings.Contains(folded, g.prefix) || holds != nil && !g.rule.startsAnywhere(holds) {
		return -1
	}
	for i := len(folded); i > 0; {
		i = strings.LastIndexByte(folded[:i-1], '/') + 1
		if g.rooted {
			i = 0
		}
		isProject := holds == nil || g.rule.startsFrom(above(folded, i), holds)
		if isProject && g.matches(folded[i:]) {
			return i
		}
		if g.isName {
			break
		}
	}
	return -1
}

func (g *glob) matches(rest string) bool {
	switch {
	case !strings.HasPrefix(rest, g.prefix):
		return false
	case len(g.prefix) == len(g.pattern):
		return len(rest) == len(g.prefix)
	case g.isName && strings.Contains(rest, "/"):
		return false
	case g.pattern[len(g.prefix):] == "/**" && len(rest) > len(g.prefix):
		return rest[len(g.prefix)] == '/'
	case len(g.pattern) == 1+len(g.needle) && g.pattern[0] == '*':
		return strings.HasSuffix(rest, g.needle)
	}
	return doublestar.MatchUnvalidated(g.pattern, rest)
}

func (r *Rule) startsFrom(dir string, holds Holds) bool {
	if dir == "" && r.Projects.Root != LikeOthers {
		return r.Projects.Root == Included
	}
	return r.Projects.Holding == nil || holds(r, dir)
}

func (r *Rule) startsAnywhere(holds Holds) bool {
	return r.Projects.Holding == nil || r.Projects.Root == Included || holds(r, AnyDirectory)
}
