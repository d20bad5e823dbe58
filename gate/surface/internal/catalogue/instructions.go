package catalogue

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var (
	skillFolders = inAgentFolders(skills)
	skillScripts = append(inside(skillFolders, "**/*.{sh,bash,zsh,ps1}", "**/*.{js,cjs,mjs,ts,cts,mts}", "**/*.{py,rb,pl}",
		"*/bin/**"), "skills/*/scripts/**")
	skillFiles = slices.Concat(inside(skillFolders, "**"), inAgentFolders(slashCommands, subagents, prompts),
		Globs{"SKILL.md", ".opencode/{command,agent,skill,mode,modes}/**", ".github/chatmodes/**"})
)

// What a skill, command or subagent declares in its front matter, and runs from its text. A skill's allowed-tools last only
// while it is in use, so they are no Grants.
var (
	frontMatterKeys     = []Key{Changed("hooks", "allowed-tools", "mcpServers", "mcp-servers", "permission{,Mode}").At(High)}
	frontMatterSwitches = []Switch{
		Raises(SafeguardOff, "{permission,approval}{,_,-}mode").If(withoutPrompts),
		Raises(SafeguardOff, "permission").If(isAllowed),
	}
	frontMatterGrants = KeyPaths{"permission"}
	inlineShell       = []Mark{
		{Name: "inline shell", Text: " !`", Tier: High},
		{Name: "inline shell", Text: "!`", Leading: true, Tier: High},
		{Name: "inline shell", Text: "```!", Block: true, Tier: High},
		{Name: "inline shell", Text: "!{", Tier: High},
	}
)

var (
	// agentRecords are what an agent writes for people or for itself, and doesn't load: plans, specs, notes and working state.
	agentRecords = Globs{
		".*/{plan,plans,spec,specs,notes}/**/*.md", ".*/{plans,specs,notes}/**/*.{txt,json}", ".kiro/specs/**/*.kiro",
		".*/{plan,spec,notes,todo}.md", ".*/{plan,spec,notes}{-,_}*.md", ".*/*{-,_}{plan,spec,notes}.md", ".*/*.plan.md",
		".*/{worktrees,cache,logs,sessions}/**", "*.{log,lock,db,jsonl}",
	}
	// labels only describe or decorate the folder that they are in.
	labels = Globs{"{README,CHANGELOG}.md", "LICENSE{,.md,.txt}", ".git{ignore,keep}", "*.{png,jpg,jpeg,gif,svg,webp}"}

	pluginManifests = []string{
		".*-plugin/plugin.json", ".plugin/plugin.json", ".github/plugin/plugin.json", "gemini-extension.json", "qwen-extension.json",
	}
	// pluginPrompts and pluginParts are what agents look for in a plugin.
	pluginPrompts = inside(Globs{"agents", "commands", "skills", "rules", "prompts", "output-styles"}, "**/*.{md,mdc,toml}")
	pluginParts   = Globs{"{bin,hooks,scripts,skills,monitors,policies}/**", "{agents,commands}/**/*.{json,yml,yaml}",
		"{agents,commands}/**/*.sh", "{hooks,mcp,settings,.app}.json", ".*-plugin/*"}
)

