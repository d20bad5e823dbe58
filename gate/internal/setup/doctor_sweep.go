package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// checkSweep checks that a sweep runs, can't take the gate down with it, and agrees with the runs that events start.
func (e *Exam) checkSweep() {
	if !e.runsOn(onSchedule) {
		e.note("nothing repairs a status after a missed event or a change of policy", "run the gate on a schedule, as "+sweepFile+" does")
	}
	for _, s := range e.steps {
		if s.workflow.isSweep() {
			continue
		}
		if s.workflow.On.has(onSchedule) {
			const risk = "in a public repository GitHub switches it off after 60 days without activity"
			e.note(s.workflow.path+" has a schedule, so "+risk, `run "provenance-gate init --update", and merge its files`)
		}
		for _, sweep := range e.steps {
			if sweep.workflow.isSweep() {
				e.compareInputs(s, sweep)
			}
		}
	}
}

func (e *Exam) compareInputs(s, sweep gateStep) {
	const fix = "give both the same value"
	for _, name := range differingInputs(s, sweep) {
		text := describeDifference(name, s, sweep)
		isUnknown := isExpression(s.Input(name)) || isExpression(sweep.Input(name))
		switch {
		case name == "policy": // checkPolicy reports it
		case name == "mode" && !isUnknown, name == "token" && s.hasCustomToken() != sweep.hasCustomToken():
			e.problem(text+", so they overwrite each other's status", fix)
		default:
			e.note(text, fix)
		}
	}
}

func describeDifference(input string, a, b gateStep) string {
	return fmt.Sprintf("the input %q differs between %s and %s", input, a.workflow.path, b.workflow.path)
}

// differingInputs names the inputs that the Action would read differently in two steps.
func differingInputs(a, b gateStep) []string {
	differs := map[string]bool{}
	for _, with := range []map[string]string{a.With, b.With} {
		for key := range with {
			name := strings.ToLower(key)
			if a.effectiveInput(name) != b.effectiveInput(name) {
				differs[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(differs))
}

// effectiveInput returns an input as the Action reads it, so that two spellings of a value, or a default left out, are equal.
func (s gateStep) effectiveInput(name string) string {
	options, isChoice := workflowfile.Choices[name]
	switch {
	case isChoice:
		return cmp.Or(strings.ToLower(s.Input(name)), options[0])
	case name == "context":
		return strings.ToLower(s.context())
	case name == "policy":
		return s.namedPolicy()
	case name == "token" && !s.hasCustomToken():
		return ""
	}
	return s.Input(name)
}
