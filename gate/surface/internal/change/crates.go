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
	// workspaceDir has the workspace's manifest, and shared is the table of dependencies that its members inherit.
	workspaceDir string
	shared       *syntax.Node
	// had are the dependencies that the manifest or its workspace had before the change.
	had map[dependency]bool
	// isHarmless holds the answer for each folder that was looked at.
	isHarmless map[string]bool
}

// withoutOwnCrates leaves out the new dependencies that bring neither build code nor anything new from outside the repository.
func (e edit) withoutOwnCrates(g *group, root *syntax.Node) *group {
	// What a macro depends on runs in the compiler. The key "workspace" puts the workspace elsewhere than above.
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
		isInherited := textOf(n.Get("workspace")) == "true"
		return !names[n.Key] && (isInherited || n.Get("path") != nil) && c.bringsNothing(tree.Parent(e.file.Path), n)
	}
	return &group{g.key, g.before, slices.DeleteFunc(slices.Clone(g.after), isOwn)}
}

func (c *crates) remember(entries []*syntax.Node) {
	for _, n := range entries {
		for _, d := range dependencies(n) {
			c.had[d] = true
		}
	}
}

// findWorkspace reads the nearest manifest with a workspace, in the file's folder or above.
func (c *crates) findWorkspace() {
	for dir := c.file.Path; dir != ""; {
		dir = tree.Parent(dir)
		f := c.fileAt(dir, cargoManifest, atHead)
		if f == nil {
			continue
		}
		if workspace := c.document(f, atHead, c.View).Get("workspace"); workspace != nil {
			c.workspaceDir, c.shared = dir, workspace.Get("dependencies")
			c.remember(kidsOf(c.document(f, atBase, c.View).Get("workspace", "dependencies")))
			return
		}
	}
}

// bringsNothing reports whether an entry of the manifest in a folder is a harmless crate of the repository, or nothing new.
func (c *crates) bringsNothing(dir string, entry *syntax.Node) bool {
	c.budget.Spend(len(kidsOf(c.shared))/filesPerValue + 1)
	if textOf(entry.Get("workspace")) == "true" {
		i := slices.IndexFunc(kidsOf(c.shared), func(n *syntax.Node) bool { return n.Key == entry.Key })
		if i < 0 || entry.Get("path") != nil || entry.Get("git") != nil {
			return false
		}
		dir, entry = c.workspaceDir, c.shared.Kids[i]
	}
	if entry.Get("path") == nil {
		return !slices.ContainsFunc(dependencies(entry), func(d dependency) bool { return !c.had[d] })
	}
	relative := textOf(entry.Get("path"))
	// Through a link, "a/.." needn't lead back.
	isDirect := path.Clean(relative) == strings.TrimSuffix(strings.TrimPrefix(relative, "./"), "/") && !path.IsAbs(relative)
	return isDirect && entry.Get("git") == nil && entry.Get("artifact") == nil && c.isHarmlessCrate(path.Join(dir, relative))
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
	if root.Get("package") == nil || !c.isInWorkspace(dir, root) {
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

// isInWorkspace reports whether what a crate inherits is sure to come from the workspace that was read.
func (c *crates) isInWorkspace(dir string, root *syntax.Node) bool {
	if root.Get("package", "workspace") != nil {
		return false
	}
	for dir = path.Join(dir, cargoManifest); dir != ""; {
		dir = tree.Parent(dir)
		if f := c.fileAt(dir, cargoManifest, atHead); f != nil && c.document(f, atHead, c.View).Get("workspace") != nil {
			return dir == c.workspaceDir
		}
	}
	return c.shared == nil
}

func isProcMacro(manifest *syntax.Node) bool {
	return slices.ContainsFunc(kidsOf(manifest.Get("lib")), func(n *syntax.Node) bool {
		isSwitchedOn := strings.ReplaceAll(n.Key, "_", "-") == "proc-macro" && n.Text != "false"
		return isSwitchedOn || slices.Contains(n.Texts(), "proc-macro")
	})
}

func kidsOf(n *syntax.Node) []*syntax.Node {
	if n == nil {
		return nil
	}
	return n.Kids
}
