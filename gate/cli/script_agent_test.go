package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

var agentCommands = commands{"agent": agentCall, "credits": credits, "bare-path": barePath, "mode": fileMode}

// dialect is how one agent names its events and tools.
type dialect struct {
	before, after         string
	write, pathKey, shell string
}

var dialects = map[string]dialect{
	"claude":   {"PreToolUse", "PostToolUse", "Write", "file_path", "Bash"},
	"codex":    {"PreToolUse", "PostToolUse", "Write", "file_path", "Bash"},
	"gemini":   {"BeforeTool", "AfterTool", "write_file", "file_path", "run_shell_command"},
	"cursor":   {"preToolUse", "postToolUse", "Write", "file_path", "Shell"},
	"opencode": {"PreToolUse", "PostToolUse", "write", "filePath", "bash"},
}

type toolEvent struct {
	Name    string            `json:"hook_event_name"`
	Session string            `json:"session_id"`
	Cwd     string            `json:"cwd"`
	Tool    string            `json:"tool_name"`
	Input   map[string]string `json:"tool_input"`
}

// agentCall acts as an agent whose hooks call guard: agent NAME write PATH TEXT, or agent NAME run COMMAND.
// The tool runs whatever guard answers, and in the form that guard gives it.
func agentCall(ts *testscript.TestScript, _ bool, args []string) {
	d := dialects[args[0]]
	e := toolEvent{Session: "one", Cwd: ts.MkAbs("."), Tool: d.shell, Input: map[string]string{"command": args[2]}}
	if args[1] == "write" {
		e.Tool, e.Input = d.write, map[string]string{d.pathKey: ts.MkAbs(args[2]), "content": unescape(ts, args[3]) + "\n"}
	}
	send := func(name string) string {
		e.Name = name
		text, err := json.Marshal(e)
		ts.Check(err)
		return sendEvent(ts, 0, string(text), "--agent", args[0])
	}
	var answer struct {
		HookSpecificOutput struct {
			ToolInput map[string]string `json:"tool_input"`
		}
	}
	if text := send(d.before); text != "" {
		ts.Check(json.Unmarshal([]byte(text), &answer))
	}
	if answer.HookSpecificOutput.ToolInput != nil {
		e.Input = answer.HookSpecificOutput.ToolInput
	}
	if args[1] == "write" {
		put(ts, false, args[2:])
	} else {
		_ = ts.Exec("sh", "-c", e.Input["command"]) // an agent goes on after a command that fails
	}
	send(d.after)
}

// credits checks the Assisted-by trailers of a commit, as git reads them: credits REVISION [AGENT...].
func credits(ts *testscript.TestScript, _ bool, args []string) {
	got := strings.Fields(git(ts, "log", "-1", "--format=%(trailers:key=Assisted-by,valueonly)", args[0]))
	if !slices.Equal(got, args[1:]) {
		ts.Fatalf("%s credits %v, want %v", args[0], got, args[1:])
	}
}

// barePath leaves on PATH only the gate and a few tools, so that no agent on this machine is found.
func barePath(ts *testscript.TestScript, _ bool, _ []string) {
	tools := ts.MkAbs(filepath.Join(ts.Getenv("WORK"), "bin"))
	ts.Check(os.MkdirAll(tools, 0o755))
	for _, name := range []string{"git", "sh", "env", "true", "cat", "rm", "mv", "cp", "sed", "chmod", "basename", "dirname"} {
		path, err := exec.LookPath(name)
		ts.Check(err)
		ts.Check(os.Symlink(path, filepath.Join(tools, name)))
	}
	gate := filepath.SplitList(ts.Getenv("PATH"))[0]
	ts.Setenv("PATH", gate+string(filepath.ListSeparator)+tools)
}

// fileMode checks a file's kind and permissions: mode PATH -rw-r--r--.
func fileMode(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Lstat(ts.MkAbs(args[0]))
	ts.Check(err)
	if got := info.Mode().String(); !strings.HasPrefix(got, args[1]) {
		ts.Fatalf("%s has the mode %s, want %s", args[0], got, args[1])
	}
}
