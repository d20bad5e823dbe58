package catalogue

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// vscodeLooks are the VS Code settings that only change how things look or are typed.
var vscodeLooks = slices.Concat(
	under(KeyPaths{"editor"}, "tabSize", "indentSize", "insertSpaces", "detectIndentation", "rulers", "wordWrap*", "wrapping*", "font*",
		"lineHeight", "lineNumbers", "letterSpacing", "minimap", "render*", "cursor*", "bracketPair*", "guides", "folding*", "stickyScroll",
		"*Color*", "semanticHighlighting", "quickSuggestions*", "suggest*", "inlayHints", "trimAutoWhitespace", "linkedEditing",
		"smoothScrolling", "wordSeparators", "wordBasedSuggestions", "tabCompletion", "snippetSuggestions", "formatOn*",
		"defaultFormatter", "codeActionsOnSave", "autoIndent", "autoClosing*"),
	under(KeyPaths{"files"}, "eol", "encoding", "insertFinalNewline", "trim*", "associations", "exclude", "watcherExclude", "autoSave*",
		"readonlyInclude"),
	under(KeyPaths{"workbench"}, "color*", "iconTheme", "productIconTheme", "tree", "sideBar", "activityBar", "statusBar", "editor"),
	under(KeyPaths{"terminal.integrated"}, "font*", "cursor*", "scrollback"),
	under(KeyPaths{"typescript", "javascript", "js/ts"}, "preferences", "format", "inlayHints", "suggest", "updateImportsOnFileMove"),
	under(KeyPaths{"css", "scss", "less"}, "validate", "lint"),
	under(KeyPaths{"python.analysis"}, "typeCheckingMode", "autoImportCompletions", "inlayHints"),
	under(KeyPaths{"prettier"}, "semi", "singleQuote", "tabWidth", "useTabs", "printWidth", "trailingComma"),
	under(KeyPaths{"cSpell"}, "words", "ignoreWords", "ignorePaths", "flagWords", "language", "enabled", "enable*Types"),
	under(KeyPaths{"markdownlint.config"}, "default", "MD*", "*-*"),
	KeyPaths{"search.exclude", "search.useIgnoreFiles", "explorer", "window.title", "window.zoomLevel", "breadcrumbs", "diffEditor",
		"emmet.includeLanguages", "peacock", "eslint.validate", "git.inputValidation*", "git.branchProtection"},
)

// vscodeCosmetics are those settings, for every language or for one such as "[python]".
var vscodeCosmetics = slices.Concat(vscodeLooks, under(KeyPaths{"[*]"}, vscodeLooks...))

var zedCosmetics = KeyPaths{"tab_size", "hard_tabs", "soft_wrap", "preferred_line_length", "wrap_guides", "show_*", "theme", "*_font_*",
	"format_on_save", "remove_trailing_whitespace_on_save", "ensure_final_newline_on_save", "inlay_hints", "file_types",
	"file_scan_exclusions"}

var vscodeSwitches = []Switch{
	vscodeRaises(SafeguardOff, "chat.tools.autoApprove", "chat.tools.global.autoApprove", "chat.agent.autoApprove",
		"chat.tools.terminal.autoApprove", "chat.tools.terminal.autoApprove./.*/").If(Condition{Key: Itself, Is: switchedOn.Is}),
	vscodeRaises(SafeguardOff, "claudeCode.allowDangerouslySkipPermissions", "geminicodeassist.agentYoloMode").If(switchedOn),
	vscodeRaises(SafeguardOff, "claudeCode.initialPermissionMode", "chat.permissions.default").
		If(Condition{Is: Values{"bypasspermissions", "autoapprove", "autopilot"}}),
	vscodeRaises(SafeguardOff, "chat.tools.terminal.sandbox.enabled", "chat.agent.sandbox.enabled", "security.workspace.trust.enabled",
		"chat.useHooks").If(switchedOff),
	vscodeRaises(AttributionOff, "git.addAICoAuthor").If(switchedOff),
}

// vscodeRaises looks for the settings in a settings file, a workspace file and a dev container.
func vscodeRaises(alarm RuleID, settings ...pattern.KeyPath) Switch {
	return Raises(alarm, slices.Concat(settings, under(KeyPaths{"settings", "customizations.vscode.settings"}, settings...))...)
}

var vscodeRuns = withUsualCommands(
	File("**.{path,*Path,*Paths,runtime,alternateTools.*}").If(Condition{Not: Values{"* *"}}),
	Folder("**.tsdk", "**.tsdk.path"),
	Argv("**.path"),
	Task("**.dependsOn", "**.preLaunchTask"),
	Shell("{,tasks.}tasks.script").After("npm run "),
)

// vscodeData are settings that are named as if they chose a program, and don't.
var vscodeData = KeyPaths{
	"{python,basedpyright}.{analysis,autoComplete}", "*.{allowed,denied}Commands", "chat.tools", "cSpell.customDictionaries",
	"**.*{include,ignore,output,source,locales}Path{,s}", "rust-analyzer.check{,OnSave}.command",
}

var runsOnOpening = Condition{Key: "**.runOn", Is: Values{"folderopen", "worktreecreated"}}

