package setup

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

type event string

const (
	onPull       event = "pull_request"
	onPullTarget event = "pull_request_target"
	onReview     event = "pull_request_review"
	onComment    event = "issue_comment"
	onQueue      event = "merge_group"
	onRun        event = "workflow_run"
	onCall       event = "workflow_call"
	onSchedule   event = "schedule"
	onDispatch   event = "workflow_dispatch"
)

// startsSweep reports whether the event makes the gate judge every open pull request.
func (e event) startsSweep() bool { return e == onSchedule || e == onDispatch }

// isSweep reports whether the workflow only ever sweeps.
func (w *workflow) isSweep() bool {
	for on := range w.On {
		if !on.startsSweep() {
			return false
		}
	}
	return len(w.On) > 0
}

// triggers is "on", in any of its three forms.
type triggers map[event]filter

func (t *triggers) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.MappingNode {
		return n.Decode((*map[event]filter)(t))
	}
	var names words
	err := n.Decode(&names)
	*t = triggers{}
	for _, name := range names {
		(*t)[event(name)] = filter{}
	}
	return err
}

// filter narrows a trigger.
type filter struct {
	Types, Branches, Paths, Workflows words
	BranchesIgnore                    words `yaml:"branches-ignore"`
	PathsIgnore                       words `yaml:"paths-ignore"`
}

func (f *filter) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind != yaml.MappingNode { // a schedule's list
		return nil
	}
	type plain filter
	return n.Decode((*plain)(f))
}

func (t triggers) has(e event) bool {
	_, ok := t[e]
	return ok
}

// types returns the activities that an event is limited to, or none if it isn't.
func (t triggers) types(e event) words {
	if len(t[e].Types) == 0 && (e == onPull || e == onPullTarget) {
		return words{"opened", "synchronize", "reopened"}
	}
	return t[e].Types
}

// fires reports whether every such activity on a pull request into the branches starts the workflow.
func (t triggers) fires(e event, activity string, into branches) bool {
	f, types := t[e], t.types(e)
	coversActivity := len(types) == 0 || slices.Contains(types, activity)
	coversPaths := len(f.Paths)+len(f.PathsIgnore) == 0
	return t.has(e) && coversActivity && coversPaths && f.covers(into)
}

// branches is one branch's name, or a pattern for many.
type branches string

const everyBranch branches = "**"

// covers reports whether a filter is known to let all of the branches through.
func (f filter) covers(b branches) bool {
	name := string(b)
	if !strings.ContainsAny(name, "*?[") { // no branch's name has these
		return (len(f.Branches) == 0 || f.Branches.match(name)) && !f.BranchesIgnore.match(name)
	}
	// Patterns can't be compared in general, so only the same one or the widest will do.
	isNegated := func(word string) bool { return strings.HasPrefix(word, "!") }
	leavesOut := len(f.BranchesIgnore) > 0 || slices.ContainsFunc(f.Branches, isNegated)
	takesIn := len(f.Branches) == 0 || slices.Contains(f.Branches, name) || slices.Contains(f.Branches, string(everyBranch))
	return takesIn && !leavesOut
}
