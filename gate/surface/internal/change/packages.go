package change

import (
	"cmp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Package is a dependency that comes from outside the repository.
type Package struct {
	source.Source
	// Origin is where it comes from, in any version, and Host the host in that. Both are "" for the usual registry.
	Origin, Host string
}

var (
	// localSpecs take a package from the repository, or from an entry that stands elsewhere in it.
	localSpecs = pattern.Values{"workspace:*", "catalog:*", "file:*", "link:*", "portal:*", "path:*", ".*", "/*", "* @ file:*", "* @ {root*"}
	// platforms are listed like packages.
	platforms = pattern.Values{"python", "php", "ext-*"}
)

// PackagesIn returns the packages that an entry among a manifest's dependencies takes from outside the repository.
func PackagesIn(n *syntax.Node) (all []Package) {
	isElsewhere := n.Get("workspace") != nil || n.Get("include-group") != nil || n.Get("path") != nil && n.Get("git") == nil
	if isElsewhere || localSpecs.Match(textOf(n)) && !isArchive(n.Text) {
		return nil
	}
	for _, d := range dependencies(n) {
		p := Package{Source: source.Source{Name: d.name, Pin: source.Tag}}
		if d.source != "" {
			p.locate(d, n)
		}
		if p.Name != "" && (p.Origin != "" || !platforms.Match(p.Name)) {
			all = append(all, p)
		}
	}
	return all
}

// locate reads where a dependency comes from: its table's fields, or its version field, or what follows its name.
func (p *Package) locate(d dependency, n *syntax.Node) {
	location := d.source
	if _, address, hasName := strings.Cut(location, "@"); hasName && strings.Contains(address, "://") {
		location = address
	}
	if !n.Scalar() {
		location = cmp.Or(textOf(n.Get("git")), textOf(n.Get("url")), textOf(n.Get("package")), location)
	}
	location, _, _ = strings.Cut(location, ";")
	if scheme, alias, _ := strings.Cut(location, ":"); scheme == "npm" || scheme == "jsr" {
		p.Name = alias
		return
	}
	found, origin, isLocated := source.Located(location, textOf(cmp.Or(n.Get("rev"), n.Get("tag"), n.Get("ref"))))
	if !isLocated {
		p.Origin = location
		return
	}
	p.Name, p.Pin = cmp.Or(p.Name, found.Name), found.Pin
	p.Origin, p.Host = strings.TrimPrefix(found.Name, "github.com/")+"/"+origin, source.Host(location)
}
