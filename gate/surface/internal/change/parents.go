package change

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// setting identifies a value that counts, wherever in a line of parents it stands.
type setting struct{ address, sum uint64 }

// inheritance is what some files and all of their parents hold.
type inheritance struct {
	edit
	at       side
	seen     map[*tree.File]bool
	settings map[setting]bool
	// values are the settings in the order in which they were found.
	values []*syntax.Node
	// isPartial is set once a file couldn't be read.
	isPartial bool
}

func (e edit) inheritanceAt(at side) *inheritance {
	return &inheritance{edit: e, at: at, seen: map[*tree.File]bool{}, settings: map[setting]bool{}}
}

// compareParents reports each new parent that is outside the repository, or that brings what the file didn't have.
func (e edit) compareParents(g *group) (found []model.Finding) {
	come := without(g.after, g.before, (*syntax.Node).Sum)
	if come == nil {
		return nil
	}
	had := e.inheritanceAt(atBase)
	for _, f := range e.precedents() {
		had.add(f)
	}
	how := changed
	if g.before == nil {
		how = added
	}
	for _, n := range come {
		f := view.About(e.findingAt(g.row), n, view.NameDepth)
		f.Line, f.Detail = n.Line, e.say(f.Key, how)
		parent := e.parentOf(e.file, e.withVersion(n), atHead)
		if parent == nil {
			found = append(found, f)
			continue
		}
		if e.isInventory { // the parent is listed itself
			continue
		}
		brought := e.inheritanceAt(atHead)
		brought.add(parent)
		i := slices.IndexFunc(brought.values, func(v *syntax.Node) bool { return !had.settings[settingOf(v)] })
		if i >= 0 {
			f.Detail += ", which brings in " + view.KeyName(brought.values[i], view.NameDepth)
		}
		if i >= 0 || brought.isPartial {
			found = append(found, f)
		}
	}
	return found
}

// withVersion returns a Maven parent as it is written, since the comparison leaves its version out.
func (e edit) withVersion(parent *syntax.Node) *syntax.Node {
	if parent.Scalar() {
		return parent
	}
	return cmp.Or(e.document(e.file, atHead, e.View).Get("project", "parent"), parent)
}

// precedents returns the files whose settings were in effect before. For a new file they are those of the modules around it.
func (e edit) precedents() (files tree.Files) {
	const mostSiblings = 20
	if e.isInventory {
		return nil
	}
	if e.file.InBase() {
		return tree.Files{e.file}
	}
	home := e.Name
	if strings.HasPrefix(home, "tsconfig") {
		home = "tsconfig.json"
	}
	above := tree.Parent(e.file.Dir())
	nearby := e.tree.All.Under(above)
	e.budget.Spend(len(nearby) / filesPerValue)
	for _, f := range nearby {
		if len(files) < mostSiblings && f.InBase() && f.Name() == home && tree.Parent(f.Dir()) == above {
			files = append(files, f)
		}
	}
	for dir := e.file.Key; dir != ""; {
		dir = tree.Parent(dir)
		files = append(files, e.tree.All.At(path.Join(dir, home))...)
	}
	return files
}

// filesPerValue is how many names can be looked at for the work of parsing one value.
const filesPerValue = 16

func settingOf(n *syntax.Node) setting { return setting{address(n), n.Sum()} }

// add takes in a file and its parents. A parent outside the repository is a setting like any other.
func (in *inheritance) add(f *tree.File) {
	if in.seen[f] {
		return
	}
	in.seen[f] = true
	root := in.document(f, in.at, in.View)
	in.isPartial = in.isPartial || root == nil
	for _, unit := range in.Units(root) {
		switch in.Key(unit.Row).Compare {
		case rule.NewDependency: // the repository has it already, and nothing runs it
		case rule.NewParent:
			if parent := in.parentOf(f, unit.Node, in.at); parent != nil {
				in.add(parent)
			} else {
				in.record(unit.Node)
			}
		default:
			isXMLList := in.Format() == syntax.XML && !unit.Scalar()
			if isXMLList {
				in.record(unit.Kids...)
			} else {
				in.record(unit.Node)
			}
		}
	}
}

func (in *inheritance) record(values ...*syntax.Node) {
	in.values = append(in.values, values...)
	for _, v := range values {
		in.settings[settingOf(v)] = true
	}
}

// parentOf returns the file that a child names as its parent, or nil if the tool may look outside the repository.
func (e edit) parentOf(child *tree.File, n *syntax.Node, at side) *tree.File {
	dir := tree.Parent(child.Path)
	if e.Format() == syntax.XML {
		return e.mavenParent(dir, n, at)
	}
	relative := n.Text
	isRelative := strings.HasPrefix(relative, "./") || strings.HasPrefix(relative, "../")
	if !isRelative {
		var isOwn bool
		dir, relative, isOwn = e.ownPackage(n.Text)
		if !isOwn {
			return nil
		}
	}
	return cmp.Or(e.fileAt(dir, relative, at), e.fileAt(dir, relative+".json", at))
}

// ownPackage splits "@scope/name/file" into the folder of a workspace's package and the rest. It goes by the merge base.
func (e edit) ownPackage(specifier string) (dir, relative string, isOwn bool) {
	nameParts := 1
	if strings.HasPrefix(specifier, "@") {
		nameParts = 2
	}
	parts := strings.Split(specifier, "/")
	if len(parts) < nameParts || slices.Contains(parts, "..") || e.budget.Left() < 0 {
		return "", "", false
	}
	name, at := path.Join(parts[:nameParts]...), side(atBase)
	if e.isInventory {
		at = atHead
	}
	e.budget.Spend(len(e.tree.All) / filesPerValue)
	for _, f := range e.tree.All {
		mayBeIt := f.Name() == packageManifest && strings.Contains(e.tree.Blobs.Of(at(f)).Text(), `"`+name+`"`)
		if !mayBeIt {
			continue
		}
		manifest := e.document(f, at, packageView())
		// With "exports", a path in the specifier needn't be the path of the file.
		if textOf(manifest.Get("name")) == name && manifest.Get("exports") == nil {
			return tree.Parent(f.Path), cmp.Or(path.Join(parts[nameParts:]...), "tsconfig.json"), true
		}
	}
	return "", "", false
}

// mavenParent returns the project at a parent's relative path. Maven downloads the parent unless their coordinates agree.
func (e edit) mavenParent(dir string, parent *syntax.Node, at side) *tree.File {
	relative := "../pom.xml"
	if given := parent.Get("relativePath"); given != nil {
		relative = given.Text
	}
	f := cmp.Or(e.fileAt(dir, relative, at), e.fileAt(dir, path.Join(relative, "pom.xml"), at))
	if relative == "" || f == nil {
		return nil
	}
	project := e.document(f, at, e.View).Get("project")
	for _, key := range []string{"groupId", "artifactId", "version"} {
		wanted, actual := parent.Get(key), cmp.Or(project.Get(key), project.Get("parent", key))
		if wanted != nil && textOf(wanted) != textOf(actual) {
			return nil
		}
	}
	return f
}
