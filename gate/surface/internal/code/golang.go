package code

import (
	"path"
	"strings"
)

func isGoFile(name text) bool { return path.Ext(name.String()) == ".go" }

func (r *Reader) goPackage(name text) { r.Add(goSource(name)) }

// goSource returns the reference to a Go file or package that a command names.
func goSource(name text) Ref {
	if isGoFile(name) {
		return Ref{Kind: File, Lang: Opaque, Path: Path{name}}
	}
	// An import path may be the module's own, such as host/owner/repository/cmd/gen.
	parts := name.split("/")
	startsWithHost := strings.Contains(strings.TrimLeft(parts[0].String(), "."), ".")
	if startsWithHost && len(parts) > 3 {
		name = join(prepend(unknown, parts[3:]), "/")
	}
	return Ref{Kind: Package, Path: Path{name}}
}
