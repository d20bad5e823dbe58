package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file finds Go packages by their paths and their import paths.

// goModules is what the repository's go.mod files and release settings say.
type goModules struct {
	// dirs are the directories that each module path stands for, in any version.
	dirs map[string][]string
	// tools are the import paths of tool directives, by each name that `go tool` takes for them.
	tools map[string][]string
	// paths holds the path of each directory's module, and released the packages that a release builds.
	// required holds the modules that one outside the tool folders needs. All three go by the merge base.
	paths              map[string]string
	released, required map[string]bool
}

var (
	goManifests     = []string{"go.mod", "go.work", "go.tool.mod", "go.tools.mod", "tools.mod"}
	goReleaseFiles  = []string{".goreleaser.yml", ".goreleaser.yaml", "goreleaser.yml", "goreleaser.yaml", ".ko.yaml", ".promu.yml"}
	goMajorVersions = pattern.Values{"v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9"}
)

func (r *resolver) withGoModules(then func(*goModules)) {
	if r.projects.goModules != nil {
		then(r.projects.goModules)
		return
	}
	var manifests, releases tree.Files
	for _, name := range goManifests {
		manifests = append(manifests, r.manifestsNamed(name)...)
	}
	for _, name := range goReleaseFiles {
		releases = append(releases, r.manifestsNamed(name)...)
	}
	r.whenRead(slices.Concat(manifests, releases), func() {
		if r.projects.goModules == nil {
			r.projects.goModules = r.readGoModules(manifests, releases)
		}
		then(r.projects.goModules)
	})
}

func (r *resolver) readGoModules(manifests, releases tree.Files) *goModules {
	m := &goModules{
		dirs: map[string][]string{}, tools: map[string][]string{},
		paths: map[string]string{}, released: map[string]bool{}, required: map[string]bool{},
	}
	for _, f := range manifests {
		for _, version := range f.Versions(tree.Regular, tree.Executable) {
			for _, directive := range kidsOf(r.document(f, version, syntax.GoMod)) {
				m.add(directive, f.Dir(), version == r.oldVersion(f))
			}
		}
	}
	for _, f := range releases {
		root := r.document(f, r.oldVersion(f), syntax.YAML)
		for _, build := range slices.Concat(kidsOf(root, "builds"), kidsOf(root, "build", "binaries")) {
			main := keyFrom(f.Dir(), path.Join(textOf(build, "dir"), textOf(build, "main"), textOf(build, "path")))
			m.released[goDirOf(main)] = true
		}
	}
	for module, dirs := range m.dirs {
		slices.Sort(dirs)
		m.dirs[module] = slices.Compact(dirs)
	}
	return m
}

func (m *goModules) add(directive *syntax.Node, dir string, isOld bool) {
	first, _, _ := strings.Cut(fold.Lower(directive.Text), " ")
	switch directive.Key {
	case "module":
		m.dirs[first] = append(m.dirs[first], dir)
		if isOld {
			m.paths[dir] = first
		}
	case "replace":
		_, target, _ := strings.Cut(directive.Text, "=> ")
		if strings.HasPrefix(target, ".") {
			m.dirs[first] = append(m.dirs[first], keyFrom(dir, target))
		}
	case "require":
		m.required[first] = m.required[first] || isOld && !isToolDir(dir)
	case "tool":
		for _, name := range []string{first, goProgramName(first)} {
			m.tools[name] = append(m.tools[name], first)
		}
	}
}

// goProgramName returns the last name of an import path that isn't a major version.
func goProgramName(importPath string) string {
	if goMajorVersions.Match(path.Base(importPath)) {
		importPath = path.Dir(importPath)
	}
	return path.Base(importPath)
}

// goDirOf returns the directory of the package that a key names by its directory or one of its files.
func goDirOf(key string) string {
	if strings.HasSuffix(key, ".go") {
		return tree.Parent(key)
	}
	return key
}

