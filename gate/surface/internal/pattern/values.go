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
	// The ends come first, byte by byte, as they rule out most texts without a search.
	for pattern != "" && pattern[0] != '*' {
		if s == "" || !fits(pattern[0], s[0]) {
			return false
		}
		pattern, s = pattern[1:], s[1:]
	}
	if pattern == "" {
		return s == ""
	}
	for pattern[len(pattern)-1] != '*' {
		if s == "" || !fits(pattern[len(pattern)-1], s[len(s)-1]) {
			return false
		}
		pattern, s = pattern[:len(pattern)-1], s[:len(s)-1]
	}
	return hasInOrder(s, pattern[1:])
}

// fits compares a byte of a pattern, other than a star, with one of a text.
func fits(wanted, c byte) bool { return c == wanted || c == '\t' && wanted == ' ' }

// hasInOrder reports whether a text has each of the parts, which each end with a star.
func hasInOrder(s, parts string) bool {
	for parts != "" {
		length, hasSpace := 0, false
		for ; parts[length] != '*'; length++ {
			hasSpace = hasSpace || parts[length] == ' '
		}
		var at int
		if hasSpace && strings.Contains(s, "\t") {
			at = indexAmongTabs(s, parts[:length])
		} else {
			at = strings.Index(s, parts[:length])
		}
		if at < 0 {
			return false
		}
		s, parts = s[at+length:], parts[length+1:]
	}
	return true
}

// indexAmongTabs returns where a part without a star first stands in a text, or -1.
func indexAmongTabs(s, part string) int {
	for at := 0; at+len(part) <= len(s); at++ {
		if Wild(part, s[at:at+len(part)]) {
			return at
		}
	}
	return -1
}
