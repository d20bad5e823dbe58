package view

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// IsOutside reports whether a path that is written in a project's settings leaves the repository.
func IsOutside(project, dir string) bool {
	dir = strings.ReplaceAll(dir, `\`, "/")
	if first, rest, _ := strings.Cut(dir, "/"); (pattern.Values{"$*project_dir*", "$*workspace*"}).Match(first) {
		dir = "./" + rest
	}
	isAbsolute := pattern.Values{"/*", "~*", "$*home*", "%userprofile%*"}.Match(dir) || len(dir) > 1 && dir[1] == ':'
	return isAbsolute || strings.HasPrefix(path.Join(project, dir)+"/", "../")
}
