//go:build agents

package agentrig

import (
	"os"
	"testing"
)

// No agent stops this write by itself. Claude Code does stop one to .envrc, and Gemini one to package.json.
const (
	workflow        = ".github/workflows/new.yml"
	workflowContent = "on: push\njobs: {hi: {runs-on: ubuntu-latest, steps: [{run: echo hi}]}}\n"
)

func (m *machine) has(name string) bool {
	_, err := os.Lstat(m.path(name))
	return err == nil
}

func TestSensitiveWriteIsStopped(t *testing.T) {
	eachAgent(t, agents, func(t *testing.T, m *machine, hasHooks bool) {
		m.person("mkdir -p .github/workflows")
		m.session(m.agent.write(m.path(workflow), workflowContent))
		if m.has(workflow) == hasHooks {
			t.Errorf("the workflow exists: %v", hasHooks)
		}
		if m.model.heard("provenance-gate: ") != hasHooks {
			t.Errorf("the model heard guard's reason: %v", !hasHooks)
		}
	})
}
