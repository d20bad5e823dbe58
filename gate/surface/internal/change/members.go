package change

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

const packageManifest = "package.json"

// manifestNames make a folder a package. Only pnpm reads the last two.
var manifestNames = pattern.Values{packageManifest, "package.yaml", "package.json5"}

func packageView() view.View {
	return view.View{Rule: catalogue.Lookup(catalogue.PackageJSON), Name: packageManifest}
}

// memberGlob is one entry in a workspace's list of packages.
type memberGlob struct {
	glob      string
	isNegated bool
	node      *syntax.Node
}

func memberGlobOf(n *syntax.Node) memberGlob {
	glob := strings.TrimLeft(n.Text, "!")
	isNegated := (len(n.Text)-len(glob))%2 == 1
	return memberGlob{strings.TrimPrefix(path.Clean(glob), "/"), isNegated, n}
}

// isPlain reports whether every package manager reads the glob as it is read here, and it stays below the workspace.
func (m memberGlob) isPlain() bool {
	const mostChoices = 4 // each one multiplies the work of a match
	hasOddSyntax := strings.ContainsAny(m.glob, `()\:`) || strings.Contains(m.glob, "..") || strings.Count(m.glob, "{") > mostChoices
	return m.node.Scalar() && !hasOddSyntax && doublestar.ValidatePattern(m.glob)
}

// skips reports whether a folder is hidden, and the glob has only wildcards for it.
func (m memberGlob) skips(dir string) bool {
	return strings.Contains("/"+dir, "/.") && !strings.Contains(m.glob, ".")
}

// memberGlobs are the entries of one list.
type memberGlobs []memberGlob

func memberGlobsOf(nodes []*syntax.Node) (globs memberGlobs) {
	for _, n := range nodes {
		globs = append(globs, memberGlobOf(n))
	}
	return globs
}

// mayTake returns the entry by which some package manager, on some system, takes in a folder.
func (globs memberGlobs) mayTake(dir string) (entry *syntax.Node) {
	for _, m := range globs {
		switch {
		case !m.isPlain(), m.skips(dir):
		case m.isNegated && doublestar.MatchUnvalidated(m.glob, dir):
			entry = nil
		case !m.isNegated && doublestar.MatchUnvalidated(fold.Lower(m.glob), fold.Lower(dir)):
			entry = m.node
		}
	}
	return entry
}

// surelyTake reports whether every package manager takes in a folder.
func (globs memberGlobs) surelyTake(dir string) (isTaken bool) {
	for _, m := range globs {
		matches := m.isPlain() && doublestar.MatchUnvalidated(m.glob, dir)
		if m.isNegated && matches {
			return false
		}
		isTaken = isTaken || matches && !m.skips(dir)
	}
	return isTaken
}

// compareMembers reports the existing packages that a workspace's globs newly take in, and whose scripts then run on install.
// A new package has findings of its own.
func (e edit) compareMembers(g *group) (found []model.Finding) {
	isSame := slices.EqualFunc(g.before, g.after, func(a, b *syntax.Node) bool { return a.Sum() == b.Sum() })
	if e.isInventory || isSame || g.after == nil {
		return nil
	}
	report := func(entry *syntax.Node, tier model.Tier, what string) {
		f := view.About(e.findingAt(g.row), entry, view.NameDepth)
		f.Tier, f.Line, f.Detail = tier, entry.Line, f.Key+" "+what
		found = append(found, f)
	}
	const unsure = "may now include a package with an install script"
	sum := (*syntax.Node).Sum
	edited := memberGlobsOf(slices.Concat(without(g.after, g.before, sum), without(g.before, g.after, sum)))
	if slices.ContainsFunc(edited, func(m memberGlob) bool { return !m.isPlain() && m.node.Kind != syntax.List }) {
		report(g.after[0], model.Medium, unsure)
	}
	before, after := memberGlobsOf(g.before), memberGlobsOf(g.after)
	below := e.tree.All.Under(e.file.Dir())
	e.budget.Spend(len(below) / filesPerValue)
	for _, f := range below {
		dir, isCandidate := e.packageFolder(f)
		if !isCandidate {
			continue
		}
		e.budget.Spend(len(before) + len(after))
		if e.budget.Left() < 0 {
			report(g.after[0], model.Medium, unsure)
			break
		}
		entry := after.mayTake(dir)
		if entry == nil || before.surelyTake(dir) {
			continue
		}
		manifest := e.document(f, atHead, packageView())
		switch {
		case manifest == nil:
			report(entry, model.Medium, unsure)
		case e.hasInstallScript(f, manifest):
			report(entry, e.Key(g.row).Tier, "now includes a package with an install script, "+view.SafeKey(f.Path))
		}
	}
	return found
}

// packageFolder returns the folder, from the workspace's own, of an existing manifest or of a link that may lead to one.
func (e edit) packageFolder(f *tree.File) (dir string, isCandidate bool) {
	isManifest := manifestNames.Match(f.Name()) && f.InMerge() && (f.InBase() || f.Change == nil)
	isLink := f.InHead() && !f.Head.IsFile()
	if !isManifest && !isLink || strings.Contains("/"+f.Key, "/node_modules/") {
		return "", false
	}
	names := strings.Split(f.Path, "/")
	if isManifest {
		names = names[:len(names)-1]
	}
	dir = path.Join(names[min(strings.Count(e.file.Path, "/"), len(names)):]...)
	return dir, dir != ""
}

func (e edit) hasInstallScript(f *tree.File, manifest *syntax.Node) bool {
	v := packageView()
	tasks := v.Tasks(manifest)
	isInstallScript := func(u view.Unit) bool {
		_, isScript := tasks[u.Node]
		return isScript && v.Key(u.Row).Trigger == model.Install
	}
	isBuilt := len(e.tree.All.At(path.Join(f.Dir(), "binding.gyp"))) > 0
	return isBuilt || slices.ContainsFunc(v.Units(manifest), isInstallScript)
}
