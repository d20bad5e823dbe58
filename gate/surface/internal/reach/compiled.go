package reach

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file holds what the tools in compiled languages have in common. A program is a tool unless something shows that it is
// the application. Such evidence comes from the merge base, so that a change can't supply its own.

// projects holds what has been learnt of the repository's projects. Each part is filled when it is first needed.
type projects struct {
	byName     map[string]tree.Files
	documents  map[documentKey]*syntax.Node
	goModules  *goModules
	goProducts map[string]map[string]bool
	goHeaders  map[tree.Version]func() code.GoHeader
	crates     *crates
	// opened holds the rank at which each .NET project has been followed.
	opened map[openedProject]int
}

type openedProject struct {
	file *tree.File
	root *rule.Rule
	as   code.Kind
}

type documentKey struct {
	id     tree.BlobID
	format syntax.Format
}

// productNames are those of programs that a project ships.
var productNames = pattern.Values{
	"main", "cmd", "app", "*-app", "cli", "*-cli", "*_cli", "*.cli", "*server", "api", "*.api", "web", "*.web", "worker", "daemon",
	"agent", "manager", "*controller", "*operator", "*service", "backend",
}

// openByName reaches a program or a library whose place a manifest gives.
func (r *resolver) openByName() {
	switch r.ref.Lang {
	case code.Go:
		r.withGoModules(r.openGoName)
	case code.Rust:
		r.openRustName()
	case code.DotNet:
		for _, key := range r.locate(r.from.File.Dir(), r.ref.Path) {
			r.openProject(key, r.from.Dir)
		}
	}
}

func (r *resolver) openProject(key, dir string) {
	if r.ref.Lang == code.Rust {
		r.withCrates(func(all *crates) { r.openCargoProject(all, key, dir) })
	} else {
		r.openDotNetProject(key, dir)
	}
}

// openPart reaches a source file that is compiled with the one being read.
func (r *resolver) openPart() {
	keys := r.locate(r.from.File.Dir(), r.ref.Path)
	if r.ref.Kind == code.Submodule {
		keys = r.rustModuleKeys()
	}
	for _, key := range keys {
		r.each(key, func(f *tree.File) { r.run(f, r.from.Dir) })
	}
}

// runApplication reaches a file of the application only if it runs unasked, and follows it no further.
func (r *resolver) runApplication(f *tree.File, dir string) {
	if r.by.isUnasked() && r.by.Guess == nil {
		r.reach(Target{File: f, Lang: code.Opaque, Dir: dir}, r.by, r.via)
	}
}

// isOnlyBuilt reports whether a program is built, and then only named by a command that may as well ship it.
func (r *resolver) isOnlyBuilt() bool { return r.ref.isCompiled && r.ref.IsGuess }

// through returns a resolver whose chain goes on through a line of a manifest.
func (r *resolver) through(f *tree.File, version tree.Version, line int) *resolver {
	if version != f.Head {
		line = 0
	}
	other := *r
	other.via = r.via.then(f, line)
	return &other
}

// whenRead calls then once every version of the files is at hand.
func (r *resolver) whenRead(files tree.Files, then func()) {
	if !r.spend(len(files), r.by, r.via) {
		return
	}
	atHand := true
	for _, f := range files {
		for _, version := range f.Versions(tree.Regular, tree.Executable) {
			atHand = r.tree.Blobs.Want(version.ID, nil) && atHand
		}
	}
	if atHand {
		then()
	} else {
		r.afterReading = append(r.afterReading, then)
	}
}

// document returns a version of a manifest that is at hand, or nil if its tool couldn't parse it either.
func (r *resolver) document(f *tree.File, version tree.Version, format syntax.Format) *syntax.Node {
	content, key := r.tree.Blobs.Of(version), documentKey{version.ID, format}
	root, isKnown := r.projects.documents[key]
	if isKnown || content == nil || !r.spend(content.Cost(), r.by, r.via) {
		return root
	}
	root, err := content.Parse(format)
	if content.IsUnreadable() || errors.Is(err, limit.ErrExceeded) {
		r.giveUp(r.by, r.via.then(f, 0), "can't be read")
	}
	if err != nil {
		return nil
	}
	if r.projects.documents == nil {
		r.projects.documents = map[documentKey]*syntax.Node{}
	}
	r.projects.documents[key] = root
	return root
}

// manifestsNamed returns the files of a name, outside the folders that hold other people's projects or test data.
func (w *walk) manifestsNamed(name string) tree.Files {
	files, isKnown := w.projects.byName[name]
	if isKnown {
		return files
	}
	named := map[string]tree.Files{name: nil}
	w.tree.Named(named)
	files = slices.DeleteFunc(named[name], func(f *tree.File) bool { return catalogue.IsInForeignFolder(f.Key) })
	if w.projects.byName == nil {
		w.projects.byName = map[string]tree.Files{}
	}
	w.projects.byName[name] = files
	return files
}

// oldVersion returns a file as the merge base has it. A scan has only the head.
func (w *walk) oldVersion(f *tree.File) tree.Version {
	if f.Change == nil || w.tree.IsInventory {
		return f.Head
	}
	return f.Change.Before
}

func (w *walk) isOld(f *tree.File) bool { return w.oldVersion(f).Exists() }

func (w *walk) hasOld(key string) bool { return slices.ContainsFunc(w.tree.At(key), w.isOld) }

// isLarge reports whether a directory has more source files of one kind than a tool usually does.
func (w *walk) isLarge(dir, extension string) bool {
	isTest := func(f *tree.File) bool { return strings.HasSuffix(f.Key, "_test.go") }
	return len(slices.DeleteFunc(w.oldFiles(tree.Below(dir, extension)), isTest)) > limit.ToolFiles
}

// productFolders hold scripts in other languages, but in a compiled one they are packages of the product.
var productFolders = pattern.Values{"config", "configs", "hooks", "tasks"}

// isToolDir reports whether a directory is a tool folder or lies in one.
func isToolDir(dir string) bool { return hasToolFolder(dir, productFolders) }

func isWithin(key, dir string) bool {
	rest, hasPrefix := strings.CutPrefix(key, dir)
	return dir == "" || hasPrefix && (rest == "" || rest[0] == '/')
}

// keyFrom returns the key of a path that a manifest gives, which may lead out of the tree.
func keyFrom(dir, name string) string {
	key := path.Join(dir, strings.ReplaceAll(name, `\`, "/"))
	switch {
	case key == ".":
		return ""
	case isWithin(key, ".."):
		return "../"
	}
	return fold.Path(key)
}

// textOf returns the single value at some keys of a document, or "".
func textOf(n *syntax.Node, keys ...string) string {
	value := n.Get(keys...)
	if value == nil || !value.Scalar() {
		return ""
	}
	return value.Text
}

// kidsOf returns the entries or items at some keys of a document.
func kidsOf(n *syntax.Node, keys ...string) []*syntax.Node {
	value := n.Get(keys...)
	if value == nil {
		return nil
	}
	return value.Kids
}
