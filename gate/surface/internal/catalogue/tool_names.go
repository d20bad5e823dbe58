package catalogue

import (
	"strings"

	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

var (
	// helperNames are those of libraries that only tools use.
	helperNames = Values{
		"*codegen*", "*docgen*", "*docsgen*", "gendoc*", "*generator", "*-gen", "*_gen", "gen-*", "gen_*", "docs", "*xtask*", "mage*",
		"*-build", "*_build", "*.build", "build-*", "build_*", "buildutil*", "*-dev", "*_dev", "*-tools", "*_tools", "*.tools",
	}
	// programNames add those that a program has only if it serves the build, but that a product's library may have too.
	programNames = Values{
		"gen*", "*gen", "*generat*", "*-gen*", "mk*", "make*", "*build*", "*lint*", "*script*", "tool*", "*-tool", "*doc", "*docs", "doc-*",
		"*release*", "*notes", "*changelog*", "*check*", "verify*", "validate*", "update*", "bump*", "sync*", "publish*", "*schema*",
		"*license*", "man", "manpage*", "*completions", "dev", "ci", "task*", "targets", "pipeline*", "nuke", "cake",
	}
	foreignFolders = []string{"vendor/", "testdata/", "node_modules/"}
)

// IsHelperName reports whether a library's name says that it serves the build.
func IsHelperName(name string) bool { return helperNames.Match(name) }

// IsToolName reports whether a compiled program's name says that it serves the build.
func IsToolName(name string) bool { return IsHelperName(name) || programNames.Match(name) }

// IsInForeignFolder reports whether a key lies among other people's projects or test data.
func IsInForeignFolder(key string) bool {
	for _, folder := range foreignFolders {
		if strings.HasPrefix(key, folder) || strings.Contains(key, "/"+folder) {
			return true
		}
	}
	return false
}
