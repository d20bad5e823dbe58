package reach

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file reads the repository's Cargo manifests, and tells the product's crates from the others.

// crate is one version of a Cargo.toml. It has no name if it only holds a workspace.
type crate struct {
	root      *syntax.Node
	dir, name string
	isOld     bool
	// uses are its dependencies in the repository, by the name that code gives them.
	uses map[string][]dependency
}

type dependency struct {
	dir string
	// table is "dependencies", "dev-dependencies" or "build-dependencies".
	table string
}

type crates struct {
	all   []*crate
	byDir map[string][]*crate
	// product holds the directories of the crates that the project ships, and of those that they link.
	product map[string]bool
}

func (r *resolver) withCrates(then func(*crates)) {
	if r.projects.crates != nil {
		then(r.projects.crates)
		return
	}
	manifests := r.manifestsNamed("cargo.toml")
	r.whenRead(manifests, func() {
		if r.projects.crates == nil {
			r.projects.crates = r.readCrates(manifests)
		}
		then(r.projects.crates)
	})
}

func (r *resolver) readCrates(manifests tree.Files) *crates {
	found := &crates{byDir: map[string][]*crate{}}
	for _, f := range manifests {
		for _, version := range f.Versions(tree.Regular, tree.Executable) {
			root := r.document(f, version, syntax.TOML)
			c := &crate{root: root, dir: f.Dir(), name: fold.Lower(textOf(root, "package", "name")), isOld: version == r.oldVersion(f)}
			found.all = append(found.all, c)
			found.byDir[c.dir] = append(found.byDir[c.dir], c)
		}
	}
	var shipped []string
	for _, c := range found.all {
		r.readDependencies(found, c)
		if c.isOld && r.isShipped(found, c) {
			shipped = append(shipped, c.dir)
		}
	}
	found.product = reachableDirs(shipped, found.linkedBy)
	return found
}

func (r *resolver) readDependencies(all *crates, c *crate) {
	c.uses = map[string][]dependency{}
	for _, holder := range append([]*syntax.Node{c.root}, kidsOf(c.root, "target")...) {
		for _, table := range kidsOf(holder) {
			if !strings.HasSuffix(table.Key, "dependencies") {
				continue
			}
			for _, entry := range table.Kids {
				name := crateIdentifier(entry.Key)
				for _, dir := range r.dirsOfDependency(all, c, entry) {
					c.uses[name] = append(c.uses[name], dependency{dir, strings.ReplaceAll(table.Key, "_", "-")})
				}
			}
		}
	}
}

// dirsOfDependency returns where an entry says that a crate is, itself or through its workspace.
func (r *resolver) dirsOfDependency(all *crates, c *crate, entry *syntax.Node) (dirs []string) {
	if own := textOf(entry, "path"); own != "" {
		return []string{keyFrom(c.dir, own)}
	}
	for _, workspace := range all.around(c.dir) {
		for _, table := range []*syntax.Node{workspace.root.Get("workspace", "dependencies"), workspace.root.Get("patch", "crates-io")} {
			if !r.spend(len(kidsOf(table))/visitCost, r.by, r.via) {
				return dirs
			}
			if shared := textOf(table, entry.Key, "path"); shared != "" {
				dirs = append(dirs, keyFrom(workspace.dir, shared))
			}
		}
	}
	return dirs
}

func crateIdentifier(name string) string { return strings.ReplaceAll(fold.Lower(name), "-", "_") }

// around returns the manifests in a directory and above it, the nearest first.
func (all *crates) around(dir string) (found []*crate) {
	for ; dir != ""; dir = tree.Parent(dir) {
		found = append(found, all.byDir[dir]...)
	}
	return append(found, all.byDir[""]...)
}

// nearest returns each version of the manifest that a directory belongs to. A new one doesn't hide the one further up.
func (all *crates) nearest(dir string) (found []*crate) {
	for ; ; dir = tree.Parent(dir) {
		found = append(found, all.byDir[dir]...)
		if dir == "" || slices.ContainsFunc(all.byDir[dir], func(c *crate) bool { return c.isOld }) {
			return found
		}
	}
}

// linkedBy returns the crates that are part of what a crate ships. Those of a procedural macro run in the compiler instead.
func (all *crates) linkedBy(dir string) (dirs []string) {
	for _, c := range all.byDir[dir] {
		if !c.isOld || c.root.Get("lib", "proc-macro") != nil {
			continue
		}
		for _, uses := range c.uses {
			for _, used := range uses {
				if used.table == "dependencies" {
					dirs = append(dirs, used.dir)
				}
			}
		}
	}
	return dirs
}

// isShipped reports whether a crate is the application or one of the project's published libraries.
func (w *walk) isShipped(all *crates, c *crate) bool {
	// The registry refuses a crate without a description.
	isPublished := c.root.Get("package", "description") != nil && textOf(c.root, "package", "publish") != "false"
	switch {
	case c.name == "":
		return false
	case c.dir == "":
		return true
	case isToolDir(strings.TrimPrefix(c.dir, "bin/")), catalogue.IsHelperName(c.name):
		return false
	case isPublished:
		return true
	case c.isNamedAsTool():
		return false
	}
	return productNames.Match(c.name) || productNames.Match(path.Base(c.dir)) || w.isDefaultMember(all, c) || w.isLarge(c.dir, ".rs")
}

func (c *crate) isNamedAsTool() bool {
	return c.dir != "" && (isToolDir(c.dir) || catalogue.IsToolName(c.name) || catalogue.IsToolName(path.Base(c.dir)))
}

func (w *walk) isDefaultMember(all *crates, c *crate) bool {
	return slices.ContainsFunc(all.around(c.dir), func(workspace *crate) bool {
		isThis := func(member string) bool { return keyFrom(workspace.dir, member) == c.dir }
		if !workspace.isOld || w.budget.Left() < 0 {
			return false
		}
		members := workspace.root.Get("workspace", "default-members").Texts()
		w.budget.Spend(len(members))
		return slices.ContainsFunc(members, isThis)
	})
}

// library returns the key of the crate's library, and the name that code gives it.
func (c *crate) library() (key, name string) {
	key = keyFrom(c.dir, cmp.Or(textOf(c.root, "lib", "path"), "src/lib.rs"))
	return key, crateIdentifier(cmp.Or(textOf(c.root, "lib", "name"), c.name))
}
