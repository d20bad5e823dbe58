package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// trustedVariables choose a program, load code, or move a tool's settings, traffic or certificates.
var trustedVariables = KeyPaths{
	"PATH", "HOME", "SHELL", "ENV", "BASH_ENV", "BASH_FUNC_*", "ZDOTDIR", "PROMPT_COMMAND", "XDG_CONFIG_HOME", "LD_*", "DYLD_*",
	"EDITOR", "VISUAL", "PAGER", "BROWSER", "GIT_*", "DOCKER_HOST", "COMPOSE_FILE",
	"PYTHON{PATH,HOME,STARTUP,WARNINGS,USERBASE,BREAKPOINT}", "PYTEST_{ADDOPTS,PLUGINS}", "PIP_*", "UV_*",
	"NODE_{OPTIONS,PATH,EXTRA_CA_CERTS,TLS_REJECT_UNAUTHORIZED}", "NPM_CONFIG_*", "YARN_*", "BUN_*", "COREPACK_*",
	"*JAVA_OPTIONS", "JAVA_{TOOL_OPTIONS,OPTS,HOME}", "{MAVEN,GRADLE}_OPTS", "DOTNET_STARTUP_HOOKS",
	"RUBY{OPT,LIB}", "BUNDLE_GEMFILE", "PERL5{OPT,LIB}", "GO{FLAGS,PROXY,TOOLCHAIN}", "RUSTC*", "CARGO_*",
	"CODEX_HOME", "CLAUDE_{CONFIG_DIR,ENV_FILE,CODE_*}", "GEMINI_{CLI_*,SANDBOX*,SYSTEM_MD}", "AIDER_*", "OPENCODE_*",
	"*_BASE_URL", "*_API_BASE", "{HTTP,HTTPS,ALL}_PROXY", "SSL_CERT_*", "*_CA_BUNDLE",
}

var containerExtensions = KeyPaths{"customizations.vscode.extensions", "extensions"}

