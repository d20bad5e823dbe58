package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Path is a symbolic path. The zero Path is the directory itself.
type Path struct{ text string }

// RootPath is the repository's root.
var RootPath = Path{Root}

// IsZero reports whether the path is the directory itself.
func (at Path) IsZero() bool { return at.text == "" }

// Relative returns the path without a leading slash.
func (at Path) Relative() Path { return Path{strings.TrimPrefix(at.text, "/")} }

// Origin holds the folded keys that a path may start from.
type Origin struct{ Dir, StartDir, FileDir string }

// systemDirs hold no checkout. Any other absolute path may be the place where a container has the repository.
var systemDirs = pattern.Values{"/usr/*", "/bin/*", "/sbin/*", "/lib/*", "/etc/*", "/dev/*", "/proc/*", "/sys/*", "/tmp/*", "/var/*"}

// Locate returns the keys that a symbolic path may stand for, in which * is an unknown part.
func (at Path) Locate(from Origin) (keys []string) {
	p, dir := at.text, from.Dir
	if p == "" {
		return []string{dir}
	}
	bases, here := []string{dir}, from.FileDir
	switch p[:1] {
	case Root:
		bases, p = []string{""}, p[1:]
	case Here:
		bases, p = []string{here}, p[1:]
	case Somewhere:
		bases, p = []string{"", from.StartDir, here}, p[1:]
		// With no directory to go by, a second unknown would match anything.
		if first, _, _ := strings.Cut(strings.TrimLeft(p, "/."), "/"); strings.Contains(first, Somewhere) {
			return nil
		}
	case "~":
		return nil
	case "/":
		if systemDirs.Match(p) || strings.ContainsAny(p, "*"+Somewhere) {
			return nil
		}
		for parts := strings.SplitN(p, "/", 5)[1:]; len(parts) > 1; parts = parts[1:] {
			keys = append(keys, Path{Somewhere + "/" + strings.Join(parts[1:], "/")}.Locate(from)...)
		}
		return keys
	}
	for _, base := range bases {
		key := path.Clean("./" + base + "/" + p)
		if first, _, _ := strings.Cut(key, "/"); first == ".." || strings.Contains(first, Somewhere) {
			continue
		}
		if key = fold.Path(strings.ReplaceAll(key, Somewhere, "*")); key == "." {
			key = ""
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