// instructions are what agents read: instructions, rules, skills and ignore lists.
func instructions() *Ecosystem {
	return &Ecosystem{
		Rules: []Rule{
			{
				ID: "agent-instructions", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
				Summary: "Agents read these instructions, and the files that they import, at the start of a session.",
				Globs: Globs{"CLAUDE{,.local}.md", "AGENTS{,.override,.local}.md", "/AGENT.md", "GEMINI.md", "QWEN.md", "WARP.md", "AmazonQ.md",
					"replit.md", ".gemini/system.md", ".claude/loop.md", ".github/copilot-instructions.md", ".junie/guidelines.md",
					".cursorrules", ".clinerules", ".windsurfrules", ".roorules", ".roomodes", ".goosehints", ".rules"},
				Kind: WholeFile, Text: ReadAs(code.Markdown),
			},
			{
				ID: "agent-rules", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
				Summary: "Agents load these rules and memories into their sessions.",
				Globs: append(inAgentFolders(ruleFiles, workflowGuides), ".claude/{output-styles,agent-memory}/**", ".agents/checks/**",
					".clinerules/**", ".kiro/steering/**", ".roo/rules-*/**", ".github/instructions/**", ".openhands/microagents/**"),
				Except: Globs{".clinerules/hooks/**"},
				Kind:   WholeFile, Text: ReadAs(code.Markdown),
			},
			{
				ID: "agent-skills", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
				Summary: "An agent follows a skill, command or subagent when it is invoked, with the tools and hooks that it declares.",
				Globs:   skillFiles,
				Except:  skillScripts,
				Kind:    WholeFile, Syntax: Always(syntax.FrontMatter), Text: ReadAs(code.Markdown), AtRoot: true,
				Keys:     frontMatterKeys,
				Marks:    inlineShell,
				Switches: frontMatterSwitches,
				Grants:   frontMatterGrants,
				Runs:     usualCommands,
			},
			{
				ID: "agent-front-matter", Category: AgentInstructions, Tier: High, Trigger: AgentSession,
				Summary: "This front matter looks like a subagent's, so an agent probably takes hooks, servers and permissions from it.",
				Globs:   Globs{".*/**/*.{md,mdc}"},
				Except:  slices.Concat(skillFiles, noConfiguration, Globs{"/.github/workflows/*.md"}),
				Kind:    GuessedKeys, Syntax: Always(syntax.FrontMatter),
				Keys:     frontMatterKeys,
				Switches: frontMatterSwitches,
				Grants:   frontMatterGrants,
			},
			{
				ID: "skill-scripts", Category: AgentInstructions, Tier: High, Trigger: AgentSession,
				Summary: "An agent runs the scripts that a skill bundles.",
				Globs:   skillScripts,
				Kind:    WholeFile, Text: Detected,
			},
			{
				ID: "agent-folder", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
				Summary: "This file is in an agent's folder, so the agent may read or run it.",
				Globs:   inside(ownFolders(), "**"), IsFallback: true,
				Except: slices.Concat(agentRecords, labels),
				Kind:   WholeFile, Syntax: ByExtension, Text: Detected,
				Switches: agentSwitches,
				Grants:   agentGrants,
			},
			{
				ID: "plugin-prompts", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
				Summary: "Once the plugin is enabled, the agent probably follows these subagents, commands and rules.",
				// A plugin that a marketplace lists needs no manifest of its own.
				Globs:      append(inside(Globs{"plugins/*/{agents,commands,skills}"}, "**/*.md"), pluginPrompts...),
				IsFallback: true, Projects: Projects{Holding: append([]string{".*-plugin/marketplace.json"}, pluginManifests...)},
				Except: slices.Concat(fixtures, Globs{"README.md"}),
				Kind:   WholeFile, Syntax: Always(syntax.FrontMatter), Text: ReadAs(code.Markdown),
				Keys:     frontMatterKeys,
				Marks:    inlineShell,
				Switches: frontMatterSwitches,
				Grants:   frontMatterGrants,
				Runs:     usualCommands,
			},
			{
				ID: "plugin-files", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
				Summary: "This file is part of a plugin, so the agent may read or run it once the plugin is enabled.",
				Globs:   pluginParts, IsFallback: true, Projects: Projects{Holding: pluginManifests},
				Except: slices.Concat(fixtures, labels, Globs{"skills/**/*.{md,mdc,toml}"}),
				Kind:   WholeFile, Syntax: ByExtension, Text: Detected,
				Keys:     []Key{Changed("hooks", "mcpServers").At(High).On(AgentStart)},
				Switches: agentSwitches,
				Grants:   agentGrants,
				Runs:     agentCommands,
			},
			{
				ID: "plugin-folder", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
				Summary: "This file is in a folder that holds only a plugin, so the agent may read or run it once the plugin is enabled.",
				Globs:   Globs{"**"}, IsFallback: true,
				// At the root or beside a package's manifest, the other files may be an application's.
				Projects: Projects{
					Holding: pluginManifests, Lacking: []string{"package.json", "pyproject.toml", "go.mod", "cargo.toml"}, Root: Excluded,
				},
				Except: slices.Concat(pluginPrompts, pluginParts, fixtures, labels, Globs{"{docs,plans,specs,notes}/**/*.md", "{test,tests}/**"}),
				Kind:   WholeFile, Text: NotFollowed,
			},
			{
				ID: "agent-ignore", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
				Summary: "These lists hide files from an agent, so a removed or negated line exposes them.",
				Globs:   inAgentFolders(ignoreFile),
				Kind:    ListedKeys, Syntax: Always(syntax.Lines),
				Keys: []Key{Gained(".").If(Condition{Is: Values{"!*"}}), Lost(".")},
			},
			{
				ID: "agent-rule-sources", Category: AgentInstructions, Tier: High, Trigger: Build,
				Summary: "rulesync and Ruler compile these files into agents' hooks, servers and instructions.",
				Globs:   Globs{".rulesync/**", ".ruler/**"},
				Kind:    WholeFile, Syntax: ByExtension, Text: Detected,
				Runs: usualCommands,
			},
		},
	}
}
