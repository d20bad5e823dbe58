package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// The keys with which JavaScript tools load code, in their own files and in package.json.
const (
	testRunnerKeys = "{globalSetup,globalTeardown,setupFiles,setupFilesAfterEnv,transform,runner,testRunner,testEnvironment,testSequencer,testResultsProcessor," +
		"reporter,reporters,resolver,preset,snapshotSerializers,snapshotResolver,watchPlugins,projects,require,import,loader,file,node-option,nodeArguments,extends," +
		"r,ui,filter,dependencyExtractor,prettierPath,runtime}"
	linterKeys = "{plugins,parser,parserPreset,extends,processor,processors,customSyntax}"
)

// pytestLoads holds for any option but those that only shape the run and its report.
var pytestLoads = When{Words: true, Not: `-{q,qq,v,vv,s,x,l,n} -r* auto --{verbose,quiet,exitfirst,showlocals,disable-warnings,strict,strict-markers,strict-config}
	--{tb,color,maxfail,durations,capture,timeout,import-mode,cov,cov-report,cov-fail-under}=* --{cov,cov-branch}`}

var pythonCheckerRuns = []Run{
	{Path: "**.addopts", Form: Argv, Prefix: "pytest "},
	{Path: "**.{commands,commands_pre,commands_post,install_command}", Form: Lines},
	{Path: "**.{plugins,load*plugins}", Form: Module},
	{Path: "**.deps", Form: Lines, Prefix: "pip "},
	{Path: "**.init*hook", Form: Code, Ref: code.Ref{Lang: code.Python}},
}

