package code

import "unicode/utf8"

// byteSet is for the tests that every word goes through. strings.ContainsAny would build its table anew for each.
type byteSet [256]bool

func setOf(bytes string) *byteSet {
	var set byteSet
	for _, c := range []byte(bytes) {
		set[c] = true
	}
	return &set
}

// has reports whether a character is one of the set's ASCII ones.
func (b *byteSet) has(c rune) bool { return c < utf8.RuneSelf && b[c] }

// indexIn returns the offset of the first byte of s that is in the set, or -1.
func (b *byteSet) indexIn(s string) int {
	for i := range len(s) {
		if b[s[i]] {
			return i
		}
	}
	return -1
}

func (b *byteSet) occursIn(s string) bool { return b.indexIn(s) >= 0 }
