package guard

import "encoding/json"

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
	ToolInput                *reply     `json:"tool_input,omitempty"`
	Command                  string     `json:"command,omitempty"`
	AdditionalContext        string     `json:"additionalContext,omitempty"`
	CursorContext            string     `json:"additional_context,omitempty"`
	FollowupMessage          string     `json:"followup_message,omitempty"`
	SystemMessage            string     `json:"systemMessage,omitempty"`
}

func preToolUseReply(v Verdict) reply {
	return reply{HookSpecificOutput: &reply{HookEventName: "PreToolUse", PermissionDecision: v.Permission, PermissionDecisionReason: v.Reason}}
}

// sendBack keeps an agent from ending its turn.
const sendBack Permission = "block"

func reportAsClaude(e Event, v Verdict) reply {
	switch {
	case v.ToAgent == "":
		return reply{SystemMessage: v.ToPerson}
	case e.moment == turnEnd:
		return reply{Decision: sendBack, Reason: v.ToAgent, SystemMessage: v.ToPerson}
	}
	return reply{HookSpecificOutput: &reply{HookEventName: e.name, AdditionalContext: v.ToAgent}, SystemMessage: v.ToPerson}
}

func reportAsCopilot(e Event, v Verdict) reply {
	r := reportAsClaude(e, v)
	if r.HookSpecificOutput != nil {
		r.HookSpecificOutput, r.AdditionalContext = nil, v.ToAgent
	}
	return r
}

// prefix tells the agent and the person who is speaking.
const prefix = "provenance-gate: "

// Encode returns what to print for a verdict, which is nothing when there is nothing to say.
func (e Event) Encode(v Verdict) ([]byte, error) {
	switch {
	case v.ToPerson != "":
		v.ToPerson = prefix + v.ToPerson
		if v.ToAgent != "" {
			v.ToAgent = prefix + v.ToAgent
		}
		if e.Protocol.report != nil {
			return encodeReply(e.Protocol.report(e, v))
		}
		return encodeReply(reportAsClaude(e, v))
	case v.Permission == NoDecision && v.Command != "":
		return encodeReply(reply{HookSpecificOutput: &reply{HookEventName: "BeforeTool", ToolInput: &reply{Command: v.Command}}})
	case v.Permission == NoDecision:
		return nil, nil
	case v.Permission == Ask && !e.reachesPerson():
		v.Permission = Deny
	}
	v.Reason = prefix + v.Reason
	return encodeReply(e.Protocol.reply(v))
}

func encodeReply(r reply) ([]byte, error) {
	encoded, err := json.Marshal(r)
	return append(encoded, '\n'), err
}
