// Package textenc reads text as editors and shells save it.
package textenc

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns UTF-8 or UTF-16 that has a byte-order mark as UTF-8 without one.
// Other data is returned as it is, valid UTF-8 or not.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// DecodeString is Decode for a string. It copies nothing where there is no mark.
func DecodeString(data string) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// Garbled reports whether what Decode returned starts as UTF-32 and unmarked UTF-16 do, with a zero byte.
// Another program may read such a file, so finding nothing in it proves nothing.
func Garbled[T string | []byte](text T) bool {
	return strings.Contains(string(text[:min(len(text), 4)]), "\x00")
}
