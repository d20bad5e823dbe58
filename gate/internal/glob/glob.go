// Package glob reads the globs that people type in a policy. A glob starts at the repository's root.
package glob

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
)

const special = `\*?[]{}`

// maxAlternatives bounds the {a,b} groups in one glob, as each doubles the cost of a match.
const maxAlternatives = 8

// Clean returns a typed glob in its plain form, or says what is wrong with it.
func Clean(typed string) (string, error) {
	g := strings.TrimSpace(typed)
	if strings.HasPrefix(g, "!") {
		return "", errors.New(`a glob can't be negated; leave paths out with an entry under "exceptions"`)
	}
	if strings.HasSuffix(g, "/") && !strings.HasSuffix(g, "**/") {
		g += "**"
	}
	parts := slices.DeleteFunc(strings.Split(g, "/"), func(part string) bool { return part == "" || part == "." })
	g = strings.Join(parts, "/")
	switch {
	case g == "" || slices.Contains(parts, ".."):
		return "", errors.New(`it names nothing inside the repository; write a path from the root, such as "deploy/**"`)
	case hasWindowsSeparator(g):
		return "", errors.New(`"\" only escapes a wildcard; separate folders with "/"`)
	case !doublestar.ValidatePattern(g):
		return "", errors.New(`a bracket or brace is not closed; put "\" before one that is part of the name`)
	case strings.Count(g, "{")-strings.Count(g, `\{`) > maxAlternatives:
		return "", errors.New("it has too many {a,b} groups; split it into several entries")
	}
	return g, nil
}

func hasWindowsSeparator(g string) bool {
	for i := 0; i < len(g); i++ {
		if g[i] != '\\' {
			continue
		}
		i++ // to the escaped character
		rest := g[i:]
		escapesSpecial := rest != "" && strings.Contains(special+"! ", rest[:1])
		if !escapesSpecial || strings.HasPrefix(rest, "**") || strings.HasPrefix(rest, "*.") {
			return true
		}
	}
	return false
}

// Patterns returns the doublestar patterns for a clean glob. One without wildcards may name a folder, and one
// with brackets may be a name such as "app/[id]".
func Patterns(g string) []string {
	patterns := []string{g}
	if !strings.ContainsAny(g, "*?") {
		patterns = append(patterns, g+"/**")
	}
	if strings.Contains(g, "[") && !strings.Contains(g, `\`) {
		patterns = append(patterns, Patterns(strings.NewReplacer("[", `\[`, "]", `\]`).Replace(g))...)
	}
	return patterns
}

// Match reports whether a clean glob matches path, in the same letter case.
func Match(g, path string) bool {
	return slices.ContainsFunc(Patterns(g), func(p string) bool { return doublestar.MatchUnvalidated(p, path) })
}

// MatchAnyCase is Match in any letter case.
func MatchAnyCase(g, path string) bool { return Match(strings.ToLower(g), strings.ToLower(path)) }

// Literal returns a glob that matches path. A byte that isn't valid UTF-8 can only be matched by "?".
// It is never one that Advice objects to.
func Literal(path string) string {
	g := escaped(path)
	if Advice(g) == "" {
		return g
	}
	// Only letters, digits and slashes are never another dialect's sign.
	var bracketed strings.Builder
	for _, r := range path {
		switch {
		case r == '/', unicode.IsLetter(r), unicode.IsDigit(r):
			bracketed.WriteRune(r)
		case strings.ContainsRune(special+"!^-\uFFFD", r), unicode.IsSpace(r):
			bracketed.WriteString("[!/]")
		default:
			bracketed.WriteString("[" + string(r) + "]")
		}
	}
	return bracketed.String()
}

func escaped(path string) string {
	var g strings.Builder
	for i, r := range path {
		isOddSpace := r != ' ' && unicode.IsSpace(r)
		isTrailingSpace := r == ' ' && i == len(path)-1
		switch {
		case r == '\uFFFD', r == '*', isOddSpace, isTrailingSpace:
			g.WriteByte('?') // an escaped "*" would read as a Windows path
		case strings.ContainsRune(special, r), i == 0 && (r == '!' || r == ' '):
			g.WriteString(`\` + string(r))
		default:
			g.WriteRune(r)
		}
	}
	return g.String()
}
