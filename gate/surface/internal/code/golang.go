package code

import (
	"cmp"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path"
	"strconv"
	"strings"
)

func isGoFile(name text) bool { return path.Ext(name.String()) == ".go" }

// goSource returns the reference to a Go file or package that a command names.
func goSource(name text) Ref {
	isPath := isGoFile(name) || name.anchored() || strings.HasPrefix(name.String(), ".")
	if isPath {
		return Ref{Kind: Package, Lang: Go, Path: Path{name}}
	}
	return Ref{Kind: PackageByName, Lang: Go, Path: Path{name}}
}

// goBuild records the packages that are built. Without an output, a program is named for its folder or its first file.
func (r *Reader) goBuild(sources []text, output text) {
	if len(sources) == 0 {
		sources = []text{literal(".")}
	}
	for _, source := range sources {
		program := source.from(r.dirs[0]).apply(path.Clean).base()
		if isGoFile(source) {
			program = sources[0].base().apply(func(s string) string { return strings.TrimSuffix(s, ".go") })
		}
		ref := goSource(source)
		ref.CopiedTo = Path{cmp.Or(output, program)}
		r.Add(ref)
		if !output.isEmpty() { // The output may be a directory.
			ref.CopiedTo = Path{output.plus("/").then(program)}
			r.Add(ref)
		}
	}
}

// GoHeader is what a Go file says before its declarations.
type GoHeader struct {
	IsMain  bool
	Imports []GoImport
}

// GoImport is the path of an imported package, and its line.
type GoImport struct {
	Path string
	Line int
}

// ReadGoHeader reads as much of a file's header as is well-formed.
func ReadGoHeader(src string) (header GoHeader) {
	positions := gotoken.NewFileSet()
	var file *ast.File
	withBytes(src, func(copied []byte) {
		file, _ = parser.ParseFile(positions, "", copied, parser.ImportsOnly|parser.SkipObjectResolution) // The compiler refuses the rest too.
	})
	header.IsMain = file.Name.Name == "main"
	for _, spec := range file.Imports {
		line := positions.PositionFor(spec.Pos(), false).Line
		header.Imports = append(header.Imports, GoImport{unquoteGo(spec.Path.Value), line})
	}
	return header
}

func unquoteGo(quoted string) string {
	value, err := strconv.Unquote(quoted)
	if err != nil {
		return ""
	}
	return value
}

func (r *Reader) goImports(src string) {
	for _, imported := range ReadGoHeader(src).Imports {
		r.at(imported.Line)
		r.add(Library, Go, literal(imported.Path))
	}
}
