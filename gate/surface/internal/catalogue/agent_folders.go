package catalogue

import (
	"slices"

	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// agent is a coding agent's folder, the names of its programs and packages, and what the folder holds.
type agent struct {
	folder   pattern.Glob
	programs Values
	holds    []part
}

// part is something that several agents keep in the same place. A file that only one agent has is in its rule's Globs.
type part struct {
	rule RuleID
	// suffix follows the name of the agent's folder.
	suffix pattern.Glob
}

var (
	mcpFile        = part{"mcp-servers", "/mcp.json"}
	mcpFolder      = part{"mcp-servers", "/mcp/mcp.json"}
	mcpConfig      = part{"mcp-servers", "/mcp_config*.json"}
	hooksFile      = part{"agent-hooks", "/hooks.json"}
	hookScripts    = part{"agent-hook-scripts", "/hooks/**"}
	hooksReadme    = part{"agent-hook-scripts", "/hooks/README.md"} // known not to be run
	plugins        = part{"agent-hook-scripts", "/plugins/**"}
	extensions     = part{"agent-hook-scripts", "/extensions/**"}
	settingsFile   = part{"agent-config", "/settings{,.local}.json"}
	agentProfiles  = part{"agent-config", "/agents/**"}
	ruleFiles      = part{"agent-rules", "/rules/**"}
	workflowGuides = part{"agent-rules", "/workflows/**"}
	skills         = part{"agent-skills", "/skills"}
	slashCommands  = part{"agent-skills", "/commands/**"}
	subagents      = part{"agent-skills", "/agents/**"}
	prompts        = part{"agent-skills", "/prompts/**"}
	ignoreFile     = part{"agent-ignore", "ignore"} // beside the folder, as in .cursorignore
)

var agentFolders = []agent{
	{".agent", nil, []part{ruleFiles, workflowGuides, skills}},
	{".agents", nil, []part{mcpConfig, hooksFile, plugins, ruleFiles, workflowGuides, skills, slashCommands, subagents}},
	{".ai", nil, []part{mcpFolder, ignoreFile}},
	{".aiassistant", nil, []part{ruleFiles}},
	{".aider", Values{"aider"}, []part{ignoreFile}},
	{".amazonq", Values{"q"}, []part{mcpFile, ruleFiles}},
	{".amp", Values{"amp"}, []part{plugins}},
	{".augment", Values{"auggie"}, []part{settingsFile, ruleFiles, skills, slashCommands, subagents, ignoreFile}},
	{".claude", Values{"claude", "claude-code"}, []part{hookScripts, hooksReadme, ruleFiles, skills, slashCommands, subagents}},
	{".cline", Values{"cline"}, []part{hookScripts, plugins, ruleFiles, skills, ignoreFile}},
	{".clinerules", nil, []part{hookScripts}},
	{".codeium", nil, []part{ignoreFile}},
	{".codex", Values{"codex"}, []part{hooksFile, hookScripts, hooksReadme, skills, prompts}},
	{".continue", Values{"cn"}, []part{settingsFile, agentProfiles, ruleFiles, prompts}},
	{".crush", Values{"crush"}, nil},
	{".cursor", Values{"cursor-agent", "agent"},
		[]part{mcpFile, hooksFile, hookScripts, hooksReadme, ruleFiles, skills, slashCommands, subagents, ignoreFile}},
	{".deepagents", nil, []part{hooksFile}},
	{".devin", nil, []part{mcpConfig, ruleFiles}},
	{".factory", Values{"droid"}, []part{mcpFile, hooksFile, settingsFile, ruleFiles, skills, slashCommands}},
	{".gemini", Values{"gemini", "gemini-cli"}, []part{hookScripts, hooksReadme, extensions, skills, slashCommands, subagents, ignoreFile}},
	{".github", Values{"copilot"}, []part{mcpFile, hookScripts, hooksReadme, extensions, skills, subagents, prompts}},
	{".goose", Values{"goose"}, nil},
	{".grok", nil, []part{hookScripts, ruleFiles, skills, subagents}},
	{".junie", nil, []part{mcpFolder}},
	{".kilo", nil, []part{plugins, ruleFiles}},
	{".kilocode", Values{"kilocode"}, []part{mcpFile, ruleFiles}},
	{".kimi-code", Values{"kimi"}, []part{mcpFile}},
	{".kiro", Values{"kiro-cli"}, []part{hookScripts, agentProfiles, ignoreFile}},
	{".opencode", Values{"opencode", "opencode-ai"}, []part{plugins, skills, slashCommands, subagents}},
	{".openhands", nil, []part{hooksFile}},
	{".pi", nil, []part{extensions, settingsFile}},
	{".qwen", Values{"qwen", "qwen-code"}, []part{ruleFiles, skills, slashCommands, subagents, ignoreFile}},
	{".reasonix", nil, []part{settingsFile}},
	{".roo", nil, []part{mcpFile, ruleFiles, skills, slashCommands, ignoreFile}},
	{".trae", nil, []part{mcpFile, ruleFiles}},
	{".vibe", Values{"vibe"}, nil},
	{".vscode", nil, []part{mcpFile}},
	{".windsurf", nil, []part{hooksFile, ruleFiles, workflowGuides}},
}

// AgentPrograms are the names of agents' programs and packages.
var AgentPrograms = func() (names Values) {
	for _, a := range agentFolders {
		names = append(names, a.programs...)
	}
	return names
}()

// sharedFolders hold much that has nothing to do with an agent.
var sharedFolders = Globs{".github", ".vscode"}

// ownFolders returns the folders that belong to an agent alone.
func ownFolders() (folders Globs) {
	for _, a := range agentFolders {
		if !slices.Contains(sharedFolders, a.folder) {
			folders = append(folders, a.folder)
		}
	}
	return folders
}

// inAgentFolders returns the globs for some parts, in each folder that holds them.
func inAgentFolders(parts ...part) (globs Globs) {
	for _, a := range agentFolders {
		for _, p := range a.holds {
			if slices.Contains(parts, p) {
				globs = append(globs, a.folder+p.suffix)
			}
		}
	}
	return globs
}
