// Package spell suggests what a mistyped word was meant to be.
package spell

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the option that is a few edits away from word, ignoring case, if there is one.
func Closest[S ~string](word string, options []S) (best S, ok bool) {
	word = strings.ToLower(word)
	limit := min(len(word)/3+1, 4)
	for _, option := range options {
		// The library is slow on a very long word, and its count overflows.
		if len(word) > len(option)+limit {
			continue
		}
		if edits := levenshtein.ComputeDistance(word, string(option)); edits <= limit {
			best, ok, limit = option, true, edits-1
		}
	}
	return best, ok
}
