package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var workspaces = Ecosystem{
	Rules: []Rule{
		{
			ID: "devcontainer", Category: Workspaces, Tier: Critical, Trigger: WorkspaceStart,
			Summary: "Dev Containers and Codespaces run these commands on opening, `initializeCommand` on the host itself.",
			Globs:   Globs{".devcontainer.json", ".devcontainer/**/devcontainer.json"},
			Kind:    ListedKeys, Syntax: ByExtension.Dotted(),
			Ignore: KeyPaths{"$schema", "name", "forwardPorts", "portsAttributes", "otherPortsAttributes", "hostRequirements",
				"customizations.vscode.settings.{,[*].}{editor.{tabSize,indentSize,insertSpaces,detectIndentation,rulers,wordWrap*,wrapping*,font*,lineHeight,lineNumbers,letterSpacing,minimap,render*,cursor*,bracketPair*,guides,folding*,stickyScroll,*Color*,semanticHighlighting,quickSuggestions*,suggest*,inlayHints,trimAutoWhitespace,linkedEditing,smoothScrolling,wordSeparators,wordBasedSuggestions,tabCompletion,snippetSuggestions,formatOn*,defaultFormatter,codeActionsOnSave,autoIndent,autoClosing*},files.{eol,encoding,insertFinalNewline,trim*,associations,exclude,watcherExclude,autoSave*,readonlyInclude},workbench.{color*,iconTheme,productIconTheme,tree,sideBar,activityBar,statusBar,editor},search.{exclude,useIgnoreFiles},explorer,window.{title,zoomLevel},breadcrumbs,diffEditor,emmet.includeLanguages,peacock,cSpell.{words,ignoreWords,ignorePaths,flagWords,language,enabled,enable*Types},terminal.integrated.{font*,cursor*,scrollback},{typescript,javascript,js/ts}.{preferences,format,inlayHints,suggest,updateImportsOnFileMove},{css,scss,less}.{validate,lint},prettier.{semi,singleQuote,tabWidth,useTabs,printWidth,trailingComma},eslint.validate,markdownlint.config.{default,MD*,*-*},python.analysis.{typeCheckingMode,autoImportCompletions,inlayHints},git.{inputValidation*,branchProtection}}"},
			Keys: []Key{Changed("*")},
			Switches: []Switch{
				Raises(SafeguardOff, "{,settings.,customizations.vscode.settings.}{chat.{tools,tools.global,agent,tools.terminal}.autoApprove,chat.tools.terminal.autoApprove./.*/}").If(Condition{Key: Itself, Is: Values{"true", "yes", "on", "1"}}),
				Raises(SafeguardOff, "{,settings.,customizations.vscode.settings.}{claudeCode.allowDangerouslySkipPermissions,geminicodeassist.agentYoloMode}").If(Condition{Is: Values{"true", "yes", "on", "1"}}),
				Raises(SafeguardOff, "{,settings.,customizations.vscode.settings.}{claudeCode.initialPermissionMode,chat.permissions.default}").If(Condition{Is: Values{"bypasspermissions", "autoapprove", "autopilot"}}),
				Raises(SafeguardOff, "{,settings.,customizations.vscode.settings.}{chat.tools.terminal.sandbox,chat.agent.sandbox,security.workspace.trust}.enabled").If(Condition{Is: Values{"false", "no", "off", "0"}}),
				Raises(AttributionOff, "{,settings.,customizations.vscode.settings.}git.addAICoAuthor").If(Condition{Is: Values{"false", "no", "off", "0"}}),
			},
			Runs: withUsualCommands(
				Include("build.dockerfile", "dockerFile").As("dockerfile").FromFile(),
				Include("dockerComposeFile").As("compose").FromFile(),
			),
		},
		{
			ID: "devcontainer-build", Category: Workspaces, Tier: Critical, Trigger: WorkspaceStart,
			Summary: "Dev Containers and Gitpod build and run these files when the workspace opens.",
			Globs: Globs{".devcontainer/**/{Dockerfile*,*.Dockerfile,Containerfile,*.sh,*compose*.yml,*compose*.yaml,devcontainer-feature.json}",
				".gitpod.Dockerfile"},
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
			Keys:   []Key{Changed("*")},
			Runs: withUsualCommands(
				Shell("tasks.{init,before,prebuild}", "onBoot", "setupTasks", "**.commandLine"),
				Include("image.file").As("dockerfile"),
			),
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
			Marks: []Mark{{Name: "exec template", Text: "exec("}},
			Runs: withUsualCommands(
				Shell("hooks.*", "tasks.*", "tools.*.postinstall").If(Condition{Key: Itself}),
				File("env._.source", "tasks.*.file"),
				Task("tasks.*.depends", "hooks.*.task"),
			),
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
			Summary: "Nix, Devbox, Flox and pixi run these hooks on entering their shell, which direnv can do unasked.",
			Globs:   Globs{"{flake,shell,default,devenv}.nix", "devbox.json", ".flox/env/manifest.toml", "pixi.toml"},
			Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
			Keys: []Key{
				Changed("shell", "hook", "profile", "env", "vars", "include", "services",
					"**.{activation,tasks,channels,pypi-options}"),
				Dependencies("{packages,install}.*", "**.{dependencies,pypi-dependencies}.*").At(Medium).On(Install),
				Dependencies("packages").At(Medium).On(Install),
			},
			Runs: withUsualCommands(Shell("shell.init_hook", "hook", "**.tasks.*")),
		},
		{
			ID: "local-environment", Category: Workspaces, Tier: High, Trigger: WorkspaceStart,
			Summary: "DDEV, Lando, Vagrant and Tilt run these hooks and programs when the environment starts.",
			Globs:   Globs{".ddev/config*.yaml", ".lando.yml", "Vagrantfile", "Tiltfile"},
			Kind:    ListedKeys, Syntax: ByExtension, Text: ReadAs(code.Ruby),
			Keys: []Key{
				Changed("hooks", "events", "services", "tooling", "*image*", "web_extra_daemons", "web_environment"),
			},
			Runs: withUsualCommands(Shell("hooks", "events")),
		},
		{
			ID: "version-file", Category: Workspaces, Tier: High, Trigger: ToolStart,
			Summary: "Version managers run the interpreter at a path or ref given in place of a version.",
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
			Summary: "Agents and applications load this file, in which some variables load code or move trust elsewhere.",
			Globs:   Globs{".env", ".env.*"},
			Except:  Globs{".env.*{example,sample,template,dist,defaults,schema,.md,.js,.ts}*"},
			Kind:    ListedKeys, Syntax: Always(syntax.Dotenv),
			Keys: []Key{
				Changed("PATH", "HOME", "SHELL", "ENV", "BASH_ENV", "BASH_FUNC_*", "ZDOTDIR", "PROMPT_COMMAND", "EDITOR",
					"VISUAL", "PAGER", "BROWSER", "XDG_CONFIG_HOME", "LD_*", "DYLD_*", "GIT_*",
					"PYTHON{PATH,HOME,STARTUP,WARNINGS,USERBASE,BREAKPOINT}", "PYTEST_{ADDOPTS,PLUGINS}", "PIP_*", "UV_*",
					"NODE_{OPTIONS,PATH,EXTRA_CA_CERTS,TLS_REJECT_UNAUTHORIZED}", "NPM_CONFIG_*", "YARN_*", "BUN_*",
					"COREPACK_*", "*JAVA_OPTIONS", "JAVA_{TOOL_OPTIONS,OPTS,HOME}", "{MAVEN,GRADLE}_OPTS", "RUBY{OPT,LIB}",
					"BUNDLE_GEMFILE", "PERL5{OPT,LIB}", "GO{FLAGS,PROXY,TOOLCHAIN}", "RUSTC*", "CARGO_*",
					"DOTNET_STARTUP_HOOKS", "DOCKER_HOST", "COMPOSE_FILE", "CODEX_HOME",
					"CLAUDE_{CONFIG_DIR,ENV_FILE,CODE_*}", "GEMINI_{CLI_*,SANDBOX*,SYSTEM_MD}", "AIDER_*", "OPENCODE_*",
					"*_BASE_URL", "*_API_BASE", "{HTTP,HTTPS,ALL}_PROXY", "SSL_CERT_*", "*_CA_BUNDLE"),
				Gained("*").If(Condition{Is: Values{"*$(*"}}),
			},
			Runs: []Run{
				File("BASH_ENV", "LD_PRELOAD", "PYTHONSTARTUP"),
				Shell("NODE_OPTIONS").After("node "),
				Folder("CODEX_HOME", "CLAUDE_CONFIG_DIR"),
			},
		},
		{
			ID: "binder", Category: Notebooks, Tier: High, Trigger: WorkspaceStart,
			Summary: "repo2docker runs these scripts when it builds the image and starts a session.",
			Globs:   Globs{"{,.}binder/{postBuild,start}", "/postBuild"},
			Kind:    WholeFile, Text: ReadAs(code.Shell),
		},
	},
}
