package code

import "strings"

// Detect returns the language of a file that is run by itself, from its first line or else its name.
// A text file that says nothing is taken as fallback.
func (t *Tools) Detect(name, src string, fallback Lang) Lang {
	if strings.ContainsRune(src[:min(len(src), 256)], 0) {
		return Opaque
	}
	if line, ok := strings.CutPrefix(src, "#!"); ok {
		line, _, _ = strings.Cut(line, "\n")
		for word := range strings.FieldsSeq(line) {
			if p := t.programs[programName(word)]; p != nil && p.has(RunsFile) {
				return p.Lang
			}
		}
	}
	if lang := LangOf(name); lang != Unknown {
		return lang
	}
	return fallback
}

// Source reads a whole program.
func (r *Reader) Source(lang Lang, src string) {
	switch lang {
	case Unknown, Opaque:
	case Shell:
		r.Shell(src)
	case Batch:
		r.batch(src)
	case Markdown:
		r.markdown(src)
	case Docker:
		r.dockerfile(src)
	case CMake:
		for _, command := range strings.Split(src, "COMMAND ")[1:] {
			r.batch(strings.ReplaceAll(command, "${CMAKE_COMMAND}", "cmake"))
		}
	case Python:
		r.pythonImports(src)
		r.calls(lang, src)
	default:
		r.calls(lang, src)
	}
}