// goDirsOf returns the directories that an import path may stand for. Of several modules with one path, those around from win.
func (r *resolver) goDirsOf(m *goModules, importPath, from string) (keys []string) {
	importPath = fold.Lower(importPath)
	if len(importPath) > limit.Expansion {
		return nil // No file system has such a path.
	}
	const repositoryNames = 3 // Without modules, an import path is host/owner/repository/folder.
	names := strings.Split(importPath, "/")
	if len(m.dirs) == 0 && len(names) > repositoryNames {
		return []string{keyFrom("", path.Join(names[repositoryNames:]...))}
	}
	for module := importPath; module != ""; module = tree.Parent(module) {
		dirs := m.dirs[module]
		around := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return dir == "" || !isWithin(from, dir) })
		if len(around) > 0 && !strings.Contains(module, ".") {
			dirs = around
		}
		for _, dir := range dirs {
			key := keyFrom(dir, "."+importPath[len(module):])
			if !r.affordsPaths(key) {
				return nil
			}
			keys = append(keys, key)
		}
	}
	return keys
}

// isRequired reports whether the product needs the module in a directory.
func (m *goModules) isRequired(root string) bool { return m.required[m.paths[root]] }

// rootOf returns the directory of the module that a directory is in.
func (m *goModules) rootOf(dir string) string {
	for dir != "" && m.paths[dir] == "" {
		dir = tree.Parent(dir)
	}
	return dir
}

// openGoName reaches what an import path or the name of a tool stands for.
func (r *resolver) openGoName(m *goModules) {
	importPaths := []string{r.ref.Path.String()}
	if r.ref.Kind == code.Alias {
		name, _, _ := strings.Cut(r.ref.Task, " ")
		importPaths = m.tools[fold.Lower(name)]
	}
	for _, dir := range r.workdirs() {
		for _, importPath := range importPaths {
			if !r.spend(visitCost, r.by, r.via) {
				return
			}
			for _, key := range r.goDirsOf(m, importPath, dir) {
				if r.ref.Kind == code.Library {
					r.openGoLibrary(m, key)
				} else {
					r.openGoProgram(key, r.existing(dir))
				}
			}
		}
	}
}

// openGoProgram reaches a main package, or one file of it.
func (r *resolver) openGoProgram(key, dir string) {
	r.eachGoFile(key, func(f *tree.File) {
		r.withGoModules(func(m *goModules) {
			isScript := strings.HasSuffix(key, ".go") && !strings.Contains(key, "*") && !m.isEntry(f)
			isPlainlyTool := isToolDir(f.Dir()) || catalogue.IsToolName(path.Base(f.Dir())) || catalogue.IsToolName(stemOf(f)) && isScript
			switch {
			case !isScript && r.isGoApplication(m, f.Dir()):
				isNamedDirectly := r.via.length == 1
				if isNamedDirectly || m.isEntry(f) {
					r.runApplication(f, dir)
				}
			case isPlainlyTool || !r.isOnlyBuilt():
				tool := *r
				tool.by = r.by.with(func(c *Cause) { c.toolRoot = "" })
				if !isScript {
					tool.by.toolRoot = f.Dir()
				}
				tool.run(f, dir)
			}
		})
	})
}

// isEntry reports whether a file has the usual name of a main package's first file.
func (m *goModules) isEntry(f *tree.File) bool {
	stem := stemOf(f)
	return entryPoints.Match(stem) || stem == path.Base(f.Dir()) || stem == goProgramName(m.paths[f.Dir()])
}

// eachGoFile calls found for the file at a key, or for each file of the package there.
func (r *resolver) eachGoFile(key string, found func(*tree.File)) {
	if !strings.HasSuffix(key, ".go") {
		key = path.Join(key, "*.go")
	}
	r.each(key, func(f *tree.File) {
		if isGoSource(f) {
			found(f)
		}
	})
}

func isGoSource(f *tree.File) bool {
	return strings.HasSuffix(f.Key, ".go") && !strings.HasSuffix(f.Key, "_test.go")
}
