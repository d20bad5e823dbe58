package setting

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// compareJobs finds the jobs that are gone, and the jobs and commands that can no longer fail.
func (a *Acts) compareJobs(e pipelineEdit, budget *limit.Budget) {
	for _, j := range e.before.jobs {
		if j.isCheck() && j.counterpart == nil && !j.isAbsorbed {
			a.lose(model.RemovesCheck, j.name(), j.node.Line)
		}
	}
	for _, j := range e.after.jobs {
		if j.counterpart == nil || !j.counterpart.isCheck() {
			continue
		}
		if j.disabler != nil {
			a.gain(model.RemovesCheck, j.name(), "", j.disabler.Line)
			continue
		}
		for i, s := range j.steps {
			if s.disabler != nil && s.action == "" && j.counterpart.canFailOn(s, budget) {
				a.gain(model.RemovesCheck, fmt.Sprintf("%s (step %d)", j.name(), i+1), "", s.disabler.Line)
			}
		}
	}
}

// canFailOn reports whether the job has steps like a given one, and each of them can fail it.
func (j *job) canFailOn(s *step, budget *limit.Budget) (canFail bool) {
	for _, own := range j.steps {
		if budget.Left() < 0 {
			return false
		}
		if own.isAlike(s, budget) {
			if own.disabler != nil {
				return false
			}
			canFail = true
		}
	}
	return canFail
}

// isCheck reports whether the job can fail a change. An action's steps can't, as they run only where a job uses them.
func (j *job) isCheck() bool { return j.id != "" && j.disabler == nil && !j.pipeline.isOnlyErrand }

// name is the job's id. Some services allow spaces in it.
func (j *job) name() string {
	if joined := strings.ReplaceAll(j.id, " ", "-"); view.SafeName(joined) != joined {
		return ""
	}
	return j.id
}

// The keys with which CI services and hook managers skip a job or ignore its failure.
var (
	conditionKeys = pattern.Values{"if", "condition", "only_if", "enabled"}
	excusingKeys  = pattern.Values{"continue-on-error", "continueonerror", "allow_failure", "allow_failures", "soft_fail", "skip", "disabled"}
	idleSettings  = pattern.Values{"when=never", "when=manual", "trigger=manual", "failure=ignore", "stages=manual"}
)

// disabler returns the key that keeps a job, a step or a hook from running or from failing, or nil.
func disabler(n *syntax.Node) *syntax.Node {
	for _, key := range entriesOf(n) {
		value := key
		if key.Kind == syntax.List && len(key.Kids) == 1 {
			value = key.Kids[0]
		}
		text := textOf(value)
		switch {
		case conditionKeys.Match(key.Key) && expression.Condition(text).IsFalse,
			excusingKeys.Match(key.Key) && on.Match(strings.Trim(text, "${} ")),
			idleSettings.Match(key.Key + "=" + text),
			key.Key == "rules" && len(value.Kids) == 1 && textOf(value.Get("when")) == "never":
			return key
		}
	}
	return nil
}
