// Package fold spells paths as the file systems and the eyes that confuse them do.
package fold

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Path returns one spelling for all the paths that macOS or Windows would open as the same file.
func Path(path string) string {
	if plain, upper := classify(path); plain {
		if upper {
			return Lower(path)
		}
		return path
	}
	return join(path, func(name string) string {
		if i := strings.IndexByte(name, ':'); i > 0 {
			name = name[:i]
		}
		return component(name)
	})
}

// Name is Path without the cut at an NTFS stream, under which "at 10:15" and "at 10:30" would be one name.
func Name(path string) string { return join(path, component) }

// Plain reports whether Path and Skeleton change nothing in path but its letter case.
func Plain(path string) bool {
	plain, _ := classify(path)
	return plain
}

// Lower lowers ASCII letters and leaves every other byte alone.
func Lower(s string) string {
	for i := range len(s) {
		if isUpper(s[i]) {
			return lowerFrom(s, i)
		}
	}
	return s
}

func lowerFrom(s string, start int) string {
	var lower strings.Builder
	lower.Grow(len(s))
	done := 0
	for i := start; i < len(s); i++ {
		if isUpper(s[i]) {
			lower.WriteString(s[done:i])
			lower.WriteByte(s[i] + 'a' - 'A')
			done = i + 1
		}
	}
	lower.WriteString(s[done:])
	return lower.String()
}

// ShortName returns the stem of a folded name that is shaped like an NTFS short name, such as "claude~1".
func ShortName(name string) (stem string, ok bool) {
	base, ext, _ := strings.Cut(name, ".")
	stem, number, _ := strings.Cut(base, "~")
	ok = stem != "" && number != "" && number[0] != '0' && strings.Trim(number, "0123456789") == "" &&
		len(base) <= 8 && len(ext) <= 3
	return stem, ok
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func classify(path string) (plain, upper bool) {
	last := byte('/')
	for i := range len(path) {
		c := path[i]
		switch {
		case 'a' <= c && c <= 'z':
		case isUpper(c):
			upper = true
		case c < ' ', c > '~', c == ':', c == '\\', c == '/' && (last == '.' || last == ' '), c == ' ' && last == '/':
			return false, false
		}
		last = c
	}
	return last != '.' && last != ' ', upper
}

func join(path string, spell func(string) string) string {
	names := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' })
	for i, name := range names {
		names[i] = spell(name)
	}
	return strings.Join(names, "/")
}

func component(name string) string {
	if !utf8.ValidString(name) {
		return Lower(name)
	}
	folded := strings.Map(func(r rune) rune {
		switch {
		case 0x200c <= r && r <= 0x200f, 0x202a <= r && r <= 0x202e, 0x206a <= r && r <= 0x206f, r == 0xfeff:
			return -1 // HFS+ ignores these.
		case r == 'ı':
			return unicode.ToUpper(r) // NTFS compares in upper case.
		}
		return r
	}, name)
	folded = Text(folded)
	if trimmed := strings.TrimRight(folded, ". "); trimmed != "" {
		return trimmed
	}
	return name
}

// Text folds the case and the Unicode form of s, and nothing else.
func Text(s string) string {
	isASCII := !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
	if isASCII {
		return Lower(s)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(s)))
}
