package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

var (
	gradleScripts = pattern.Values{"build.gradle", "build.gradle.kts"}
	// pluginSigns show that a project builds Gradle plugins.
	pluginSigns = []string{"kotlin-dsl", "java-gradle-plugin", "groovy-gradle-plugin", "gradlePlugin", "gradleApi"}
	// buildLogicNames are those of builds that serve only the build that includes them.
	buildLogicNames = pattern.Values{"*convention*", "buildlogic", "buildsrc"}
)

// openIncludedBuild reaches the sources of the plugins in a build that another includes. Its libraries are the product's.
func (r *resolver) openIncludedBuild(dir string) {
	files := r.matching(tree.Below(dir, ""))
	isOwnProject := isWithin(r.from.File.Key, dir) // as when a sample includes the plugin that the project ships
	if isOwnProject || !r.spend(len(files), r.by, r.via) {
		return
	}
	if isToolDir(dir) || isWithin(dir, "gradle") || catalogue.IsHelperName(path.Base(dir)) || buildLogicNames.Match(path.Base(dir)) {
		r.runMainSources(dir)
		return
	}
	scripts := slices.DeleteFunc(slices.Clone(files), func(f *tree.File) bool { return !gradleScripts.Match(f.Name()) })
	r.whenRead(scripts, func() {
		for _, script := range scripts {
			if r.buildsPlugin(script) {
				r.runMainSources(path.Join(script.Dir(), "src"))
			}
		}
	})
}

func (r *resolver) buildsPlugin(script *tree.File) bool {
	return slices.ContainsFunc(script.Versions(tree.Regular, tree.Executable), func(version tree.Version) bool {
		content := r.tree.Blobs.Of(version)
		r.budget.Spend(content.Cost())
		return content.IsUnreadable() || slices.ContainsFunc(pluginSigns, func(sign string) bool { return strings.Contains(content.Text(), sign) })
	})
}

// runMainSources reaches what is compiled below a directory, except for tests and scripts that have their own rule.
func (r *resolver) runMainSources(dir string) {
	r.each(dir+"/**", func(f *tree.File) {
		if strings.Contains(f.Key, "/src/main/") && r.classes.Hits[f] == nil {
			r.reach(Target{File: f, Lang: code.Opaque}, r.by, r.via)
		}
	})
}
