package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var (
	asDockerfile = code.Ref{Kind: code.Config, As: "dockerfile"}
	asCompose    = code.Ref{Kind: code.Config, As: "compose"}
)

var workspaces = []Rule{
	{
		ID: "devcontainer", Tier: Critical, Trigger: WorkspaceStart,
		Summary: "Dev Containers and Codespaces run these commands on opening, `initializeCommand` on the host itself.",
		Globs:   ".devcontainer.json .devcontainer/**/devcontainer.json",
		Yes:     ".devcontainer/devcontainer.json .devcontainer/go/devcontainer.json", No: "docs/devcontainer.json",
		Dotted:   true,
		Ignore:   "$schema name forwardPorts portsAttributes otherPortsAttributes hostRequirements customizations.vscode.settings.{,[*].}" + cosmetic,
		Keys:     everyKey,
		Switches: vscodeSwitches,
		Commands: true,
		Runs: []Run{
			{Path: "build.dockerfile dockerFile", Ref: asDockerfile, Beside: true},
			{Path: "dockerComposeFile", Ref: asCompose, Beside: true},
		},
	},
	{
		ID: "devcontainer-build", Tier: Critical, Trigger: WorkspaceStart,
		Summary: "Dev Containers and Gitpod build and run these files when the workspace opens.",
		Globs:   ".devcontainer/**/{Dockerfile*,*.Dockerfile,Containerfile,*.sh,*compose*.yml,*compose*.yaml,devcontainer-feature.json} .gitpod.Dockerfile",
		Yes:     ".devcontainer/Dockerfile .devcontainer/a/install.sh", No: ".devcontainer/README.md",
		Lang: code.Docker, Commands: true,
	},
	{
		ID: "cloud-workspace", Tier: Critical, Trigger: WorkspaceStart,
		Summary: "Gitpod, Ona, Replit, Firebase Studio, CodeSandbox and Che run these tasks when a workspace starts.",
		Globs: `.gitpod.{yml,yaml} .{gitpod,ona}/automations.{yml,yaml} .ona/config.{yml,yaml} .replit replit.nix .idx/dev.nix
			.codesandbox/tasks.json {,.}devfile.yaml`,
		Yes: ".gitpod.yml .replit", No: "gitpod.md",
		Fallback: syntax.TOML, Ignore: "$schema ports metadata schemaVersion tasks.name", Keys: everyKey, Commands: true,
		Runs: []Run{
			{Path: "tasks.{init,before,prebuild} onBoot setupTasks **.commandLine", Form: Lines},
			{Path: "image.file", Ref: asDockerfile},
		},
	},
	{
		ID: "local-environment", Tier: High, Trigger: WorkspaceStart,
		Summary: "DDEV, Lando, Vagrant and Tilt run these hooks and programs when the environment starts.",
		Globs:   ".ddev/config*.yaml .lando.yml Vagrantfile Tiltfile",
		Yes:     "Vagrantfile .ddev/config.yaml", No: "config.yaml",
		Keys: []Key{{Path: "hooks events services tooling *image* web_extra_daemons web_environment"}},
		Lang: code.Ruby, Commands: true, Runs: []Run{{Path: "hooks events", Form: Lines}},
	},
	{
		ID: "direnv", Tier: Critical, Trigger: EnterDirectory,
		Summary: "direnv runs this script on entering the directory, and doesn't ask again when a file that it sources changes.",
		Globs:   ".envrc .envrc.*", Except: ".envrc.{example,sample,template,dist}",
		Yes: ".envrc api/.envrc.local", No: ".envrc.example",
		Lang: code.Shell,
	},
	{
		ID: "mise", Tier: Critical, Trigger: EnterDirectory,
		Summary: "mise runs hooks and templates and sets the environment on entering the directory.",
		Globs:   "{,.}mise.toml {,.}mise.*.toml {mise,.mise,.config/mise}/config*.toml {mise,.mise,.config/mise}/conf.d/*.toml .config/mise.toml",
		Yes:     "mise.toml .config/mise/config.toml", No: "promise.toml",
		Ignore: "min_version tasks.*.description",
		Keys: []Key{
			{Path: "tools.*.{postinstall,install_env}"},
			{Path: "tools.*", Compare: Dependencies, Tier: Medium, Trigger: Install},
			{Path: "tasks.*", Tier: High, Trigger: Build},
			{Path: "*"},
		},
		Marks:    []Mark{{Name: "exec template", Text: "exec("}},
		Commands: true, Workdir: "dir", Tasks: "tasks.*", Homes: "mise.toml .mise.toml",
		Runs: []Run{
			{Path: "hooks.* tasks.* tools.*.postinstall", When: When{Key: "."}, Form: Lines},
			{Path: "env._.source tasks.*.file"},
			{Path: "tasks.*.depends hooks.*.task", Ref: ownTask},
		},
	},
	{
		ID: "mise-tasks", Tier: High, Trigger: Build,
		Summary: "mise runs these scripts as tasks.",
		Globs:   "{,.}mise-tasks/** {mise,.mise,.config/mise}/tasks/**",
		Yes:     "mise-tasks/build", No: "tasks/build",
		Whole: true, Lang: code.Shell,
	},
	{
		ID: "dotenv", Tier: High, Trigger: ToolStart,
		Summary: "Agents and applications load this file, in which some variables load code or move trust elsewhere.",
		Globs:   ".env .env.*", Except: ".env.*{example,sample,template,dist,defaults,schema,.md,.js,.ts}*",
		Yes: ".env .env.local", No: ".env.example",
		Format: syntax.Dotenv,
		Keys: []Key{{Path: `PATH HOME SHELL ENV BASH_ENV BASH_FUNC_* ZDOTDIR PROMPT_COMMAND EDITOR VISUAL PAGER BROWSER XDG_CONFIG_HOME
			LD_* DYLD_* GIT_* PYTHON{PATH,HOME,STARTUP,WARNINGS,USERBASE,BREAKPOINT} PYTEST_{ADDOPTS,PLUGINS} PIP_* UV_*
			NODE_{OPTIONS,PATH,EXTRA_CA_CERTS,TLS_REJECT_UNAUTHORIZED} NPM_CONFIG_* YARN_* BUN_* COREPACK_*
			*JAVA_OPTIONS JAVA_{TOOL_OPTIONS,OPTS,HOME} {MAVEN,GRADLE}_OPTS RUBY{OPT,LIB} BUNDLE_GEMFILE PERL5{OPT,LIB}
			GO{FLAGS,PROXY,TOOLCHAIN} RUSTC* CARGO_* DOTNET_STARTUP_HOOKS DOCKER_HOST COMPOSE_FILE
			CODEX_HOME CLAUDE_{CONFIG_DIR,ENV_FILE,CODE_*} GEMINI_{CLI_*,SANDBOX*,SYSTEM_MD} AIDER_* OPENCODE_*
			*_BASE_URL *_API_BASE {HTTP,HTTPS,ALL}_PROXY SSL_CERT_* *_CA_BUNDLE`},
			// Ruby's dotenv and dotenvx run a command substitution in any value.
			{Path: "*", When: When{Is: "*$(*"}, Compare: Gain}},
		Runs: []Run{{Path: "BASH_ENV LD_PRELOAD PYTHONSTARTUP"}, {Path: "NODE_OPTIONS", Form: Lines, Prefix: "node "}, {Path: "CODEX_HOME CLAUDE_CONFIG_DIR", Ref: subtree}},
	},
	{
		ID: "rvm", Tier: Critical, Trigger: EnterDirectory,
		Summary: "RVM runs or exports these files on entering the directory.",
		Globs:   ".rvm/hooks/** .versions.conf .ruby-env .rvmrc",
		Yes:     ".rvmrc", No: "rvmrc.md",
		Lang: code.Shell,
	},
	{
		ID: "version-file", Tier: High, Trigger: ToolStart,
		Summary: "Version managers run the interpreter at a path or ref given in place of a version.",
		Globs:   ".{ruby,python,node}-version .tool-versions .nvmrc .bazelversion",
		Yes:     ".tool-versions", No: "VERSION",
		Format: syntax.Lines,
		Keys: []Key{
			{Path: ".", When: When{Is: "*..* *path:* *ref:* *exec*(* *$* *`* *\\*"}, Compare: Gain},
			{Path: ".", When: When{Is: "*/*", Not: "lts/* *␣lts/* *#*/*"}, Compare: Gain},
			{Path: ".", When: When{Is: "*/*#*", Not: "lts/* *␣lts/*"}, Compare: Gain},
		},
	},
	{
		ID: "nix-shell", Tier: High, Trigger: ShellStart,
		Summary: "Nix, Devbox, Flox and pixi run these hooks on entering their shell, which direnv can do unasked.",
		Globs:   "{flake,shell,default,devenv}.nix devbox.json .flox/env/manifest.toml pixi.toml",
		Yes:     "flake.nix devbox.json", No: "flake.lock",
		Keys: []Key{
			{Path: "shell hook profile env vars include services **.{activation,tasks,channels,pypi-options}"},
			{Path: "{packages,install}.* **.{dependencies,pypi-dependencies}.*", Compare: Dependencies, Tier: Medium, Trigger: Install},
			{Path: "packages", Compare: Dependencies, Tier: Medium, Trigger: Install},
		},
		Commands: true, Runs: []Run{{Path: "shell.init_hook hook **.tasks.*", Form: Lines}},
	},
	{
		ID: "dotfiles", Tier: Medium, Trigger: ShellStart,
		Summary: "Shells and git read these from the home directory, so they are live in a dotfiles repository.",
		Globs:   ".{bashrc,bash_profile,bash_login,profile,zshrc,zshenv,zprofile,ripgreprc,gitconfig}",
		Yes:     ".zshrc", No: "profile",
		Lang: code.Shell,
	},
	{
		ID: "installed-tree", Tier: Critical, Trigger: OpenFolder,
		Summary: "Editors run the interpreter of a virtual environment that they find, and npx runs what `node_modules` holds.",
		Globs:   ".venv/** /venv/** venv/{bin,Scripts,lib,lib64}/** pyvenv.cfg node_modules/**",
		Yes:     ".venv/bin/python node_modules/.bin/tsc", No: "src/venv/create.py",
		Whole: true, Generated: true,
	},
	{
		ID: "shadow-program", Tier: Critical, Trigger: OpenFolder,
		Summary: "Windows looks for a program in the current directory before the path.",
		Globs:   "/{git,node,npm,npx,python,python3,py,rg,gh,code,cmd,powershell,pwsh,where}.{exe,bat,cmd,com}",
		Yes:     "git.exe", No: "tools/git.exe build.bat",
	},
}
