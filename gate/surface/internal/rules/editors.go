package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// cosmetic are the VS Code settings that only change how things look or are typed.
const cosmetic = "{" +
	"editor.{tabSize,indentSize,insertSpaces,detectIndentation,rulers,wordWrap*,wrapping*,font*,lineHeight,lineNumbers,letterSpacing," +
	"minimap,render*,cursor*,bracketPair*,guides,folding*,stickyScroll,*Color*,semanticHighlighting,quickSuggestions*,suggest*," +
	"inlayHints,trimAutoWhitespace,linkedEditing,smoothScrolling,wordSeparators,wordBasedSuggestions,tabCompletion,snippetSuggestions," +
	"formatOn*,defaultFormatter,codeActionsOnSave,autoIndent,autoClosing*}," +
	"files.{eol,encoding,insertFinalNewline,trim*,associations,exclude,watcherExclude,autoSave*,readonlyInclude}," +
	"workbench.{color*,iconTheme,productIconTheme,tree,sideBar,activityBar,statusBar,editor}," +
	"search.{exclude,useIgnoreFiles},explorer,window.{title,zoomLevel},breadcrumbs,diffEditor,emmet.includeLanguages,peacock," +
	"cSpell.{words,ignoreWords,ignorePaths,flagWords,language,enabled,enable*Types},terminal.integrated.{font*,cursor*,scrollback}," +
	"{typescript,javascript,js/ts}.{preferences,format,inlayHints,suggest,updateImportsOnFileMove},{css,scss,less}.{validate,lint}," +
	"prettier.{semi,singleQuote,tabWidth,useTabs,printWidth,trailingComma},eslint.validate,markdownlint.config.{default,MD*,*-*}," +
	"python.analysis.{typeCheckingMode,autoImportCompletions,inlayHints},git.{inputValidation*,branchProtection}" +
	"}"

// inSettings leads to the settings in a settings file, a workspace file and a dev container.
const inSettings = "{,settings.,customizations.vscode.settings.}"

var vscodeSwitches = []Switch{
	{
		Path: inSettings + "{chat.{tools,tools.global,agent,tools.terminal}.autoApprove,chat.tools.terminal.autoApprove./.*/}",
		When: When{Key: ".", Is: on}, Alarm: SafeguardOff,
	},
	{Path: inSettings + "{claudeCode.allowDangerouslySkipPermissions,geminicodeassist.agentYoloMode}", When: When{Is: on}, Alarm: SafeguardOff},
	{Path: inSettings + "{claudeCode.initialPermissionMode,chat.permissions.default}", When: When{Is: "bypassPermissions autoApprove autopilot"}, Alarm: SafeguardOff},
	{Path: inSettings + "{chat.tools.terminal.sandbox,chat.agent.sandbox,security.workspace.trust}.enabled", When: When{Is: off}, Alarm: SafeguardOff},
	{Path: inSettings + "git.addAICoAuthor", When: When{Is: off}, Alarm: AttributionOff},
}

var vscodeRuns = []Run{
	{Path: "**.{path,*Path,*Paths,runtime,alternateTools.*}", When: When{Not: "*␣*"}},
	{Path: "**.tsdk **.tsdk.path", Ref: subtree},
	{Path: "**.path", Form: Argv},
	{Path: "**.dependsOn **.preLaunchTask", Ref: ownTask},
	{Path: "{,tasks.}tasks.script", Form: Lines, Prefix: "npm run "},
}

var folderOpen = When{Key: "**.runOn", Is: "folderOpen worktreeCreated"}

