package hooks

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/guard"
)

// agent is where a coding agent keeps the user's hooks, and how.
type agent struct {
	name  guard.Agent
	title string
	// programs are its commands. One on PATH shows that it is installed, as its folder does.
	programs []string
	// Its settings are in ~/folder, or in $variable/moved if that environment variable is set.
	folder, variable, moved string
	// file has the hooks, in that folder.
	file   string
	format format
	// obstacles finds what keeps a hook from firing although it is in the file.
	obstacles func(m *Machine, a agent) []obstacle
	// blocksIfMissing is set when the agent can use no tool if the hook can't start.
	blocksIfMissing bool
}

// format is a kind of file that hooks are kept in.
type format interface {
	// with returns the file's content with guard in it.
	with(content []byte, program string) ([]byte, error)
	// without returns the content without guard, or nil if nothing is left. The parts in kept stay even if they are empty.
	without(content []byte, program string, kept []string) ([]byte, error)
	// read tells what the file has.
	read(content []byte, program string) (installation, error)
}

// installation is what an agent's file has of guard.
type installation struct {
	// program is what the first of guard's hooks starts, or "" if there is none.
	program string
	// missing are the events that don't reach guard, or not for every tool.
	missing []string
	// parts are the places for hooks that the file has, empty or not.
	parts []string
}

var codexSettings = settings{
	protocol: guard.Codex, toolEvents: []string{"PreToolUse", "PostToolUse"}, otherEvents: []string{"SessionStart", "Stop"},
	tools: "apply_patch|Bash", entry: grouped(timeoutSeconds),
}

var agents = []agent{
	{
		name: guard.Claude, title: "Claude Code", programs: []string{"claude"},
		folder: ".claude", variable: "CLAUDE_CONFIG_DIR", file: "settings.json", obstacles: claudeObstacles,
		format: settings{
			// Cursor runs these hooks too, so the protocol is left to the event.
			toolEvents: []string{"PreToolUse", "PostToolUse", "PostToolUseFailure"}, otherEvents: []string{"SessionStart", "Stop"},
			tools: "Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell", entry: grouped(timeoutSeconds),
		},
	},
	{
		name: guard.Codex, title: "Codex", programs: []string{"codex"},
		folder: ".codex", variable: "CODEX_HOME", file: "hooks.json", obstacles: codexObstacles,
		format: codexSettings,
	},
	{
		name: guard.Gemini, title: "Gemini CLI", programs: []string{"gemini"},
		folder: ".gemini", variable: "GEMINI_CLI_HOME", moved: ".gemini", file: "settings.json", obstacles: geminiObstacles, blocksIfMissing: true,
		format: settings{
			protocol: guard.Gemini, toolEvents: []string{"BeforeTool", "AfterTool"}, otherEvents: []string{"SessionStart", "AfterAgent"},
			tools: "write_file|replace|run_shell_command", entry: grouped(timeoutSeconds * 1000), mustNotFail: "AfterAgent",
		},
	},
	{
		name: guard.Copilot, title: "Copilot CLI", programs: []string{"copilot"},
		folder: ".copilot", variable: "COPILOT_HOME", file: "hooks/provenance-gate.json", obstacles: copilotObstacles, blocksIfMissing: true,
		format: settings{
			protocol: guard.Copilot, toolEvents: []string{"preToolUse", "postToolUse", "postToolUseFailure"},
			otherEvents: []string{"sessionStart", "agentStop"},
			tools:       "create|edit|apply_patch|bash|powershell", entry: copilotEntry, isVersioned: true,
		},
	},
	{
		name: guard.OpenCode, title: "OpenCode", programs: []string{"opencode"},
		folder: ".config/opencode", variable: "XDG_CONFIG_HOME", moved: "opencode", file: "plugins/provenance-gate.js", blocksIfMissing: true,
		format: plugin{},
	},
	{
		name: guard.Cursor, title: "Cursor", programs: []string{"cursor", "cursor-agent"},
		folder: ".cursor", file: "hooks.json",
		format: settings{
			protocol: guard.Cursor, toolEvents: []string{"preToolUse", "postToolUse", "postToolUseFailure"},
			otherEvents: []string{"afterFileEdit", "sessionStart", "stop"},
			tools:       "Write|Edit|StrReplace|ApplyPatch|Delete|Shell", entry: cursorEntry, isVersioned: true,
		},
	},
}

// Agents lists the agents that can be set up.
func Agents() (names []guard.Agent) {
	for _, a := range agents {
		names = append(names, a.name)
	}
	return names
}

func (m *Machine) folderOf(a agent) string {
	dir := m.env.Get(a.variable)
	if a.variable != "" && filepath.IsAbs(dir) {
		return filepath.Join(dir, a.moved)
	}
	return filepath.Join(m.home, a.folder)
}

func (m *Machine) fileOf(a agent) string { return filepath.Join(m.folderOf(a), a.file) }

func (m *Machine) isPresent(a agent) bool {
	if info, err := os.Stat(m.folderOf(a)); err == nil && info.IsDir() {
		return true
	}
	return slices.ContainsFunc(a.programs, func(name string) bool { return onPath(m.env, name) != "" })
}
