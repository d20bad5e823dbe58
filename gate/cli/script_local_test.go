package cli_test

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

var localCommands = commands{"snapshot": snapshot, "guard": guardCall, "event": event, "shell": shellCall}

// snapshot records the content, mode and time of everything in a folder: snapshot FOLDER FILE.
func snapshot(ts *testscript.TestScript, _ bool, args []string) {
	var out strings.Builder
	ts.Check(filepath.Walk(ts.MkAbs(args[0]), func(path string, info fs.FileInfo, err error) error {
		var data []byte
		if err == nil && info.Mode().IsRegular() {
			data, err = os.ReadFile(path)
		}
		if err == nil {
			fmt.Fprintf(&out, "%s %v %d %x\n", path, info.Mode(), info.ModTime().UnixNano(), sha256.Sum256(data))
		}
		return err
	}))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(out.String()), 0o644))
}

// event sends guard a text, with the current folder for <cwd>: event STATUS TEXT [ARG...].
func event(ts *testscript.TestScript, _ bool, args []string) {
	sendEvent(ts, number(ts, args[0]), strings.ReplaceAll(args[1], "<cwd>", filepath.ToSlash(ts.MkAbs("."))), args[2:]...)
}

// sendEvent runs guard in this process, as a script's own commands can't give a program its input.
func sendEvent(ts *testscript.TestScript, want int, text string, args ...string) (stdout string) {
	var env []string
	for _, name := range []string{"PATH", "HOME", "WORK", "GIT_CONFIG_NOSYSTEM", "GIT_CEILING_DIRECTORIES", "CLAUDE_PROJECT_DIR", "COPILOT_CLI"} {
		env = append(env, name+"="+ts.Getenv(name))
	}
	var out strings.Builder
	status := cli.Run(context.Background(), append([]string{"guard"}, args...), env, strings.NewReader(text), io.MultiWriter(&out, ts.Stdout()), ts.Stderr())
	if status != want {
		ts.Fatalf("exit status %d, want %d", status, want)
	}
	return out.String()
}

// guardCall sends guard a tool call of Claude Code's: guard none|ask|deny|error TOOL KEY=TEXT... KEY:=JSON...
func guardCall(ts *testscript.TestScript, _ bool, args []string) {
	input := map[string]any{}
	for _, arg := range args[2:] {
		key, value, _ := strings.Cut(arg, "=")
		if key, raw := strings.CutSuffix(key, ":"); raw {
			input[key] = json.RawMessage(value)
		} else {
			input[key] = unescape(ts, value)
		}
	}
	status, want := 0, args[0]
	if want == "error" {
		status, want = 2, "none"
	}
	if got := decisionOn(ts, status, args[1], input); got != want {
		ts.Fatalf("the decision is %q, want %s", got, want)
	}
}

func decisionOn(ts *testscript.TestScript, status int, tool string, input map[string]any) string {
	call, err := json.Marshal(map[string]any{"hook_event_name": "PreToolUse", "cwd": ts.MkAbs("."), "tool_name": tool, "tool_input": input})
	ts.Check(err)
	stdout := sendEvent(ts, status, string(call))
	if stdout == "" {
		return "none"
	}
	var answer struct {
		HookSpecificOutput struct{ PermissionDecision string }
	}
	ts.Check(json.Unmarshal([]byte(stdout), &answer))
	return answer.HookSpecificOutput.PermissionDecision
}

// shellCall sends guard each line of a file as a command of Claude Code's: shell none|ask|deny FILE.
func shellCall(ts *testscript.TestScript, _ bool, args []string) {
	var wrong []string
	for line := range strings.Lines(ts.ReadFile(args[1])) {
		command := strings.ReplaceAll(strings.TrimSpace(line), "⏎", "\n")
		if got := decisionOn(ts, 0, "Bash", map[string]any{"command": command}); got != args[0] {
			wrong = append(wrong, got+": "+line)
		}
	}
	if wrong != nil {
		ts.Fatalf("want %s, got\n%s", args[0], strings.Join(wrong, ""))
	}
}