// workspaces are development environments: containers, cloud workspaces, and tools that set up a directory's shell.
func workspaces() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "devcontainer", Category: Workspaces, Tier: Critical, Trigger: WorkspaceStart,
				Summary: "Dev Containers and Codespaces run these commands when the workspace opens. `initializeCommand` runs on the host itself.",
				Globs:   Globs{".devcontainer.json", ".devcontainer/**/devcontainer.json"},
				Kind:    ListedKeys, Syntax: ByExtension.Dotted(),
				Ignore: append(under(KeyPaths{"customizations.vscode.settings"}, vscodeCosmetics...),
					"$schema", "name", "forwardPorts", "portsAttributes", "otherPortsAttributes", "hostRequirements"),
				Keys: []Key{
					// An entry that starts with a dash keeps out an extension that the image or a feature would install.
					Changed(containerExtensions...).If(Condition{Is: Values{"-*"}}),
					Gained(containerExtensions...),
					Changed("*"),
				},
				Switches: vscodeSwitches,
				Runs: withUsualCommands(
					Include("build.dockerfile", "dockerFile").As("dockerfile").FromFile(),
					Include("dockerComposeFile").As("compose").FromFile(),
				),
			},
			{
				ID: "devcontainer-build", Category: Workspaces, Tier: Critical, Trigger: WorkspaceStart,
				Summary: "Dev Containers and Gitpod build and run these files when the workspace opens.",
				Globs: append(inside(Globs{".devcontainer/**"}, "Dockerfile*", "*.Dockerfile", "Containerfile", "*.sh", "*compose*.{yml,yaml}",
					"devcontainer-feature.json"), ".gitpod.Dockerfile"),
				Kind: EveryKey, Syntax: ByExtension, Text: ReadAs(code.Docker),
				Runs: usualCommands,
			},
			{
				ID: "cloud-workspace", Category: Workspaces, Tier: Critical, Trigger: WorkspaceStart,
				Summary: "Gitpod, Ona, Replit, Firebase Studio, CodeSandbox and Che run these tasks when a workspace starts.",
				Globs: Globs{".gitpod.{yml,yaml}", ".{gitpod,ona}/automations.{yml,yaml}", ".ona/config.{yml,yaml}", ".replit",
					"replit.nix", ".idx/dev.nix", ".codesandbox/tasks.json", "{,.}devfile.yaml"},
				Kind: ListedKeys, Syntax: ByExtensionOr(syntax.TOML), Text: Detected,
				Ignore: KeyPaths{"$schema", "ports", "metadata", "schemaVersion", "tasks.name"},
				Keys:   []Key{Gained("vscode.extensions", "jetbrains.plugins"), Changed("*")},
				Hooks:  []Mark{{Name: "onCreate", Text: "onCreate"}, {Name: "onStart", Text: "onStart"}},
				Runs: withUsualCommands(
					Shell("tasks.{init,before,prebuild}", "onBoot", "setupTasks", "**.commandLine"),
					Include("image.file").As("dockerfile"),
				),
			},
			{
				ID: "binder", Category: Notebooks, Tier: High, Trigger: WorkspaceStart,
				Summary: "repo2docker runs these scripts when it builds the image and starts a session.",
				Globs:   Globs{"{,.}binder/{postBuild,start}", "/postBuild"},
				Kind:    WholeFile, Text: ReadAs(code.Shell),
			},
			{
				ID: "local-environment", Category: Workspaces, Tier: High, Trigger: WorkspaceStart,
				Summary: "DDEV, Lando, Vagrant and Tilt run these hooks and programs when the environment starts.",
				Globs:   Globs{".ddev/config*.yaml", ".lando.yml", "Vagrantfile", "Tiltfile"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: ReadAs(code.Ruby),
				Keys:  []Key{Changed("hooks", "events", "services", "tooling", "*image*", "web_extra_daemons", "web_environment")},
				Runs:  withUsualCommands(Shell("hooks", "events")),
				Inert: KeyPaths{"tooling"},
			},
			{
				ID: "direnv", Category: Workspaces, Tier: Critical, Trigger: EnterDirectory,
				Summary: "direnv runs this script on entering the directory, and doesn't ask again when a file that it sources changes.",
				Globs:   Globs{".envrc", ".envrc.*"},
				Except:  Globs{".envrc.{example,sample,template,dist}"},
				Kind:    EveryKey, Syntax: ByExtension, Text: ReadAs(code.Shell),
			},
			{
				ID: "mise", Category: Workspaces, Tier: Critical, Trigger: EnterDirectory,
				Summary: "mise runs hooks and templates and sets the environment on entering the directory.",
				Globs: Globs{"{,.}mise.toml", "{,.}mise.*.toml", "{mise,.mise,.config/mise}/config*.toml",
					"{mise,.mise,.config/mise}/conf.d/*.toml", ".config/mise.toml"},
				Homes: Names{"mise.toml", ".mise.toml"},
				Kind:  ListedKeys, Syntax: ByExtension,
				Ignore: KeyPaths{"min_version", "tasks.*.description"},
				Keys: []Key{
					Changed("tools.*.{postinstall,install_env}"),
					Dependencies("tools.*").At(Medium).On(Install),
					Changed("tasks.*").At(High).On(Build),
					Changed("*"),
				},
				Marks: []Mark{{Name: "exec template", Text: "exec(", Holds: code.Shell}},
				Runs: withUsualCommands(
					Shell("hooks.*", "tasks.*", "tools.*.postinstall").If(Condition{Key: Itself}),
					File("env._.source", "tasks.*.file"),
					Task("tasks.*.depends", "hooks.*.task"),
					Folder("task_config.includes").At(High),
					Include("task_config.includes").At(High),
				),
				Dialect: syntax.Mise,
				Workdir: KeyPaths{"dir"},
				Tasks:   Tasks{Keys: KeyPaths{"tasks.*"}},
			},
			{
				ID: "mise-tasks", Category: Workspaces, Tier: High, Trigger: Build,
				Summary: "mise runs these scripts as tasks.",
				Globs:   Globs{"{,.}mise-tasks/**", "{mise,.mise,.config/mise}/tasks/**"},
				Kind:    WholeFile, Text: ReadAs(code.Shell),
			},
			{
				ID: "nix-shell", Category: Workspaces, Tier: High, Trigger: ShellStart,
				Summary: "Nix, Devbox, Flox and pixi run these hooks when their shell starts, and direnv can start it automatically.",
				Globs:   Globs{"{flake,shell,devenv}.nix", "/default.nix", "devbox.json", ".flox/env/manifest.toml", "pixi.toml"},
				Homes:   Names{"pixi.toml", "default.nix"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Keys: []Key{
					Changed("shell", "hook", "profile", "env", "vars", "include", "services", "**.{activation,tasks,channels,pypi-options}"),
					Dependencies("{packages,install}.*", "**.{dependencies,pypi-dependencies}.*").At(Medium).On(Install),
					Dependencies("packages").At(Medium).On(Install),
				},
				Runs:  withUsualCommands(Shell("shell.init_hook", "hook", "**.tasks.*")),
				Tasks: Tasks{Keys: KeyPaths{"**.tasks.*"}},
				Inert: KeyPaths{"shell.scripts", "services", "**.tasks"},
				Hooks: []Mark{{Name: "shellHook", Text: "shellHook"}, {Name: "enterShell", Text: "enterShell"}},
			},
			{
				ID: "version-file", Category: Workspaces, Tier: High, Trigger: ToolStart,
				Summary: "If this file has a path or a ref instead of a version, version managers run the interpreter from there.",
				Globs:   Globs{".{ruby,python,node}-version", ".tool-versions", ".nvmrc", ".bazelversion"},
				Kind:    ListedKeys, Syntax: Always(syntax.Lines),
				Keys: []Key{
					Gained(".").If(Condition{Is: Values{"*..*", "*path:*", "*ref:*", "*exec*(*", "*$*", "*`*", `*\*`}}),
					Gained(".").If(Condition{Is: Values{"*/*"}, Not: Values{"lts/*", "* lts/*", "*#*/*"}}),
					Gained(".").If(Condition{Is: Values{"*/*#*"}, Not: Values{"lts/*", "* lts/*"}}),
				},
			},
			{
				ID: "dotenv", Category: Workspaces, Tier: High, Trigger: ToolStart,
				Summary: "Agents and applications load this file. Some variables load code, or redirect a tool's settings, traffic or certificates.",
				Globs:   Globs{".env", ".env.*"},
				Except:  Globs{".env.*{example,sample,template,dist,defaults,schema}*", ".env.*.{md,js,ts}*"},
				Kind:    ListedKeys, Syntax: Always(syntax.Dotenv),
				Keys: []Key{
					Changed(trustedVariables...),
					// Ruby's dotenv and dotenvx run a command substitution in any value.
					Gained("*").If(Condition{Is: Values{"*$(*"}}),
				},
				Runs: []Run{
					File("BASH_ENV", "LD_PRELOAD", "PYTHONSTARTUP"),
					Shell("NODE_OPTIONS").After("node "),
					Folder("CODEX_HOME", "CLAUDE_CONFIG_DIR"),
				},
			},
		},
		Programs: []code.Program{
			{Names: words{"source_env", "source_env_if_exists"}, Roles: roles{code.RunsFile}, Lang: code.Shell, SameShell: true},
			{Names: words{"path_add"}, Roles: roles{code.RunsDirectory}, EveryOperand: true},
			{Names: words{"dotenv_if_exists"}, Roles: roles{code.ReadsConfig}, Rules: ruleIDs{"dotenv"}, EveryOperand: true},
			{Names: words{"direnv exec"}, Roles: roles{code.RunsCommand}, Skip: 1},
			{
				Names: words{"dotenv", "dotenvx run", "env-cmd"}, Roles: roles{code.RunsCommand}, Rules: ruleIDs{"dotenv"},
				Options: options{Config: words{"-e", "-f"}},
			},
			{Names: words{"asdf exec", "devbox run"}, Roles: roles{code.RunsCommand}},
			{Names: words{"mise exec", "mise x"}, Roles: roles{code.RunsShell, code.RunsCommand}, EveryOperand: true},
			{Names: words{"mise run", "mise r"}, Roles: roles{code.RunsTask}, Rules: ruleIDs{"mise"}},
			{
				Names: words{"nix-shell", "nix-build", "nix-instantiate", "use nix", "use_nix"},
				Roles: roles{code.ReadsConfig}, Rules: ruleIDs{"nix-shell"}, DefaultConfig: true,
				Options: options{Shell: words{"--run", "--command"}, Other: words{"-A", "--attr", "-I", "-o", "--out-link", "-j", "-p"}},
			},
			{
				Names: words{"nix build", "nix develop", "nix run", "nix shell", "nix eval", "nix-env"},
				Roles: roles{code.OnlyReads}, Rules: ruleIDs{"nix-shell"},
				Options: options{Config: words{"-f", "--file"}, Command: words{"-c", "--command"}},
			},
		},
	}
}
