package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

const (
	skillHomes   = ".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills"
	skillScripts = skillHomes + "/**/*.{sh,bash,zsh,ps1,py,js,cjs,mjs,ts,rb,pl} " + skillHomes + "/*/bin/** skills/*/scripts/**"
)

var agentInstructions = []Rule{
	{
		ID: "agent-instructions", Tier: Medium, Trigger: AgentStart,
		Summary: "Agents read these instructions, and the files that they import, at the start of a session.",
		Globs: `{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,AGENTS.local,GEMINI,QWEN,WARP,AmazonQ,replit}.md /AGENT.md .gemini/system.md
			.github/copilot-instructions.md .junie/guidelines.md .{cursorrules,clinerules,windsurfrules,roorules,roomodes,goosehints,rules}`,
		Yes: "CLAUDE.md services/api/AGENTS.md .cursorrules", No: "docs/agents-guide.md",
		Whole: true, Lang: code.Markdown,
	},
	{
		ID: "agent-rules", Tier: Medium, Trigger: AgentStart,
		Summary: "Agents load these rules and memories into their sessions.",
		Globs: `.claude/{rules,output-styles,agent-memory}/** .agents/{rules,workflows,checks}/** .clinerules/** .kiro/steering/**
			.{cursor,cline,roo,devin,augment,aiassistant,kilo,kilocode,factory,grok,qwen,windsurf,amazonq,continue,trae}/rules/**
			.roo/rules-*/** .github/instructions/** .windsurf/workflows/** .openhands/microagents/**`,
		Except: ".clinerules/hooks/**",
		Yes:    ".cursor/rules/style.mdc", No: "docs/rules/style.md",
		Whole: true, Lang: code.Markdown,
	},
	{
		ID: "agent-skills", Tier: Medium, Trigger: AgentSession,
		Summary: "An agent follows a skill, command or subagent when it is invoked, with the tools and hooks that it declares.",
		Globs: "SKILL.md " + skillHomes + `/** .{claude,agents,cursor,gemini,opencode}/{commands,agents}/** .opencode/{command,agent,skill,mode,modes}/**
			.roo/commands/** .codex/prompts/** .github/{prompts,agents,chatmodes}/**`,
		Except: skillScripts,
		Yes:    ".claude/skills/greet/SKILL.md .gemini/commands/hi.toml", No: "docs/skills.md .claude/skills/greet/run.sh",
		Format: syntax.FrontMatter, Whole: true, AtRoot: true, Lang: code.Markdown,
		Keys: []Key{{Path: "hooks allowed-tools mcpServers mcp-servers permissionMode", Tier: High}},
		Marks: []Mark{
			{Name: "inline shell", Text: " !`", Tier: High}, {Name: "inline shell", Text: "!`", Leading: true, Tier: High},
			{Name: "inline shell", Text: "```!", Block: true, Tier: High}, {Name: "inline shell", Text: "!{", Tier: High},
		},
		Switches: []Switch{{Path: "permissionMode", When: When{Is: "bypassPermissions"}, Alarm: SafeguardOff}},
		Commands: true,
	},
	{
		ID: "skill-scripts", Tier: High, Trigger: AgentSession,
		Summary: "An agent runs the scripts that a skill bundles.",
		Globs:   skillScripts,
		Yes:     ".claude/skills/greet/run.sh .agents/skills/a/scripts/run", No: ".claude/skills/greet/SKILL.md",
		Whole: true,
	},
	{
		ID: "agent-ignore", Tier: Medium, Trigger: AgentStart,
		Summary: "These lists keep files from an agent, so a removed or negated line exposes them.",
		Globs:   ".{cursor,gemini,cline,roo,codeium,ai,aider,augment,kiro,qwen}ignore",
		Yes:     ".cursorignore", No: ".gitignore",
		Format: syntax.Lines,
		Keys:   []Key{{Path: ".", When: When{Is: "!*"}, Compare: Gain}, {Path: ".", Compare: Loss}},
	},
	{
		ID: "agent-rule-sources", Tier: High, Trigger: Build,
		Summary: "rulesync and Ruler compile these files into agents' hooks, servers and instructions.",
		Globs:   ".rulesync/** .ruler/**",
		Yes:     ".rulesync/hooks.json", No: "ruler/a.md",
		Whole: true, Commands: true,
	},
}
