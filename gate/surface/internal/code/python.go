package code

import (
	"slices"
	"strings"
)

// python reads Python. A file with a string that doesn't end is also searched, as its tokens can't be trusted.
func (r *Reader) python(src text) {
	withTokenList(src.source(), func(empty []token) []token {
		tokens, complete := appendTokens(empty, Python, src.source())
		r.pythonTokens(src, tokens)
		if !complete {
			r.search(Python, src)
		}
		return tokens
	})
}

func (r *Reader) pythonTokens(src text, tokens []token) {
	quoted := r.quotedIn(Python, src)
	quoted.loadsFiles = slices.ContainsFunc(tokens, loadsPythonFile)
	for _, t := range tokens {
		quoted.take(t)
	}
	for i := 0; i < len(tokens) && !r.Exceeded; i++ {
		r.at(tokens[i].line)
		if tokens[i].kind == stringToken {
			r.nested(func() { r.interpolations(tokens[i]) })
		}
		if tokens[i].source == "executable" {
			r.moduleAfterInterpreter(tokens[i+1:])
		}
		i += r.pythonImport(tokens[i].source, tokens[i+1:])
	}
	r.calls(Python, tokens)
}

// moduleAfterInterpreter reads the rest of [sys.executable, "-m", NAME], which any function may be given to run.
func (r *Reader) moduleAfterInterpreter(tokens []token) {
	option := skip(tokens, ",", "\n")
	if len(option) == 0 || option[0].name() != "-m" {
		return
	}
	if name := skip(option[1:], ",", "\n"); len(name) > 0 && name[0].kind == stringToken {
		r.guess(func() { r.module(name[0].value(), unknown) })
	}
}

// loadsPythonFile reports whether a token names a function that runs a file, whose path is often computed elsewhere.
func loadsPythonFile(t token) bool {
	switch t.source {
	case "exec", "run_path", "spec_from_file_location", "SourceFileLoader", "load_source":
		return true
	}
	return false
}

// interpolations reads the code in an f-string.
func (r *Reader) interpolations(t token) {
	prefix, body := t.parts()
	if !strings.ContainsAny(prefix, "ft") {
		return
	}
	for _, field := range strings.Split(body, "{")[1:] {
		expression, _, _ := strings.Cut(field, "}")
		r.search(Python, fragment(expression))
	}
}

func startsImport(name string) bool { return name == "import" || name == "from" }

// pythonImport reads the import statement that a keyword starts, if it does, and returns how many more tokens that took.
func (r *Reader) pythonImport(keyword string, tokens []token) (used int) {
	if !startsImport(keyword) {
		return 0
	}
	dir, rest := unknown, tokens
	if keyword == "from" {
		rest = skip(tokens, ".")
		dots := len(tokens) - len(rest)
		if dots > 0 {
			dir = here.plus(strings.Repeat("/..", dots-1))
		}
		var module []text
		module, rest = dottedName(rest)
		if !startsWith(rest, "import") {
			return 0 // yield from, or raise from
		}
		dir, rest = r.importModule(dir, module), rest[1:]
	}
	separators := []string{","}
	if startsWith(rest, "(") {
		separators = []string{",", "(", "\n"}
	}
	for {
		module, after := dottedName(skip(rest, separators...))
		if module == nil || r.spend(dir.size()/32) {
			return len(tokens) - len(rest)
		}
		r.importModule(dir, module)
		rest = after
		if startsWith(rest, "as") {
			_, rest = dottedName(rest[1:])
		}
	}
}

// dottedName returns the parts of the a.b.c that the tokens start with, and the tokens after it.
func dottedName(tokens []token) (parts []text, rest []token) {
	for len(tokens) > 0 && tokens[0].kind == nameToken && !startsImport(tokens[0].source) {
		parts = append(parts, fragment(tokens[0].source))
		if !startsWith(tokens[1:], ".") {
			return parts, tokens[1:]
		}
		tokens = tokens[2:]
	}
	return parts, tokens
}

// importModule returns the directory that the module is, if it is a package.
func (r *Reader) importModule(dir text, module []text) text {
	if len(module) > 0 {
		dir = join(prepend(dir, module), "/")
		r.add(Import, Python, dir)
	}
	return dir
}

// Modules records Python modules or files, separated by commas or spaces.
func (r *Reader) Modules(list string) {
	dir := literal(".")
	for name := range strings.FieldsFuncSeq(list, func(c rune) bool { return c == ',' || c <= ' ' }) {
		file, _, _ := strings.Cut(name, ":")
		r.add(File, Python, literal(file))
		r.module(literal(name), dir)
		// The last part may be a class.
		lastDot := strings.LastIndexByte(name, '.')
		if lastDot > 0 {
			r.module(literal(name[:lastDot]), dir)
		}
	}
}

// module records the files that running a Python module executes, given the directory that it is looked for in.
func (r *Reader) module(name, dir text) {
	name, _, _ = name.cut(":")
	if name.isEmpty() || name.has(unknown) || name.contains("/") || name.contains(" ") {
		return
	}
	add := func(file text) { r.Add(Ref{Kind: File, Lang: Python, Path: Path{file}, IsModule: true}) }
	for _, at := range []text{dir, dir.plus("/src")} {
		for _, part := range name.split(".") {
			if r.spend(at.size() / 32) {
				return
			}
			at = at.plus("/").then(part)
			add(at.plus("/__init__.py"))
		}
		add(at.plus(".py"))
		add(at.plus("/__main__.py"))
	}
}
