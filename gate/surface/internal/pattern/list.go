// Package pattern is the notation of the rule tables: lists of wildcards, and paths of keys.
package pattern

import (
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// List is patterns separated by white space, each of which may hold {a,b} alternatives.
// It is a string so that tables of lists cost nothing at start-up.
type List string

// Fields returns the patterns as they are written.
func (l List) Fields() []string { return strings.Fields(string(l)) }

// Expand returns the patterns in lower case, with their alternatives written out.
func (l List) Expand() []string {
	var out []string
	for field := range strings.FieldsSeq(fold.Lower(string(l))) {
		out = expand(out, field)
	}
	return out
}

var expanded sync.Map // List to []string

// Matches reports whether s matches any of the patterns, without regard to case.
func (l List) Matches(s string) bool {
	if l == "" {
		return false
	}
	cached, ok := expanded.Load(l)
	if !ok {
		cached, _ = expanded.LoadOrStore(l, l.Expand())
	}
	patterns, _ := cached.([]string)
	s = fold.Lower(s)
	for _, p := range patterns {
		if Wild(p, s) {
			return true
		}
	}
	return false
}

func expand(out []string, p string) []string {
	open := strings.IndexByte(p, '{')
	if open < 0 {
		return append(out, p)
	}
	var cuts []int
	for i, depth := open, 0; i < len(p); i++ {
		switch c := p[i]; {
		case c == '{':
			depth++
		case c == ',' && depth == 1:
			cuts = append(cuts, i)
		case c == '}' && depth > 1:
			depth--
		case c == '}':
			start := open
			for _, cut := range append(cuts, i) {
				out = expand(out, p[:open]+p[start+1:cut]+p[i+1:])
				start = cut
			}
			return out
		}
	}
	return append(out, p)
}

// Wild matches s against a pattern in which * is any text, slashes included, and ␣ is a space or a tab.
func Wild(pattern, s string) bool {
	const blank = "␣"
	p, i, star, resume := 0, 0, -1, 0
	for i < len(s) {
		switch {
		case p < len(pattern) && pattern[p] == '*':
			p++
			if p == len(pattern) {
				return true
			}
			star, resume = p, i
		case p < len(pattern) && (pattern[p] == s[i] || pattern[p] == ' ' && s[i] == '\t'):
			p, i = p+1, i+1
		case (s[i] == ' ' || s[i] == '\t') && strings.HasPrefix(pattern[p:], blank):
			p, i = p+len(blank), i+1
		case star < 0:
			return false
		default:
			resume++
			p, i = star, resume
		}
	}
	return strings.Trim(pattern[p:], "*") == ""
}
