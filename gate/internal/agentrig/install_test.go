//go:build agents

package agentrig

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestCodexNeedsTrust holds "hooks status" to what Codex does.
func TestCodexNeedsTrust(t *testing.T) {
	t.Parallel()
	a := codex
	a.command = slices.DeleteFunc(slices.Clone(a.command), func(arg string) bool { return arg == "--dangerously-bypass-hook-trust" })
	m := newMachine(t, a)
	m.person("provenance-gate hooks install")
	work := func(name string) {
		m.session(a.write(m.path(name), "echo hi\n"))
		m.person("git add . && git commit -m " + name)
	}
	m.person("! provenance-gate hooks status")
	work("untrusted")
	m.trustCodexHooks()
	m.person("provenance-gate hooks status")
	work("trusted")
	if got := m.credits(); got["untrusted"] != "" || got["trusted"] != "codex" {
		t.Errorf("the trailers are %q", got)
	}
}

// trustCodexHooks does what /hooks does in Codex, with the names and hashes that Codex itself gives.
func (m *machine) trustCodexHooks() {
	server := exec.CommandContext(m.t.Context(), "/usr/bin/env", append(m.agentProgram(), "app-server")...)
	server.Dir, server.Env = m.repo, m.env
	requests, err := server.StdinPipe()
	m.check(err)
	answers, err := server.StdoutPipe()
	m.check(err)
	m.check(server.Start())
	_, err = io.WriteString(requests, `{"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "test", "version": "1"}}}
{"id": 2, "method": "hooks/list", "params": {}}
`)
	m.check(err)
	var answer struct {
		ID     int
		Result struct {
			Data []struct {
				Hooks []struct{ Key, CurrentHash string }
			}
		}
	}
	for lines := bufio.NewScanner(answers); answer.ID != 2 && lines.Scan(); {
		m.check(json.Unmarshal(lines.Bytes(), &answer))
	}
	m.check(requests.Close())
	m.check(server.Wait())
	file := filepath.Join(m.home, ".codex", "config.toml")
	config, err := os.ReadFile(file)
	m.check(err)
	for _, folder := range answer.Result.Data {
		for _, hook := range folder.Hooks {
			config = fmt.Appendf(config, "[hooks.state.%q]\ntrusted_hash = %q\n", hook.Key, hook.CurrentHash)
		}
	}
	m.put(file, string(config))
}

// TestBesideHookManagers installs stamp before and after the real managers, whose own hooks must still run.
func TestBesideHookManagers(t *testing.T) {
	const own = "touch .git/own-hook-ran"
	for _, manager := range []struct{ name, file, content, install string }{
		{"husky", ".husky/commit-msg", own + "\n", "husky"},
		{"lefthook", "lefthook.yml", "commit-msg:\n  jobs:\n    - run: " + own + "\n", "lefthook install"},
		{
			"pre-commit", ".pre-commit-config.yaml",
			"repos:\n  - repo: local\n    hooks:\n      - {id: own, name: own, language: system, entry: " + own + ", stages: [commit-msg]}\n",
			"pre-commit install --hook-type commit-msg",
		},
	} {
		t.Run(manager.name, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t, claudeCode)
			m.env = append(m.env, "PATH="+needs(t, "AGENTS_PATH")+":"+needs(t, "HOOK_MANAGERS_PATH"))
			m.put(m.path(manager.file), manager.content)
			m.person("git add . && git commit -m manager")
			m.person("provenance-gate hooks install && " + manager.install + " && provenance-gate hooks install && provenance-gate hooks status")
			m.person("CLAUDECODE=1 git commit --allow-empty -m both && rm .git/own-hook-ran")
			if manager.name == "husky" { // the others' own hooks name programs in a temporary folder, and are held for that
				m.person("provenance-gate check --worktree")
			}
			m.person(manager.install + " && CLAUDECODE=1 git commit --allow-empty -m reinstalled && rm .git/own-hook-ran")
			m.person("provenance-gate hooks remove && CLAUDECODE=1 git commit --allow-empty -m removed && rm .git/own-hook-ran")
			if got := m.credits(); got["both"] != "claude-code" || got["reinstalled"] != "claude-code" || got["removed"] != "" {
				t.Errorf("the trailers are %q", got)
			}
			if left := strings.TrimSpace(m.person("git status --porcelain")); left != "" {
				t.Errorf("the work tree has changes: %s", left)
			}
		})
	}
}
