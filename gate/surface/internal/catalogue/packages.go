package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// scriptOptions are those that most interpreters have.
var scriptOptions = options{Code: words{"-e", "-r"}, Other: words{"-d", "-cp", "-classpath"}, NoRun: words{"-l"}}

// packages covers every language's lock files, and the manifests of languages that have no file of their own here.
var packages = Ecosystem{
	Rules: []Rule{
		{
			ID: "lock-file", Category: JavaScriptPackages, Tier: Medium, Trigger: Install,
			Summary: "Package managers download each package from where the lock file says, and run its install script.",
			Globs: Globs{"package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock",
				"uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock", "Cargo.lock", "Gemfile.lock", "composer.lock"},
			Except: Globs{"node_modules/**"},
			Kind:   Generated, Syntax: ByExtensionOr(syntax.Lock),
			// These describe a package, and nothing is downloaded from their addresses.
			Ignore: append(under(KeyPaths{"packages{,-dev}"}, "funding", "homepage", "support", "authors", "description",
				"notification-url", "extra", "suggest", "autoload", "scripts"),
				"packages.*.{funding,deprecated,license}", "_readme"),
			Keys: []Key{Gained("packages.*.{hasInstallScript,requiresBuild}").If(switchedOn), Sources(".")},
		},
		{
			ID: "program-manifest", Category: OtherPackages, Tier: High, Trigger: Build,
			Summary: "These manifests are programs, which their tool runs to resolve or build the package.",
			Globs: Globs{"Package.swift", "Package@swift-*.swift", "Podfile", "*.podspec", "mix.exs", "rebar.config", "rebar.config.script",
				"build.zig", "Setup.hs", "conanfile.py", "Makefile.PL", "Brewfile", "hook/build.dart"},
			Kind: WholeFile, Text: ReadAs(code.Other),
			Bumps: Values{"pod *", "*.version *", "version:*", "@version *", "{:*"},
		},
	},
	Programs: []code.Program{
		{
			Names: words{"perl"}, Roles: roles{code.RunsFile}, Lang: code.Other,
			Options: options{Code: words{"-e", "-E"}, Other: words{"-I", "-M"}, NoRun: words{"-c"}},
		},
		{
			Names: words{"lua", "luajit", "rscript", "julia", "elixir", "mix run",
				"swift", "dart", "dart run", "tclsh", "expect", "osascript"},
			Roles: roles{code.RunsFile}, Lang: code.Other, Options: scriptOptions,
		},
		{
			Names: words{"r"}, Roles: roles{code.OnlyReads}, Lang: code.Other,
			Options: options{Code: words{"-e"}, Load: words{"-f", "--file"}},
		},
		{Names: words{"swift build", "swift test", "dart analyze", "dart format", "dart test"}, Roles: roles{code.OnlyReads}},
	},
}
