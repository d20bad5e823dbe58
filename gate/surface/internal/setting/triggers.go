package setting

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

const pullRequest = "pull_request"

var (
	pullTrigger = pattern.Values{pullRequest}
	// checkingTriggers may run a workflow for each pull request.
	checkingTriggers = pattern.Values{pullRequest, "pull_request_target", "workflow_call"}
)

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

// compareTriggers finds a new privileged trigger, and jobs that no longer run for pull requests.
func (a *Acts) compareTriggers(e pipelineEdit) {
	origins := []*pipeline{e.before}
	if e.before.root == nil {
		origins = e.earlier()
	}
	was := ""
	if e.before.has(pullTrigger) && !e.after.has(pullTrigger) {
		was = pullRequest
	}
	for _, privileged := range catalogue.PrivilegedTriggers {
		only := pattern.Values{privileged}
		t, isFound := e.after.trigger(only)
		if isFound && !slices.ContainsFunc(origins, func(p *pipeline) bool { return p.has(only) }) {
			a.gain(model.MorePermission, triggerName(privileged), was, t.node.Line)
		}
	}
	// A job that is gone is reported as such.
	leavesPulls := func(j *job) bool { return j.isCheck() && j.counterpart != nil && !j.staysOnPulls }
	if t, isFound := e.before.trigger(pullTrigger); isFound && slices.ContainsFunc(e.before.jobs, leavesPulls) {
		a.lose(model.RemovesCheck, pullRequest, t.node.Line)
	}
}

// triggerName keeps a plain word such as "issues" from passing for one of a token's scopes.
func triggerName(trigger string) string {
	if strings.Contains(trigger, "_") {
		return trigger
	}
	return "on: " + trigger
}
