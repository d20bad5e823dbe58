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
	return name + " is not a valid workflow: " + strings.Join(strings.Fields(err.Error()), " ")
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
		ok, _ := doublestar.Match(pattern, name) // a bad pattern matches only itself
		if ok || pattern == name {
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
	needs := []struct{ scope, level string }{{"contents", "read"}, {"pull-requests", "write"}, {"statuses", "write"}}
	for _, need := range needs {
		level := cmp.Or(p[need.scope], p[everyScope])
		if level != need.level && level != "write" {
			missing = append(missing, need.scope+": "+need.level)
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

// hasCustomToken reports whether the step is given a token other than the workflow's.
func (s gateStep) hasCustomToken() bool {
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
