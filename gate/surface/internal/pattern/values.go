// Package pattern is the notation of the catalogue: globs, key paths and patterns for values.
package pattern

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// Values are patterns for a name or a setting's value, in lower case. In each, * is any text and a space is a space or a tab.
type Values []string

// Match reports whether text matches any of the patterns, without regard to case.
func (v Values) Match(text string) bool {
	text = fold.Lower(text)
	return slices.ContainsFunc(v, func(p string) bool { return Wild(p, text) })
}

// Wild matches s against a pattern in which * is any text, slashes included, and a space is a space or a tab.
func Wild(pattern, s string) bool {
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
		case star < 0:
			return false
		default:
			resume++
			p, i = star, resume
		}
	}
	return strings.Trim(pattern[p:], "*") == ""
}
