package guard

import (
	"errors"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// edit is what a tool does to one file.
type edit struct {
	// path is the file that results. from is set when its content comes from another, which is then removed.
	path, from string
	// apply returns the new content, and false if that can't be predicted exactly. It is nil for a deletion.
	apply func(content string) (string, bool)
	// replaces is set when the old content plays no part.
	replaces bool
	// copyOf is set when the content comes from a file that stays.
	copyOf string
	// reach is set for a shell command's change to something other than one file's content.
	reach reach
}

// reach says what of a path an edit changes.
type reach int

const (
	oneFile     reach = iota
	onlyPlace         // something there, such as a mode
	wholeFolder       // it is deleted with all that is in it
)

// tools are the tools that write files, of all agents, so that none is missed when one agent runs another's hooks.
var tools = map[string]func(input object) ([]edit, error){
	"Write": readWrite, "write_file": readWrite, "create": readWrite, "write": readWrite,
	"Edit": readReplace, "replace": readReplace, "edit": readReplace, "StrReplace": readReplace,
	"MultiEdit": readMultiEdit, "multiedit": readMultiEdit, "NotebookEdit": readNotebookEdit,
	"apply_patch": readPatch, "ApplyPatch": readPatch, "patch": readPatch,
	"Delete": func(input object) ([]edit, error) { return editOf(input, edit{}, nil) },
}

// shellTools are the tools that run a command.
var shellTools = []string{"Bash", "bash", "Shell", "shell", "run_shell_command", "exec_command", "PowerShell", "powershell"}

// editOf completes an edit with the path that the input names. earlier is the error from reading the other arguments.
func editOf(input object, e edit, earlier error) (_ []edit, err error) {
	e.path, err = field[string](input, "file_path", "filePath", "path", "notebook_path")
	if err == nil && e.path == "" {
		err = errors.New("the path is empty")
	}
	if err == nil {
		err = earlier
	}
	return []edit{e}, err
}

func writing(content string) edit {
	return edit{replaces: true, apply: func(string) (string, bool) { return content, true }}
}

func readWrite(input object) ([]edit, error) {
	content, err := field[string](input, "content", "file_text", "contents")
	return editOf(input, writing(content), err)
}

func readReplace(input object) ([]edit, error) {
	if len(input) == 1 && input.has("patch") { // Copilot calls its patch tool Edit in Claude Code's hooks
		return readPatch(input)
	}
	r, err := readReplacement(input)
	return editOf(input, edit{apply: r.apply}, err)
}

func readMultiEdit(input object) ([]edit, error) {
	inputs, err := field[[]object](input, "edits")
	steps := make([]replacement, len(inputs))
	for i := 0; i < len(inputs) && err == nil; i++ {
		steps[i], err = readReplacement(inputs[i])
	}
	return editOf(input, edit{apply: func(content string) (string, bool) {
		exact := true
		for i := 0; i < len(steps) && exact; i++ {
			content, exact = steps[i].apply(content)
		}
		return content, exact
	}}, err)
}

type replacement struct {
	old, new string
	all      bool
}

func readReplacement(input object) (r replacement, err error) {
	if r.old, err = field[string](input, "old_string", "oldString", "old_str"); err != nil {
		return r, err
	}
	if r.new, err = field[string](input, "new_string", "newString", "new_str"); err != nil {
		return r, err
	}
	// Without these, several matches make the edit inexact, so a malformed one errs on the safe side.
	r.all = hint[bool](input, "replace_all", "replaceAll", "allow_multiple") || hint[int](input, "expected_replacements") > 1
	return r, nil
}

func (r replacement) apply(content string) (string, bool) {
	if r.old == "" {
		return r.new, content == ""
	}
	// The tools show a file with CRLF as if it had LF, and save it with CRLF again.
	lines := strings.Count(content, "\n")
	hasOnlyCRLF := lines > 0 && lines == strings.Count(content, "\r\n")
	if hasOnlyCRLF && !strings.Contains(r.old+r.new, "\r") {
		r.old, r.new = strings.ReplaceAll(r.old, "\n", "\r\n"), strings.ReplaceAll(r.new, "\n", "\r\n")
	}
	n := strings.Count(content, r.old)
	if n == 0 || n > 1 && !r.all || len(content)+n*(len(r.new)-len(r.old)) > git.MaxBlobSize {
		return "", false
	}
	return strings.ReplaceAll(content, r.old, r.new), true
}