var editors = []Rule{
	{
		ID: "vscode-tasks", Tier: Critical, Trigger: OpenFolder,
		Summary: "VS Code and its forks run a `folderOpen` task when the folder opens, and other tasks on request.",
		Globs:   ".vscode/tasks.json",
		Yes:     ".vscode/tasks.json", No: "data/tasks.json",
		Ignore: "$schema version tasks.{detail,problemMatcher,icon,group}",
		Keys: []Key{
			{Path: "{,windows.,linux.,osx.}tasks", When: folderOpen},
			{Path: "tasks inputs", Tier: Medium, Trigger: OnRequest, App: true},
			{Path: "*"},
		},
		Commands: true, Runs: vscodeRuns, Workdir: "options.cwd", Tasks: "tasks", Label: "label",
	},
	{
		ID: "vscode-settings", Tier: Critical, Trigger: OpenFolder,
		Summary: "VS Code and its extensions take programs, terminals and agent approvals from workspace settings.",
		Globs:   ".vscode/settings.json",
		Yes:     ".vscode/settings.json", No: "settings.json",
		Dotted: true, Ignore: "{,[*].}" + cosmetic, Keys: everyKey, Switches: vscodeSwitches, Commands: true, Runs: vscodeRuns,
	},
	{
		ID: "vscode-workspace", Tier: Critical, Trigger: OpenFolder,
		Summary: "VS Code applies a workspace file's settings and tasks when it opens.",
		Globs:   "*.code-workspace",
		Yes:     "app.code-workspace", No: "workspace.json",
		Format: syntax.JSON, Dotted: true, Ignore: "folders.name tasks.version launch.version settings.{,[*].}" + cosmetic,
		Keys: []Key{
			{Path: "tasks.tasks", When: folderOpen},
			{Path: "tasks.tasks launch extensions", Tier: Medium, Trigger: OnRequest, App: true},
			{Path: "folders", Tier: Medium},
			{Path: "settings.* tasks.*"},
			{Path: "remote* transient"},
		},
		Switches: vscodeSwitches, Commands: true, Runs: vscodeRuns, Workdir: "options.cwd", Tasks: "tasks.tasks", Label: "label",
	},
	{
		ID: "vscode-launch", Tier: Medium, Trigger: OnRequest,
		Summary: "VS Code runs a launch configuration's program and task when debugging starts.",
		Globs:   ".vscode/launch.json",
		Yes:     ".vscode/launch.json", No: "launch.json",
		Ignore: "$schema version configurations.{name,presentation}", Keys: everyKey,
		Runs: []Run{{Path: "**.runtimeExecutable"}},
	},
	{
		ID: "vscode-extensions", Tier: Medium, Trigger: OpenFolder,
		Summary: "VS Code offers to install the extensions that a workspace recommends or holds.",
		Globs:   ".vscode/extensions.json .vscode/extensions/**",
		Yes:     ".vscode/extensions.json", No: "extensions.json",
		Ignore: "unwantedRecommendations", Keys: []Key{{Path: "recommendations", Compare: Gain}, {Path: "*"}},
	},
	{
		ID: "zed-settings", Tier: Critical, Trigger: OpenFolder,
		Summary: "Zed starts the language servers, context servers and formatters in project settings.",
		Globs:   ".zed/settings.json",
		Yes:     ".zed/settings.json", No: "zed/settings.json",
		Ignore: `{,languages.*.}{tab_size,hard_tabs,soft_wrap,preferred_line_length,wrap_guides,show_*,theme,*_font_*,format_on_save}
			{,languages.*.}{remove_trailing_whitespace_on_save,ensure_final_newline_on_save,inlay_hints,file_types,file_scan_exclusions}`,
		Keys: everyKey,
		Switches: []Switch{
			{Path: "{agent,assistant}.always_allow_tool_actions agent.tool_permissions.default", When: When{Is: "true allow"}, Alarm: SafeguardOff},
		},
		Commands: true, Runs: []Run{{Path: "**.path", Form: Argv}},
	},
	{
		ID: "zed-tasks", Tier: High, Trigger: WorkspaceStart,
		Summary: "Zed runs these tasks on request, before debugging and when it creates a worktree.",
		Globs:   ".zed/{tasks,debug}.json",
		Yes:     ".zed/tasks.json", No: "tasks.json",
		Commands: true, Workdir: "cwd",
	},
	{
		ID: "jetbrains-project", Tier: Critical, Trigger: OpenFolder,
		Summary: "JetBrains IDEs run start-up tasks, file watchers and the configured git when the project opens.",
		Globs:   ".idea/{workspace,startup,watcherTasks,externalDependencies}.xml .idea/runConfigurations/** .run/*.run.xml",
		Yes:     ".idea/workspace.xml", No: ".idea/codeStyles/Project.xml",
		Runs: []Run{{Path: "**.option", When: When{Key: "@name", Is: "SCRIPT_PATH SCRIPT_NAME SCRIPT_TEXT program"}, Form: Lines}},
	},
	{
		ID: "editor-startup", Tier: Critical, Trigger: OpenFolder,
		Summary: "Vim, Neovim and Emacs evaluate these files in a project, some after a prompt or with an option on.",
		Globs:   ".nvim.lua .nvimrc {.,_}{exrc,vimrc} .lazy.lua .lvimrc .ycm_extra_conf.py .dir-locals.el .dir-locals-2.el",
		Yes:     ".nvim.lua", No: "docs/vimrc.md",
		Lang: code.Other,
	},
	{
		ID: "editor-project", Tier: Critical, Trigger: OpenFolder,
		Summary: "Helix, Sublime Text and neoconf start the language servers and builds that a project names.",
		Globs:   ".neoconf.json .helix/languages.toml *.sublime-project",
		Yes:     ".helix/languages.toml", No: "languages.toml",
		Fallback: syntax.JSON,
		Ignore:   "language.{indent,rulers,text-width} folders settings.{tab_size,rulers,translate_tabs_to_spaces}",
		Keys:     everyKey, Commands: true,
	},
	{
		ID: "omnisharp", Tier: Critical, Trigger: OpenFolder,
		Summary: "The C# language server loads the analysers and build tools that this file points to.",
		Globs:   "omnisharp.json",
		Yes:     "omnisharp.json", No: "omnisharp.md",
		Keys: []Key{{Path: "**.{*Path,*Paths,*PathOverride,MSBuildOverride,Plugins} *:*"}},
	},
	{
		ID: "tsconfig", Tier: High, Trigger: OpenFolder,
		Summary: "The TypeScript server and ts-node load the plugins and modules that a project names.",
		Globs:   "tsconfig*.json jsconfig.json",
		Yes:     "tsconfig.build.json", No: "config.json",
		Keys: []Key{{Path: "compilerOptions.plugins ts-node.{require,compiler,transpiler} extends"}},
		Runs: []Run{{Path: "ts-node.require compilerOptions.plugins.{name,transform}", When: When{Is: ".*"}, Ref: jsModule}, {Path: "extends", Ref: included}},
	},
	{
		ID: "language-server", Tier: High, Trigger: OpenFolder,
		Summary: "Pyright runs the interpreter that a project points to, and Ruby LSP loads a project's add-ons.",
		Globs:   "pyrightconfig.json ruby_lsp/*/addon*",
		Yes:     "lib/ruby_lsp/demo/addon.rb", No: "addon.rb",
		Keys: []Key{{Path: "venvPath venv pythonPath extends"}},
	},
}
