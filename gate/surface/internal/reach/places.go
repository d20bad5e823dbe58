package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file says what a file is for, as far as its name and its folders tell.

// Names of files, without an extension where that doesn't matter.
var (
	// entryPoints are where an application starts.
	entryPoints = pattern.Values{"main", "index", "app", "application", "server", "cli", "__main__", "__init__", "manage", "wsgi", "asgi"}
	testFiles   = pattern.Values{"test_*", "*_test.*", "*.test.*", "*.spec.*", "*_spec.*"}
	setupFiles  = pattern.Values{"*helper*", "*common*", "*setup*"}
	typeFiles   = pattern.Values{"*.d.ts", "*.d.cts", "*.d.mts"}
	documents   = pattern.Values{"readme", "license", "copying", "notice", "changelog", "version", "install", "todo", "authors", "news"}
	// toolNames are those of programs and packages that serve the build, and pluginNames those that do so even among the source.
	toolNames   = pattern.Values{"gen*", "*gen", "*-gen*", "*_gen*", "mk*", "make*", "*build*", "*config*", "*lint*", "*plugin*", "*preset*", "*script*", "*tool*"}
	pluginNames = pattern.Values{"*plugin*", "*loader*", "*task", "*tasks", "*generator"}
)

// Names of folders.
var (
	testFolders      = pattern.Values{"test", "tests", "__tests__", "spec", "t"}
	fixtureFolders   = pattern.Values{"fixtures", "__fixtures__", "testdata"}
	exampleFolders   = slices.Concat(pattern.Values{"example", "examples"}, testFolders, fixtureFolders)
	generatorFolders = pattern.Values{"*generators", "gen"}
	siteFolders      = pattern.Values{"doc", "docs", "website", "site"}
	// An application has folders with these names too.
	ambiguousFolders = pattern.Values{"config", "configs", "hooks", "tasks", "tools", "tool", "bin", "build"}
)

func isDotName(name string) bool { return strings.HasPrefix(name, ".") }

func stemOf(f *tree.File) string { return strings.TrimSuffix(f.Name(), path.Ext(f.Name())) }

func isBelow(f *tree.File, isFolder func(name string) bool) bool {
	for name := range strings.SplitSeq(f.Dir(), "/") {
		if isFolder(name) {
			return true
		}
	}
	return false
}

// isExample reports whether a file lies among tests or examples, whose install scripts few people run.
func isExample(f *tree.File) bool { return isBelow(f, exampleFolders.Match) }

func isDocument(f *tree.File) bool {
	return documents.Match(f.Name()) && !f.HasMode(tree.Executable)
}

func isFixture(f *tree.File) bool { return isBelow(f, fixtureFolders.Match) }

// isInToolFolder reports whether any folder above a file is named for scripts.
func isInToolFolder(f *tree.File) bool { return hasToolFolder(f.Dir(), nil) }

// hasToolFolder reports whether any of a directory's names is one for scripts, apart from the names that are left out.
func hasToolFolder(dir string, leftOut pattern.Values) bool {
	isInSource := false
	for name := range strings.SplitSeq(dir, "/") {
		if leftOut.Match(name) {
			continue
		}
		if catalogue.IsToolFolder(name) && !(isInSource && ambiguousFolders.Match(name)) {
			return true
		}
		isInSource = isInSource || catalogue.IsSourceFolder(name)
	}
	return false
}

// isInOwnToolFolder reports whether a file's folder is named for a tool and is not at the top, where a product's package is.
func isInOwnToolFolder(f *tree.File) bool {
	isTop := !strings.Contains(strings.TrimPrefix(f.Dir(), "src/"), "/")
	return !isTop && catalogue.IsToolName(path.Base(f.Dir()))
}

// isInSource reports whether a file lies in a source folder or a package of the application.
func (w *walk) isInSource(f *tree.File) bool {
	isInPackage := f.Dir() != "" && w.classes.IsPackage(f.Dir())
	return !isInToolFolder(f) && (isBelow(f, catalogue.IsSourceFolder) || isInPackage)
}
