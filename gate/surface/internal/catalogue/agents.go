package catalogue

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var agentWorkdir = KeyPaths{"cwd", "working_directory", "workingDirectory"}

// agentCommands are the keys that hold commands in any agent's settings. A helper prints a credential or a server's headers.
var agentCommands = withUsualCommands(Shell("**.*helper"))

func withAgentCommands(runs ...Run) []Run { return slices.Concat(runs, agentCommands) }

// Settings that several agents spell alike. Each is looked for in every agent's settings, since agents copy one another.
var (
	// agentOnlySwitches could belong to no other kind of tool.
	agentOnlySwitches = []Switch{
		Raises(SafeguardOff, "disableAllHooks", "disable_all_hooks").If(switchedOn),
		Raises(SafeguardOff, "**.{defaultMode,permission_mode,permissionMode}").If(withoutPrompts),
	}
	agentSwitches = slices.Concat(agentOnlySwitches, []Switch{
		Raises(SafeguardOff, "{hooks,hooksConfig}.enabled", "features.{,*_}hooks", "{,tools.}enableHooks").If(switchedOff),
	})
	withoutPrompts = Condition{Is: Values{"bypasspermissions", "always-approve", "yolo"}}
	// isAllowed holds for OpenCode's permissions.
	isAllowed   = Condition{Key: Itself, Is: Values{"allow"}}
	agentGrants = KeyPaths{"permissions.allow", "tools.allowed", "{,permissions.}{allowedTools,allowed_tools}", "*command*allowlist"}
)

// ShellTools are agents' names for the tool that runs shell commands.
var ShellTools = Values{"bash", "shell", "powershell", "terminal", "exec", "execute", "shelltool", "run_shell_command",
	"execute_bash", "execute_command", "run_terminal_cmd", "@builtin"}

func withAgentSwitches(switches ...Switch) []Switch { return slices.Concat(switches, agentSwitches) }

// pluginLabels only describe a plugin or a marketplace.
var pluginLabels = KeyPaths{"version", "description", "author", "homepage", "keywords", "license"}

