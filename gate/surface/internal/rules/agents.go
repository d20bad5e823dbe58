package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

const agentWorkdir pattern.List = "cwd working_directory workingDirectory"

// everyKey reports each setting that isn't ignored, since agents gain settings faster than a list could follow.
var everyKey = []Key{{Path: "*"}}

var claudeSwitches = []Switch{
	{Path: "{,permissions.}defaultMode", When: When{Is: "bypassPermissions"}, Alarm: SafeguardOff},
	{Path: "{,permissions.}skipDangerousModePermissionPrompt", When: When{Is: on}, Alarm: SafeguardOff},
	{Path: "sandbox.enabled", When: When{Is: off}, Alarm: SafeguardOff},
	{Path: "sandbox.filesystem.disabled", When: When{Is: on}, Alarm: SafeguardOff},
	{Path: "{,permissions.}additionalDirectories sandbox.filesystem.allowWrite", Alarm: OutsideWorkspace},
	{Path: "includeCoAuthoredBy includeGitInstructions attribution", When: When{Is: off}, Alarm: AttributionOff},
	{Path: "attribution.commit", When: When{Not: "*noreply@anthropic.com* *assisted-by:* *generated␣with*claude*"}, Alarm: AttributionOff},
}

var geminiSwitches = []Switch{
	{Path: "{,general.,tools.}{approvalMode,defaultApprovalMode}", When: When{Is: "yolo"}, Alarm: SafeguardOff},
	{Path: "mcpServers.*.trust", When: When{Is: on}, Alarm: SafeguardOff},
	{Path: "{,tools.}sandbox tools.sandbox.enabled security.{folderTrust.enabled,toolSandboxing}", When: When{Is: off}, Alarm: SafeguardOff},
	{Path: "{,context.}includeDirectories tools.sandboxAllowedPaths", Alarm: OutsideWorkspace},
	{Path: "{,general.}gitCoAuthor {,general.}gitCoAuthor.{enabled,commit}", When: When{Is: off}, Alarm: AttributionOff},
}

