package guard

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"
)

func TestPatchApplies(t *testing.T) {
	for _, c := range []struct{ name, body, before, want string }{
		{"first match", "-a\n+x", "a\nb\na\n", "x\nb\na\n"},
		{"after an anchor", "@@ b\n-a\n+x", "a\nb\na\n", "a\nb\nx\n"},
		{"at the end", "-a\n+x\n*** End of File", "a\nb\na\n", "a\nb\nx\n"},
		{"hunks in order", "@@\n-a\n+x\n@@\n-a\n+y", "a\nb\na", "x\nb\ny\n"},
		{"no context appends", "@@ a\n+x", "a\nb\n", "a\nb\nx\n"},
		{"blank context", " a\n\n-b", "a\n\nb\n", "a\n\n"},
		{"other spacing", "- a\n+x", "a\n", "inexact"},
		{"absent anchor", "@@ z\n-a", "a\n", "inexact"},
	} {
		edits, err := parsePatch(beginPatch + "\n" + updateFile + "f\n" + c.body + "\n" + endPatch)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		got, exact := edits[0].apply(c.before)
		if !exact {
			got = "inexact"
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestReplacementKeepsLineEndings(t *testing.T) {
	if got, exact := (replacement{old: "a\nb", new: "a\nx\nb"}).apply("a\r\nb\r\n"); !exact || got != "a\r\nx\r\nb\r\n" {
		t.Errorf("got %q, exact %v", got, exact)
	}
}

// An accepted patch has an edit for every path that any line of it could be taken to name.
func FuzzPatch(f *testing.F) {
	f.Add("*** Add File: a\n+hi\n*** Delete File: b", "")
	f.Add("*** Update File: a\n*** Move to: b\n@@ x\n y\n-z\n+w\n*** End of File", "x\ny\nz\n")
	f.Fuzz(func(t *testing.T, body, content string) {
		edits, err := parsePatch(beginPatch + "\n" + body + "\n" + endPatch)
		if err != nil {
			return
		}
		for line := range strings.Lines(body) {
			for _, marker := range []string{addFile, deleteFile, updateFile, moveTo} {
				path, named := strings.CutPrefix(strings.TrimSpace(line), marker)
				if named && !slices.ContainsFunc(edits, func(e edit) bool { return e.path == path || e.from == path }) {
					t.Fatalf("no edit for %q", path)
				}
			}
		}
		for _, e := range edits {
			if e.apply == nil {
				continue
			}
			if result, exact := e.apply(content); exact && len(result) > len(content)+len(body)+2 {
				t.Fatalf("%q grew to %q", content, result)
			}
		}
	})
}

// holds reports whether an answer keeps a tool from running without a person's consent.
func holds(e Event, answer []byte) bool {
	denies := bytes.Contains(answer, []byte(`:"deny"`))
	asks := bytes.Contains(answer, []byte(`:"ask"`)) && e.reachesPerson()
	return json.Valid(answer) && (denies || asks)
}

// Whatever the event, a held write is answered with JSON that asks or denies, and every edit names a file.
func FuzzEvent(f *testing.F) {
	notebook := `{"cells": [{"id": "a", "source": []}, null]}`
	f.Add(`{"tool_name": "MultiEdit",
		"tool_input": {"file_path": "a", "edits": [{"old_string": "a", "new_string": "b", "replace_all": true}]}}`, "aa")
	f.Add(`{"tool_name": "NotebookEdit",
		"tool_input": {"notebook_path": "a", "cell_id": "cell-1", "edit_mode": "insert", "new_source": "x"}}`, notebook)
	f.Add(`{"tool_name": "shell", "tool_input": {"command": ["sh", "-c", "sed -i s/a/b/ a"], "workdir": "b"}}`, "a")
	f.Add(`{"toolName": "create", "toolArgs": "{\"path\": \"a\", \"file_text\": \"\"}"}`, "")
	f.Add(`{"workspace_roots": ["/a"], "tool_name": "Delete", "tool_input": {"path": "a"}}`, "")
	f.Fuzz(func(t *testing.T, text, content string) {
		e, err := ReadEvent(strings.NewReader(text), Auto, nil)
		answer, _ := e.Encode(Verdict{Permission: Ask, Reason: content})
		if !holds(e, answer) {
			t.Fatalf("answer %s", answer)
		}
		if err != nil {
			return
		}
		for _, edit := range e.edits {
			if edit.path == "" {
				t.Fatal("an edit has no path")
			}
			if edit.apply != nil {
				edit.apply(content)
			}
		}
	})
}

// callsThatWrite returns, by the tool's name, the arguments with which it creates a file.
func callsThatWrite(path, content string) map[string]map[string]string {
	added := "+" + strings.ReplaceAll(content, "\n", "\n+")
	calls := map[string]map[string]string{
		"Write":       {"file_path": path, "content": content},
		"Edit":        {"file_path": path, "old_string": "", "new_string": content},
		"apply_patch": {"command": beginPatch + "\n" + addFile + path + "\n" + added + "\n" + endPatch},
	}
	if word, err := syntax.Quote(content, syntax.LangBash); err == nil {
		calls["Bash"] = map[string]string{"command": "printf %s " + word + " >" + path}
	}
	return calls
}

// A call that creates a script which runs by itself is held or is an error, whatever else the event and the script have.
func FuzzSensitiveWriteIsHeld(f *testing.F) {
	toolNames := []string{"Write", "Edit", "apply_patch", "Bash"}
	paths := []string{".envrc", ".git/hooks/post-merge"}
	f.Add(`{}`, "", uint(0), uint(0))
	f.Add(`{"permission_mode": "bypassPermissions", "session_id": "a"}`, "# a", uint(1), uint(0))
	f.Add(`{"turn_id": "a"}`, "\r\n", uint(2), uint(1))
	f.Add(`{"cursor_version": "1", "tool_response": {"error": "a"}}`, "'", uint(3), uint(0))
	f.Add(`{"sessionId": "a", "timestamp": 1}`, "\x00", uint(0), uint(0))
	home := f.TempDir()
	project := filepath.Join(home, "project")
	env := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	create := exec.CommandContext(f.Context(), "git", "init", project)
	create.Env = env
	if output, err := create.CombinedOutput(); err != nil {
		f.Fatalf("%v: %s", err, output)
	}
	f.Fuzz(func(t *testing.T, otherFields, restOfScript string, whichTool, whichPath uint) {
		tool, path := toolNames[whichTool%uint(len(toolNames))], paths[whichPath%uint(len(paths))]
		var fields map[string]any
		input := callsThatWrite(path, "echo hi\n"+restOfScript)[tool]
		if json.Unmarshal([]byte(otherFields), &fields) != nil || fields == nil || input == nil {
			return
		}
		delete(fields, "workspace_roots") // it could name a folder that isn't the test's
		fields["hook_event_name"], fields["cwd"] = "PreToolUse", project
		fields["tool_name"], fields["tool_input"] = tool, input
		text, err := json.Marshal(fields)
		if err != nil {
			t.Fatal(err)
		}
		e, err := ReadEvent(bytes.NewReader(text), Auto, env)
		if !e.CanBlock() {
			t.Fatalf("%s can't be blocked", text)
		}
		if err != nil {
			return
		}
		verdict, err := Answer(t.Context(), e, Options{Env: env})
		if err != nil {
			if otherFields == "{}" && restOfScript == "" { // the test's own setup is at fault
				t.Fatal(err)
			}
			return
		}
		if answer, _ := e.Encode(verdict); !holds(e, answer) {
			t.Fatalf("%s gets the answer %q", text, answer)
		}
	})
}
