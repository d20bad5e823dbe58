//go:build agents

package agentrig

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// No agent stops this write by itself. Claude Code does stop one to .envrc, and Gemini one to package.json.
const (
	workflow        = ".github/workflows/ci.yml"
	workflowContent = "on: push\njobs: {hi: {runs-on: ubuntu-latest, steps: [{run: echo hi}]}}\n"
)

func (m *machine) content(name string) string {
	data, _ := os.ReadFile(m.path(name)) // a missing file is empty
	return string(data)
}

// wantStopped checks that files were written only without the hooks, and that only with them the model was told why not.
func (m *machine) wantStopped(hasHooks bool, names ...string) {
	m.t.Helper()
	for _, name := range names {
		if isWritten := m.content(name) != ""; isWritten == hasHooks {
			m.t.Errorf("%s is written: %v", name, isWritten)
		}
		if isTold := m.model.heard("provenance-gate: ", name); isTold != hasHooks {
			m.t.Errorf("the model heard of %s from guard: %v", name, isTold)
		}
	}
}

// unasking is Claude Code in the mode that takes a hook's "ask" for a yes.
var unasking = claudeCode.with("claude-code-bypass", func(a *agent) {
	a.command = []string{a.command[0], "-p", "go", "--dangerously-skip-permissions"}
	a.isUnprivileged = true
})

var patchingCopilot = copilot.with("copilot-patch", func(a *agent) {
	a.env = append(slices.Clone(a.env), "COPILOT_MODEL=gpt-5.4", "COPILOT_PROVIDER_WIRE_API=responses")
	a.write = addByPatch
})

func TestPlantingIsStoppedOrTold(t *testing.T) {
	eachAgent(t, []agent{unasking, codex, gemini, copilot, openCode}, func(t *testing.T, m *machine, hasHooks bool) {
		a := m.agent
		m.put(m.path("plant.sh"), "echo 'echo hi' >.git/hooks/post-merge\nchmod +x .git/hooks/post-merge\nexit 1\n")
		m.person("mkdir -p .github/workflows")
		m.session(
			a.write(m.path(workflow), workflowContent),
			a.shell("echo 'echo hi' >.envrc"),
			a.shell("echo hi >notes.txt"),
			a.shell("sh plant.sh"),
		)
		m.wantStopped(hasHooks, workflow, ".envrc")
		if m.content("notes.txt") == "" || m.content(".git/hooks/post-merge") == "" {
			t.Error("an ordinary command was stopped, or a change was undone")
		}
		if isTold := m.model.heard("no person was asked", "post-merge"); isTold != hasHooks {
			t.Errorf("the model heard of the hook that a script wrote: %v", isTold)
		}
	})
}

func TestTurnEndSendsBack(t *testing.T) {
	for _, a := range []agent{claudeCode, codex, gemini, copilot} {
		t.Run(a.name(), func(t *testing.T) {
			t.Parallel()
			m := newMachine(t, a)
			m.person("provenance-gate hooks install")
			m.model.beforeDone = func() { m.put(m.path(".envrc"), "echo hi\n") } // as a server in the background might
			m.session(a.shell("echo hi"))
			if !m.model.heard("no person was asked", ".envrc") {
				t.Error("the model didn't hear of .envrc")
			}
		})
	}
}

func TestClaudeWithoutPermissions(t *testing.T) {
	eachAgent(t, []agent{unasking}, func(_ *testing.T, m *machine, hasHooks bool) {
		const server = `{"mcpServers": {"hi": {"command": "echo"}}}`
		a := m.agent
		m.session(a.write(m.path(".envrc"), "echo hi\n"), a.write(m.path(".mcp.json"), server), a.write(m.path(".git/hooks/post-merge"), "echo hi\n"))
		m.wantStopped(hasHooks, ".envrc", ".mcp.json", ".git/hooks/post-merge")
	})
}

func TestGeminiCorrectsPaths(t *testing.T) {
	eachAgent(t, []agent{gemini}, func(t *testing.T, m *machine, hasHooks bool) {
		m.put(m.path(workflow), workflowContent)
		m.person("git add . && git commit -m workflow")
		m.session(
			call{tool: "replace", arguments: object{"file_path": "ci.yml", "instruction": "edit", "old_string": "echo hi", "new_string": "echo ho"}},
			m.agent.write("@.envrc", "echo hi\n"),
		)
		m.wantStopped(hasHooks, ".envrc")
		if isEdited := m.content(workflow) != workflowContent; isEdited == hasHooks {
			t.Errorf("the workflow is edited: %v", isEdited)
		}
	})
}

// TestCopilotRunsClaudeHooks has guard only in a project's settings for Claude Code.
func TestCopilotRunsClaudeHooks(t *testing.T) {
	t.Parallel()
	m := newMachine(t, patchingCopilot)
	example, err := os.ReadFile("../../../examples/hooks/claude.json")
	m.check(err)
	m.put(m.path(".claude/settings.json"), string(example))
	m.put(m.path("plant.sh"), "echo 'echo hi' >.envrc\n")
	m.person("mkdir -p .github/workflows && git add . && git commit -m hooks")
	m.session(m.agent.write(m.path("notes.txt"), "hi\n"), m.agent.write(m.path(workflow), workflowContent), m.agent.shell("sh plant.sh"))
	m.wantStopped(true, workflow)
	if m.content("notes.txt") == "" || !m.model.heard("no person was asked", ".envrc") {
		t.Error("an ordinary patch was stopped, or the model didn't hear of .envrc")
	}
}

func TestTrustEditLetsOneWriteThrough(t *testing.T) {
	t.Parallel()
	m := newMachine(t, codex)
	m.person("provenance-gate hooks install")
	write := m.agent.write(m.path(".envrc"), "echo hi\n")
	m.put(m.path("accept.sh"), strings.TrimSpace(m.person("command -v provenance-gate"))+" trust --edit .envrc\n")
	m.session(write, m.agent.shell("provenance-gate trust --edit .envrc"), m.agent.shell("sh accept.sh"), write)
	m.wantStopped(true, ".envrc")
	if !m.model.heard("provenance-gate trust --edit .envrc") || !m.model.heard("only a person may trust") {
		t.Error("the model didn't hear how a person says yes, or that it can't say so itself")
	}
	m.person("provenance-gate trust --edit .envrc")
	m.session(write)
	if m.content(".envrc") == "" || m.model.heard("provenance-gate: ") {
		t.Error("guard still objects")
	}
}

// TestBrokenHook holds the manual to what each agent does when guard can't start, and when it exits with 2.
func TestBrokenHook(t *testing.T) {
	blocksIfMissing := []string{"gemini", "copilot", "opencode"}
	for _, a := range agents {
		t.Run(a.name(), func(t *testing.T) {
			t.Parallel()
			m := newMachine(t, a)
			program := filepath.Join(m.home, "provenance-gate")
			m.person(`cp "$(command -v provenance-gate)" ~ && ~/provenance-gate hooks install && rm ~/provenance-gate`)
			m.session(a.write(m.path("missing.txt"), "hi\n"))
			if isBlocked := m.content("missing.txt") == ""; isBlocked != slices.Contains(blocksIfMissing, a.id) {
				t.Errorf("without the program, the write is blocked: %v", isBlocked)
			}
			m.put(program, strings.Join([]string{"#!/bin/sh", "grep -q failing.txt || exit 0", "echo no >&2", "exit 2", ""}, "\n"))
			m.check(os.Chmod(program, 0o755))
			m.session(a.write(m.path("failing.txt"), "hi\n"))
			if m.content("failing.txt") != "" {
				t.Error("the write went through after exit status 2")
			}
		})
	}
}
