// Written by "provenance-gate hooks install". "provenance-gate hooks remove" deletes it.
import { spawn } from "node:child_process"

const program = "provenance-gate"
const options = []

const tools = new Set(["write", "edit", "multiedit", "patch", "apply_patch", "bash"])

// guard gives an event to the gate and returns its answer. It fails if the gate can't answer.
function guard(event) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, ["guard", "--agent", "opencode", ...options])
    let answer = ""
    let complaint = ""
    child.stdout.setEncoding("utf8").on("data", (text) => (answer += text))
    child.stderr.setEncoding("utf8").on("data", (text) => (complaint += text))
    child.on("error", (error) => reject(new Error(`provenance-gate can't start: ${error.message}`)))
    child.on("close", (status) => (status === 0 ? resolve(answer) : reject(new Error(complaint))))
    child.stdin.on("error", () => {}) // "error" or "close" says why
    child.stdin.end(JSON.stringify(event))
  }).then((answer) => (answer ? JSON.parse(answer) : {}))
}

export const ProvenanceGate = async ({ directory }) => {
  const send = (name, session, call) => guard({ agent: "opencode", hook_event_name: name, session_id: session, cwd: directory, ...call })
  const callOf = (input, args) => ({ tool_name: input.tool, tool_input: args, tool_use_id: input.callID })
  const sessionEvents = { "session.created": "SessionStart", "session.idle": "Stop" }

  return {
    "tool.execute.before": async (input, output) => {
      if (!tools.has(input.tool)) return
      const answer = (await send("PreToolUse", input.sessionID, callOf(input, output.args))).hookSpecificOutput
      if (answer?.permissionDecision) throw new Error(answer.permissionDecisionReason)
    },
    "tool.execute.after": async (input) => {
      if (!tools.has(input.tool)) return
      await send("PostToolUse", input.sessionID, callOf(input, input.args)).catch(() => {}) // the tool has run
    },
    event: async ({ event }) => {
      const name = sessionEvents[event.type]
      if (name) await send(name, event.properties.sessionID).catch(() => {})
    },
  }
}
