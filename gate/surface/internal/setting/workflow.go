package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// step is a step of a job, or a job's call of a reusable workflow.
type step struct {
	node *syntax.Node
	// action is what it uses, in lower case and without a version. It is "" for a command.
	action string
	// label is its id or its name, if it has one.
	label string
	words traits
}

func readWorkflow(root *syntax.Node, budget *limit.Budget) *pipeline {
	p := &pipeline{root: root, isWorkflow: true, triggers: namesIn(root.Get("on"), rule.Condition{})}
	for _, node := range entriesOf(root.Get("jobs")) {
		p.addWorkflowJob(node, node.Key)
	}
	if runs := root.Get("runs"); runs != nil {
		p.addWorkflowJob(runs, "")
	}
	p.findHandovers(budget)
	return p
}

func (p *pipeline) addWorkflowJob(node *syntax.Node, id string) {
	nodes := itemsOf(node.Get("steps"))
	if node.Get("uses") != nil {
		nodes = []*syntax.Node{node}
	}
	var steps []*step
	var work []string
	for _, n := range nodes {
		command, uses := textOf(n.Get("run")), textOf(n.Get("uses"))
		if found, isSource := source.Action(uses); isSource {
			uses = found.Name
		}
		steps = append(steps, &step{n, strings.ToLower(uses), textOf(cmp.Or(n.Get("id"), n.Get("name"))), wordsOf(command)})
		work = append(work, command, uses, textOf(n.Get("with", "script")))
	}
	p.addJob(node, id, work).steps = steps
}

// isAlike reports whether two steps use the same action, or are one command before and after an edit.
func (s *step) isAlike(other *step, budget *limit.Budget) bool {
	budget.Spend(1)
	if s.action != "" || other.action != "" {
		return s.action == other.action
	}
	return s.label != "" && s.label == other.label || likeness(s.words, other.words, budget) > alike
}

// isOwnCode reports whether the step runs code of the repository itself.
func (s *step) isOwnCode() bool { return s.action == "" || strings.HasPrefix(s.action, ".") }

// trigger returns the first of the workflow's triggers that has one of some names.
func (p *pipeline) trigger(names pattern.Values) (name, bool) {
	for _, t := range p.triggers {
		if names.Match(t.text) {
			return t, true
		}
	}
	return name{}, false
}

func (p *pipeline) has(triggers pattern.Values) bool {
	_, isFound := p.trigger(triggers)
	return isFound
}

// earlier returns the base's version of a workflow, and any others that its jobs come from.
func (e pipelineEdit) earlier() []*pipeline {
	all := []*pipeline{e.before}
	for _, j := range e.after.jobs {
		if j.counterpart != nil && !slices.Contains(all, j.counterpart.pipeline) {
			all = append(all, j.counterpart.pipeline)
		}
	}
	return all
}

var (
	pullTriggers = pattern.Values{"pull_request", "pull_request_target"}
	// checkingTriggers may run a workflow for each pull request.
	checkingTriggers = append(pattern.Values{"workflow_call"}, pullTriggers...)
)

func (a *Acts) compareTriggers(e pipelineEdit) {
	origins := []*pipeline{e.before}
	if e.before.root == nil {
		origins = e.earlier()
	}
	was := ""
	if unprivileged := (pattern.Values{"pull_request"}); e.before.has(unprivileged) && !e.after.has(unprivileged) {
		was = unprivileged[0]
	}
	for _, privileged := range catalogue.PrivilegedTriggers {
		only := pattern.Values{privileged}
		t, isFound := e.after.trigger(only)
		if isFound && !slices.ContainsFunc(origins, func(p *pipeline) bool { return p.has(only) }) {
			a.gain(model.MorePermission, privileged, was, t.node.Line)
		}
	}
	stopsChecking := func(j *job) bool {
		return j.isCheck() && j.counterpart != nil && j.counterpart.id != "" && !j.counterpart.pipeline.has(checkingTriggers)
	}
	if t, isFound := e.before.trigger(pullTriggers); isFound && slices.ContainsFunc(e.before.jobs, stopsChecking) {
		a.lose(model.RemovesCheck, strings.ToLower(t.text), t.node.Line)
	}
}

const selfHosted = "self-hosted"

func (a *Acts) compareRunners(e pipelineEdit) {
	for _, j := range e.after.jobs {
		label := j.selfHostedLabel()
		if label != nil && (j.counterpart == nil || j.counterpart.selfHostedLabel() == nil) {
			a.gain(model.MorePermission, selfHosted, "", label.Line)
		}
	}
}

// selfHostedLabel returns the value that asks for a self-hosted runner, also in an expression or the matrix, or nil.
func (j *job) selfHostedLabel() *syntax.Node {
	isSelfHosted := pattern.Values{selfHosted, `*"` + selfHosted + `"*`}.Match
	matrixKeys := map[string]bool{}
	for label := range j.node.Get("runs-on").Scalars() {
		texts := []string{label.Text}
		for e := range expression.In(label.Text) {
			texts = append(texts, e.Texts...)
			for _, path := range e.Paths {
				matrixKeys[string(path)] = true
			}
		}
		if slices.ContainsFunc(texts, isSelfHosted) {
			return label
		}
	}
	for value := range j.node.Get("strategy", "matrix").Scalars() {
		if isSelfHosted(value.Text) && matrixKeys[matrixPath(value)] {
			return value
		}
	}
	return nil
}

// matrixPath returns the property that holds a value of a job's matrix.
func matrixPath(value *syntax.Node) string {
	const keysAbove = 3 // jobs.ID.strategy
	var keys []string
	for i, n := range value.Path() {
		if i >= keysAbove && n.Key != "include" {
			keys = append(keys, strings.ToLower(n.Key))
		}
	}
	return strings.Join(keys, ".")
}
