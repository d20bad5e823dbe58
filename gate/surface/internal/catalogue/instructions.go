package catalogue

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var instructions = Ecosystem{
	Rules: []Rule{
		{
			ID: "agent-instructions", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
			Summary: "Agents read these instructions, and the files that they import, at the start of a session.",
			Globs: Globs{"{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,AGENTS.local,GEMINI,QWEN,WARP,AmazonQ,replit}.md",
				"/AGENT.md", ".gemini/system.md", ".github/copilot-instructions.md", ".junie/guidelines.md",
				".{cursorrules,clinerules,windsurfrules,roorules,roomodes,goosehints,rules}"},
			Kind: WholeFile, Text: ReadAs(code.Markdown),
		},
		{
			ID: "agent-rules", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
			Summary: "Agents load these rules and memories into their sessions.",
			Globs: Globs{".claude/{rules,output-styles,agent-memory}/**", ".agents/{rules,workflows,checks}/**", ".clinerules/**",
				".kiro/steering/**",
				".{cursor,cline,roo,devin,augment,aiassistant,kilo,kilocode,factory,grok,qwen,windsurf,amazonq,continue,trae}/rules/**",
				".roo/rules-*/**", ".github/instructions/**", ".windsurf/workflows/**", ".openhands/microagents/**"},
			Except: Globs{".clinerules/hooks/**"},
			Kind:   WholeFile, Text: ReadAs(code.Markdown),
		},
		{
			ID: "agent-skills", Category: AgentInstructions, Tier: Medium, Trigger: AgentSession,
			Summary: "An agent follows a skill, command or subagent when it is invoked, with the tools and hooks that it declares.",
			Globs: Globs{"SKILL.md", ".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills/**",
				".{claude,agents,cursor,gemini,opencode}/{commands,agents}/**",
				".opencode/{command,agent,skill,mode,modes}/**", ".roo/commands/**", ".codex/prompts/**",
				".github/{prompts,agents,chatmodes}/**"},
			Except: Globs{".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills/**/*.{sh,bash,zsh,ps1,py,js,cjs,mjs,ts,rb,pl}",
				".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills/*/bin/**", "skills/*/scripts/**"},
			Kind: WholeFile, Syntax: Always(syntax.FrontMatter), Text: ReadAs(code.Markdown), AtRoot: true,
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
			Globs: Globs{".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills/**/*.{sh,bash,zsh,ps1,py,js,cjs,mjs,ts,rb,pl}",
				".{claude,agents,cline,codex,cursor,gemini,github,opencode,roo}/skills/*/bin/**", "skills/*/scripts/**"},
			Kind: WholeFile, Text: Detected,
		},
		{
			ID: "agent-ignore", Category: AgentInstructions, Tier: Medium, Trigger: AgentStart,
			Summary: "These lists keep files from an agent, so a removed or negated line exposes them.",
			Globs:   Globs{".{cursor,gemini,cline,roo,codeium,ai,aider,augment,kiro,qwen}ignore"},
			Kind:    ListedKeys, Syntax: Always(syntax.Lines),
			Keys: []Key{
				Gained(".").If(Condition{Is: Values{"!*"}}),
				Lost("."),
			},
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
