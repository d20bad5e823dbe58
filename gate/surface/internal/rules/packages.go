package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var otherPackages = []Rule{
	{
		ID: "cargo-build-script", Tier: Critical, Trigger: OpenFolder,
		Summary: "Cargo runs a build script before compiling, and rust-analyzer does so when the folder opens.",
		Globs:   "build.rs", Manifest: "Cargo.toml",
		Yes: "build.rs crates/a/build.rs", No: "rebuild.rs",
	},
	{
		ID: "cargo-manifest", Tier: High, Trigger: Build,
		Summary: "Cargo runs the build script, build dependencies and procedural macros that a manifest names.",
		Globs:   "Cargo.toml",
		Yes:     "Cargo.toml", No: "cargo.md",
		Keys: []Key{
			{Path: "{,target.*.}build{-,_}dependencies.*", Compare: Dependencies},
			{Path: "{,target.*.,workspace.}{,dev-,dev_}dependencies.*", Compare: Dependencies, Tier: Medium},
			{Path: "{package,project}.{build,metabuild} lib.proc{-,_}macro patch replace profile.**.{rustflags,codegen-backend}"},
			{Path: "lib", When: When{Key: "proc{-,_}macro", Is: on}},
			{Path: "lib.crate{-,_}type", When: When{Is: "proc-macro"}},
		},
		Runs: []Run{
			{Path: "package.build", Ref: code.Ref{Lang: code.Other}, Tier: Critical},
			{Path: "lib.proc{-,_}macro", When: When{Is: on}, Fixed: "src", Ref: code.Ref{Kind: code.Tree, Lang: code.Opaque}, Tier: Critical},
			{Path: "lib", When: When{Key: "proc{-,_}macro", Is: on}, Ref: code.Ref{Lang: code.Opaque}, Tier: Critical},
		},
	},
	{
		ID: "cargo-config", Tier: Critical, Trigger: OpenFolder,
		Summary: "Cargo and rust-analyzer run the compiler, wrapper, linker and runner named here.",
		Globs:   ".cargo/config .cargo/config.toml",
		Yes:     ".cargo/config.toml", No: "cargo/config.toml",
		Format: syntax.TOML,
		Ignore: "term cargo-new net.{retry,offline} http.timeout build.{jobs,incremental,target,target-dir} profile.*.{opt-level,debug,lto,codegen-units,strip,panic,incremental} resolver",
		Keys:   everyKey,
		Runs:   []Run{{Path: "build.rust{c,c-*,doc} target.*.{runner,linker} **.credential-provider", Form: Argv}, {Path: "include", Ref: included, Beside: true}},
	},
	{
		ID: "rust-toolchain", Tier: Critical, Trigger: OpenFolder,
		Summary: "rustup runs the toolchain at the path given here in place of an installed one.",
		Globs:   "rust-toolchain rust-toolchain.toml",
		Yes:     "rust-toolchain.toml", No: "toolchain.toml",
		Fallback: syntax.Lock,
		Keys:     []Key{{Path: "toolchain.path"}, {Path: "toolchain.channel", When: When{Is: "*/*"}}, {Path: ".", When: When{Key: ".", Is: "*/* *path*"}}},
		Runs:     []Run{{Path: "toolchain.path", Ref: subtree}},
	},
	{
		ID: "go-module", Tier: Medium, Trigger: Build,
		Summary: "The go command builds with the modules, replacements, tools and toolchain named here.",
		Globs:   "go.mod go.work",
		Yes:     "go.mod", No: "go.sum",
		Format: syntax.GoMod,
		Keys: []Key{
			{Path: "require", Compare: Dependencies},
			{Path: "replace", Compare: Gain, Tier: High},
			{Path: "toolchain", Compare: Unversioned},
			{Path: "tool use", Compare: Gain},
		},
	},
	{
		ID: "go-generate", Tier: Medium, Trigger: OnRequest,
		Summary: "`go generate` runs the commands in these comments.",
		Globs:   "*.go",
		Yes:     "main.go", No: "go.sum",
		Marks: []Mark{{Name: "//go:generate", Text: "//go:generate", Leading: true, Runs: true}},
		Homes: "generate.go gen.go",
	},
	{
		ID: "bundler", Tier: High, Trigger: Install,
		Summary: "Bundler and RubyGems evaluate these files as Ruby.",
		Globs:   "Gemfile gems.rb *.gemspec extconf.rb",
		Yes:     "Gemfile demo.gemspec", No: "Gemfile.md",
		Bumps: "gem␣* ruby␣* *.add_*dependency* *.version␣*", Lang: code.Ruby,
	},
	{
		ID: "bundler-config", Tier: High, Trigger: Install,
		Summary: "Bundler takes its Gemfile, gem directory and mirrors from this file.",
		Globs:   ".bundle/config",
		Yes:     ".bundle/config", No: "bundle/config",
		Format: syntax.YAML, Ignore: "BUNDLE_{JOBS,RETRY,FROZEN,WITHOUT,WITH,DEPLOYMENT,CLEAN}", Keys: everyKey,
		Runs: []Run{{Path: "BUNDLE_GEMFILE", Ref: code.Ref{Lang: code.Ruby}}},
	},
	{
		ID: "composer", Tier: High, Trigger: Install,
		Summary: "Composer runs these scripts and plugins on install, and PHP loads the autoloaded files on every request.",
		Globs:   "composer.json",
		Yes:     "composer.json", No: "composer.md",
		Keys: []Key{
			{Path: "scripts.* config.{allow-plugins,secure-http,disable-tls} repositories autoload{,-dev}.files extra.{patches*,merge-plugin}"},
			{Path: "require{,-dev}.*", Compare: Dependencies, Tier: Medium},
		},
		Tasks: "scripts.*", Homes: "composer.json",
		Runs: []Run{{Path: "scripts.*", Form: Lines}, {Path: "scripts.*", When: When{Is: "@*"}, Ref: ownTask}, {Path: "autoload{,-dev}.files", Ref: code.Ref{Lang: code.Opaque}}},
	},
	{
		ID: "nuget", Tier: High, Trigger: Install,
		Summary: "NuGet and dotnet restore packages and SDKs from the sources named here.",
		Globs:   "nuget.config global.json",
		Yes:     "NuGet.Config", No: "globals.json",
		Fallback: syntax.XML,
		Keys: []Key{
			{Path: "configuration.{packageSource*,config,trustedSigners,fallbackPackageFolders,disabledPackageSources} sdk.paths"},
			{Path: "msbuild-sdks.*", Compare: Dependencies},
		},
	},
	{
		ID: "dotnet-tools", Tier: High, Trigger: Install,
		Summary: "dotnet restores and runs the tools in this manifest.",
		Globs:   "dotnet-tools.json",
		Yes:     ".config/dotnet-tools.json", No: "tools.json",
		Keys: []Key{{Path: "tools.*", Compare: Dependencies}},
	},
	{
		ID: "program-manifest", Tier: High, Trigger: Build,
		Summary: "These manifests are programs, which their tool runs to resolve or build the package.",
		Globs: `Package.swift Package@swift-*.swift Podfile *.podspec mix.exs rebar.config rebar.config.script build.zig Setup.hs
			conanfile.py Makefile.PL Brewfile hook/build.dart`,
		Yes: "Package.swift mix.exs", No: "Package.resolved",
		Bumps: "pod␣* *.version␣* version:* @version␣* {:*", Lang: code.Other,
	},
}
