package workflowfile

import (
	"maps"
	"slices"
	"strings"
)

// GateName names the Action, its program, and the step that runs a copy under another name.
const GateName = "provenance-gate"

// Step is one step of a job.
type Step struct {
	ID, Name, If, Uses string
	With               map[string]string
}

// RunsGate reports whether the step surely runs the Action.
func (s Step) RunsGate() bool {
	return s.Uses != "" && (strings.Contains(Reference(s.Uses).name(), GateName) || s.Name == GateName)
}

// Input returns an input, whose name ignores case.
func (s Step) Input(name string) string {
	for _, key := range slices.Sorted(maps.Keys(s.With)) {
		if strings.EqualFold(key, name) {
			return strings.TrimSpace(s.With[key])
		}
	}
	return ""
}
