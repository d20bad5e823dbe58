package code

import "strings"

// javaSources finds the files that the launcher compiles with a source file: the classes that it uses from its own folder,
// and those that it lists for JBang.
func (r *Reader) javaSources(src string, tokens []token) {
	seen := map[string]bool{}
	for _, t := range tokens {
		isClass := t.kind == nameToken && 'A' <= t.source[0] && t.source[0] <= 'Z'
		if isClass && !seen[t.source] {
			seen[t.source] = true
			r.at(t.line)
			r.add(Part, Java, fragment(t.source+".java"))
		}
	}
	for number, line := range numberedLines(src) {
		if names, isList := strings.CutPrefix(line, "//SOURCES "); isList {
			r.at(number)
			for _, name := range fragment(names).fields() {
				r.add(Part, Java, name)
			}
		}
	}
}

// JavaMayNameScript is a quick test for a script's extension at the end of a string, or of a word in one.
func JavaMayNameScript(src string) bool {
	for {
		dot := strings.IndexByte(src, '.')
		if dot < 0 {
			return false
		}
		end := dot + 1 + identifierLength(src[dot+1:])
		endsWord := end < len(src) && strings.IndexByte("\" '\\\n", src[end]) >= 0
		if endsWord && isScript(src[dot:end]) {
			return true
		}
		src = src[end:]
	}
}
