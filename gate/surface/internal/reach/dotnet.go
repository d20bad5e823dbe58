package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file follows `dotnet run` to the sources of a tool and of its helper projects.

var (
	dotnetProjects = pattern.Values{"*.csproj", "*.fsproj", "*.vbproj"}
	dotnetSources  = pattern.Values{"*.cs", "*.fs", "*.vb"}
	// productProjects are the names of tests, benchmarks and samples, and productProperties those that only a product sets.
	productProjects   = pattern.Values{"*test", "*tests", "*.specs", "*bench*", "*perf", "*sample*", "*example*", "*demo*", "*.apphost"}
	productProperties = pattern.Values{"packastool", "packageid", "usewpf", "usewindowsforms", "usemaui"}
)

// openDotNetProject reaches the C# file or the project at a key, or the project in that directory.
func (r *resolver) openDotNetProject(key, dir string) {
	if dotnetSources.Match(key) {
		r.each(key, func(f *tree.File) { r.run(f, dir) })
		return
	}
	if !dotnetProjects.Match(key) {
		key = path.Join(key, "*proj")
	}
	r.each(key, func(project *tree.File) {
		if dotnetProjects.Match(project.Name()) && r.isFirstOpening(project) {
			r.whenRead(tree.Files{project}, func() { r.runDotNetProject(project, dir) })
		}
	})
}

// isFirstOpening keeps projects that refer to one another from being followed without end.
func (r *resolver) isFirstOpening(project *tree.File) bool {
	if r.projects.opened == nil {
		r.projects.opened = map[openedProject]int{}
	}
	key := openedProject{project, r.by.Rule, r.ref.Kind}
	isFirst := r.projects.opened[key] < r.by.rank()
	r.projects.opened[key] = max(r.projects.opened[key], r.by.rank())
	return isFirst
}

func (r *resolver) runDotNetProject(project *tree.File, dir string) {
	isTool, isLibrary := r.isDotNetTool(project), r.ref.Kind == code.Library
	if !isTool && r.isDotNetProduct(project) {
		if !isLibrary {
			r.each(path.Join(project.Dir(), "program.*s"), func(f *tree.File) { r.runApplication(f, dir) })
		}
		return
	}
	user := r.via.File.Dir()
	isNearby := isWithin(project.Dir(), tree.Parent(user)) && tree.Parent(user) != "" || user != "" && isWithin(project.Dir(), user)
	if !isTool && (isLibrary && !isNearby || r.isOnlyBuilt()) {
		return
	}
	for _, f := range r.sourcesOf(project) {
		r.run(f, dir)
	}
	for _, version := range project.Versions(tree.Regular, tree.Executable) {
		for value := range r.document(project, version, syntax.XML).Scalars() {
			if value.Key == "@Include" {
				r.through(project, version, value.Line).openItem(project, value, dir)
			}
		}
	}
}

// openItem reaches a source file or a project that a project includes.
func (r *resolver) openItem(project *tree.File, include *syntax.Node, dir string) {
	for name := range strings.SplitSeq(include.Text, ";") {
		key := keyFrom(project.Dir(), strings.TrimPrefix(name, "$(MSBuildThisFileDirectory)"))
		switch elementOf(include) {
		case "Compile":
			for _, glob := range slices.Compact([]string{key, strings.Replace(key, "**/", "", 1)}) {
				r.each(glob, func(f *tree.File) { r.run(f, dir) })
			}
		case "ProjectReference":
			r.redirected(code.Ref{Kind: code.Library, Lang: code.DotNet}).openDotNetProject(key, dir)
		}
	}
}

// elementOf returns the name of the element that has an attribute.
func elementOf(attribute *syntax.Node) string {
	names := attribute.Parent.Path()
	if len(names) == 0 {
		return ""
	}
	return names[len(names)-1].Key
}

// sourcesOf returns the files that a project compiles without listing them: those below it that are in no other project.
func (r *resolver) sourcesOf(project *tree.File) (sources tree.Files) {
	files := r.matching(tree.Below(project.Dir(), ""))
	if !r.spend(len(files), r.by, r.via) {
		return nil
	}
	others := map[string]bool{}
	for _, f := range files {
		if dotnetProjects.Match(f.Name()) && r.isOld(f) {
			others[f.Dir()] = true
		}
	}
	for _, f := range files {
		dir := f.Dir()
		for dir != project.Dir() && !others[dir] {
			dir = tree.Parent(dir)
		}
		if dir == project.Dir() && dotnetSources.Match(f.Name()) {
			sources = append(sources, f)
		}
	}
	return sources
}

// isDotNetTool reports whether a project plainly serves the build.
func (r *resolver) isDotNetTool(project *tree.File) bool {
	for _, version := range project.Versions(tree.Regular, tree.Executable) {
		for value := range r.document(project, version, syntax.XML).Scalars() {
			isPackage := value.Key == "@Include" && elementOf(value) == "PackageReference"
			if isPackage && catalogue.IsBuildFramework(value.Text) && !r.isInSource(project) {
				return true
			}
		}
	}
	name := stemOf(project)
	lastName := name[strings.LastIndexByte(name, '.')+1:]
	isNamedAsTool := catalogue.IsToolName(lastName) && project.Dir() != "" && !r.isLarge(project.Dir(), ".cs")
	return isToolDir(project.Dir()) || isNamedAsTool
}

// isDotNetProduct reports whether a project is the application, one of its libraries, or its tests.
func (r *resolver) isDotNetProduct(project *tree.File) bool {
	if !r.isOld(project) {
		return false
	}
	for value := range r.document(project, r.oldVersion(project), syntax.XML).Scalars() {
		isApplicationSDK := value.Key == "@Sdk" && strings.HasPrefix(value.Text, "Microsoft.NET.Sdk.")
		if isApplicationSDK || productProperties.Match(value.Key) {
			return true
		}
	}
	name := stemOf(project)
	isNamedAsProduct := productNames.Match(name) || productProjects.Match(name)
	return project.Dir() == "" || isNamedAsProduct || r.isInSource(project) || r.isLarge(project.Dir(), ".cs")
}
