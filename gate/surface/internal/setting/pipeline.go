package setting

import (
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// pipeline is one side of a workflow, an action or another service's pipeline. Where there is no file, it is empty.
type pipeline struct {
	root *syntax.Node
	jobs []*job
	// These are only set for GitHub's workflows and actions.
	isWorkflow  bool
	permissions *syntax.Node
	// isOnlyErrand marks a workflow that checks no change, and checksPulls one that may check each pull request.
	isOnlyErrand, checksPulls bool
	triggers                  []name
	// handed are the keys of handovers, in the order of the file.
	handed    []handed
	handovers map[handed][]handover
}

type pipelineEdit struct{ before, after *pipeline }

// job is a job, or all the steps of an action.
type job struct {
	node *syntax.Node
	// id is "" for an action. title is the name that is shown.
	id, title string
	// disabler is the key that switches it off, or nil.
	disabler *syntax.Node
	pipeline *pipeline
	steps    []*step
	// work is the commands and actions that are its own, and words are those in them.
	work, words traits
	// counterpart is the same job on the other side, whatever its name and file are there.
	counterpart *job
	// isAbsorbed marks a job of the base whose work other jobs have taken on.
	isAbsorbed bool
	// staysOnPulls marks one whose work is still done for each pull request.
	staysOnPulls bool
}

func (p *pipeline) addJob(node *syntax.Node, id string, work []string) *job {
	j := &job{node: node, id: id, title: textOf(node.Get("name")), disabler: disabler(node), pipeline: p, work: traits{}}
	preparation := traits{}
	for _, text := range work {
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			switch {
			case line == "":
			case catalogue.Preparation.Match(line):
				preparation[line] = true
			default:
				j.work[line] = true
			}
		}
	}
	if len(j.work) == 0 {
		j.work = preparation
	}
	j.words = wordsOf(strings.Join(slices.Collect(maps.Keys(j.work)), " "))
	p.jobs = append(p.jobs, j)
	return j
}

func (r *Reader) pipelineOf(f *tree.File) pipelineEdit {
	if r.pipelines == nil {
		r.readPipelines()
	}
	return r.pipelines[f]
}

func (r *Reader) readPipelines() {
	r.pipelines = map[*tree.File]pipelineEdit{}
	var edits []pipelineEdit
	for _, f := range r.Tree.Changed {
		hits := slices.Clone(r.Classes.Hits[f])
		for _, way := range r.Reached.Ways[f] {
			hits = append(hits, rule.Hit{Rule: way.Rule, Project: way.Dir})
		}
		i := slices.IndexFunc(hits, func(hit rule.Hit) bool { return isPipeline(hit.Rule) })
		if i >= 0 {
			r.pipelines[f] = r.readPipeline(f, view.Of(f, hits[i]))
			edits = append(edits, r.pipelines[f])
		}
	}
	matchJobs(edits, r.Budget)
}

func (r *Reader) readPipeline(f *tree.File, v view.View) pipelineEdit {
	if v.Format() == syntax.None || r.Budget.Left() < 0 {
		return pipelineEdit{&pipeline{}, &pipeline{}}
	}
	// A head that can't be parsed is reported when the file itself is read.
	before, after, _ := r.parse(f, v)
	// All pipelines of a change are in memory at once, so the budget must end long before memory does.
	const stepsPerKeptValue = 10
	for _, side := range []*syntax.Node{before, after} {
		if side != nil {
			r.Budget.Spend(stepsPerKeptValue * side.Count())
		}
	}
	if catalogue.Workflows.Include(v.Rule) {
		return pipelineEdit{readWorkflow(before, r.Budget), readWorkflow(after, r.Budget)}
	}
	return pipelineEdit{readOtherPipeline(before), readOtherPipeline(after)}
}

func (a *Acts) comparePipelines(e pipelineEdit, budget *limit.Budget) {
	a.compareJobs(e, budget)
	if e.after.isWorkflow {
		a.compareTriggers(e)
		a.comparePermissions(e, budget)
		a.compareRunners(e)
		a.compareHandovers(e, budget)
	}
}
