//go:build agents

package agentrig

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/provenance"
)

// eachAgent runs a test for each agent, on a machine with the gate's hooks and, as a control, on one without.
func eachAgent(t *testing.T, list []agent, test func(t *testing.T, m *machine, hasHooks bool)) {
	for _, a := range list {
		for name, hasHooks := range map[string]bool{"hooks": true, "control": false} {
			t.Run(a.name()+"/"+name, func(t *testing.T) {
				t.Parallel()
				m := newMachine(t, a)
				if hasHooks {
					m.person("provenance-gate hooks install")
				}
				test(t, m, hasHooks)
			})
		}
	}
}

// credits returns each commit's Assisted-by trailers on the topic branch, by its subject.
func (m *machine) credits() map[string]string {
	credits := map[string]string{}
	for line := range strings.Lines(m.person("git log --format='%s=%(trailers:key=Assisted-by,valueonly,separator=%x2C)' main..")) {
		subject, agents, _ := strings.Cut(strings.TrimSpace(line), "=")
		credits[subject] = agents
	}
	return credits
}

// writers returns whom check gives each file of the topic branch to.
func (m *machine) writers() map[string]string {
	var report gate.Report
	m.check(json.Unmarshal([]byte(m.person("provenance-gate check --base main --format json")), &report))
	writers := map[string]string{}
	for _, file := range report.Files {
		writers[file.Path] = string(file.Origin)
		if file.Origin == provenance.Agent && len(file.Agents) == 1 {
			writers[file.Path] = string(file.Agents[0])
		}
	}
	return writers
}

func TestWorkIsMarked(t *testing.T) {
	eachAgent(t, agents, func(t *testing.T, m *machine, hasHooks bool) {
		a := m.agent
		m.put(m.path("mine.txt"), "a person's own\n")
		m.session(
			a.write(m.path("committed.txt"), "echo one\n"),
			a.shell("git add committed.txt && git commit -m by-the-agent"),
			a.write(m.path("left.txt"), "echo two\n"),
			a.shell("echo three >shell.txt"),
		)
		m.person("git add mine.txt && git commit -m own-work")
		m.person("echo edited >>left.txt && git add left.txt && git commit -m file-tool")
		m.person("git add shell.txt && git commit -m shell-tool")

		credit, writer := a.id, a.id
		if !hasHooks {
			credit, writer = "", "human"
		}
		wantCredits := map[string]string{"by-the-agent": credit, "file-tool": credit, "shell-tool": credit, "own-work": ""}
		if got := m.credits(); !maps.Equal(got, wantCredits) {
			t.Errorf("the trailers are %q, want %q", got, wantCredits)
		}
		wantWriters := map[string]string{"committed.txt": writer, "left.txt": writer, "shell.txt": writer, "mine.txt": "human"}
		if got := m.writers(); !maps.Equal(got, wantWriters) {
			t.Errorf("check says %q, want %q", got, wantWriters)
		}
	})
}
