package code

import (
	"path"
	"strings"
)

// isDotNetProgram reports whether a word names a C# file that runs without a project.
func isDotNetProgram(name text) bool { return path.Ext(name.String()) == ".cs" }

// dotnetDirectives reads the lines by which a C#, F# or Cake script loads other files.
func (r *Reader) dotnetDirectives(src string) {
	for number, line := range numberedLines(src) {
		directive, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		kind, lang := File, DotNet
		switch directive {
		case "#load", "#l", "#:include":
		case "#r", "#reference":
			lang = Opaque
		case "#:project":
			kind = Library
		default:
			continue
		}
		r.at(number)
		for _, name := range directiveOperands(rest) {
			name = strings.TrimPrefix(name, "local:?path=")
			if !strings.Contains(name, ":") { // Others are packages and addresses.
				r.add(kind, lang, withSlashes(fragment(name)).from(here))
			}
		}
	}
}

// directiveOperands returns the quoted names after a directive, or else its first word.
func directiveOperands(rest string) (names []string) {
	rest, _, _ = strings.Cut(rest, " //")
	pieces := strings.Split(rest, `"`)
	for i := 1; i < len(pieces); i += 2 {
		names = append(names, pieces[i])
	}
	if words := strings.Fields(rest); names == nil && len(words) > 0 {
		return words[:1]
	}
	return names
}
