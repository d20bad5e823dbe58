package change

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

const cargoManifest = "Cargo.toml"

// crates follows the new dependencies of one Cargo manifest through the repository.
type crates struct {
	edit
	// workspace is the manifest that has the table of shared dependencies, or nil.
	workspace *tree.File
	shared    *syntax.Node
	// had are the dependencies that the manifest or its workspace had before the change.
	had map[dependency]bool
	// isHarmless holds the answer for each folder that was looked at.
	isHarmless map[string]bool
}

// withoutOwnCrates leaves out the new dependencies that bring neither build code nor anything new from outside the repository.
func (e edit) withoutOwnCrates(g *group, root *syntax.Node) *group {
	// What a macro depends on runs in the compiler. With package.workspace, the workspace may be in any folder.
	if isProcMacro(root) || root.Get("package", "workspace") != nil {
		return g
	}
	c := crates{edit: e, had: map[dependency]bool{}, isHarmless: map[string]bool{}}
	names := map[string]bool{}
	for _, n := range g.before {
		names[n.Key] = true
	}
	c.remember(g.before)
	c.findWorkspace()
	isOwn := func(n *syntax.Node) bool {
		return !names[n.Key] && (isInherited(n) || n.Get("path") != nil) && c.bringsNothing(tree.Parent(e.file.Path), n)
	}
	return &group{g.row, g.before, slices.DeleteFunc(slices.Clone(g.after), isOwn)}
}

// plainKeys are a dependency's keys that name no source other than a path or the workspace. Cargo is case-sensitive.
var plainKeys = []string{"path", "workspace", "version", "package", "optional", "features", "default-features", "default_features"}

func hasPlainKeys(entry *syntax.Node) bool {
	return !slices.ContainsFunc(entry.Kids, func(n *syntax.Node) bool { return !slices.Contains(plainKeys, n.Key) })
}

func isInherited(entry *syntax.Node) bool { return textOf(entry.Get("workspace")) == "true" }

func (c *crates) remember(entries []*syntax.Node) {
	for _, n := range entries {
		if isInherited(n) {
			continue
		}
		for _, d := range dependencies(n) {
			c.had[d] = true
		}
	}
}

// findWorkspace reads the file's workspace, if it has one.
func (c *crates) findWorkspace() {
	c.workspace = c.workspaceOf(c.file)
	if c.workspace != nil {
		c.shared = c.sharedDependencies(atHead)
		c.remember(kidsOf(c.sharedDependencies(atBase)))
	}
}

func (c *crates) sharedDependencies(at side) *syntax.Node {
	root := c.document(c.workspace, at, c.View)
	return only(only(root, "workspace"), "dependencies")
}

// workspaceOf returns the nearest manifest, at another one or above it, that has a workspace or can't be read.
func (c *crates) workspaceOf(manifest *tree.File) *tree.File {
	for dir := manifest.Path; dir != ""; {
		dir = tree.Parent(dir)
		f := c.fileAt(dir, cargoManifest, atHead)
		if f == nil {
			continue
		}
		if root := c.document(f, atHead, c.View); root == nil || root.Get("workspace") != nil {
			return f
		}
	}
	return nil
}

// bringsNothing reports whether an entry of the manifest in a folder is a harmless crate of the repository, or nothing new.
func (c *crates) bringsNothing(dir string, entry *syntax.Node) bool {
	c.budget.Spend(len(kidsOf(c.shared))/filesPerValue + 1)
	if isInherited(entry) {
		i := slices.IndexFunc(kidsOf(c.shared), func(n *syntax.Node) bool { return n.Key == entry.Key })
		if i < 0 || entry.Get("path") != nil || !hasPlainKeys(entry) {
			return false
		}
		dir, entry = tree.Parent(c.workspace.Path), c.shared.Kids[i]
	}
	if entry.Get("path") == nil {
		return !slices.ContainsFunc(dependencies(entry), func(d dependency) bool { return !c.had[d] })
	}
	relative := textOf(entry.Get("path"))
	// Through a link, "a/.." needn't lead back.
	isDirect := path.Clean(relative) == strings.TrimSuffix(strings.TrimPrefix(relative, "./"), "/") && !path.IsAbs(relative)
	return isDirect && hasPlainKeys(entry) && c.isHarmlessCrate(path.Join(dir, relative))
}

func (c *crates) isHarmlessCrate(dir string) bool {
	if isHarmless, isKnown := c.isHarmless[dir]; isKnown {
		return isHarmless
	}
	c.isHarmless[dir] = false // in a cycle
	f := c.fileAt(dir, cargoManifest, atHead)
	if f == nil || len(c.tree.All.At(fold.Path(path.Join(dir, "build.rs")))) > 0 {
		return false
	}
	root := c.document(f, atHead, c.View)
	if root.Get("package") == nil || root.Get("package", "workspace") != nil || c.workspaceOf(f) != c.workspace {
		return false
	}
	// Every other key that counts is build code.
	for _, unit := range c.Units(root) {
		isSwitchedOff := unit.Kind == syntax.Literal && unit.Text == "false"
		if !isSwitchedOff && (!c.Key(unit.Row).SparesOwnCrates || !c.bringsNothing(dir, unit.Node)) {
			return false
		}
	}
	c.isHarmless[dir] = true
	return true
}

func isProcMacro(manifest *syntax.Node) bool {
	return slices.ContainsFunc(kidsOf(manifest.Get("lib")), func(n *syntax.Node) bool {
		isSwitchedOn := strings.ReplaceAll(n.Key, "_", "-") == "proc-macro" && n.Text != "false"
		return isSwitchedOn || slices.Contains(n.Texts(), "proc-macro")
	})
}
