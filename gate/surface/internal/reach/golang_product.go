package reach

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file tells a Go project's application and libraries from its tools and their helpers.

// isGoApplication reports whether the main package in a directory is what the project ships.
func (w *walk) isGoApplication(m *goModules, dir string) bool {
	root, name := m.rootOf(dir), path.Base(dir)
	module := strings.TrimSuffix(strings.TrimPrefix(goProgramName(m.paths[root]), "go-"), "-go")
	isNamedForModule := dir != root && pattern.Values{module, module + "d", module + "ctl"}.Match(name)
	switch {
	case dir == "" || m.released[dir]:
		return true
	case isToolDir(tree.Parent(dir)):
		return false
	case isNamedForModule:
		return true
	case isToolDir(dir) || catalogue.IsToolName(name) || root != "" && catalogue.IsToolName(path.Base(root)):
		return false
	}
	return productNames.Match(name) || w.isLarge(dir, ".go") || w.isOnlyCommand(dir, root)
}

// isOnlyCommand reports whether a directory is alone in cmd, in a module that has no program at its root.
func (w *walk) isOnlyCommand(dir, root string) bool {
	commands := path.Join(root, "cmd")
	if tree.Parent(dir) != commands || w.hasOld(path.Join(root, "main.go")) {
		return false
	}
	isOther := func(f *tree.File) bool {
		name, _, _ := strings.Cut(f.Key[len(commands)+1:], "/")
		return isGoSource(f) && !isWithin(f.Key, dir) && !catalogue.IsToolName(name)
	}
	return len(w.oldFiles(tree.Below(dir, ""))) > 0 && !slices.ContainsFunc(w.oldFiles(tree.Below(commands, ".go")), isOther)
}

// openGoLibrary reaches a package that a tool imports, unless it belongs to the product.
func (r *resolver) openGoLibrary(m *goModules, dir string) {
	run := func() { r.eachGoFile(dir+"/*.go", func(f *tree.File) { r.run(f, r.from.Dir) }) }
	root, importer := m.rootOf(dir), r.from.File.Dir()
	isInsideTool := r.by.toolRoot != "" && isWithin(dir, r.by.toolRoot)
	isInToolsModule := root != "" && isWithin(importer, root) && catalogue.IsToolName(path.Base(root))
	// A module that the product doesn't require, and that is too small to be one, is there for the tool.
	isSideModule := root != "" && !isWithin(importer, root) && !m.isRequired(root) && !r.isLarge(root, ".go")
	top, _, _ := strings.Cut(dir, "/")
	isBesideTool := isToolDir(dir) && isWithin(importer, top)
	looksLikeHelper := isToolDir(dir) || catalogue.IsHelperName(path.Base(dir))
	switch {
	case dir == "":
	case isInsideTool, isBesideTool, isInToolsModule, isSideModule:
		run()
	case looksLikeHelper || isGoInternal(dir):
		r.withGoProduct(m, root, func(product map[string]bool) {
			if product == nil && looksLikeHelper || product != nil && !product[dir] {
				run()
			}
		})
	}
}

func isGoInternal(dir string) bool { return strings.Contains("/"+dir+"/", "/internal/") }

// withGoProduct gives the directories of a module's public packages and applications, and of all that they import.
// That takes every file of the module, so it gives nil if the module is large or the change touches none of its Go files.
func (r *resolver) withGoProduct(m *goModules, root string, then func(product map[string]bool)) {
	if product, isKnown := r.projects.goProducts[root]; isKnown {
		then(product)
		return
	}
	if r.projects.goProducts == nil {
		r.projects.goProducts = map[string]map[string]bool{}
	}
	sources := tree.Below(root, ".go")
	isOwn := func(f *tree.File) bool { return isGoSource(f) && !catalogue.IsInForeignFolder(f.Key) }
	isTouched := func(f *tree.File) bool { return isOwn(f) && r.tree.IsChanged(f) }
	old := slices.DeleteFunc(r.oldFiles(sources), func(f *tree.File) bool { return !isOwn(f) })
	if len(old) > limit.GoModuleFiles || !slices.ContainsFunc(r.matching(sources), isTouched) {
		r.projects.goProducts[root] = nil
		then(nil)
		return
	}
	old = slices.DeleteFunc(old, func(f *tree.File) bool { return isToolDir(f.Dir()) || strings.HasPrefix(f.Name(), "mage") })
	for _, f := range old {
		version := r.oldVersion(f)
		r.tree.Blobs.OnArrival(version.ID, func() { ahead.Start(&r.tree.Ahead, r.goHeader(version)) })
	}
	r.whenRead(old, func() {
		if r.projects.goProducts[root] == nil {
			r.projects.goProducts[root] = r.readGoProduct(m, old)
		}
		then(r.projects.goProducts[root])
	})
}

// goHeader returns the job that reads the header of a Go file whose content is at hand.
func (w *walk) goHeader(version tree.Version) func() code.GoHeader {
	if w.projects.goHeaders == nil {
		w.projects.goHeaders = map[tree.Version]func() code.GoHeader{}
	}
	if w.projects.goHeaders[version] == nil {
		text := w.tree.Blobs.Of(version).Text()
		w.projects.goHeaders[version] = sync.OnceValue(func() code.GoHeader { return code.ReadGoHeader(text) })
	}
	return w.projects.goHeaders[version]
}

func (r *resolver) readGoProduct(m *goModules, files tree.Files) map[string]bool {
	imports := map[string][]string{}
	var queue []string
	for _, f := range files {
		header, dir := r.goHeader(r.oldVersion(f))(), f.Dir()
		isGenerator := header.IsMain && (!r.isGoApplication(m, dir) || catalogue.IsToolName(stemOf(f)))
		if isGenerator {
			continue
		}
		for _, imported := range header.Imports {
			dirs := r.goDirsOf(m, imported.Path, dir)
			if !r.spend(1+len(dirs), r.by, r.via) {
				return nil
			}
			imports[dir] = append(imports[dir], dirs...)
		}
		if header.IsMain || !isGoInternal(dir) && !catalogue.IsHelperName(path.Base(dir)) {
			queue = append(queue, dir)
		}
	}
	return reachableDirs(queue, func(dir string) []string { return imports[dir] })
}

// reachableDirs returns the directories, and all that they lead to.
func reachableDirs(queue []string, next func(dir string) []string) map[string]bool {
	found := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if !found[queue[0]] {
			found[queue[0]] = true
			queue = append(queue, next(queue[0])...)
		}
	}
	return found
}
