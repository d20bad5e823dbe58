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
	skillScripts = append(inside(skillFolders, "**/*.{sh,bash,zsh,ps1}", "**/*.{js,cjs,mjs,ts}", "**/*.{py,rb,pl}", "*/bin/**"),
		"skills/*/scripts/**")
)

// instructions are what agents read: instructions, rules, skills and ignore lists.
var instructions = Ecosystem{
	Rules: []Rule{
		{
			ID: "agent-instructions", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
			Summary: "Agents read these instructions, and the files that they import, at the start of a session.",
			Globs: Globs{"CLAUDE{,.local}.md", "AGENTS{,.override,.local}.md", "/AGENT.md", "GEMINI.md", "QWEN.md", "WARP.md", "AmazonQ.md",
				"replit.md", ".gemini/system.md", ".github/copilot-instructions.md", ".junie/guidelines.md",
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
			Globs: slices.Concat(inside(skillFolders, "**"), inAgentFolders(slashCommands, subagents, prompts),
				Globs{"SKILL.md", ".opencode/{command,agent,skill,mode,modes}/**", ".github/chatmodes/**"}),
			Except: skillScripts,
			Kind:   WholeFile, Syntax: Always(syntax.FrontMatter), Text: ReadAs(code.Markdown), AtRoot: true,
			Keys: []Key{Changed("hooks", "allowed-tools", "mcpServers", "mcp-servers", "permissionMode").At(High)},
			Marks: []Mark{
				{Name: "inline shell", Text: " !`", Tier: High},
				{Name: "inline shell", Text: "!`", Leading: true, Tier: High},
				{Name: "inline shell", Text: "```!", Block: true, Tier: High},
				{Name: "inline shell", Text: "!{", Tier: High},
			},
			Switches: []Switch{Raises(SafeguardOff, "permissionMode").If(Condition{Is: Values{"bypasspermissions"}})},
			Runs:     usualCommands,
		},
		{
			ID: "skill-scripts", Category: AgentInstructions, Tier: High, Trigger: AgentSession,
			Summary: "An agent runs the scripts that a skill bundles.",
			Globs:   skillScripts,
			Kind:    WholeFile, Text: Detected,
		},
		{
			ID: "agent-ignore", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
			Summary: "These lists keep files from an agent, so a removed or negated line exposes them.",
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
