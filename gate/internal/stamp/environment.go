package stamp

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/provenance"
)

// shellVariables are what each agent sets for the commands that it runs. Names are exact, as users set others
// with the same prefixes.
var shellVariables = []struct {
	agent provenance.AgentID
	names []string
}{
	{"claude-code", []string{"CLAUDECODE", "CLAUDE_CODE_CHILD_SESSION", "CLAUDE_CODE_SESSION_ID"}},
	{"codex", []string{"CODEX_THREAD_ID", "CODEX_SESSION_ID", "CODEX_CI", "CODEX_SANDBOX"}},
	{"gemini", []string{"GEMINI_CLI", "GEMINI_CLI_IN_SHELL"}},
	{"copilot", []string{"COPILOT_CLI", "COPILOT_AGENT_SESSION_ID"}},
	{"opencode", []string{"OPENCODE", "OPENCODE_PID"}},
	{"cursor", []string{"CURSOR_AGENT"}},
}

// AgentsIn returns the agents in whose shell a command runs. One agent may have started another.
func AgentsIn(env environ.List) []provenance.AgentID {
	isSet := func(name string) bool {
		return isOn(env.Get(name)) && (name != "CLAUDECODE" || !isEditorTerminal(env))
	}
	var agents []provenance.AgentID
	for _, row := range shellVariables {
		if slices.ContainsFunc(row.names, isSet) {
			agents = append(agents, row.agent)
		}
	}
	if agents != nil {
		return agents
	}
	// Any agent may name itself in these. Build servers use AGENT too, so it must name a known one.
	if name := env.Get("AI_AGENT"); isOn(name) {
		return []provenance.AgentID{agentNamed(name)}
	}
	if name := env.Get("AGENT"); isOn(name) && agentNamed(name) != provenance.OtherAgent {
		return []provenance.AgentID{agentNamed(name)}
	}
	return nil
}

func isOn(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(value))
}

// isEditorTerminal recognises a person's terminal in an editor, where Claude Code's extension sets CLAUDECODE too.
func isEditorTerminal(env environ.List) bool {
	return env.Get("CLAUDE_CODE_SSE_PORT") != "" && env.Get("CLAUDE_CODE_ENTRYPOINT") == ""
}

// agentNamed reads a value such as "claude-code_2-1-358_agent" or "devin@1".
func agentNamed(value string) provenance.AgentID {
	name := value
	if end := strings.IndexAny(value, "_@\n"); end >= 0 {
		name = value[:end]
	}
	found := provenance.New().Commit(provenance.Commit{Message: Trailer(provenance.AgentID(name))})
	if agents := provenance.Agents(found.Evidence); len(agents) > 0 {
		return agents[0]
	}
	return provenance.OtherAgent
}
