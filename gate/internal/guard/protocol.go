package guard

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Agent names a hook protocol.
type Agent string

// The protocols. Auto leaves the choice to the event.
const (
	Auto     Agent = "auto"
	Claude   Agent = "claude"
	Codex    Agent = "codex"
	Gemini   Agent = "gemini"
	Copilot  Agent = "copilot"
	Cursor   Agent = "cursor"
	OpenCode Agent = "opencode"
)

// Permission is an answer. There is no "allow", which would skip the agent's own prompt.
type Permission string

// The answers, from the loosest.
const (
	NoDecision Permission = ""
	Ask        Permission = "ask"
	Deny       Permission = "deny"
)

// Verdict is the answer to one event.
type Verdict struct {
	Permission Permission
	Reason     string
	// Command, if set, is run in place of the agent's.
	Command string
	// ToAgent and ToPerson report what has already happened.
	ToAgent, ToPerson string
	// Notices are for standard error.
	Notices []string
}

// Protocol is how one agent calls a hook and reads its answer.
type Protocol struct {
	agent Agent
	// writer is the agent's name in trailers.
	writer provenance.AgentID
	// sent reports whether this agent sent an event. The first protocol in the list that says so is used.
	sent func(event object, env environ.List) bool
	// projectVariable names the workspace in the environment.
	projectVariable string
	canAsk          bool
	// IgnoresExit is set when the agent ignores the hook's exit status, so that only a printed denial stops a write.
	IgnoresExit bool
	// skipsGitHooks is set when the agent's shell switches git's hooks off.
	skipsGitHooks bool
	reply         func(Verdict) reply
	// report answers after a tool and at the end of a turn. Without it, reportAsClaude does.
	report func(Event, Verdict) reply
}

var protocols = []Protocol{
	{
		agent: OpenCode, writer: "opencode",
		sent:  func(e object, _ environ.List) bool { return e.is("agent", string(OpenCode)) }, // from our own plugin
		reply: preToolUseReply,
	},
	{
		agent: Cursor, writer: "cursor",
		sent: func(e object, _ environ.List) bool {
			return e.has("cursor_version") || e.has("workspace_roots") || e.is("hook_event_name", "preToolUse") && e.has("tool_name")
		},
		reply: func(v Verdict) reply {
			return reply{Permission: v.Permission, UserMessage: v.Reason, AgentMessage: v.Reason}
		},
		report: func(e Event, v Verdict) reply {
			if e.moment == turnEnd {
				return reply{FollowupMessage: v.ToAgent}
			}
			return reply{CursorContext: v.ToAgent, UserMessage: v.ToPerson}
		},
	},
	{
		agent: Copilot, writer: "copilot", canAsk: true, IgnoresExit: true,
		sent: func(e object, _ environ.List) bool { return e.has("toolName") || e.has("sessionId") },
		reply: func(v Verdict) reply {
			return reply{PermissionDecision: v.Permission, PermissionDecisionReason: v.Reason}
		},
		report: reportAsCopilot,
	},
	{
		agent: Gemini, writer: "gemini", projectVariable: "GEMINI_PROJECT_DIR", skipsGitHooks: true,
		sent: func(e object, env environ.List) bool {
			name := hint[string](e, "hook_event_name")
			if name == "SessionStart" { // other agents use this name too
				return env.Get("GEMINI_PROJECT_DIR") != ""
			}
			return slices.Contains([]string{"BeforeTool", "AfterTool", "AfterAgent"}, name)
		},
		reply: func(v Verdict) reply { return reply{Decision: v.Permission, Reason: v.Reason} },
	},
	{
		// Copilot also runs a project's hooks for Claude Code, with events in that form.
		writer: "copilot", projectVariable: "CLAUDE_PROJECT_DIR", canAsk: true, IgnoresExit: true,
		sent:  func(e object, env environ.List) bool { return e.has("timestamp") && env.Get("COPILOT_CLI") != "" },
		reply: preToolUseReply, report: reportAsCopilot,
	},
	{
		agent: Codex, writer: "codex",
		sent:  func(e object, _ environ.List) bool { return e.has("turn_id") || e.is("tool_name", "apply_patch") },
		reply: preToolUseReply,
	},
	{
		agent: Claude, writer: "claude-code", projectVariable: "CLAUDE_PROJECT_DIR", canAsk: true,
		sent:  func(object, environ.List) bool { return true },
		reply: preToolUseReply,
	},
}

// Agents lists the protocols, after Auto.
func Agents() []Agent { return []Agent{Auto, Claude, Codex, Gemini, Copilot, Cursor, OpenCode} }

func protocolOf(agent Agent, event object, env environ.List) Protocol {
	fits := func(p Protocol) bool { return p.agent == agent || agent == Auto && p.sent(event, env) }
	return protocols[slices.IndexFunc(protocols, fits)] // the last one fits any event
}
