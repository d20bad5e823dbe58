package classify

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Match returns the rules of any path, the caller's included. key is the folded path.
func (c *Classes) Match(path, key string) rule.Hits {
	return c.match(path, key, nil)
}

func (c *Classes) match(path, key string, memo *Memo) rule.Hits {
	hits := memo.applying(path, key, c.projects)
	hits = slices.DeleteFunc(hits, func(h rule.Hit) bool { return c.isModule(key, h.Rule) })
	if len(c.Listed) > 0 {
		hits = append(hits, c.listed.Match(path, key)...)
	}
	return hits
}

// isModule reports whether a file with a build script's name is only a source module.
func (c *Classes) isModule(key string, r *rule.Rule) bool {
	dir := tree.Parent(key)
	isBeside := func(name string) bool { return len(c.tree.At(path.Join(dir, name))) > 0 }
	if r.Manifests == nil || slices.ContainsFunc(r.Manifests, isBeside) {
		return false
	}
	return strings.Contains("/"+key, "/src/") || c.IsPackage(dir)
}

// IsPackage reports whether a directory below the root is a package of the application. It goes by the merge base, so that
// a change can't make a file ordinary by adding a neighbour.
func (c *Classes) IsPackage(dir string) bool {
	isOld := func(f *tree.File) bool { return f.InBase() || c.tree.IsInventory }
	return dir != "" && slices.ContainsFunc(catalogue.Ecosystems(), func(e *catalogue.Ecosystem) bool {
		return e.Imports.PackageFile != "" && slices.ContainsFunc(c.tree.At(dir+"/"+e.Imports.PackageFile), isOld)
	})
}

// Leads reports whether files below a directory could match a rule because of the directory's name.
func (c *Classes) Leads(dir string) bool {
	inside := dir + "/\x00"
	isDotFolder := strings.HasPrefix(path.Base(dir), ".")
	return isDotFolder || catalogue.Paths().Leads(dir) || c.listed.Leads(dir) || len(c.Match(inside, inside)) > 0
}

// Above returns the rules whose files a symbolic link or a submodule at a key could supply.
func (c *Classes) Above(key string) []*rule.Rule {
	return append(catalogue.Paths().Above(key, c.projects.holds), c.listed.Above(key, c.projects.holds)...)
}
