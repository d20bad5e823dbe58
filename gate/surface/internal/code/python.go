package code

import "strings"

func (r *Reader) pythonImports(src string) {
	for line := range strings.FieldsFuncSeq(src, func(c rune) bool { return c == '\n' || c == ';' }) {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "import ") && !strings.HasPrefix(line, "from ") {
			continue
		}
		line, _, _ = strings.Cut(line, "#")
		from, names, ok := strings.Cut(" "+line, " import ")
		if !ok || r.spend(1+len(from)*strings.Count(names, ",")/32) {
			continue
		}
		dir := Somewhere
		if module := strings.TrimSpace(strings.TrimPrefix(from, " from")); module != "" {
			bare := strings.TrimLeft(module, ".")
			if dots := len(module) - len(bare); dots > 0 {
				dir = Here + strings.Repeat("/..", dots-1)
			}
			dir = r.pythonImport(dir, bare)
		}
		for name := range strings.SplitSeq(names, ",") {
			name, _, _ = strings.Cut(strings.Trim(name, " ()*\\"), " ")
			r.pythonImport(dir, name)
		}
	}
}

// pythonImport returns the directory that the module is, if it is a package.
func (r *Reader) pythonImport(dir, module string) string {
	if module != "" {
		dir += "/" + strings.ReplaceAll(module, ".", "/")
		r.add(draft{Kind: Import, Lang: Python, Path: dir})
	}
	return dir
}

// Modules records Python modules or files, separated by commas or spaces.
func (r *Reader) Modules(text string) {
	for name := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		file, _, _ := strings.Cut(name, ":")
		r.add(draft{Lang: Python, Path: file})
		r.module(name, ".")
		// The last part may be a class.
		if i := strings.LastIndexByte(name, '.'); i > 0 {
			r.module(name[:i], ".")
		}
	}
}

// module records the files that running a Python module executes, given the directory that it is looked for in.
func (r *Reader) module(name, dir string) {
	name, _, _ = strings.Cut(name, ":")
	if name == "" || strings.ContainsAny(name, "/ "+Somewhere) {
		return
	}
	for _, at := range []string{dir, dir + "/src"} {
		for part := range strings.SplitSeq(name, ".") {
			if r.spend(len(at) / 32) {
				return
			}
			at += "/" + part
			r.add(draft{Lang: Python, Path: at + "/__init__.py"})
		}
		r.add(draft{Lang: Python, Path: at + ".py"})
		r.add(draft{Lang: Python, Path: at + "/__main__.py"})
	}
}
