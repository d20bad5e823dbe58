package pattern

import (
	"math"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// None is the index of no list. It sorts after every real one.
const None = math.MaxInt

// KeyPath names keys of a document. "." separates keys, * is any text within a key, ** is any number of keys, {a,b} is
// either, and a lone "." is the root. Lists are looked through.
type KeyPath string

// Cursor is a position in a walk down a document, against several lists of key paths at once.
type Cursor []*state

type state struct {
	exact  map[string]*state
	wild   []edge
	deep   *state // where ** leads
	loops  bool   // this state is a **
	ends   []int  // the lists that have a path ending here
	deeper int    // the first list that has a path going on from here
}

type edge struct {
	pattern string
	needs   letters
	to      *state
}

// letters is a set of bytes by their last five bits. A key can match a pattern only if it has all of the pattern's.
type letters uint32

func lettersOf(s string) (set letters) {
	for i := range len(s) {
		if s[i] != '*' && s[i] != ' ' {
			set |= 1 << (s[i] % 32)
		}
	}
	return set
}

// Keys returns a cursor at the root. Lists are known by their index.
func Keys(lists ...[]KeyPath) Cursor {
	root := &state{deeper: None}
	for i, list := range lists {
		for _, path := range Expand(list) {
			at := root
			for key := range strings.SplitSeq(path, ".") {
				if key != "" {
					at.deeper = min(at.deeper, i)
					at = at.follow(key)
				}
			}
			at.ends = append(at.ends, i)
		}
	}
	return Cursor(nil).with(root)
}

func (s *state) follow(key string) *state {
	switch {
	case key == "**":
		if s.deep == nil {
			s.deep = &state{deeper: None, loops: true}
		}
		return s.deep
	case strings.ContainsAny(key, "* "):
		i := slices.IndexFunc(s.wild, func(e edge) bool { return e.pattern == key })
		if i < 0 {
			i, s.wild = len(s.wild), append(s.wild, edge{key, lettersOf(key), &state{deeper: None}})
		}
		return s.wild[i].to
	case s.exact == nil:
		s.exact = map[string]*state{}
	}
	if s.exact[key] == nil {
		s.exact[key] = &state{deeper: None}
	}
	return s.exact[key]
}

func (c Cursor) with(s *state) Cursor {
	for ; s != nil && !slices.Contains(c, s); s = s.deep {
		c = append(c, s)
	}
	return c
}

// Step moves down to a key, whose case is ignored. The cursor is empty once no path can match.
func (c Cursor) Step(key string) Cursor {
	if len(c) == 0 {
		return nil
	}
	key = fold.Lower(key)
	has := lettersOf(key)
	const usualStates = 8
	next := make(Cursor, 0, usualStates)
	for _, s := range c {
		if s.loops {
			next = next.with(s)
		}
		next = next.with(s.exact[key])
		for _, e := range s.wild {
			if e.needs&has == e.needs && Wild(e.pattern, key) {
				next = next.with(e.to)
			}
		}
	}
	// Most keys leave only the ** at the end, which needs no new memory.
	if tail := c[max(0, len(c)-len(next)):]; slices.Equal(tail, next) {
		return tail
	}
	return append(Cursor(nil), next...)
}

// Matched returns, in order, the lists that have a path ending here.
func (c Cursor) Matched() []int {
	var ends []int
	for _, s := range c {
		ends = append(ends, s.ends...)
	}
	slices.Sort(ends)
	return slices.Compact(ends)
}

// IsMatch reports whether any path ends here.
func (c Cursor) IsMatch() bool {
	return slices.ContainsFunc(c, func(s *state) bool { return len(s.ends) > 0 })
}

// Deeper returns the first list that could still match further down, or None.
func (c Cursor) Deeper() int {
	first := None
	for _, s := range c {
		first = min(first, s.deeper)
	}
	return first
}
