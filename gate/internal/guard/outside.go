package guard

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// notesFolder is where an agent keeps its own plans or memory. Nothing there runs.
type notesFolder struct {
	// home is below the user's home folder, unless variable names another. inside is a glob from there.
	variable, home, inside string
}

var notesFolders = map[Agent][]notesFolder{
	Claude:   {{"CLAUDE_CONFIG_DIR", ".claude", "{plans,todos,agent-memory,projects/*/memory}"}},
	Codex:    {{"CODEX_HOME", ".codex", "{plans,memories}"}},
	Gemini:   {{"GEMINI_CLI_HOME", "", ".gemini/tmp/*/{plans,memory,*/plans}"}},
	Copilot:  {{"COPILOT_HOME", ".copilot", "session-state"}},
	Cursor:   {{"", ".cursor", "plans"}},
	OpenCode: {{"XDG_DATA_HOME", ".local/share", "opencode/plans"}},
}

func isInNotes(file string, agent Agent, env environ.List) bool {
	matches := func(folder, glob string) bool {
		rest, isInside := worktree.Within(realPath(folder), file)
		return isInside && filepath.IsAbs(folder) && doublestar.MatchUnvalidated(glob+"/**", rest)
	}
	hasScratchpad := func(dir string) bool { return matches(dir, "claude-*/**/scratchpad") }
	if agent == Claude && slices.ContainsFunc(temporaryFolders(env), hasScratchpad) {
		return true
	}
	return slices.ContainsFunc(notesFolders[agent], func(f notesFolder) bool {
		return matches(cmp.Or(env.Get(f.variable), filepath.Join(env.Home(), f.home)), f.inside)
	})
}

func temporaryFolders(env environ.List) []string {
	folders := []string{"/tmp", "/var/tmp", "/dev/shm", env.Get("TMPDIR"), env.Get("TEMP")}
	return slices.DeleteFunc(folders, func(dir string) bool { return strings.Trim(dir, `/\`) == "" || !filepath.IsAbs(dir) })
}

// isTemporary reports whether a path is in a temporary folder, and is neither in the home folder nor above it.
func isTemporary(path string, env environ.List) bool {
	home := realPath(env.Home())
	if env.Home() != "" && (contains(home, path) || contains(path, home)) {
		return false
	}
	return slices.ContainsFunc(temporaryFolders(env), func(dir string) bool { return contains(realPath(dir), path) })
}

// isAllowedOutside reports whether a target outside the workspace needs no person.
func (j *judgement) isAllowedOutside(t *target) bool {
	self, _ := os.Executable() // an agent may not replace the gate, even in an allowed folder
	if realPath(self) == t.real {
		return false
	}
	isNamed := slices.ContainsFunc(j.AllowOutside, func(dir string) bool { return contains(realPath(dir), t.real) })
	isScratch := j.event.command != "" && isTemporary(t.real, j.Env)
	return isNamed || isScratch || isInNotes(t.real, j.event.Protocol.agent, j.Env)
}
