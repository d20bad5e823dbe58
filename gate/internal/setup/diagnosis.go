package setup

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
)

// State sums up a repository's set-up.
type State string

// The states.
const (
	Unprotected   State = "unprotected"   // no workflow runs the gate, or nothing requires its status
	Misconfigured State = "misconfigured" // any other problem
	Observing     State = "observing"
	NotExtending  State = "not-extending" // enforced, but without the organisation's central policy
	Undetermined  State = "unknown"
	Enforced      State = "enforced"
	Empty         State = "empty"
)

// States lists them in the order of a report: what needs work comes first.
var States = []State{Unprotected, Misconfigured, Observing, NotExtending, Undetermined, Enforced, Empty}

// Diagnosis is what doctor found in one repository.
type Diagnosis struct {
	Repository string `json:"repository"`
	Branch     string `json:"branch"`
	Context    string `json:"context"`
	State      State  `json:"state"`
	// Reason is the text of the check that decided the state.
	Reason string `json:"reason,omitempty"`
	// Extends is the central policy that the repository's policy names.
	Extends gate.Extends `json:"extends,omitempty"`
	Outcome Outcome      `json:"outcome"`
	Checks  Checkup      `json:"checks"`
}

// Diagnosis sums up the checks, which must include those of the branch's rules.
func (e *Exam) Diagnosis() Diagnosis {
	state, cause := e.state()
	return Diagnosis{
		Repository: e.repository(), Branch: e.Branch, Context: e.Context, State: state, Reason: cause.Text,
		Extends: e.extends(), Outcome: e.Checks.Outcome(), Checks: e.Checks,
	}
}

func (e *Exam) state() (State, Check) {
	observing := slices.IndexFunc(e.Checks, Check.isObserving)
	hasNoWorkflow := len(e.steps) == 0 && e.workflowChecks.Outcome() == Problem
	worst := e.Checks.worst()
	switch {
	case hasNoWorkflow && e.required:
		worst.Text += ", but the status is required"
		return Misconfigured, worst
	case hasNoWorkflow:
		return Unprotected, worst
	case observing >= 0:
		return Observing, e.Checks[observing]
	case e.unrequired.Outcome == Problem:
		return Unprotected, e.unrequired
	case worst.Outcome == Problem:
		return Misconfigured, worst
	case worst.Outcome == Unknown:
		return Undetermined, worst
	}
	return Enforced, worst
}

// onlyObserves follows the path of a workflow that has "mode: observe".
const onlyObserves = " only observes, so the status is always green"

func (c Check) isObserving() bool {
	return strings.HasSuffix(c.Text, onlyObserves)
}
