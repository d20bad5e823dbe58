package classify

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Match returns the rules of any path, the caller's included. key is the folded path.
func (c *Classes) Match(path, key string) rule.Hits {
	hits := slices.DeleteFunc(c.applying(path, key), func(h rule.Hit) bool { return c.isModule(key, h.Rule) })
	if len(c.Listed) > 0 {
		hits = append(hits, c.listed.Match(path, key)...)
	}
	return hits
}

// Memo keeps the rules of paths from one tree to the next. It is safe for concurrent use.
type Memo struct{ hits sync.Map }

// applying returns the catalogue's rules for a path. It remembers those that don't depend on other files.
func (c *Classes) applying(path, key string) rule.Hits {
	if c.memo == nil {
		return catalogue.Paths().Applying(path, key, c.holds)
	}
	if hits, isKnown := c.memo.hits.Load(path); isKnown {
		return slices.Clone(hits.(rule.Hits))
	}
	dependsOnTree := false
	hits := catalogue.Paths().Applying(path, key, func(r *rule.Rule, dir string) bool {
		dependsOnTree = true
		return c.holds(r, dir)
	})
	if !dependsOnTree {
		c.memo.hits.Store(path, slices.Clone(hits))
	}
	return hits
}

// project is a directory, as one rule's.
type project struct {
	rule *rule.Rule
	dir  string
}

// holds reports whether a directory is one of a rule's Projects in any tree, so that a change can't end that by a deletion.
func (c *Classes) holds(r *rule.Rule, dir string) bool {
	isProject, isKnown := c.projects[project{r, dir}]
	if !isKnown {
		isOld := func(f *tree.File) bool { return f.InBase() || c.tree.IsInventory }
		isProject = c.matching(dir, r.Projects.Holding) != nil && !slices.ContainsFunc(c.matching(dir, r.Projects.Lacking), isOld)
		c.projects[project{r, dir}] = isProject
	}
	return isProject
}

// matching returns the files whose paths from a directory match one of some globs.
func (c *Classes) matching(dir string, globs []string) (files []*tree.File) {
	if dir != "" {
		dir += "/"
	}
	for _, glob := range globs {
		literal, _, _ := strings.Cut(glob, "*")
		for _, f := range c.tree.All.Prefixed(dir + literal) {
			isMatch, _ := path.Match(glob, f.Key[len(dir):]) // the catalogue's tests refuse a malformed glob
			if isMatch {
				files = append(files, f)
			}
		}
	}
	return files
}

// isModule reports whether a file with a build script's name is only a source module.
func (c *Classes) isModule(key string, r *rule.Rule) bool {
	dir := tree.Parent(key)
	isBeside := func(name string) bool { return len(c.tree.All.At(path.Join(dir, name))) > 0 }
	if r.Manifests == nil || slices.ContainsFunc(r.Manifests, isBeside) {
		return false
	}
	return strings.Contains("/"+key, "/src/") || c.IsPackage(dir)
}

// IsPackage reports whether a directory below the root is a package of the application. It goes by the merge base, so that
// a change can't make a file ordinary by adding a neighbour.
func (c *Classes) IsPackage(dir string) bool {
	isOld := func(f *tree.File) bool { return f.InBase() || c.tree.IsInventory }
	return dir != "" && slices.ContainsFunc(catalogue.Ecosystems, func(e *catalogue.Ecosystem) bool {
		return e.Imports.PackageFile != "" && slices.ContainsFunc(c.tree.All.At(dir+"/"+e.Imports.PackageFile), isOld)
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
	return append(catalogue.Paths().Above(key, c.holds), c.listed.Above(key, c.holds)...)
}
