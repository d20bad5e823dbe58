package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// workflow holds the parts of a workflow file that bear on the gate.
type workflow struct {
	Name        string
	On          triggers
	Permissions permissions
	Jobs        map[string]job

	path string
}

type job struct {
	Name, If    string
	Needs       words
	Permissions permissions
	Environment environment
	Steps       []workflowfile.Step
}

func parseWorkflow(name string, file workflowfile.File) (*workflow, error) {
	w := &workflow{path: name}
	return w, file.Decode(w)
}

func describeInvalid(name string, err error) string {
	return name + " is no valid workflow: " + strings.Join(strings.Fields(err.Error()), " ")
}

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

// words is a list, or one value in its place.
type words []string

func (w *words) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*w = words{n.Value}
		return nil
	}
	return n.Decode((*[]string)(w))
}

// match reads the words as patterns, of which the last that matches decides.
func (w words) match(name string) (matched bool) {
	for _, word := range w {
		pattern, negated := strings.CutPrefix(word, "!")
		if ok, _ := doublestar.Match(pattern, name); ok || pattern == name { // a bad pattern matches nothing
			matched = !negated
		}
	}
	return matched
}

// permissions maps scopes to levels. It is nil when the key is absent.
type permissions map[string]string

const everyScope = "*"

func (p *permissions) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*p = permissions{everyScope: strings.TrimSuffix(n.Value, "-all")}
		return nil
	}
	*p = permissions{}
	return n.Decode((*map[string]string)(p))
}

// lacking lists what the gate needs and p doesn't give.
func (p permissions) lacking() (missing []string) {
	for _, need := range [][2]string{{"contents", "read"}, {"pull-requests", "write"}, {"statuses", "write"}} {
		if level := cmp.Or(p[need[0]], p[everyScope]); level != need[1] && level != "write" {
			missing = append(missing, need[0]+": "+need[1])
		}
	}
	return missing
}

// environment is the name of a job's environment.
type environment string

func (e *environment) UnmarshalYAML(n *yaml.Node) error {
	long := struct{ Name string }{n.Value}
	var err error
	if n.Kind == yaml.MappingNode {
		err = n.Decode(&long)
	}
	*e = environment(long.Name)
	return err
}

// gateStep is a step that runs the Action.
type gateStep struct {
	workflowfile.Step
	job      job
	workflow *workflow
}

func (w *workflow) gateSteps() (found []gateStep) {
	for _, id := range slices.Sorted(maps.Keys(w.Jobs)) {
		for _, s := range w.Jobs[id].Steps {
			if s.RunsGate() {
				found = append(found, gateStep{s, w.Jobs[id], w})
			}
		}
	}
	return found
}

func (s gateStep) context() string { return cmp.Or(s.Input("context"), workflowfile.DefaultContext) }

// hasOwnToken reports whether the step is given a token other than the workflow's.
func (s gateStep) hasOwnToken() bool {
	token := strings.ToLower(strings.Join(strings.Fields(s.Input("token")), ""))
	return !slices.Contains([]string{"", "${{github.token}}", "${{secrets.github_token}}"}, token)
}

const appTokenAction = "actions/create-github-app-token@"

// appStep returns the step that makes the gate's token from an App's key.
func (s gateStep) appStep() (workflowfile.Step, bool) {
	for _, other := range s.job.Steps {
		if strings.HasPrefix(other.Uses, appTokenAction) && strings.Contains(s.Input("token"), "steps."+other.ID+".") {
			return other, true
		}
	}
	return workflowfile.Step{}, false
}

func isExpression(value string) bool { return strings.Contains(value, "${{") }