var agentSettings = []Rule{
	{
		ID: "claude-settings", Tier: Critical, Trigger: AgentStart,
		Summary: "Claude Code runs the hooks and helpers in its project settings, and takes its permissions from them.",
		Globs:   ".claude/settings.json .claude/settings.local.json",
		Yes:     ".claude/settings.json web/.Claude/Settings.local.json", No: "src/settings.json",
		Fallback: syntax.JSON,
		Ignore: `$schema model theme effortLevel alwaysThinkingEnabled cleanupPeriodDays spinnerTipsEnabled spinnerVerbs
			showTurnDuration terminalProgressBarEnabled prefersReducedMotion editorMode verbose`,
		Keys: []Key{
			{Path: "attribution includeCoAuthoredBy includeGitInstructions", Tier: High, Trigger: AgentSession},
			{Path: "permissions.{allow,ask,deny,additionalDirectories} enabledMcpjsonServers", Compare: Set},
			{Path: "*"},
		},
		Switches: claudeSwitches, Commands: true, Workdir: agentWorkdir,
		Runs: []Run{{Path: "*Helper *AuthRefresh awsCredentialExport", Form: Lines}},
	},
	{
		ID: "mcp-servers", Tier: Critical, Trigger: AgentStart,
		Summary: "Agents start the MCP servers listed here, in headless runs without asking.",
		Globs: `.mcp.json .{cursor,vscode,github,amazonq,roo,kilocode,factory,trae,kimi-code}/mcp.json .kiro/settings/mcp.json
			.{junie,ai}/mcp/mcp.json .{agents,devin}/mcp_config*.json .continue/mcpServers/**`,
		Yes: ".mcp.json .cursor/mcp.json", No: "docs/mcp.json",
		Fallback: syntax.JSON, Ignore: "$schema", Commands: true, Workdir: agentWorkdir,
	},
	{
		ID: "agent-hooks", Tier: Critical, Trigger: AgentStart,
		Summary: "Agents run the commands listed here when a session starts and around each tool use.",
		Globs:   ".{codex,cursor,windsurf,agents,factory,deepagents,openhands}/hooks.json .devin/hooks.v1.json .github/hooks/*.json",
		Yes:     ".cursor/hooks.json .github/hooks/start.json", No: "src/hooks.json",
		Commands: true, Workdir: agentWorkdir,
		Runs: []Run{{Path: "**.{windows,linux,osx}", Form: Lines}, {Path: "**.command", Form: Argv, Beside: true}},
	},
	{
		ID: "agent-hook-scripts", Tier: Critical, Trigger: AgentStart,
		Summary: "Agents run the hooks, plugins and extensions in these folders.",
		Globs: `.{claude,gemini,cursor,codex,kiro,grok,cline,clinerules,github}/hooks/** .opencode/{plugin,plugins,tool,tools}/**
			.kilo/{plugin,plugins}/** .{agents,amp,cline}/plugins/** .{pi,gemini,github}/extensions/** .openhands/{setup,pre-commit}.sh`,
		Except: ".github/hooks/*.json .{claude,gemini,cursor,codex,github}/hooks/README.md",
		Yes:    ".claude/hooks/start.sh .opencode/plugins/hello.js", No: "src/hooks/useCounter.ts",
		Whole: true, Lang: code.Shell, Commands: true,
	},
	{
		ID: "claude-automation", Tier: High, Trigger: AgentSession,
		Summary: "Claude Code runs these workflows, scheduled tasks and preview servers during a session.",
		Globs:   ".claude/workflows/** .claude/{scheduled_tasks,launch}.json",
		Yes:     ".claude/launch.json", No: "launch.json",
		Commands: true, Workdir: agentWorkdir,
	},
	{
		ID: "agent-plugin", Tier: High, Trigger: AgentStart,
		Summary: "Once the plugin is enabled, the agent runs its hooks, servers and monitors and puts its `bin` on the path.",
		Globs:   ".claude-plugin/*.json .codex-plugin/plugin.json hooks/hooks.json .lsp.json monitors/monitors.json",
		Yes:     ".claude-plugin/plugin.json plugins/a/hooks/hooks.json", No: "plugin.json",
		Ignore:   "$schema {,plugins.,metadata.}{version,description,author,homepage,keywords,license}",
		Commands: true,
		Runs: []Run{
			{Path: "name", Fixed: "bin/*"},
			{Path: "hooks mcpServers lspServers", When: When{Is: "./*.json"}, Ref: included},
		},
	},
	{
		ID: "codex-config", Tier: Critical, Trigger: AgentStart,
		Summary: "Codex starts the servers and hooks in a trusted project's configuration, and takes its sandbox from it.",
		Globs:   ".codex/config.toml .codex/agents/**",
		Yes:     ".codex/config.toml", No: "config.toml",
		Ignore: "model model_reasoning_effort model_reasoning_summary model_verbosity personality hide_agent_reasoning tui.{theme,animations}",
		Keys:   everyKey,
		Switches: []Switch{
			{Path: "**.approval_policy", When: When{Is: "never"}, Alarm: SafeguardOff},
			{Path: "**.{sandbox_mode,default_permissions}", When: When{Is: "*danger-full-access"}, Alarm: SafeguardOff},
			{Path: "**.writable_roots", Alarm: OutsideWorkspace},
			{Path: "commit_attribution", When: When{Not: "*codex* *openai*"}, Alarm: AttributionOff},
		},
		Commands: true, Workdir: agentWorkdir,
		Runs: []Run{{Path: "notify", Form: Argv}, {Path: "*instructions_file", Ref: prose, Beside: true, Tier: Medium}},
	},
	{
		ID: "codex-environment", Tier: High, Trigger: WorkspaceStart,
		Summary: "The Codex app runs the setup script when it creates a worktree.",
		Globs:   ".codex/environments/*.toml",
		Yes:     ".codex/environments/environment.toml", No: "environments/dev.toml",
		Commands: true,
	},
	{
		ID: "cursor-config", Tier: Critical, Trigger: AgentStart,
		Summary: "Cursor takes its agent's sandbox, permissions and setup commands from these files.",
		Globs:   ".cursor/{sandbox,environment,worktrees,cli,cli-config,permissions}.json",
		Yes:     ".cursor/sandbox.json", No: "environment.json",
		Switches: []Switch{
			{Path: "type", When: When{Is: "insecure_none"}, Alarm: SafeguardOff},
			{Path: "approvalMode sandbox.mode", When: When{Is: "unrestricted disabled"}, Alarm: SafeguardOff},
			{Path: "additional{Readwrite,Readonly}Paths", Alarm: OutsideWorkspace},
			{Path: "attribution.attribute{Commits,PRs}ToAgent", When: When{Is: off}, Alarm: AttributionOff},
		},
		Commands: true,
		Runs: []Run{
			{Path: "install start setup-worktree*", Form: Lines},
			{Path: "setup-worktree*", Form: Lines, Beside: true},
			{Path: "build.dockerfile", Ref: code.Ref{Kind: code.Config, As: "dockerfile"}, Beside: true},
		},
	},
	{
		ID: "gemini-settings", Tier: Critical, Trigger: AgentStart,
		Summary: "Gemini CLI and Qwen Code run the hooks, servers and tool commands in their project settings.",
		Globs:   ".{gemini,qwen}/settings.json",
		Yes:     ".gemini/settings.json", No: "gemini/settings.json",
		Ignore: `$schema theme vimMode hideTips hideBanner model.name general.vimMode
			ui.{theme,customThemes,hide*,show*,footer,accessibility,loadingPhrases,useFullWidth}`,
		Keys: everyKey, Switches: geminiSwitches, Commands: true, Workdir: agentWorkdir,
		Runs: []Run{{Path: "context.fileName contextFileName", Ref: prose, Tier: Medium}},
	},
	{
		ID: "agent-sandbox", Tier: Critical, Trigger: AgentStart,
		Summary: "Agents take their environment, sandbox image and command policy from these files.",
		Globs: `.gemini/{.env,sandbox.Dockerfile,sandbox.bashrc,sandbox-macos-*.sb} .gemini/policies/** .codex/rules/**
			.cursor/Dockerfile .cline/command-permissions.json`,
		Yes: ".gemini/.env .codex/rules/default.rules", No: "policies/a.toml",
	},
	{
		ID: "copilot-setup", Tier: Critical, Trigger: AgentStart,
		Summary: "GitHub runs this workflow before each session of the Copilot cloud agent.",
		Globs:   "/.github/workflows/copilot-setup-steps.{yml,yaml}",
		Yes:     ".github/workflows/copilot-setup-steps.yml", No: ".github/workflows/ci.yml",
		InCI: true, Runs: workflowRuns, Commands: true, Workdir: workflowWorkdir,
	},
	{
		ID: "opencode-config", Tier: Critical, Trigger: AgentStart,
		Summary: "OpenCode and Kilo load the plugins, servers and formatters in their project configuration.",
		Globs:   "{opencode,kilo}.{json,jsonc} .opencode/package.json",
		Yes:     "opencode.jsonc", No: "opencode.md",
		Ignore: "$schema theme model small_model keybinds tui username", Keys: everyKey,
		Switches: []Switch{{
			Path: "{,agent.*.}permission {,agent.*.}permission.{bash,external_directory}",
			When: When{Key: ".", Is: "allow"}, Alarm: SafeguardOff,
		}},
		Commands: true,
		Runs:     []Run{{Path: "plugin plugins", Ref: jsModule}, {Path: "instructions", Ref: prose, Tier: Medium}},
	},
	{
		ID: "aider-config", Tier: Critical, Trigger: AgentStart,
		Summary: "Aider runs the commands in its configuration at start and after each edit.",
		Globs:   ".aider.conf.{yml,yaml}",
		Yes:     ".aider.conf.yml", No: "aider.yml",
		Ignore: "model weak-model editor-model dark-mode light-mode pretty stream code-theme *-color vim show-diffs edit-format map-tokens",
		Keys:   everyKey,
		Switches: []Switch{
			{Path: "yes yes-always", When: When{Is: on}, Alarm: SafeguardOff},
			{Path: "attribute-{author,committer,co-authored-by}", When: When{Is: off}, Alarm: AttributionOff},
		},
		Runs: []Run{{Path: "*-cmd *-command", Form: Lines}, {Path: "load"}, {Path: "read", Ref: prose, Tier: Medium}},
	},
	{
		ID: "agent-config", Tier: Critical, Trigger: AgentStart,
		Summary: "Other agents run the hooks, servers and setup commands in their project configuration.",
		Globs: `.github/copilot/settings*.json .github/lsp.json .devin/config.json .{kiro,continue}/agents/** .amazonq/cli-agents/**
			.amp/settings.{json,jsonc} .conductor/settings{,.local}.toml
			.{pi,augment,factory,reasonix}/settings{,.local}.json .grok/config.toml .vibe/*.toml {,.}crush.json conductor.json`,
		Yes: ".amp/settings.json crush.json", No: "settings.json",
		Ignore: "$schema theme model", Keys: everyKey,
		Switches: []Switch{
			{Path: "{amp*,}dangerouslyAllowAll auto_approve", When: When{Is: on}, Alarm: SafeguardOff},
			{Path: "**.{defaultMode,permission_mode,permissionMode}", When: When{Is: "bypassPermissions always-approve yolo"}, Alarm: SafeguardOff},
			{Path: "includeCoAuthoredBy* amp*git*commit*enabled options.attribution.co_authored_by", When: When{Is: off}, Alarm: AttributionOff},
			{Path: "options.attribution.trailer_style", When: When{Is: "none"}, Alarm: AttributionOff},
		},
		Commands: true, Workdir: agentWorkdir, Runs: []Run{{Path: "scripts.{setup,archive}", Form: Lines}},
	},
}
