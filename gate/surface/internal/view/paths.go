package view

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

var (
	projectVariables = pattern.Values{"$*project_dir*", "$*workspace*"}
	absolutePaths    = pattern.Values{"/*", "~*", "$*home*", "%userprofile%*"}
)

// IsOutside reports whether a path that is written in a project's settings leaves the repository.
func IsOutside(project, dir string) bool {
	dir = strings.ReplaceAll(dir, `\`, "/")
	first, rest, _ := strings.Cut(dir, "/")
	if projectVariables.Match(first) {
		dir = "./" + rest
	}
	hasDrive := len(dir) > 1 && dir[1] == ':'
	return hasDrive || absolutePaths.Match(dir) || strings.HasPrefix(path.Join(project, dir)+"/", "../")
}
