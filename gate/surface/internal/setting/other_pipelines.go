package setting

import (
	"cmp"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var (
	// workKeys hold what a job does.
	workKeys = pattern.Values{"script", "*_script", "steps", "commands", "command", "extends"}
	// templateKeys hold what jobs share or start from.
	templateKeys = pattern.Values{".*", "x-*", "default", "defaults", "definitions", "aliases", "commands", "parameters", "variables"}
)

// readOtherPipeline finds jobs by their shape: the outermost tables that have a name and work to do.
func readOtherPipeline(root *syntax.Node) *pipeline {
	p := &pipeline{root: root}
	scheduled := scheduledJobs(root)
	var walk func(n *syntax.Node)
	walk = func(n *syntax.Node) {
		for _, kid := range n.Kids {
			if kid.Shadowed || n == root && templateKeys.Match(kid.Key) {
				continue
			}
			switch id, work := jobID(kid), workOf(kid); {
			case id == "" || work == nil:
				walk(kid)
			case scheduled == nil || scheduled[id]:
				p.addJob(kid, id, work)
			}
		}
	}
	if root != nil {
		walk(root)
	}
	return p
}

func workOf(n *syntax.Node) (work []string) {
	for _, entry := range entriesOf(n) {
		if workKeys.Match(entry.Key) {
			work = append(work, entry.Texts()...)
		}
	}
	return work
}

// jobID returns a job's key. In a list, the job has to name itself.
func jobID(n *syntax.Node) string {
	if n.Key != "" && n.Key != "step" {
		return n.Key
	}
	return textOf(cmp.Or(n.Get("job"), n.Get("key"), n.Get("name"), n.Get("label")))
}

// scheduledJobs returns the jobs that CircleCI's workflows list, which are the only ones that it starts. It is nil without any.
func scheduledJobs(root *syntax.Node) (ids map[string]bool) {
	if root.Get("jobs") == nil || root.Get("workflows") == nil {
		return nil
	}
	ids = map[string]bool{}
	for _, workflow := range entriesOf(root.Get("workflows")) {
		for _, listed := range namesIn(workflow.Get("jobs"), rule.Condition{}) {
			ids[listed.text] = true
		}
	}
	return ids
}
