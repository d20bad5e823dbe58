package catalogue

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var agentWorkdir = KeyPaths{"cwd", "working_directory", "workingDirectory"}

// pluginLabels only describe a plugin or a marketplace.
var pluginLabels = KeyPaths{"version", "description", "author", "homepage", "keywords", "license"}

// agents are the settings, hooks and servers of coding agents. Each setting counts unless it is ignored, since agents gain
// settings faster than a list could follow.
var agents = Ecosystem{
	Rules: []Rule{
		{
			ID: "mcp-servers", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
			Summary: "Agents start the MCP servers listed here, in headless runs without asking.",
			Globs: append(inAgentFolders(mcpFile, mcpFolder, mcpConfig),
				".mcp.json", ".kiro/settings/mcp.json", ".continue/mcpServers/**"),
			Kind: EveryKey, Syntax: ByExtensionOr(syntax.JSON), Text: Detected,
			Ignore:  KeyPaths{"$schema"},
			Runs:    usualCommands,
			Workdir: agentWorkdir,
		},
		{
			ID: "agent-hooks", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
			Summary: "Agents run the commands listed here when a session starts and around each tool use.",
			Globs:   append(inAgentFolders(hooksFile), ".devin/hooks.v1.json", ".github/hooks/*.json"),
			Kind:    EveryKey, Syntax: ByExtension,
			Runs:    withUsualCommands(Shell("**.{windows,linux,osx}"), Argv("**.command").FromFile()),
			Workdir: agentWorkdir,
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
			Globs:   Globs{".claude-plugin/*.json", ".codex-plugin/plugin.json", "hooks/hooks.json", ".lsp.json", "monitors/monitors.json"},
			Kind:    EveryKey, Syntax: ByExtension,
			Ignore: slices.Concat(KeyPaths{"$schema"}, pluginLabels, under(KeyPaths{"plugins", "metadata"}, pluginLabels...)),
			Runs: withUsualCommands(
				File("name").Meaning("bin/*"),
				Include("hooks", "mcpServers", "lspServers").If(Condition{Is: Values{"./*.json"}}),
			),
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
			Switches: []Switch{
				Raises(SafeguardOff, "{,permissions.}defaultMode").If(Condition{Is: Values{"bypasspermissions"}}),
				Raises(SafeguardOff, "{,permissions.}skipDangerousModePermissionPrompt", "sandbox.filesystem.disabled").If(switchedOn),
				Raises(SafeguardOff, "sandbox.enabled").If(switchedOff),
				Raises(OutsideWorkspace, "{,permissions.}additionalDirectories", "sandbox.filesystem.allowWrite"),
				Raises(AttributionOff, "includeCoAuthoredBy", "includeGitInstructions", "attribution").If(switchedOff),
				Raises(AttributionOff, "attribution.commit").
					If(Condition{Not: Values{"*noreply@anthropic.com*", "*assisted-by:*", "*generated with*claude*"}}),
			},
			Runs:    withUsualCommands(Shell("*Helper", "*AuthRefresh", "awsCredentialExport")),
			Workdir: agentWorkdir,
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
			Switches: []Switch{
				Raises(SafeguardOff, "**.approval_policy").If(Condition{Is: Values{"never"}}),
				Raises(SafeguardOff, "**.{sandbox_mode,default_permissions}").If(Condition{Is: Values{"*danger-full-access"}}),
				Raises(OutsideWorkspace, "**.writable_roots"),
				Raises(AttributionOff, "commit_attribution").If(Condition{Not: Values{"*codex*", "*openai*"}}),
			},
			Runs:    withUsualCommands(Argv("notify"), File("*instructions_file").In(code.Markdown).FromFile().At(Medium)),
			Workdir: agentWorkdir,
		},
		{
			ID: "codex-environment", Category: AgentSettings, Tier: High, Trigger: WorkspaceStart,
			Summary: "The Codex app runs the setup script when it creates a worktree.",
			Globs:   Globs{".codex/environments/*.toml"},
			Kind:    EveryKey, Syntax: ByExtension,
			Runs: usualCommands,
		},
		{
			ID: "cursor-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
			Summary: "Cursor takes its agent's sandbox, permissions and setup commands from these files.",
			Globs: inside(Globs{".cursor"}, "sandbox.json", "environment.json", "worktrees.json",
				"cli{,-config}.json", "permissions.json"),
			Kind: EveryKey, Syntax: ByExtension,
			Switches: []Switch{
				Raises(SafeguardOff, "type").If(Condition{Is: Values{"insecure_none"}}),
				Raises(SafeguardOff, "approvalMode", "sandbox.mode").If(Condition{Is: Values{"unrestricted", "disabled"}}),
				Raises(OutsideWorkspace, "additional{Readwrite,Readonly}Paths"),
				Raises(AttributionOff, "attribution.attribute{Commits,PRs}ToAgent").If(switchedOff),
			},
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
			Switches: []Switch{
				Raises(SafeguardOff, "{,general.,tools.}{approvalMode,defaultApprovalMode}").If(Condition{Is: Values{"yolo"}}),
				Raises(SafeguardOff, "mcpServers.*.trust").If(switchedOn),
				Raises(SafeguardOff, "{,tools.}sandbox", "tools.sandbox.enabled",
					"security.folderTrust.enabled", "security.toolSandboxing").
					If(switchedOff),
				Raises(OutsideWorkspace, "{,context.}includeDirectories", "tools.sandboxAllowedPaths"),
				Raises(AttributionOff, "{,general.}gitCoAuthor{,.enabled,.commit}").If(switchedOff),
			},
			Runs:    withUsualCommands(File("context.fileName", "contextFileName").In(code.Markdown).At(Medium)),
			Workdir: agentWorkdir,
		},
		{
			ID: "opencode-config", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
			Summary: "OpenCode and Kilo load the plugins, servers and formatters in their project configuration.",
			Globs:   Globs{"{opencode,kilo}.{json,jsonc}", ".opencode/package.json"},
			Kind:    ListedKeys, Syntax: ByExtension,
			Ignore: KeyPaths{"$schema", "theme", "model", "small_model", "keybinds", "tui", "username"},
			Keys:   []Key{Changed("*")},
			Switches: []Switch{
				Raises(SafeguardOff, "{,agent.*.}permission", "{,agent.*.}permission.{bash,external_directory}").
					If(Condition{Key: Itself, Is: Values{"allow"}}),
			},
			Runs: withUsualCommands(File("plugin", "plugins").In(code.JavaScript), File("instructions").In(code.Markdown).At(Medium)),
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
			Switches: []Switch{
				Raises(SafeguardOff, "{amp*,}dangerouslyAllowAll", "auto_approve").If(switchedOn),
				Raises(SafeguardOff, "**.{defaultMode,permission_mode,permissionMode}").
					If(Condition{Is: Values{"bypasspermissions", "always-approve", "yolo"}}),
				Raises(AttributionOff, "includeCoAuthoredBy*", "amp*git*commit*enabled", "options.attribution.co_authored_by").
					If(switchedOff),
				Raises(AttributionOff, "options.attribution.trailer_style").If(Condition{Is: Values{"none"}}),
			},
			Runs:    usualCommands,
			Workdir: agentWorkdir,
		},
		{
			ID: "agent-sandbox", Category: AgentSettings, Tier: Critical, Trigger: AgentStart,
			Summary: "Agents take their environment, sandbox image and command policy from these files.",
			Globs: Globs{".gemini/.env", ".gemini/sandbox.{Dockerfile,bashrc}", ".gemini/sandbox-macos-*.sb", ".gemini/policies/**",
				".codex/rules/**", ".cursor/Dockerfile", ".cline/command-permissions.json"},
			Kind: EveryKey, Syntax: ByExtension, Text: Detected,
		},
	},
	Flags: []Flag{
		// These options say what they do, whichever program takes them.
		{Alarm: SafeguardOff, Options: Values{"--dangerously-skip-permissions", "--allow-dangerously-skip-permissions",
			"--permission-mode=bypasspermissions"}},
		{Alarm: SafeguardOff, Options: Values{"--dangerously-bypass-approvals-and-sandbox", "--ask-for-approval=never",
			"--sandbox=danger-full-access", "sandbox_mode=danger-full-access", "sandbox=danger-full-access"}},
		{Alarm: SafeguardOff, Options: Values{"--approval-mode=yolo", "--approval-mode=full-auto", "--allow-all-tools", "--allow-all-paths",
			"--dangerously-allow-all", "--trust-all-tools"}},
		{Alarm: SafeguardOff, Options: Values{"--skip-permissions-unsafe", "safety-strategy=unsafe", "goose_mode=auto",
			"gemini_sandbox=false", "copilot_allow_all=true"}},
		{Alarm: SafeguardOff, Programs: AgentPrograms,
			Options: Values{"--yolo", "--auto-approve", "--no-sandbox", "--sandbox=false", "--sandbox=disabled"}},
		{Alarm: SafeguardOff, Programs: Values{"codex"},
			Options: Values{"--full-auto", "-a=never", "approval_policy=never", "-s=danger-full-access"}},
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
