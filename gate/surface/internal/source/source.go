// Package source reads the names of the places that code is taken from: actions, images, repositories and hosts.
package source

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Pin is how firmly a reference holds to one version. A higher one is firmer.
type Pin uint8

// The pins.
const (
	Floating Pin = iota // a branch, or the latest version
	Tag
	Hash
)

// Source is a place that code is taken from.
type Source struct {
	// Name has no version and no credentials.
	Name string
	Pin  Pin
}

// Is reports whether two references are to the same place, in whichever version.
func (s Source) Is(other Source) bool { return strings.EqualFold(s.Name, other.Name) }

// isComputed reports whether a text has a variable or a template in it.
func isComputed(text string) bool { return strings.ContainsAny(text, "${}<>% \t\n") }

// PinOf tells a commit from a tag and a branch by its looks.
func PinOf(ref string) Pin {
	const sha1Digits = 40
	switch {
	case len(ref) >= sha1Digits && strings.Trim(strings.ToLower(ref), "0123456789abcdef") == "":
		return Hash
	case strings.ContainsAny(ref, "0123456789") && !strings.Contains(strings.TrimPrefix(ref, "refs/tags/"), "/"), isComputed(ref):
		return Tag
	}
	return Floating
}

// Action reads a reference such as "owner/name@v1". One inside the repository is no source.
func Action(uses string) (Source, bool) {
	uses = strings.TrimSpace(uses)
	if strings.HasPrefix(uses, "docker://") {
		return Image(uses)
	}
	at := strings.LastIndexByte(uses, '@')
	if at <= 0 || uses[0] == '.' || isComputed(uses[:at]) {
		return Source{}, false
	}
	name, ref := uses[:at], uses[at+1:]
	if strings.Contains(name, "://") {
		return Repository(name, ref)
	}
	return Source{strings.TrimSuffix(name, "/"), PinOf(ref)}, true
}

// Package reads a package or a plugin, as in "name@1.0", "name>=1" and "name#v1". In "name@marketplace", the rest is its origin.
// A path is no source.
func Package(spec string) (found Source, origin string, isSource bool) {
	if Host(spec) != "" || strings.HasPrefix(spec, "github:") {
		return Located(spec, "")
	}
	spec = strings.TrimPrefix(strings.TrimSpace(spec), "npm:")
	if spec == "" || (pattern.Values{".*", "/*", "~*", "-*", "$*", "file:*"}).Match(spec) {
		return Source{}, "", false
	}
	end := 1 + strings.IndexAny(spec[1:]+" ", " @#<>=!~[;:")
	if rest, hasOrigin := strings.CutPrefix(spec[end:], "@"); hasOrigin && !version.MatchString(rest) {
		origin = rest
	}
	return Source{spec[:end], Tag}, origin, true
}

// Locked returns the package of an entry in a lock file: "node_modules/a/node_modules/@s/b" for npm, "/@s/b@1.0.0" for pnpm.
// An entry without either form is one of the project's own folders.
func Locked(entry string) (name string, isDependency bool) {
	const folder = "node_modules/"
	if at := strings.LastIndex(entry, folder); at >= 0 {
		return entry[at+len(folder):], true
	}
	name = strings.TrimPrefix(entry, "/")
	if at := strings.IndexByte(name[min(1, len(name)):], '@'); at >= 0 {
		return name[:at+1], true
	}
	return name, name != entry
}

var version = lazyregexp.New(`^(latest|next|[v^~]?\d[\w.+-]*)$`)

var pythonSeparators = strings.NewReplacer("_", "-", ".", "-")

// PythonName returns a package's name as Python's installers compare it.
func PythonName(name string) string { return pythonSeparators.Replace(strings.ToLower(name)) }

// movingTags follow the newest build.
var movingTags = pattern.Values{"", "latest", "main", "master", "edge", "nightly"}

// Image reads a reference such as "ghcr.io/owner/name:1@sha256:…". A file, the empty image and a computed name are no source.
func Image(reference string) (Source, bool) {
	name, digest, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(reference), "docker://"), "@")
	// Only a registry's port comes before the last slash.
	last := strings.LastIndexByte(name, '/') + 1
	short, tag, _ := strings.Cut(name[last:], ":")
	name = strings.TrimPrefix(strings.TrimPrefix(name[:last]+short, "docker.io/"), "library/")
	if isComputed(name) || strings.Contains(name, "//") || (pattern.Values{"", "null", "scratch", ".*", "/*"}).Match(name) {
		return Source{}, false
	}
	switch {
	case digest != "":
		return Source{name, Hash}, true
	case movingTags.Match(tag):
		return Source{name, Floating}, true
	}
	return Source{name, Tag}, true
}
