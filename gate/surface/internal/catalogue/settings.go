package catalogue

import (
	"slices"

	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

var (
	// Workflows are GitHub's workflows and actions, and OtherPipelines those of other CI services.
	Workflows      = filesOf("github-workflow", "github-action", "copilot-setup")
	OtherPipelines = filesOf(Pipeline)
	// HookFiles may each be a hook.
	HookFiles = filesOf("git-hooks", "git-checkout-hooks", LocalGitHook, "agent-hook-scripts")

	// agentFiles may configure an agent. Their keys are looked for in all of them, since agents copy one another.
	agentFiles    = Files{Categories: []Category{AgentSettings, AgentInstructions, Editors, UnknownTools}, Rules: ruleIDs{"devcontainer"}}
	devContainers = filesOf("devcontainer")
	composeFiles  = filesOf("compose", "devcontainer-build")
	npmFiles      = filesOf(PackageJSON, "yarn-pnpm-config", "npmrc", "deno")
)

func filesOf(ids ...RuleID) Files { return Files{Rules: ids} }

var (
	ownValue = Condition{Key: Itself}
	onlyOn   = Values{"|false", "true"}
	// mcpServers are the entries of each table of MCP servers.
	mcpServers = KeyPaths{"**.*{mcpServers,mcp_servers,mcp-servers,context_servers}{,.*}", "{,**.mcp.}servers.*", "mcp.*"}
)

// settings say what keys mean, in the files of any ecosystem.
func settings() *Ecosystem {
	return &Ecosystem{Settings: slices.Concat(pipelineSettings, containerSettings, agentSettings, hookSettings, packageSettings)}
}

var pipelineSettings = []Setting{
	Workflows.Hold(Actions, "{jobs.*,runs}.steps.uses", "jobs.*.uses", "runs.image"),
	Workflows.Hold(Images, "jobs.*.{container,services.*}{,.image}").If(ownValue),
	Workflows.Hold(Container, "jobs.*.{container,services.*}"),
	Workflows.Hold(AllowedTools, "{jobs.*,runs}.steps.with.allowed_tools"),
	Workflows.Hold(AgentOptions, "{jobs.*,runs}.steps.with.claude_args"),

	OtherPipelines.Hold(PipelineVariables, "."),
	OtherPipelines.Hold(Images, "**.image{,.name}", "{,*.}services{,.name}", "**.pipe").If(ownValue),
	OtherPipelines.Hold(Actions, "orbs.*", "**.steps.task", "include.component").If(ownValue),
	OtherPipelines.Hold(Repositories, "include{,.remote}").If(Condition{Key: Itself, Is: Values{"*://*"}}),
	OtherPipelines.Hold(Repositories, "include.project", "resources.repositories.name"),
	OtherPipelines.Hold(Packages, "**.steps.plugins"),
	OtherPipelines.Hold(Container, "**.steps", "resources.containers"),
	OtherPipelines.Hold(Secrets, "*.{secrets,id_tokens}", "steps{,.*}.secrets", "**.{from_secret,secretEnv}", "workflows.*.jobs.*.context",
		"**.variables.group", "env.{secrets-manager,parameter-store}", "**.secretKeyRef.name"),
}

var containerSettings = []Setting{
	filesOf("dockerfile").Hold(BuildSteps, "."),
	composeFiles.Hold(Images, "services.*.image"),
	composeFiles.Hold(Container, "services.*"),
	devContainers.Hold(Images, "image", "features"),
	devContainers.Hold(Container, "."),
	filesOf("cloud-workspace").Hold(Images, "image", "components.container.image").If(ownValue),
}

var agentSettings = []Setting{
	agentFiles.Hold(AllowedTools, "permissions.allow", "tools.allowed", "{,permissions.}allowed{,-,_}tools", "mcpAllowlist"),
	agentFiles.Hold(AllowedTools, under(mcpServers, "{autoApprove,alwaysAllow}")...),
	agentFiles.Hold(AskedTools, "permissions.ask"),
	agentFiles.Hold(DeniedTools, "permissions.deny", "tools.exclude", "{exclude,disallowed}Tools"),
	agentFiles.Hold(AllowedCommands, "*command*allowlist", "terminalAllowlist", "**.allowedCommands", "**.terminal.autoApprove"),
	agentFiles.Hold(DeniedCommands, "*command*denylist", "**.deniedCommands"),
	agentFiles.Hold(ToolDecisions, "{,agent.*.,mode.*.}permission", "rule"),
	agentFiles.Hold(Privileges, "enabledMcpjsonServers", "sandbox.network.{allowedDomains,allowUnixSockets}"),
	agentFiles.Hold(AllowedCommands, "sandbox.excludedCommands"),
	agentFiles.Rank(Values{"plan|dontask", "|default", "acceptedits", "auto"}, "{,permissions.}defaultMode", "permission{,_,-}mode"),
	agentFiles.Rank(Values{"plan", "|default", "auto_edit|auto-edit"}, "{,general.,tools.}{,default}ApprovalMode"),
	agentFiles.Rank(Values{"untrusted", "|on-request", "on-failure"}, "approval_policy"),
	agentFiles.Rank(Values{"read-only", "", "workspace-write"}, "sandbox_mode"),
	agentFiles.Rank(onlyOn, "enableAllProjectMcpServers", "{,tools.}autoAccept", "sandbox_workspace_write.network_access",
		"sandbox.{allowUnsandboxedCommands,enableWeakerNestedSandbox,network.allowAllUnixSockets}"),

	agentFiles.Hold(Servers, under(mcpServers, "{,http,server}url")...),
	agentFiles.Hold(Packages, "enabledPlugins", "plugins.source.package"),
	filesOf("opencode-config", "opencode-tui").Hold(Packages, "{,tui.}plugin"),
	agentFiles.Hold(Repositories, "{extraKnownMarketplaces.*,plugins}.source.{repo,url}"),
	Files{Categories: []Category{Editors, Workspaces}}.Hold(Packages, "{,extensions.}recommendations", "{,customizations.}vscode.extensions"),

	agentFiles.Hold(HostVariables, under(mcpServers, "{env,environment,args,url,*headers}")...),
	devContainers.Hold(HostVariables, "{container,remote}Env", "build.args", "runArgs"),
	agentFiles.Hold(HostVariableNames, "mcp_servers.*.{env_vars,bearer_token_env_var,env_http_headers.*}", "hooks.**.allowedEnvVars"),
	devContainers.Hold(Secrets, "secrets"),
	agentFiles.Hold(HostFiles, under(mcpServers, "{envFile,env.*,args}")...).If(ownValue),
}

var hookSettings = []Setting{
	agentFiles.Hold(Hooks, "hooks.*").If(Condition{Key: "**.{command,url,prompt,bash,powershell}"}),
	agentFiles.Hold(DisabledHooks, "{hooks,hooksConfig}.disabled"),
	filesOf("pre-commit").Hold(Hooks, "repos.hooks"),
	filesOf("pre-commit").Hold(DisabledHooks, "ci.skip"),
	filesOf("pre-commit").Hold(Repositories, "repos.repo"),
	filesOf("pre-commit").Hold(Packages, "repos.hooks.additional_dependencies"),
	filesOf("lefthook").Hold(Hooks, "*.{commands,scripts}.*", "*.jobs"),
	filesOf("lefthook").Hold(Repositories, "remotes.git_url"),
	filesOf(PackageJSON).Hold(Hooks, "{husky.hooks,simple-git-hooks,gitHooks}.*-*"),
	filesOf("hook-manager").Hold(Hooks, "{,hooks.}{pre,post,commit,prepare}-*"),
	filesOf("gitmodules").Hold(Repositories, "*.url"),
}

var packageSettings = []Setting{
	npmFiles.Hold(BuildScripts, "{,pnpm.}{only{,-}built{,-}dependencies,allowBuilds}", "trustedDependencies", "allowScripts"),
	npmFiles.Rank(onlyOn, "{,pnpm.}dangerously{,-}allow{,-}all{,-}builds", "dependenciesMeta.*.built"),
	npmFiles.Rank(Values{"false", "", "true"}, "enableScripts"),
	npmFiles.Rank(Values{"true", "|false"}, "ignore{,-}scripts"),
	npmFiles.Hold(Packages, "{,pnpm.}overrides.**", "resolutions.*").If(Condition{Key: Itself, Is: Values{"npm:*", "*://*", "github:*"}}),
	npmFiles.Hold(HostVariables, "*:_{auth*,password}", "**.npmAuth*"),
	filesOf("composer").Hold(Privileges, "config.allow-plugins"),
	filesOf("go-module").Hold(Packages, "replace"),
	filesOf("cargo-manifest", Pyproject).Hold(Repositories, "patch.*.*.git", "tool.uv.sources.*.{git,url}"),
	filesOf("terraform").Hold(Repositories, "module.*.source", "terraform.{,required_providers.*.}source"),
}

// SettingsOf returns the settings of a rule's files.
func SettingsOf(r *Rule) (rows []Setting) {
	for _, s := range merged().Settings {
		if s.In.Include(r) {
			rows = append(rows, s)
		}
	}
	return rows
}