// agents are the settings, hooks and servers of coding agents. Each setting counts unless it is ignored, since agents gain
// settings faster than a list could follow.
func agents() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "mcp-servers", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Agents start the MCP servers listed here. In headless runs they don't ask first.",
				Globs: append(inAgentFolders(mcpFile, mcpFolder, mcpConfig),
					".mcp.json", ".kiro/settings/mcp.json", ".continue/mcpServers/**"),
				Kind: EveryKey, Syntax: ByExtensionOr(syntax.JSON), Text: Detected,
				Ignore:  KeyPaths{"$schema"},
				Runs:    agentCommands,
				Workdir: agentWorkdir,
			},
			{
				ID: "agent-hooks", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Agents run the commands listed here when a session starts and around each tool use.",
				Globs:   append(inAgentFolders(hooksFile), ".devin/hooks.v1.json", ".github/hooks/*.json"),
				Kind:    EveryKey, Syntax: ByExtension,
				Switches: agentSwitches,
				Runs:     withUsualCommands(Shell("**.{windows,linux,osx}"), Argv("**.command").FromFile()),
				Workdir:  agentWorkdir,
			},
			{
				ID: "agent-hook-scripts", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Agents run the hooks, plugins and extensions in these folders.",
				Globs: append(inAgentFolders(hookScripts, plugins, extensions),
					".{opencode,kilo}/plugin/**", ".opencode/{tool,tools}/**", ".openhands/{setup,pre-commit}.sh"),
				Except: append(inAgentFolders(hooksReadme), ".github/hooks/*.json"),
				Kind:   WholeFile, Syntax: ByExtension, Text: ReadAs(code.Shell),
				Runs: usualCommands,
			},
			{
				ID: "agent-plugin", Category: AgentSettings, Tier: High, Trigger: AgentStart,
				Summary: "Once the plugin is enabled, the agent runs its hooks, servers and monitors and puts its `bin` on the path.",
				Globs: append(inside(Globs{".*-plugin", ".plugin", ".github/plugin"}, "{plugin,marketplace}.json"),
					".claude-plugin/*.json", "{gemini,qwen}-extension.json", "hooks/hooks.json", ".lsp.json", "monitors/monitors.json"),
				Kind: EveryKey, Syntax: ByExtension,
				Ignore: slices.Concat(KeyPaths{"$schema"}, pluginLabels, under(KeyPaths{"plugins", "metadata"}, pluginLabels...)),
				Runs: withAgentCommands(
					File("name").Meaning("bin/*").Outside("marketplace.json"),
					File("plugins.source").Meaning("bin/*").If(Condition{Is: Values{".", "./"}}),
					File("contextFileName", "agents").In(code.Markdown).At(Medium),
					Include("hooks", "mcpServers", "lspServers").If(Condition{Is: Values{"./*.json"}}),
				),
				Inert: KeyPaths{"plugins.name"},
			},
			{
				ID: "claude-settings", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Claude Code runs the hooks and helpers in its project settings, and takes its permissions from them.",
				Globs:   Globs{".claude/settings.json", ".claude/settings.local.json"},
				Kind:    ListedKeys, Syntax: ByExtensionOr(syntax.JSON),
				Ignore: KeyPaths{"$schema", "model", "theme", "effortLevel", "alwaysThinkingEnabled", "cleanupPeriodDays", "editorMode",
					"verbose", "spinnerTipsEnabled", "spinnerVerbs", "showTurnDuration", "terminalProgressBarEnabled", "prefersReducedMotion"},
				Keys: []Key{
					Changed("attribution", "includeCoAuthoredBy", "includeGitInstructions").At(High).On(AgentSession),
					ChangedSet("permissions.{allow,ask,deny,additionalDirectories}", "enabledMcpjsonServers"),
					Changed("*"),
				},
				Switches: withAgentSwitches(
					Raises(SafeguardOff, "{,permissions.}skipDangerousModePermissionPrompt", "sandbox.filesystem.disabled").If(switchedOn),
					Raises(SafeguardOff, "sandbox.enabled").If(switchedOff),
					Raises(OutsideWorkspace, "{,permissions.}additionalDirectories", "sandbox.filesystem.allowWrite"),
					Raises(AttributionOff, "includeCoAuthoredBy").If(switchedOff).Unless("attribution.commit"),
					Raises(AttributionOff, "includeGitInstructions", "attribution").If(Condition{Key: Itself, Is: switchedOff.Is}),
				),
				Grants:   agentGrants,
				Trailers: KeyPaths{"attribution.commit"},
				Runs: withAgentCommands(
					Shell("*AuthRefresh", "awsCredentialExport", "env.CLAUDE_CODE_SHELL_PREFIX"),
					File("env.{CLAUDE_CODE_SHELL,CLAUDE_ENV_FILE,SHELL}"),
				),
				Workdir: agentWorkdir,
				Inert:   KeyPaths{"sandbox.excludedCommands"},
			},
			{
				ID: "claude-automation", Category: AgentSettings, Tier: High, Trigger: AgentSession,
				Summary: "Claude Code runs these workflows, scheduled tasks and preview servers during a session.",
				Globs:   Globs{".claude/workflows/**", ".claude/{scheduled_tasks,launch}.json"},
				Kind:    EveryKey, Syntax: ByExtension, Text: Detected,
				Runs:    usualCommands,
				Workdir: agentWorkdir,
			},
			{
				ID: "codex-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Codex starts the servers and hooks in a trusted project's configuration, and takes its sandbox from it.",
				Globs:   Globs{".codex/config.toml", ".codex/agents/**"},
				Kind:    ListedKeys, Syntax: ByExtension, Text: Detected,
				Ignore: KeyPaths{"model", "model_reasoning_effort", "model_reasoning_summary", "model_verbosity", "personality",
					"hide_agent_reasoning", "tui.{theme,animations}"},
				Keys: []Key{Changed("*")},
				// Codex ignores a project's profiles, so a setting in one raises no alarm.
				Switches: withAgentSwitches(
					Raises(SafeguardOff, "approval_policy").If(Condition{Is: Values{"never"}}),
					Raises(SafeguardOff, "sandbox_mode", "default_permissions").If(Condition{Is: Values{"*danger-full-access"}}),
					Raises(OutsideWorkspace, "{,sandbox_workspace_write.,permissions.**.}writable_roots"),
					Raises(AttributionOff, "{,features.}commit_attribution_enabled").If(switchedOff),
				),
				Runs:    withAgentCommands(Argv("notify"), File("*instructions_file").In(code.Markdown).FromFile().At(Medium)),
				Workdir: agentWorkdir,
			},
			{
				ID: "codex-environment", Category: AgentSettings, Tier: High, Trigger: WorkspaceStart,
				Summary: "The Codex app runs the setup script when it creates a worktree.",
				Globs:   Globs{".codex/environments/*.toml"},
				Kind:    EveryKey, Syntax: ByExtension,
				Runs:  usualCommands,
				Inert: KeyPaths{"actions"},
			},
			{
				ID: "cursor-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Cursor takes its agent's sandbox, permissions and setup commands from these files.",
				Globs: inside(Globs{".cursor"}, "sandbox.json", "environment.json", "worktrees.json",
					"cli{,-config}.json", "permissions.json"),
				Kind: EveryKey, Syntax: ByExtension,
				Switches: withAgentSwitches(
					Raises(SafeguardOff, "type").If(Condition{Is: Values{"insecure_none"}}),
					Raises(SafeguardOff, "approvalMode", "sandbox.mode").If(Condition{Is: Values{"unrestricted", "disabled"}}),
					Raises(OutsideWorkspace, "additional{Readwrite,Readonly}Paths"),
					Raises(AttributionOff, "attribution.attribute{Commits,PRs}ToAgent").If(switchedOff),
				),
				Grants: slices.Concat(agentGrants, KeyPaths{"terminalAllowlist"}),
				Runs: withUsualCommands(
					Shell("install", "start", "setup-worktree*"),
					Shell("setup-worktree*").FromFile(),
					Include("build.dockerfile").As("dockerfile").FromFile(),
				),
			},
			{
				ID: "gemini-settings", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Gemini CLI and Qwen Code run the hooks, servers and tool commands in their project settings.",
				Globs:   Globs{".{gemini,qwen}/settings.json"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore: KeyPaths{"$schema", "theme", "vimMode", "hideTips", "hideBanner", "model.name", "general.vimMode",
					"ui.theme", "ui.customThemes", "ui.hide*", "ui.show*", "ui.footer", "ui.accessibility",
					"ui.loadingPhrases", "ui.useFullWidth"},
				Keys: []Key{Changed("*")},
				Switches: withAgentSwitches(
					// This is Qwen's key. Gemini's defaultApprovalMode has no such value.
					Raises(SafeguardOff, "{,general.,tools.}approvalMode").If(Condition{Is: Values{"yolo"}}),
					Raises(SafeguardOff, "mcpServers.*.trust").If(switchedOn),
					Raises(SafeguardOff, "{,tools.}sandbox", "tools.sandbox.enabled", "security.folderTrust.enabled").If(switchedOff),
					Raises(OutsideWorkspace, "{,context.}includeDirectories", "tools.sandboxAllowedPaths"),
					Raises(AttributionOff, "{,general.}gitCoAuthor{,.enabled,.commit}").If(switchedOff),
				),
				Grants: agentGrants,
				Runs: withAgentCommands(
					Shell("tools.shell.pager"),
					File("context.fileName", "contextFileName").In(code.Markdown).At(Medium),
				),
				Workdir: agentWorkdir,
			},
			{
				ID: "opencode-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "OpenCode and Kilo load the plugins, servers and formatters in their project configuration.",
				Globs:   Globs{"{opencode,kilo}.{json,jsonc}", ".opencode/package.json"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore:   KeyPaths{"$schema", "theme", "model", "small_model", "keybinds", "tui", "username"},
				Keys:     []Key{Changed("*")},
				Switches: []Switch{Raises(SafeguardOff, "{,agent.*.,mode.*.}permission{,.external_directory}").If(isAllowed)},
				Grants:   KeyPaths{"{,agent.*.,mode.*.}permission"},
				Runs: withAgentCommands(
					Shell("shell"),
					File("plugin", "plugins").In(code.JavaScript),
					File("instructions").In(code.Markdown).At(Medium),
				),
				Inert: KeyPaths{"command", "{,agent.*.,mode.*.}permission"},
			},
			{
				ID: "opencode-tui", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "OpenCode loads the plugins of its terminal interface at start.",
				Globs:   Globs{"tui.{json,jsonc}"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Keys: []Key{Changed("{,tui.}plugin*")},
				Runs: []Run{File("{,tui.}plugin").In(code.JavaScript)},
			},
			{
				ID: "aider-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Aider runs the commands in its configuration at start and after each edit.",
				Globs:   Globs{".aider.conf.{yml,yaml}"},
				Kind:    ListedKeys, Syntax: ByExtension,
				Ignore: KeyPaths{"model", "weak-model", "editor-model", "dark-mode", "light-mode", "pretty", "stream", "code-theme",
					"*-color", "vim", "show-diffs", "edit-format", "map-tokens"},
				Keys: []Key{Changed("*")},
				Switches: []Switch{
					Raises(SafeguardOff, "yes", "yes-always").If(switchedOn),
					Raises(AttributionOff, "attribute-{author,committer,co-authored-by}").If(switchedOff),
				},
				Runs: []Run{Shell("*-cmd", "*-command"), File("load"), File("read").In(code.Markdown).At(Medium)},
			},
			{
				ID: "copilot-setup", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "GitHub runs this workflow before each session of the Copilot cloud agent.",
				Globs:   Globs{"/.github/workflows/copilot-setup-steps.{yml,yaml}"},
				Kind:    EveryKey, Syntax: ByExtension, InCI: true,
				Cosmetics: workflowCosmetics, HasSteps: true,
				Runs:    workflowRuns,
				Workdir: workflowWorkdir,
			},
			{
				ID: "agent-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Other agents run the hooks, servers and setup commands in their project configuration.",
				Globs: append(inAgentFolders(settingsFile, agentProfiles), ".github/copilot/settings*.json", ".github/lsp.json",
					".devin/config.json", ".amazonq/cli-agents/**", ".amp/settings.{json,jsonc}", ".grok/config.toml", ".vibe/*.toml",
					"{,.}crush.json", "conductor.json", ".conductor/settings{,.local}.toml"),
				Kind: ListedKeys, Syntax: ByExtension, Text: Detected,
				Ignore: KeyPaths{"$schema", "theme", "model"},
				Keys:   []Key{Changed("*")},
				Switches: withAgentSwitches(
					Raises(SafeguardOff, "{amp*,}dangerouslyAllowAll", "auto_approve").If(switchedOn),
					Raises(AttributionOff, "includeCoAuthoredBy*", "amp*git*commit*enabled", "options.attribution.co_authored_by").
						If(switchedOff),
					Raises(AttributionOff, "options.attribution.trailer_style").If(Condition{Is: Values{"none"}}),
				),
				Grants:  agentGrants,
				Runs:    agentCommands,
				Workdir: agentWorkdir,
			},
			{
				ID: "agent-sandbox", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
				Summary: "Agents take their environment, sandbox image and command policy from these files.",
				Globs: Globs{".gemini/.env", ".gemini/sandbox.{Dockerfile,bashrc}", ".gemini/sandbox-macos-*.sb", ".gemini/policies/**",
					".codex/rules/**", ".cursor/Dockerfile", ".cline/command-permissions.json",
					".claude/approvals.{yml,yaml}", ".claude/classifiers/**"},
				Kind: EveryKey, Syntax: ByExtension, Text: Detected,
			},
		},
		Flags: []Flag{
			// These options say what they do, whichever program takes them.
			{Alarm: SafeguardOff, Options: Values{"--dangerously-skip-permissions", "--allow-dangerously-skip-permissions",
				"--permission-mode=bypasspermissions", "disableallhooks=true"}},
			{Alarm: SafeguardOff, Options: Values{"--dangerously-bypass-approvals-and-sandbox", "--ask-for-approval=never",
				"--sandbox=danger-full-access", "sandbox_mode=danger-full-access", "sandbox=danger-full-access", "--dangerously-bypass-hook-trust"}},
			// The value "bash" stands for any list of tools that allows every shell command.
			{Alarm: SafeguardOff, Options: Values{"--allowedtools=bash", "--allowed-tools=bash", "--allow-tool=bash"}},
			{Alarm: SafeguardOff, Options: Values{"--approval-mode=yolo", "--approval-mode=full-auto", "--allow-all-tools", "--allow-all-paths",
				"--dangerously-allow-all", "--trust-all-tools"}},
			{Alarm: SafeguardOff, Options: Values{"--skip-permissions-unsafe", "safety-strategy=unsafe", "goose_mode=auto",
				"gemini_sandbox=false", "copilot_allow_all=true"}},
			{Alarm: SafeguardOff, Programs: AgentPrograms,
				Options: Values{"--yolo", "--auto-approve", "--no-sandbox", "--sandbox=false", "--sandbox=disabled"}},
			{Alarm: SafeguardOff, Programs: Values{"codex"},
				Options: Values{"--full-auto", "-a=never", "approval_policy=never", "-s=danger-full-access", "features.hooks=false", "--disable=hooks"}},
			{Alarm: SafeguardOff, Programs: Values{"claude", "claude-code"}, Options: Values{"--bare"}},
			{Alarm: SafeguardOff, Programs: Values{"opencode", "opencode-ai", "kilocode"}, Options: Values{"--auto"}},
			{Alarm: SafeguardOff, Programs: Values{"gemini", "gemini-cli", "qwen", "qwen-code", "cline", "crush"}, Options: Values{"-y"}},
			{Alarm: SafeguardOff, Programs: Values{"copilot"}, Options: Values{"--allow-all"}},
			{Alarm: SafeguardOff, Programs: Values{"cursor-agent"}, Options: Values{"--force", "-f", "--approve-mcps"}},
			{Alarm: SafeguardOff, Programs: Values{"agent"}, Options: Values{"--approve-mcps"}},
			{Alarm: SafeguardOff, Programs: Values{"aider"}, Options: Values{"--yes", "--yes-always"}},
			{Alarm: OutsideWorkspace, Programs: AgentPrograms, Options: Values{"--add-dir=*", "--include-directories=*"}},
			{Alarm: AttributionOff, Programs: Values{"aider"},
				Options: Values{"--no-attribute-author", "--no-attribute-committer", "--no-attribute-co-authored-by"}},
		},
		Programs: []code.Program{
			{
				Names: words{"claude"}, Roles: roles{code.OnlyReads}, Rules: ruleIDs{"claude-settings"},
				Options: options{Config: words{"--settings", "--mcp-config"}},
			},
		},
	}
}
