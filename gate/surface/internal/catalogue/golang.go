package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var goOptions = words{"-tags", "-ldflags", "-gcflags", "-mod", "-modfile", "-p", "-coverpkg", "-covermode", "-buildmode", "-asmflags"}

func golang() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "go-module", Category: OtherPackages, Tier: Medium, Trigger: Build,
				Summary: "The go command builds with the modules, replacements, tools and toolchain named here.",
				Globs:   Globs{"go.mod", "go.work"},
				Kind:    ListedKeys, Syntax: Always(syntax.GoMod),
				Keys: []Key{Dependencies("require"), Gained("replace").At(High), Unversioned("toolchain"), Gained("tool", "use")},
			},
			{
				ID: "go-generate", Category: OtherPackages, Tier: Medium, Trigger: OnRequest,
				Summary: "`go generate` runs the commands in these comments.",
				Globs:   Globs{"*.go"},
				Homes:   Names{"generate.go", "gen.go"},
				Kind:    MarkedLines,
				Marks:   []Mark{{Name: "//go:generate", Text: "//go:generate", Leading: true, Runs: true}},
			},
			{
				ID: "golangci-lint", Category: Checkers, Tier: High, Trigger: Lint,
				Summary: "golangci-lint loads the custom linters named here.",
				Globs:   Globs{".golangci.{yml,yaml,toml,json}", ".custom-gcl.{yml,yaml}"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Keys: []Key{Changed("{linters-settings,linters.settings}.custom", "plugins")},
				Runs: []Run{File("**.custom.*.path")},
			},
		},
		SourceFolders: Values{"pkg", "internal"},
		Programs: []code.Program{
			{Names: words{"go"}, Roles: roles{code.OnlyReads}, Options: options{Chdir: words{"-C"}}},
			{
				Names: words{"go build", "go install"}, Roles: roles{code.Compiles}, Lang: code.Go,
				Options: options{Chdir: words{"-C"}, Output: words{"-o"}, Other: goOptions},
			},
			{
				Names: words{"go run"}, Roles: roles{code.RunsGoPackage},
				Options: options{Chdir: words{"-C"}, Other: goOptions},
			},
			{Names: words{"go tool"}, Roles: roles{code.RunsAlias, code.Receives}, Lang: code.Go, Options: options{Chdir: words{"-C"}, Other: goOptions}},
		},
	}
}
