package guard

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/shell"
)

// readCommand turns what a shell command visibly writes into edits.
func (e *Event) readCommand(tool string, input object, env environ.List) (err error) {
	if e.command, err = commandIn(input); err != nil {
		return err
	}
	e.commandDir = joinPath(e.cwd, hint[string](input, "dir_path", "workdir", "working_directory"))
	if strings.EqualFold(tool, "powershell") {
		// Its redirections, cp, mv and rm look like a POSIX shell's. Other writes are found after the command has run.
		e.shows, _ = shell.Read(strings.ReplaceAll(e.command, `\`, "/"), e.commandDir, env)
	} else {
		e.shows, e.unclear = shell.Read(e.command, e.commandDir, env)
	}
	for _, change := range e.shows.Changes {
		e.edits = append(e.edits, editFor(change))
	}
	for _, patch := range e.shows.Patches {
		edits, err := parsePatch(patch.Text)
		if err != nil {
			e.unclear = err
		}
		for _, edit := range edits {
			edit.path = joinPath(patch.Dir, edit.path)
			if edit.from != "" {
				edit.from = joinPath(patch.Dir, edit.from)
			}
			e.edits = append(e.edits, edit)
		}
	}
	return nil
}

// commandIn takes a command as text, or as a program and its arguments.
func commandIn(input object) (string, error) {
	words, err := field[[]string](input, "command", "cmd")
	if err != nil {
		return field[string](input, "command", "cmd")
	}
	for i, word := range words {
		if words[i], err = syntax.Quote(word, syntax.LangBash); err != nil {
			return "", err
		}
	}
	return strings.Join(words, " "), nil
}

func editFor(c shell.Change) edit {
	e := edit{path: c.Path, apply: c.Apply, replaces: c.Op == shell.Replace}
	switch c.Op {
	case shell.Copy:
		e.copyOf, e.apply = c.Source, func(content string) (string, bool) { return content, true }
	case shell.DeleteFolder:
		e.reach = wholeFolder
	case shell.Touch:
		e.reach = onlyPlace
	}
	return e
}