var checkers = []Rule{
	{
		ID: "python-test-code", Tier: High, Trigger: Test,
		Summary: "pytest, nox and tox import these files at start-up, as does an editor's test discovery.",
		Globs:   "conftest.py noxfile.py toxfile.py",
		Yes:     "tests/conftest.py", No: "tests/test_conf.py",
		App: true,
	},
	{
		ID: "pytest-config", Tier: High, Trigger: Test,
		Summary: "pytest loads the plugins named here, and even an empty file displaces other configuration.",
		Globs:   "{,.}pytest.{ini,toml}",
		Yes:     "pytest.ini", No: "test.ini",
		Displaces: "{,.}pytest.{ini,toml} pyproject.toml tox.ini setup.cfg",
		Keys:      []Key{{Path: "**.addopts", When: pytestLoads}, {Path: "**.pythonpath"}}, Runs: pythonCheckerRuns,
	},
	{
		ID: "python-tool-config", Tier: High, Trigger: Test,
		Summary: "tox runs these commands, and setuptools, pytest, pylint, mypy and flake8 load the plugins named here.",
		Globs:   "setup.cfg tox.{ini,toml} {,.}pylintrc {,.}pylintrc.toml {,.}mypy.ini .flake8 .coveragerc",
		Yes:     "tox.ini .pylintrc", No: "setup.ini",
		Fallback: syntax.INI,
		Keys: []Key{
			{Path: "options.{install_requires,tests_require} options*extras_require.*", Compare: Dependencies, Tier: Medium, Trigger: Install},
			{Path: "options.setup_requires **.{deps,requires}", Compare: Dependencies},
			{Path: "options.{cmdclass,dependency_links} easy_install aliases global.command* options*entry_points.pytest11", Trigger: Install},
			{Path: "**.addopts", When: pytestLoads},
			{Path: "**.{pythonpath,commands,commands_*,*_command,setenv,set_env,base*python,indexserver,change*dir}"},
			{Path: "**.{init*hook,load*plugins,plugins,python_executable} flake8:local-plugins", Trigger: Lint},
		},
		Runs: pythonCheckerRuns,
	},
	{
		ID: "eslint", Tier: High, Trigger: Lint,
		Summary: "ESLint and Stylelint run their configuration and its plugins, in an editor as soon as a file opens.",
		Globs:   "{eslint,stylelint}.config.* .eslintrc* .stylelintrc*",
		Yes:     "eslint.config.js .eslintrc.json", No: ".eslintignore",
		Fallback: syntax.RC, Keys: []Key{{Path: "{,overrides.}{,parserOptions.}" + linterKeys + " {,overrides.}settings.import/{resolver,parsers} overrides.overrides"}},
		Runs: []Run{{Path: "{,overrides.}{plugins,parser,customSyntax}", When: When{Is: ".*"}, Ref: jsModule}, {Path: "{,overrides.}extends", When: When{Is: ".*"}, Ref: included}},
	},
	{
		ID: "prettier", Tier: High, Trigger: Lint,
		Summary: "Prettier runs its configuration and its plugins on every format or save.",
		Globs:   "prettier.config.* .prettierrc*",
		Yes:     ".prettierrc prettier.config.mjs", No: ".prettierignore",
		Fallback: syntax.RC, Keys: []Key{{Path: "**.plugins"}, {Path: ".", When: When{Key: "."}}},
		Runs: []Run{{Path: "**.plugins", Ref: jsModule}, {Path: ".", When: When{Key: "."}, Ref: jsModule}},
	},
	{
		ID: "js-test-config", Tier: High, Trigger: Test,
		Summary: "JavaScript test runners run their configuration and the setup files that it names.",
		Globs:   "{jest,vitest,playwright,cypress}.config.* vitest.workspace.* .mocharc.* karma.conf." + jsConfig,
		Yes:     "jest.config.js .mocharc.yml", No: "jest.md",
		Keys: []Key{{Path: testRunnerKeys}}, Runs: []Run{{Path: testRunnerKeys, Ref: jsModule}},
	},
	{
		ID: "rubocop", Tier: High, Trigger: Lint,
		Summary: "RuboCop evaluates the ERB in its configuration and loads the files that it requires.",
		Globs:   ".rubocop.yml .rubocop_todo.yml",
		Yes:     ".rubocop.yml", No: "rubocop.md",
		Keys:  []Key{{Path: "require plugins inherit_gem"}, {Path: "inherit_from", When: When{Not: ".rubocop_todo.yml"}}},
		Marks: []Mark{{Name: "ERB", Text: "<%", Block: true}},
		Runs:  []Run{{Path: "require", Ref: code.Ref{Lang: code.Ruby}}, {Path: "inherit_from", Ref: included}},
	},
	{
		ID: "rspec", Tier: High, Trigger: Test,
		Summary: "RSpec evaluates the ERB in its options file and loads the files that it requires.",
		Globs:   ".rspec",
		Yes:     ".rspec", No: "a_spec.rb",
		Format: syntax.Lines, Keys: []Key{{Path: ".", When: When{Is: `{,*␣,*",*'}{-r,--req,-I,-O,--options}*`}, Compare: Gain}},
		Marks: []Mark{{Name: "ERB", Text: "<%", Block: true}},
		Runs:  []Run{{Path: ".", Form: Lines, Prefix: "rspec "}},
	},
	{
		ID: "phpunit", Tier: High, Trigger: Test,
		Summary: "PHPUnit loads the bootstrap file and extensions that its configuration names.",
		Globs:   "phpunit.xml* phpunit.dist.xml",
		Yes:     "phpunit.xml.dist", No: "phpunit.md",
		Format: syntax.XML, Keys: []Key{{Path: "phpunit.{@bootstrap,@extensionsDirectory,@printerFile,extensions,listeners,php.ini}"}},
		Runs: []Run{{Path: "phpunit.@bootstrap", Ref: code.Ref{Lang: code.Opaque}}},
	},
	{
		ID: "php-linter", Tier: High, Trigger: Lint,
		Summary: "PHPStan loads its bootstrap files and services, and PHP-CS-Fixer runs its configuration.",
		Globs:   "phpstan*.neon* .php-cs-fixer*.php", Except: "phpstan-baseline.neon",
		Yes: "phpstan.neon.dist .php-cs-fixer.php", No: "phpstan.md",
		Fallback: syntax.Neon, Keys: []Key{{Path: "parameters.{bootstrap*,autoload_*} includes services rules"}},
		Runs: []Run{{Path: "parameters.bootstrapFiles", Ref: code.Ref{Lang: code.Opaque}}},
	},
	{
		ID: "golangci-lint", Tier: High, Trigger: Lint,
		Summary: "golangci-lint loads the custom linters named here.",
		Globs:   ".golangci.{yml,yaml,toml,json} .custom-gcl.{yml,yaml}",
		Yes:     ".golangci.yml", No: "golangci.md",
		Keys: []Key{{Path: "{linters-settings,linters.settings}.custom plugins"}}, Runs: []Run{{Path: "**.custom.*.path"}},
	},
	{
		ID: "scanner-plugins", Tier: High, Trigger: CI,
		Summary: "Scanners run the commands, plugins and external checks that their configuration names.",
		Globs:   ".mega-linter.yml .checkov.{yml,yaml} qodana.{yml,yaml} trivy.yaml .vale.ini sonar-project.properties .tflint.hcl",
		Yes:     ".mega-linter.yml .tflint.hcl", No: "trivy.md",
		Keys: []Key{{Path: `*_COMMANDS *_CLI_EXECUTABLE PLUGINS EXTENDS external-checks-* bootstrap plugin template module **.plugin_dir
			Packages StylesPath sonar*{ExePath,javaOpts,host*url,executable}`}},
		Commands: true, Runs: []Run{{Path: "bootstrap", Form: Lines}, {Path: "external-checks-dir", Ref: subtree}},
	},
	{
		ID: "danger", Tier: High, Trigger: CI,
		Summary: "Danger runs this program in CI with a token for the pull request.",
		Globs:   "Dangerfile dangerfile.{js,ts}",
		Yes:     "Dangerfile", No: "danger.md",
		Lang: code.Ruby,
	},
}
