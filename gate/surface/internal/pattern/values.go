// Package pattern is the notation of the catalogue: globs, key paths and patterns for values.
package pattern

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// Values are patterns for a name or a setting's value, in lower case. In each, * is any text and a space is a space or a tab.
type Values []string

// Match reports whether text matches any of the patterns, without regard to case.
func (v Values) Match(text string) bool {
	text = fold.Lower(text)
	for _, p := range v {
		if endsAgree(p, text) && Wild(p, text) {
			return true
		}
	}
	return false
}

// endsAgree rules out most texts by their first and last bytes.
func endsAgree(pattern, s string) bool {
	if pattern == "" {
		return s == ""
	}
	if s == "" {
		return pattern[0] == '*'
	}
	first, last := pattern[0], pattern[len(pattern)-1]
	return (first == s[0] || first == '*' || first == ' ') && (last == s[len(s)-1] || last == '*' || last == ' ')
}

// Wild matches s against a pattern in which * is any text, slashes included, and a space is a space or a tab.
func Wild(pattern, s string) bool {
	if !endsAgree(pattern, s) {
		return false
	}
	part, pattern, hasStar := strings.Cut(pattern, "*")
	if !hasStar {
		return isSame(part, s)
	}
	if len(s) < len(part) || !isSame(part, s[:len(part)]) {
		return false
	}
	s = s[len(part):]
	for {
		part, pattern, hasStar = strings.Cut(pattern, "*")
		if !hasStar {
			return len(s) >= len(part) && isSame(part, s[len(s)-len(part):])
		}
		at := index(s, part)
		if at < 0 {
			return false
		}
		s = s[at+len(part):]
	}
}

// isSame compares a part of a pattern that has no star with a text.
func isSame(part, s string) bool {
	if len(part) != len(s) {
		return false
	}
	for i := range len(part) {
		if part[i] != s[i] && (part[i] != ' ' || s[i] != '\t') {
			return false
		}
	}
	return true
}

// index returns where such a part first stands in a text, or -1.
func index(s, part string) int {
	if !strings.Contains(part, " ") || !strings.Contains(s, "\t") {
		return strings.Index(s, part)
	}
	for at := 0; at+len(part) <= len(s); at++ {
		if isSame(part, s[at:at+len(part)]) {
			return at
		}
	}
	return -1
}
