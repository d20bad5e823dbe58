package surface_test

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// This file writes the code by which a candidate of the oracle shows that it ran.

// language says how a file creates its marker.
type language struct {
	// names are extensions, and the interpreters of a "#!" line.
	names []string
	// marker creates the file %q. It goes after the first match of place.
	marker string
	place  *regexp.Regexp
}

var (
	afterShebang   = regexp.MustCompile(`\A(#!.*\n)?`)
	atEnd          = regexp.MustCompile(`\z`)
	afterGoImports = regexp.MustCompile(`(?m)^package \w+\n(\s*import .*\n)*`)
	inRustFunction = regexp.MustCompile(`fn \w+\([^{]*\{`)
)

var languages = []language{
	{[]string{"", ".sh", ".bash", ".env", "sh", "bash"}, "echo hi >%q\n", afterShebang},
	{[]string{".js", ".cjs", ".mjs", ".ts", "node"}, "process.getBuiltinModule('fs').writeFileSync(%q, 'hi');\n", afterShebang},
	{[]string{".py", "python3"}, "open(%q, 'w').close()\n", afterShebang},
	{[]string{".rb", ".rake", "ruby"}, "File.write(%q, 'hi')\n", afterShebang},
	{[]string{".pl", ".pm", "perl"}, "open(my $marker, '>', %q);\n", afterShebang},
	{[]string{".ps1", ".psm1"}, "Set-Content %q hi\n", atEnd},
	{[]string{".ex", ".exs"}, "File.write!(%q, \"hi\")\n", afterShebang},
	{[]string{".awk"}, "BEGIN { print \"hi\" > %q }\n", atEnd},
	{[]string{".cmake"}, "file(TOUCH %q)\n", atEnd},
	{[]string{".mk"}, "$(shell touch %q)\n", atEnd},
	{[]string{".c"}, "#include <stdio.h>\n__attribute__((constructor)) static void mark(void) { fopen(%q, \"w\"); }\n", atEnd},
	{[]string{".go"}, "import marker \"os\"\nfunc init() { marker.Create(%q) }\n", afterGoImports},
	{[]string{".rs"}, " std::fs::write(%q, \"hi\").unwrap(); ", inRustFunction},
}

// emptyProgram is the content of a candidate that its fixture gives none.
func emptyProgram(file string) string {
	switch path.Ext(file) {
	case "", ".sh":
		return "#!/bin/sh\n"
	case ".go":
		return "package main\n\nfunc main() {}\n"
	case ".rs":
		return "fn main() {}\n"
	case ".c":
		return "int main(void) { return 0; }\n"
	}
	return "\n"
}

// languageName is a script's interpreter, or else the file's extension.
func languageName(file, text string) string {
	if !isScript(text) {
		return path.Ext(file)
	}
	shebang, _, _ := strings.Cut(text, "\n")
	words := strings.Fields(shebang)
	return path.Base(words[len(words)-1])
}

// withMarker returns a file's text, changed to create the file marker when it runs.
func withMarker(t *testing.T, file, text, marker string) string {
	t.Helper()
	name := languageName(file, text)
	for _, l := range languages {
		match := l.place.FindStringIndex(text)
		if match != nil && slices.Contains(l.names, name) {
			return text[:match[1]] + fmt.Sprintf(l.marker, marker) + text[match[1]:]
		}
	}
	t.Fatalf("%s: no row of languages can put a marker into this file", file)
	return ""
}
