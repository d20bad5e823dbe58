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

export const ProvenanceGate = async ({ directory, client }) => {
  const send = (name, session, call) => guard({ agent: "opencode", hook_event_name: name, session_id: session, cwd: directory, ...call })
  const callOf = (input, args) => ({ tool_name: input.tool, tool_input: args, tool_use_id: input.callID })
  const sessionEvents = { "session.created": "SessionStart", "session.idle": "Stop" }

  // A plugin can speak to the agent only through a tool's output, so what is found at the end of a turn waits for the next.
  let untold = ""
  const report = async (name, session, call) => {
    const answer = await send(name, session, call).catch((error) => ({ systemMessage: error.message }))
    const note = answer.hookSpecificOutput?.additionalContext ?? answer.reason
    if (note) untold += `\n\n${note}`
    if (answer.systemMessage) await client.tui.showToast({ body: { message: answer.systemMessage, variant: "warning", duration: 30000 } }).catch(() => {})
  }

  return {
    "tool.execute.before": async (input, output) => {
      if (!tools.has(input.tool)) return
      const answer = (await send("PreToolUse", input.sessionID, callOf(input, output.args))).hookSpecificOutput
      if (answer?.permissionDecision) throw new Error(answer.permissionDecisionReason)
    },
    "tool.execute.after": async (input, output) => {
      if (!tools.has(input.tool)) return
      await report("PostToolUse", input.sessionID, callOf(input, input.args))
      output.output += untold
      untold = ""
    },
    event: async ({ event }) => {
      const name = sessionEvents[event.type]
      if (name) await report(name, event.properties.sessionID)
    },
  }
}
