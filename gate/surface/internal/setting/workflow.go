package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// step is a step of a job, or a job's call of a reusable workflow.
type step struct {
	node *syntax.Node
	// action is what it uses, in lower case and without a version. It is "" for a command.
	action string
	// label is its id or its name, if it has one.
	label string
	words traits
	// disabler is the key that switches it off, or nil.
	disabler *syntax.Node
}

func readWorkflow(root *syntax.Node, budget *limit.Budget) *pipeline {
	p := &pipeline{root: root, isWorkflow: true, permissions: root.Get("permissions"), triggers: namesIn(root.Get("on"), rule.Condition{})}
	p.checksPulls = p.has(checkingTriggers)
	p.isOnlyErrand = p.triggers != nil && !slices.ContainsFunc(p.triggers, func(t name) bool { return !catalogue.ErrandTriggers.Match(t.text) })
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
	nodes := view.Items(node.Get("steps"))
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
		label := textOf(cmp.Or(n.Get("id"), n.Get("name")))
		steps = append(steps, &step{node: n, action: strings.ToLower(uses), label: label, words: wordsOf(command), disabler: disabler(n)})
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

// earlier returns the base's version of a workflow, and any others that its jobs come from.
func (e pipelineEdit) earlier() []*pipeline {
	all := []*pipeline{e.before}
	isListed := map[*pipeline]bool{e.before: true}
	for _, j := range e.after.jobs {
		if j.counterpart != nil && !isListed[j.counterpart.pipeline] {
			isListed[j.counterpart.pipeline] = true
			all = append(all, j.counterpart.pipeline)
		}
	}
	return all
}
