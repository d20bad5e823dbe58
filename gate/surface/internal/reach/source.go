package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file keeps the application's own source ordinary. Following it would make all of it sensitive.

var (
	// entryPoints are the usual names of the file at which an application starts, without an extension.
	entryPoints    = pattern.Values{"main", "index", "app", "application", "server", "cli", "__main__", "__init__", "manage", "wsgi", "asgi"}
	testFiles      = pattern.Values{"test_*", "*_test.*", "*.test.*", "*.spec.*", "*_spec.*", "*-test.*"}
	testFolders    = pattern.Values{"test", "tests", "spec"}
	exampleFolders = append(pattern.Values{"__tests__", "example", "examples", "fixtures", "testdata"}, testFolders...)
	// toolNames are those of programs and packages that serve the build.
	toolNames = pattern.Values{"gen*", "*gen", "*-gen*", "*_gen*", "mk*", "make*", "*build*", "*config*", "*lint*", "*plugin*", "*preset*", "*script*", "*tool*"}
)

func stemOf(f *tree.File) string { return strings.TrimSuffix(f.Name(), path.Ext(f.Name())) }

// isInToolFolder reports whether any folder above a file is named for scripts. Inside the source, some names mean other things.
func isInToolFolder(f *tree.File) bool {
	isInSource := false
	for name := range strings.SplitSeq(f.Dir(), "/") {
		isAmbiguous := slices.Contains([]string{"config", "configs", "hooks", "tasks", "tools", "tool", "bin", "build"}, name)
		if catalogue.IsToolFolder(name) && !(isInSource && isAmbiguous) {
			return true
		}
		isInSource = isInSource || catalogue.IsSourceFolder(name)
	}
	return false
}

// isInSource reports whether a file lies in a source folder or a package of the application.
func (w *walk) isInSource(f *tree.File) bool {
	if isInToolFolder(f) {
		return false
	}
	return slices.ContainsFunc(strings.Split(f.Dir(), "/"), catalogue.IsSourceFolder) || f.Dir() != "" && w.classes.IsPackage(f.Dir())
}

// isApplication reports whether a command of CI or of a task starts the application with a file.
func (r *resolver) isApplication(f *tree.File) bool {
	lang := code.LangOf(f.Name())
	switch {
	case r.ref.isCompiled:
		return !r.by.isUnasked() && !isInToolFolder(f) && !toolNames.Match(stemOf(f))
	case lang == code.PowerShell || r.ref.Lang == code.PowerShell:
		return r.isPowerShellSource(f)
	case lang == code.Unknown || lang.IsShell():
		return false
	case r.by.startsApp && (lang == code.JavaScript || lang == code.Python) && strings.Contains("/"+f.Key, "/src/"):
		return true
	}
	if !r.ref.origin.isCommand || r.by.isUnasked() || r.isInToolRoot(f) {
		return false
	}
	isAtTop := f.Dir() == "" || f.Dir() == r.from.Dir && f.Dir() == r.via.Top().Dir() && !isInToolFolder(f)
	isEntry := entryPoints.Match(stemOf(f)) && (isAtTop || r.isInSource(f))
	return isEntry || lang == code.JavaScript && r.packages().isPublishedBin(f)
}

// isPowerShellSource reports whether a file is a Pester test or a module of the application, which CI or a task loads.
func (r *resolver) isPowerShellSource(f *tree.File) bool {
	isModule := path.Ext(f.Name()) == ".psm1" || path.Ext(f.Name()) == ".psd1"
	isInSource := strings.HasPrefix(f.Key, "src/") || strings.HasPrefix(f.Key, "source/")
	isProduct := isModule && isInSource && !isInToolFolder(f) && !toolNames.Match(stemOf(f))
	return (isProduct || strings.HasSuffix(f.Name(), ".tests.ps1")) && !r.by.isUnasked()
}

func (r *resolver) isInToolRoot(f *tree.File) bool {
	return r.by.toolRoot != "" && strings.HasPrefix(f.Key, r.by.toolRoot+"/")
}

// runImported reaches an imported file if it is tooling. What runs unasked is also followed a short way into the source.
func (r *resolver) runImported(f *tree.File, dir string) {
	mostHops := 2
	if r.ref.Lang == code.Python {
		mostHops = 1 // A package's __init__.py imports most of the package.
	}
	switch {
	case r.by.sourceHops == 0 && r.isTooling(f), r.by.sourceHops > 0 && isInToolFolder(f):
		r.run(f, dir)
		if r.ref.Lang == code.Python && f.Dir() != r.from.File.Dir() {
			for _, parent := range r.tree.All.At(f.Dir() + "/__init__.py") {
				r.run(parent, dir)
			}
		}
	case r.by.isUnasked() && !r.by.startsApp && !r.ref.IsGuess && r.by.sourceHops < mostHops && !isExample(r.via.Top()):
		deeper := *r
		deeper.by = r.by.with(func(c *Cause) { c.sourceHops++ })
		deeper.run(f, dir)
	}
}

// isExample reports whether a file lies among tests or examples, whose install scripts few people run.
func isExample(f *tree.File) bool {
	return slices.ContainsFunc(strings.Split(f.Dir(), "/"), exampleFolders.Match)
}

// isTooling reports whether an imported file is part of the tooling, and not of the application or its tests.
func (r *resolver) isTooling(f *tree.File) bool {
	if r.isInToolRoot(f) {
		return true
	}
	dir, importer := f.Dir(), r.from.File.Dir()
	isRunnersHelper := dir == importer && slices.ContainsFunc(strings.Split(dir, "/"), testFolders.Match) &&
		!testFiles.Match(f.Name()) && r.from.Rule == nil && !r.by.startsApp
	if isRunnersHelper {
		return true
	}
	isUrgent := r.by.Tier >= model.Critical
	at := ""
	for name := range strings.SplitSeq(dir, "/") {
		at = path.Join(at, name)
		isTop := at == name
		// An application has folders with these names too, and one that lives in a tool folder is still an application.
		mayBeApp := !isTop || name == "config" || name == "hooks" || strings.HasPrefix(importer+"/", at+"/")
		switch {
		case catalogue.IsToolFolder(name) && (!r.by.startsApp || !mayBeApp):
			return true
		case catalogue.IsSourceFolder(name) && (isTop || !isUrgent), !isUrgent && r.classes.IsPackage(at):
			return false
		}
	}
	isNearby := importer == "" || dir == importer || strings.HasPrefix(dir, importer+"/") || r.ref.isOnModulePath
	return (isNearby || toolNames.Match(stemOf(f))) && !r.by.startsApp
}