func editors() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "vscode-tasks", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "VS Code and its forks run a `folderOpen` task when the folder opens, and other tasks on request.",
				Globs:   Globs{".vscode/tasks.json"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore: KeyPaths{"$schema", "version", "tasks.{detail,problemMatcher,icon,group}"},
				Keys: []Key{
					Changed("{,windows.,linux.,osx.}tasks").If(runsOnOpening),
					Changed("tasks", "inputs").At(Medium).On(OnRequest).StartingApp(),
					Changed("*"),
				},
				Runs:    vscodeRuns,
				Workdir: KeyPaths{"options.cwd"},
				Tasks:   Tasks{Keys: KeyPaths{"tasks"}, Label: "label"},
			},
			{
				ID: "vscode-settings", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "VS Code and its extensions take programs, terminals and agent approvals from workspace settings.",
				Globs:   Globs{".vscode/settings.json"},
				Kind:    ListedKeys, Syntax: ByExtension.Dotted(),
				Ignore:   vscodeCosmetics,
				Keys:     []Key{Changed("*")},
				Switches: vscodeSwitches,
				Grants:   KeyPaths{"*.allowedCommands"},
				Runs:     vscodeRuns,
				Inert:    vscodeData,
			},
			{
				ID: "vscode-launch", Category: Editors, Tier: Medium, Trigger: OnRequest,
				Summary: "VS Code runs a launch configuration's program and task when debugging starts.",
				Globs:   Globs{".vscode/launch.json"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore: KeyPaths{"$schema", "version", "configurations.{name,presentation}"},
				Keys:   []Key{Changed("*")},
				Runs:   []Run{File("**.runtimeExecutable")},
				Reads:  KeyPaths{"configurations.{program,args}"},
			},
			{
				ID: "vscode-workspace", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "VS Code applies a workspace file's settings and tasks when it opens.",
				Globs:   Globs{"*.code-workspace"},
				Kind:    ListedKeys, Syntax: Always(syntax.JSON).Dotted(),
				Ignore: append(under(KeyPaths{"settings"}, vscodeCosmetics...), "folders.name", "tasks.version", "launch.version",
					"extensions.unwantedRecommendations"),
				Keys: []Key{
					Changed("tasks.tasks").If(runsOnOpening),
					Gained("extensions.recommendations").At(Medium).On(OnRequest),
					Changed("tasks.tasks", "launch", "extensions").At(Medium).On(OnRequest).StartingApp(),
					Changed("folders").At(Medium),
					Changed("settings.*", "tasks.*", "remote*", "transient"),
				},
				Switches: vscodeSwitches,
				Runs:     vscodeRuns,
				Workdir:  KeyPaths{"options.cwd"},
				Tasks:    Tasks{Keys: KeyPaths{"tasks.tasks"}, Label: "label"},
			},
			{
				ID: "vscode-extensions", Category: Editors, Tier: Medium, Trigger: OpenFolder,
				Summary: "VS Code offers to install the extensions that a workspace recommends or holds.",
				Globs:   Globs{".vscode/extensions.json", ".vscode/extensions/**"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Ignore: KeyPaths{"unwantedRecommendations"},
				Keys:   []Key{Gained("recommendations"), Changed("*")},
			},
			{
				ID: "zed-tasks", Category: Editors, Tier: High, Trigger: WorkspaceStart,
				Summary: "Zed runs these tasks on request, before debugging and when it creates a worktree.",
				Globs:   Globs{".zed/{tasks,debug}.json"},
				Kind:    EveryKey, Syntax: ByExtension,
				Runs:    usualCommands,
				Workdir: KeyPaths{"cwd"},
			},
			{
				ID: "zed-settings", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "Zed starts the language servers, context servers and formatters in project settings.",
				Globs:   Globs{".zed/settings.json"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore: slices.Concat(zedCosmetics, under(KeyPaths{"languages.*"}, zedCosmetics...)),
				Keys:   []Key{Changed("*")},
				Switches: []Switch{
					Raises(SafeguardOff, "{agent,assistant}.always_allow_tool_actions", "agent.tool_permissions.default").
						If(Condition{Is: Values{"true", "allow"}}),
				},
				Runs: withUsualCommands(Argv("**.path")),
			},
			{
				ID: "jetbrains-project", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "JetBrains IDEs run start-up tasks, file watchers and the configured git when the project opens.",
				Globs: Globs{".idea/workspace.xml", ".idea/startup.xml", ".idea/watcherTasks.xml", ".idea/externalDependencies.xml",
					".idea/runConfigurations/**", ".run/*.run.xml"},
				Kind: EveryKey, Syntax: ByExtension, Text: Detected,
				Runs: []Run{Shell("**.option").If(Condition{Key: "@name", Is: Values{"script_path", "script_name", "script_text", "program"}})},
			},
			{
				ID: "editor-project", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "Helix, Sublime Text and neoconf start the language servers and builds that a project names.",
				Globs:   Globs{".neoconf.json", ".helix/languages.toml", "*.sublime-project"},
				Kind:    ListedKeys, Syntax: ByExtensionOr(syntax.JSON),
				Ignore: KeyPaths{"language.{indent,rulers,text-width}", "folders", "settings.{tab_size,rulers,translate_tabs_to_spaces}"},
				Keys:   []Key{Changed("*")},
				Runs:   usualCommands,
				Inert:  KeyPaths{"build_systems"},
			},
			{
				ID: "editor-startup", Category: Editors, Tier: Critical, Trigger: OpenFolder,
				Summary: "Vim, Neovim and Emacs evaluate these files in a project, some only after a prompt or if an option is set.",
				Globs: Globs{".nvim.lua", ".nvimrc", "{.,_}{exrc,vimrc}", ".lazy.lua", ".lvimrc",
					".ycm_extra_conf.py", ".dir-locals{,-2}.el"},
				Kind: WholeFile, Text: ReadAs(code.Other),
			},
			{
				ID: "language-server", Category: Editors, Tier: High, Trigger: OpenFolder,
				Summary: "Pyright runs the interpreter that a project points to, and Ruby LSP loads a project's add-ons.",
				Globs:   Globs{"pyrightconfig.json", "ruby_lsp/*/addon*"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Keys: []Key{Changed("venvPath", "venv", "pythonPath", "extends")},
			},
		},
	}
}
