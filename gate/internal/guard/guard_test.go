package guard

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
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

// Whatever the event, a held write is answered with JSON that asks or denies, and every edit names a file.
func FuzzEvent(f *testing.F) {
	notebook := `{"cells": [{"id": "a", "source": []}, null]}`
	f.Add(`{"tool_name": "MultiEdit", "tool_input": {"file_path": "a", "edits": [{"old_string": "a", "new_string": "b", "replace_all": true}]}}`, "aa")
	f.Add(`{"tool_name": "NotebookEdit", "tool_input": {"notebook_path": "a", "cell_id": "cell-1", "edit_mode": "insert", "new_source": "x"}}`, notebook)
	f.Add(`{"toolName": "create", "toolArgs": "{\"path\": \"a\", \"file_text\": \"\"}"}`, "")
	f.Add(`{"workspace_roots": ["/a"], "tool_name": "Delete", "tool_input": {"path": "a"}}`, "")
	f.Fuzz(func(t *testing.T, text, content string) {
		e, err := ReadEvent(strings.NewReader(text), Auto, nil)
		answer, _ := e.Encode(Verdict{Permission: Ask, Reason: content})
		if !json.Valid(answer) || !strings.Contains(string(answer), `:"deny"`) && (!e.reachesPerson() || !strings.Contains(string(answer), `:"ask"`)) {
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
