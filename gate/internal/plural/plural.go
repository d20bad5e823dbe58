// Package plural words a count.
package plural

import (
	"strconv"
	"strings"
)

// Count returns "1 file", "2,000 files" or "3 repositories".
func Count(n int, noun string) string {
	if n != 1 {
		noun = pluralOf(noun)
	}
	return Number(n) + " " + noun
}

// Number returns "2,000".
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func pluralOf(noun string) string {
	stem, endsInY := strings.CutSuffix(noun, "y")
	isAfterVowel := strings.TrimRight(stem, "aeiou") != stem
	if endsInY && !isAfterVowel {
		return stem + "ies"
	}
	return noun + "s"
}
