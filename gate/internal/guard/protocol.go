// Package guard judges a write before a coding agent makes it, and answers in that agent's hook protocol.
package guard

import (
	"encoding/json"
	"slices"
)

// Agent names a hook protocol.
type Agent string

// Auto leaves the choice of protocol to the event.
const Auto Agent = "auto"

// Permission is an answer. There is no "allow", which would skip the agent's own prompt.
type Permission string

// The answers, from the loosest.
const (
	NoDecision Permission = ""
	Ask        Permission = "ask"
	Deny       Permission = "deny"
)

// Verdict is the answer to one tool call.
type Verdict struct {
	Permission Permission
	Reason     string
	// Notices are for standard error.
	Notices []string
}

// Protocol is how one agent calls a hook and reads its answer.
type Protocol struct {
	agent Agent
	// sent tells this agent's events from those of the protocols after it.
	sent func(event object) bool
	// projectVariable names the workspace in the environment.
	projectVariable string
	canAsk          bool
	// IgnoresExit is set when only a printed denial stops a write.
	IgnoresExit bool
	reply       func(Verdict) reply
}

var protocols = []Protocol{
	{
		agent: "cursor",
		sent: func(e object) bool {
			return e.has("cursor_version") || e.has("workspace_roots") || e.is("hook_event_name", "preToolUse") && e.has("tool_name")
		},
		reply: func(v Verdict) reply {
			return reply{Permission: v.Permission, UserMessage: v.Reason, AgentMessage: v.Reason}
		},
	},
	{
		agent: "copilot", canAsk: true, IgnoresExit: true,
		sent: func(e object) bool { return e.has("toolName") },
		reply: func(v Verdict) reply {
			return reply{PermissionDecision: v.Permission, PermissionDecisionReason: v.Reason}
		},
	},
	{
		agent: "gemini", projectVariable: "GEMINI_PROJECT_DIR",
		sent:  func(e object) bool { return e.is("hook_event_name", "BeforeTool") },
		reply: func(v Verdict) reply { return reply{Decision: v.Permission, Reason: v.Reason} },
	},
	{
		agent: "codex",
		sent:  func(e object) bool { return e.has("turn_id") || e.is("tool_name", "apply_patch") },
		reply: preToolUseReply,
	},
	{
		agent: "claude", projectVariable: "CLAUDE_PROJECT_DIR", canAsk: true,
		sent:  func(object) bool { return true },
		reply: preToolUseReply,
	},
}

// reply has the fields of every protocol's answer.
type reply struct {
	HookSpecificOutput       *reply     `json:"hookSpecificOutput,omitempty"`
	HookEventName            string     `json:"hookEventName,omitempty"`
	PermissionDecision       Permission `json:"permissionDecision,omitempty"`
	PermissionDecisionReason string     `json:"permissionDecisionReason,omitempty"`
	Decision                 Permission `json:"decision,omitempty"`
	Reason                   string     `json:"reason,omitempty"`
	Permission               Permission `json:"permission,omitempty"`
	UserMessage              string     `json:"user_message,omitempty"`
	AgentMessage             string     `json:"agent_message,omitempty"`
}

func preToolUseReply(v Verdict) reply {
	return reply{HookSpecificOutput: &reply{HookEventName: "PreToolUse", PermissionDecision: v.Permission, PermissionDecisionReason: v.Reason}}
}

// Agents lists the protocols, after Auto.
func Agents() []Agent {
	agents := []Agent{Auto}
	for _, p := range slices.Backward(protocols) {
		agents = append(agents, p.agent)
	}
	return agents
}

func protocolOf(agent Agent, event object) Protocol {
	return protocols[slices.IndexFunc(protocols, func(p Protocol) bool { return p.agent == agent || agent == Auto && p.sent(event) })]
}

// Encode returns what to print for a verdict, which is nothing when there is no decision.
func (p Protocol) Encode(v Verdict) ([]byte, error) {
	switch {
	case v.Permission == NoDecision:
		return nil, nil
	case v.Permission == Ask && !p.canAsk: // the agent would take "ask" for a yes
		v = Verdict{Permission: Deny, Reason: v.Reason + " This agent's hooks can't ask a person, so show the change to the user and let them make it. Don't write it another way."}
	}
	v.Reason = "provenance-gate: " + v.Reason
	encoded, err := json.Marshal(p.reply(v))
	return append(encoded, '\n'), err
}
