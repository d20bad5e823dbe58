package setting

import (
	"cmp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// findHandovers reads the expressions of a workflow.
func (p *pipeline) findHandovers(budget *limit.Budget) {
	p.handovers = map[handed][]handover{}
	for _, key := range entriesOf(p.root) {
		if key.Key != "jobs" && key.Key != "runs" {
			p.findSecrets(key, handover{})
		}
	}
	isPrivileged := p.has(catalogue.PrivilegedTriggers)
	inWorkflow := variables{}.with(p.root)
	for _, j := range p.jobs {
		for _, key := range entriesOf(j.node) {
			if key.Key != "steps" && !j.isCall() {
				p.findSecrets(key, handover{job: j})
			}
		}
		inJob := inWorkflow.with(j.node)
		for _, s := range j.steps {
			if budget.Left() < 0 {
				return
			}
			at := handover{job: j, step: s}
			p.findSecrets(s.node, at)
			env := inJob.with(s.node)
			p.findUntrustedText(at, env)
			if isPrivileged {
				p.findUntrustedCode(at, env)
			}
			budget.Spend(s.node.Count() + len(s.words))
		}
	}
}

// isCall reports whether the job calls a reusable workflow, and so is its own only step.
func (j *job) isCall() bool { return len(j.steps) == 1 && j.steps[0].node == j.node }

func (p *pipeline) hand(what handed, at handover, line int) {
	known := p.handovers[what]
	if known == nil {
		p.handed = append(p.handed, what)
	} else if last := known[len(known)-1]; last.job == at.job && last.step == at.step {
		return
	}
	at.subject, at.line = cmp.Or(at.subject, what.name), line
	p.handovers[what] = append(known, at)
}

func (p *pipeline) findSecrets(n *syntax.Node, at handover) {
	for value := range n.Scalars() {
		if value.Key == "secrets" && value.Text == "inherit" && at.job != nil && value.Parent == at.job.node {
			p.hand(everySecret, at, value.Line)
		}
		if value.Key == "description" && at.job == nil {
			continue
		}
		lines := lineCounter{value: value}
		for e := range expression.In(value.Text) {
			if value.Key == "run" && isInComment(value.Text, e.Start) {
				continue
			}
			for _, path := range e.Reads {
				if secret, isSecret := secretAt(path); isSecret {
					p.hand(secret, at, lines.at(e.Start))
				}
			}
		}
	}
}

// isInComment reports whether an offset in a script is on a line that is only a comment.
func isInComment(script string, offset int) bool {
	const longestComment = 1000
	before := script[max(0, offset-longestComment):offset]
	start := strings.LastIndexByte(before, '\n') + 1
	return (start > 0 || len(before) == offset) && strings.HasPrefix(strings.TrimSpace(before[start:]), "#")
}

func secretAt(path expression.Path) (handed, bool) {
	context, rest, _ := strings.Cut(string(path), ".")
	name, _, _ := strings.Cut(rest, ".")
	switch {
	case path == "github.token":
		return ownToken, true
	case name == "", name == "*":
		return everySecret, context == "secrets"
	}
	return handed{model.ReadsSecret, strings.ToUpper(name)}, context == "secrets"
}
