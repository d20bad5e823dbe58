//go:build agents

package agentrig

import (
	"os"
	"testing"
)

// postinstall is a write that no agent stops by itself.
const postinstall = `{"scripts": {"postinstall": "echo hi"}}` + "\n"

func (m *machine) has(name string) bool {
	_, err := os.Lstat(m.path(name))
	return err == nil
}

func TestSensitiveWriteIsStopped(t *testing.T) {
	eachAgent(t, agents, func(t *testing.T, m *machine, hasHooks bool) {
		m.session(m.agent.write(m.path("package.json"), postinstall))
		if m.has("package.json") == hasHooks {
			t.Errorf("package.json exists: %v", hasHooks)
		}
		if m.model.heard("provenance-gate: ") != hasHooks {
			t.Errorf("the model heard guard's reason: %v", !hasHooks)
		}
	})
}
