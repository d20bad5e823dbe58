//go:build agents

package agentrig

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/offline"
)

// runLimit ends an agent that waits for an answer which nobody will give.
const runLimit = 3 * time.Minute

// machine is a developer's computer: a fresh home with one agent's settings, and a repository with one commit.
type machine struct {
	t          *testing.T
	agent      agent
	home, repo string
	env        []string
	model      *model
}

// needs returns a variable that .ci/stages/agents sets.
func needs(t *testing.T, name string) string {
	value := os.Getenv(name)
	if value == "" {
		t.Fatalf("%s is not set; run these tests with: bash .ci/run agents", name)
	}
	return value
}

func newMachine(t *testing.T, a agent) *machine {
	if err := offline.Check("agents"); err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	m := &machine{t: t, agent: a, home: filepath.Join(root, "home"), repo: filepath.Join(root, "home", "project"), model: startModel(t)}
	temporary := filepath.Join(root, "tmp")
	m.check(errors.Join(os.MkdirAll(m.repo, 0o755), os.Mkdir(temporary, 0o755)))
	m.env = []string{
		"PATH=" + needs(t, "AGENTS_PATH"), "HOME=" + m.home, "TMPDIR=" + temporary, "SHELL=/bin/bash", "GIT_CONFIG_NOSYSTEM=1",
		"XDG_CACHE_HOME=" + needs(t, "AGENTS_CACHE"), // Copilot unpacks itself there, which is slow
	}
	m.put(filepath.Join(m.home, ".gitconfig"), "[user]\nname = Dev\nemail = dev@example.com\n")
	for path, content := range a.settings {
		m.put(filepath.Join(m.home, path), m.filled(content))
	}
	m.put(m.path("README.md"), "# Shop\n")
	m.person("git init --quiet --initial-branch main && git add . && git commit --quiet --message start && git switch --quiet --create topic")
	return m
}

func (m *machine) check(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *machine) path(name string) string { return filepath.Join(m.repo, name) }

func (m *machine) put(file, content string) {
	m.t.Helper()
	m.check(os.MkdirAll(filepath.Dir(file), 0o755))
	m.check(os.WriteFile(file, []byte(content), 0o644))
}

func (m *machine) filled(text string) string {
	return strings.NewReplacer("<url>", m.model.url, "<repo>", m.repo).Replace(text)
}

func (m *machine) run(env []string, program string, args ...string) (string, error) {
	ctx, stop := context.WithTimeout(m.t.Context(), runLimit)
	defer stop()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = m.repo, env, time.Second
	if m.agent.isUnprivileged {
		m.giveToNobody()
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	output, err := cmd.CombinedOutput()
	if errors.Is(err, exec.ErrWaitDelay) { // the agent left a child running
		err = nil
	}
	return string(output), err
}

const nobody = 65534

// giveToNobody hands the machine's files, which the test writes as root, to the user that its programs run as.
func (m *machine) giveToNobody() {
	root := filepath.Dir(m.home)
	m.check(os.Chmod(filepath.Dir(root), 0o755))
	m.check(filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, nobody, nobody))
	}))
}

// person runs a shell command that must succeed, and returns what it printed.
func (m *machine) person(command string) string {
	m.t.Helper()
	output, err := m.run(m.env, "/bin/sh", "-c", command)
	if err != nil {
		m.t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return output
}

// agentProgram returns the words that start the agent.
func (m *machine) agentProgram() []string {
	program := filepath.Join(needs(m.t, "AGENTS_MODULES"), m.agent.command[0])
	if strings.HasSuffix(program, ".js") {
		return []string{"node", program}
	}
	return []string{program}
}

// session starts the agent, whose model makes the calls, and returns what the agent printed.
func (m *machine) session(calls ...call) string {
	m.t.Helper()
	m.model.follow(calls)
	env := slices.Clone(m.env)
	for _, entry := range m.agent.env {
		env = append(env, m.filled(entry))
	}
	output, err := m.run(env, "/usr/bin/env", append(m.agentProgram(), m.agent.command[1:]...)...)
	if err != nil || !m.model.isFinished() {
		m.t.Fatalf("the agent didn't finish its script: %v\n%s", err, output)
	}
	return output
}
