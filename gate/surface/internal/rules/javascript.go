package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// npmSettings are the settings of npm, pnpm and Yarn that run a program or choose where code comes from.
const npmSettings = "{*shell,node*options,git,node*gyp,init*module,onload*script,*registry*,registries,npmScopes,ignore*scripts,enableScripts," +
	"*config,ca,cafile,ca*path,*strict*ssl,*proxy,*pnpmfile,*mirror*,*disturl,*binary*,prefix,editor,browser,viewer,python,*tokenHelper," +
	"yarn*path,npmPath,plugins,allow*,*Built*,dangerously*,configDependencies,patchedDependencies,overrides,packageExtensions," +
	"injectEnvironmentFiles,checksumBehavior,unsafe*,min*release*age*,*$*,--*}"

var javascriptPackages = []Rule{
	{
		ID: "package-json", Tier: High, Trigger: Install,
		Summary: "Package managers run lifecycle scripts unasked, and install the dependencies and tools named here.",
		Globs:   "package.json", Except: "node_modules/**",
		Yes: "package.json packages/a/package.json", No: "package.json.md",
		Keys: []Key{
			{Path: "scripts.{{,pre,post}{install,prepare,uninstall},prepublish,dependencies,pnpm:devPreinstall}"},
			{Path: "scripts.{prepack,postpack,prepublishOnly,publish,postpublish,{,pre,post}version}", Trigger: Release},
			{Path: "scripts.{,pre,post}test", Trigger: Test},
			{Path: "scripts.{,pre,post}{start,stop,restart}", Trigger: OnRequest, App: true},
			{Path: "scripts.{dev,serve,watch,preview,start:*,dev:*}", Tier: Medium, Trigger: OnRequest, App: true},
			{Path: "scripts.*", Tier: Medium, Trigger: OnRequest},
			{Path: "{,dev,optional,peer}Dependencies.* {,workspaces.}{catalog.*,catalogs.*.*}", Compare: Dependencies, Tier: Medium},
			// npm takes each item of a list here for a source to install from.
			{Path: "{,dev,optional,peer}Dependencies", When: When{Key: "."}},
			{Path: "packageManager devEngines.packageManager", Compare: Unversioned},
			{Path: "overrides resolutions allowScripts trustedDependencies patchedDependencies dependenciesMeta.*.built gypfile pnpm." + npmSettings},
			{Path: "publishConfig.*registry", Trigger: Release},
			{Path: "lint-staged nano-staged simple-git-hooks husky gitHooks pre-commit config.{ghooks,commitizen}", Trigger: GitOperation},
			{Path: "{jest,mocha,ava,nyc}." + testRunnerKeys, Trigger: Test},
			{Path: "prettier", When: When{Key: "."}, Trigger: Lint},
			{Path: "{prettier,eslintConfig,stylelint,commitlint}.{,overrides.,overrides.options.}" + linterKeys, Trigger: Lint},
			{Path: "{babel,postcss}.**.{plugins,presets} nodemonConfig.{exec,execMap,events} wireit.*.{command,env} nx.targets", Trigger: Build},
			{Path: "release.{plugins,extends,verify*,analyzeCommits,generateNotes,prepare,publish,addChannel,success,fail} release-it.{hooks,plugins}", Trigger: Release},
		},
		Tasks: "scripts.*", Homes: "package.json",
		Runs: []Run{
			{Path: "scripts.* lint-staged nano-staged simple-git-hooks husky.hooks gitHooks nodemonConfig.exec wireit.*.command release-it.hooks", Form: Lines},
			{Path: "{jest,mocha,ava,nyc}." + testRunnerKeys + " {prettier,eslintConfig,stylelint}." + linterKeys + " babel.{plugins,presets}", Ref: jsModule},
			{Path: "prettier", When: When{Key: "."}, Ref: jsModule},
			{Path: "{,pnpm.}patchedDependencies", Ref: code.Ref{Lang: code.Opaque}},
		},
	},
	{
		ID: "node-gyp", Tier: High, Trigger: Install,
		Summary: "npm builds a package that has this file on install, with no script declared.",
		Globs:   "binding.gyp *.gypi",
		Yes:     "binding.gyp", No: "binding.cc",
	},
	{
		ID: "npmrc", Tier: High, Trigger: Install,
		Summary: "Every npm or pnpm command takes its shell, Node options and registry from this file.",
		Globs:   ".npmrc",
		Yes:     ".npmrc", No: "npmrc.md",
		Format: syntax.Conf, Keys: []Key{{Path: "**." + npmSettings}},
		Runs: []Run{{Path: "*shell git node-gyp init-module onload-script *pnpmfile"}, {Path: "node-options", Form: Lines, Prefix: "node "}},
	},
	{
		ID: "yarn-pnpm-config", Tier: High, Trigger: Install,
		Summary: "Every Yarn or pnpm command loads the release, plugins and registry named here, and obeys its list of allowed builds.",
		Globs:   ".yarnrc.yml .yarnrc pnpm-workspace.yaml",
		Yes:     ".yarnrc.yml pnpm-workspace.yaml", No: "yarn.yml",
		Fallback: syntax.Fields,
		Keys:     []Key{{Path: "catalog.* catalogs.*.*", Compare: Dependencies, Tier: Medium}, {Path: npmSettings}, {Path: "*", When: When{Is: "*yarn-path*"}}},
		Runs: []Run{
			{Path: "yarn*path plugins plugins.path *pnpmfile *shell patchedDependencies.*", When: When{Key: "."}, Ref: code.Ref{Lang: code.Opaque}},
			{Path: "nodeOptions", Form: Lines, Prefix: "node "},
		},
	},
	{
		ID: "package-manager-code", Tier: High, Trigger: Install,
		Summary: "Yarn and pnpm run this code in every command, and patches rewrite dependencies as they are installed.",
		Globs:   ".yarn/{releases,plugins,sdks,patches}/** .pnp.{cjs,js,loader.mjs} patches/*.patch",
		Yes:     ".yarn/releases/yarn.cjs patches/a+1.0.0.patch", No: "docs/a.patch",
		Whole: true, Generated: true,
	},
	{
		ID: "pnpmfile", Tier: High, Trigger: Install,
		Summary: "pnpm and Yarn run these hooks during an install.",
		Globs:   "{,.}pnpmfile.{cjs,mjs,js} yarn.config.cjs",
		Yes:     ".pnpmfile.cjs", No: "pnpmfile.md",
	},
	{
		ID: "bunfig", Tier: High, Trigger: ToolStart,
		Summary: "Bun loads the `preload` scripts before anything that it runs, and installs from the registry named here.",
		Globs:   "bunfig.toml",
		Yes:     "bunfig.toml", No: "bun.toml",
		Keys: []Key{{Path: "**.{preload,plugins} install.{registry,scopes,ca,cafile,security} run.shell"}},
		Runs: []Run{{Path: "**.{preload,plugins}", Ref: jsModule}},
	},
	{
		ID: "deno", Tier: High, Trigger: Build,
		Summary: "Deno runs these tasks, and loads code from where the import map points.",
		Globs:   "deno.{json,jsonc}",
		Yes:     "deno.json", No: "deno.lock",
		Keys: []Key{
			{Path: "tasks.* scopes importMap lint.plugins permissions allowScripts"},
			{Path: "imports.*", Compare: Dependencies, Tier: Medium, Trigger: Install},
		},
		Tasks: "tasks.*", Homes: "deno.json deno.jsonc",
		Runs: []Run{{Path: "tasks.*", Form: Lines}, {Path: "tasks.*.dependencies", Ref: ownTask}, {Path: "lint.plugins", Ref: jsModule}},
	},
	{
		ID: "lock-file", Tier: Medium, Trigger: Install,
		Summary: "Package managers download each package from where the lock file says, and run its install script.",
		Globs:   "{package-lock,npm-shrinkwrap}.json pnpm-lock.yaml {yarn,bun,uv,poetry,pdm,Pipfile,Cargo,Gemfile,composer}.lock", Except: "node_modules/**",
		Yes: "package-lock.json Cargo.lock", No: "go.sum",
		Fallback: syntax.Lock, Generated: true,
		Ignore: "_readme packages.*.{funding,deprecated,license} packages{,-dev}.{funding,homepage,support,authors,description,notification-url,extra,suggest,autoload,scripts}",
		Keys:   []Key{{Path: "packages.*.{hasInstallScript,requiresBuild}", When: When{Is: on}, Compare: Gain}, {Path: ".", Compare: Sources}},
	},
}
