package code

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

var (
	nixComment = lazyregexp.New(`(?m)(^|\s)#.*$|(?s:(^|\s)/\*.*?\*/)`)
	// nixPath is a path literal, with the word or the mark before it.
	nixPath = lazyregexp.New(`([\w']*)\s*([\s(\[={:])\s*(\.\.?/[\w.+/-]*)(\$\{)?`)
	// nixList starts a list of files that are evaluated.
	nixList = lazyregexp.New(`(?i)\b\w*(imports|modules|overlays)\s*=\s*\[`)
)

// nix follows the path literals of a Nix file: those that it evaluates, and the scripts that it names.
func (r *Reader) nix(src text) {
	// A file with more imports is the index of what the project offers, and not a part of its build.
	const mostImports = 30
	code := nixComment.ReplaceAllStringFunc(src.source(), func(comment string) string {
		return " " + strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	if r.watch != nil {
		r.watchNix(code)
		return
	}
	code = strings.ReplaceAll(code, `"${self}/`, " ./") // a flake's own directory
	lists, lines := nixList.FindAllStringIndex(code, -1), lineCounter{src: code}
	listEnd := 0
	var imports []passage
	for _, match := range nixPath.FindAllStringSubmatchIndex(code, -1) {
		function, _ := group(code, match, 1)
		name, start := group(code, match, 3)
		interpolation, _ := group(code, match, 4)
		for ; len(lists) > 0 && lists[0][1] <= start && !r.Exceeded; lists = lists[1:] {
			open := lists[0][1] - 1
			listEnd = max(listEnd, open+closing(code[open:]))
			r.spend((listEnd - open) / 32)
		}
		file, line := fragment(name), lines.at(start)
		if interpolation != "" { // as in ./hosts/${name}.nix
			file = file.then(unknown)
		}
		isEvaluated := strings.HasPrefix(function, "import") || strings.Contains(function, "callPackage") || start < listEnd
		if isEvaluated || path.Ext(name) == ".nix" {
			imports = append(imports, passage{file.from(here), line, line})
		} else if hasScriptExtension(file) {
			r.at(line)
			r.add(Named, Unknown, file.from(here))
		}
	}
	if len(imports) <= mostImports {
		for _, imported := range imports {
			r.at(imported.first)
			r.importNix(imported.text)
		}
	}
	r.quotedInLines(Other, fragment(code))
}

var (
	// nixScript is an attribute that holds shell, with its text in either kind of string.
	nixScript        = lazyregexp.New(`\b(?:\w+(?:Hook|Phase)|(?:pre|post)[A-Z]\w*|enterShell|exec)\s*=\s*(?:''(?s:(.*?))''\s*;|"([^"]*)")`)
	nixInterpolation = lazyregexp.New(`\$\{[^{}\n]*\}`)
)

// watchNix reads the shell in a Nix file's hooks and phases.
func (r *Reader) watchNix(code string) {
	lines := lineCounter{src: code}
	for _, match := range nixScript.FindAllStringSubmatchIndex(code, -1) {
		script, start := group(code, match, 1)
		if start < 0 {
			script, start = group(code, match, 2)
		}
		script = strings.ReplaceAll(script, "''$", "$")
		script = nixInterpolation.ReplaceAllLiteralString(script, unknown.source())
		r.hereDocument(Shell, fragment(script), r.firstLine+lines.at(start)-1)
	}
}

// group returns the text and the offset of a match's numbered group. The offset is -1 if the group didn't match.
func group(src string, match []int, number int) (found string, start int) {
	start, end := match[2*number], match[2*number+1]
	if start < 0 {
		return "", start
	}
	return src[start:end], start
}

func (r *Reader) importNix(name text) {
	switch {
	case path.Ext(name.String()) == ".nix":
		r.add(Import, Nix, name)
	case strings.HasSuffix(name.source(), unknown.source()):
		r.add(Import, Nix, name.plus(".nix"))
	default:
		r.add(Import, Nix, name.plus("/default.nix"))
	}
}
