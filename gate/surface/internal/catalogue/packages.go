package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var packages = Ecosystem{
	Rules: []Rule{
		{
			ID: "lock-file", Category: JavaScriptPackages, Tier: Medium, Trigger: Install,
			Summary: "Package managers download each package from where the lock file says, and run its install script.",
			Globs: Globs{"{package-lock,npm-shrinkwrap}.json", "pnpm-lock.yaml",
				"{yarn,bun,uv,poetry,pdm,Pipfile,Cargo,Gemfile,composer}.lock"},
			Except: Globs{"node_modules/**"},
			Kind:   Generated, Syntax: ByExtensionOr(syntax.Lock),
			Ignore: KeyPaths{"_readme", "packages.*.{funding,deprecated,license}",
				"packages{,-dev}.{funding,homepage,support,authors,description,notification-url,extra,suggest,autoload,scripts}"},
			Keys: []Key{
				Gained("packages.*.{hasInstallScript,requiresBuild}").If(Condition{Is: Values{"true", "yes", "on", "1"}}),
				Sources("."),
			},
		},
		{
			ID: "program-manifest", Category: OtherPackages, Tier: High, Trigger: Build,
			Summary: "These manifests are programs, which their tool runs to resolve or build the package.",
			Globs: Globs{"Package.swift", "Package@swift-*.swift", "Podfile", "*.podspec", "mix.exs", "rebar.config",
				"rebar.config.script", "build.zig", "Setup.hs", "conanfile.py", "Makefile.PL", "Brewfile",
				"hook/build.dart"},
			Kind: WholeFile, Text: ReadAs(code.Other),
			Bumps: Values{"pod *", "*.version *", "version:*", "@version *", "{:*"},
		},
	},
}
