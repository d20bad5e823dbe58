package pattern

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// Glob is a doublestar pattern for a path. It matches at any depth unless it starts with "/".
type Glob string

// Expand returns globs or key paths in lower case, with each {a,b} written out.
func Expand[P Glob | KeyPath](patterns []P) []string {
	var out []string
	for _, p := range patterns {
		out = expand(out, fold.Lower(string(p)))
	}
	return out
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
