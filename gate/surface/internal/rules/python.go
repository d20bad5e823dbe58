package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

const (
	uvSources = "{index,index-url,extra-index-url,default-index,find-links,index-strategy,allow-insecure-host,*-mirror,override-dependencies,dependency-metadata,extra-build-*}"
	hatchCode = "{**.hooks,envs,env,version.source}"
	// toolModules are imported by pip, pytest and short scripts, so a file of the same name is imported instead.
	toolModules = "{abc,argparse,ast,base64,collections,contextlib,copy,csv,ctypes,dataclasses,datetime,enum,fnmatch,functools,getopt,glob," +
		"hashlib,http,importlib,inspect,io,json,keyword,locale,logging,math,operator,optparse,os,pathlib,pickle,pkgutil,platform,queue,random,re," +
		"runpy,select,shlex,shutil,signal,site,socket,ssl,string,struct,subprocess,sysconfig,tempfile,textwrap,threading,token,tokenize," +
		"traceback,types,typing,unittest,urllib,uuid,venv,warnings,zipfile,pip,pytest,setuptools,wheel,yaml}"
)

// namesSource holds for a constraint that does more than bound a version.
var namesSource = When{Is: "*@* */*"}

var pythonPackages = []Rule{
	{
		ID: "python-build-script", Tier: High, Trigger: Install,
		Summary: "pip and uv run this script to build or install the package.",
		Globs:   "setup.py {hatch,pdm}_build.py", Manifest: "pyproject.toml setup.cfg",
		Yes: "setup.py", No: "test_setup.py",
		Bumps: `version{=,␣=}* __version__* {",'}*{>=,==,~=}* install_requires*`,
	},
	{
		ID: "pyproject", Tier: High, Trigger: Install,
		Summary: "Installers run the build backend and hooks named here, and tools load the plugins in their sections.",
		Globs:   "pyproject.toml",
		Yes:     "pyproject.toml", No: "project.toml",
		Ignore: "tool.hatch.envs.*.description",
		Keys: []Key{
			{Path: "build-system.requires", Compare: Dependencies},
			{Path: `project.{dependencies,optional-dependencies.*} dependency-groups.* tool.uv.dev-dependencies tool.pdm.resolution.overrides.* tool.pdm.dev-dependencies.*
				tool.poetry.{dependencies,dev-dependencies,group.*.dependencies}.* tool.hatch.envs.*.{,extra-}dependencies
				tool.hatch.metadata.hooks.*.{dependencies,optional-dependencies.*}
				tool.pixi.{,feature.*.}{,pypi-}dependencies.*`, Compare: Dependencies, Tier: Medium},
			{Path: "tool.setuptools.dynamic.{,optional-}dependencies"},
			{Path: "tool.uv.{,build-}constraint-dependencies", When: namesSource, Compare: Gain},
			{Path: "build-system tool.setuptools.{cmdclass,ext-modules} tool.hatch." + hatchCode + ` tool.poetry.{build,source,requires-plugins}
				tool.uv.sources tool.uv.{,pip.}` + uvSources + " tool.pdm.{scripts,source,plugins,build.custom-hook} tool.pixi.**.{tasks,activation}"},
			{Path: "{project.entry-points,tool.poetry.plugins}.pytest11 tool.tox tool.pytest.{,ini_options.}pythonpath tool.coverage.run.plugins", Trigger: Test},
			{Path: "tool.pytest.{,ini_options.}addopts", When: pytestLoads, Trigger: Test},
			{Path: "tool.mypy.{plugins,python_executable} tool.pylint.**.{init*hook,load*plugins} tool.{pyright,basedpyright}.{venv,venvPath}", Trigger: Lint},
			{Path: "tool.cibuildwheel.**.{before-*,*-command} tool.semantic_release.build_command tool.commitizen.*_hooks", Trigger: Release},
			{Path: "tool.{poe,taskipy,rye}.{tasks,scripts}", Tier: Medium, Trigger: OnRequest},
		},
		Commands: true,
		Runs: []Run{
			{Path: "tool.setuptools.dynamic.{,optional-}dependencies", Ref: code.Ref{Kind: code.Config, As: "pip-requirements"}},
			{Path: "build-system.backend-path", When: When{Not: ". ./"}, Ref: subtree},
			{Path: `build-system.build-backend tool.setuptools.cmdclass tool.mypy.plugins tool.pylint.**.load*plugins
				project.entry-points.pytest11 tool.coverage.run.plugins`, Form: Module},
			{Path: "tool.hatch.**.hooks.*.path tool.poetry.build tool.pdm.build.custom-hook", Ref: code.Ref{Lang: code.Python}},
			{Path: "tool.pytest.{,ini_options.}addopts", Form: Argv, Prefix: "pytest "},
			{Path: "tool.hatch.envs.*.*-commands tool.{poe,taskipy}.tasks tool.cibuildwheel.**.before-*", Form: Lines},
		},
	},
	{
		ID: "pip-requirements", Tier: High, Trigger: Install,
		Summary: "pip installs these packages, from the indexes and addresses that the file names.",
		Globs:   "{requirements,constraints}*.{txt,in} *{-,_}requirements.{txt,in} requirements/*.{txt,in}",
		Yes:     "requirements-dev.txt requirements/base.txt", No: "docs/requirements.md",
		Format: syntax.Requirements, Ignore: "--hash --require-hashes --only-binary --prefer-binary",
		Keys: []Key{{Path: "requires", Compare: Dependencies, Tier: Medium}, {Path: "-i --index-url"}, {Path: "*", Compare: Set}},
		Runs: []Run{{Path: "-r -c --requirement --constraint", Ref: included, Beside: true}},
	},
	{
		ID: "python-installer", Tier: High, Trigger: Install,
		Summary: "uv, Hatch, Pipenv, pip and conda take their indexes and install hooks from these files.",
		Globs:   "uv.toml hatch.toml Pipfile",
		Yes:     "uv.toml Pipfile", No: "uv.md",
		Fallback: syntax.TOML,
		Keys: []Key{
			{Path: "{,dev-}packages.* envs.*.{,extra-}dependencies", Compare: Dependencies, Tier: Medium},
			{Path: "{,pip.}" + uvSources + " " + hatchCode + " source scripts"},
			{Path: "{,build-}constraint-dependencies", When: namesSource, Compare: Gain},
		},
		Commands: true, Runs: []Run{{Path: "envs.*.*-commands", Form: Lines}, {Path: "**.hooks.*.path"}},
	},
	{
		ID: "python-index", Tier: High, Trigger: Install,
		Summary: "pip and conda download from the indexes and channels named here.",
		Globs:   "pip.{conf,ini} .condarc",
		Yes:     "pip.conf", No: "pip.md",
		Format: syntax.INI, Keys: []Key{{Path: "**.{*index*,find*links,trusted*host,*cert,proxy*,*channel*,ssl_verify,-␣*,requirement,editable,constraint}"}},
	},
	{
		ID: "python-startup", Tier: Critical, Trigger: ToolStart,
		Summary: "Python imports these modules at start-up when they are on its path.",
		Globs:   "{site,user}customize.py {site,user}customize/__init__.py",
		Yes:     "sitecustomize.py", No: "customize.py",
	},
	{
		ID: "python-path-file", Tier: Critical, Trigger: ToolStart,
		Summary: "Python runs the `import` lines of a path file in a site directory at start-up.",
		Globs:   "*.pth",
		Yes:     "hook.pth", No: "model.pt",
		Marks: []Mark{{Name: "import line", Text: "import ", Leading: true}, {Name: "import line", Text: "import\t", Leading: true}},
	},
	{
		ID: "python-shadow-module", Tier: High, Trigger: ToolStart,
		Summary: "`python -m` and `python -c` import a module in the current directory before the standard one of that name.",
		Globs:   "/" + toolModules + ".py /{json,pip,pytest}/__{init,main}__.py",
		Yes:     "json.py", No: "app/json.py main.py",
		Lang: code.Opaque,
	},
}
