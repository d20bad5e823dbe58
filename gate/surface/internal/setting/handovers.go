package setting

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// handed is a secret, or an outsider's text or code.
type handed struct {
	kind model.EffectKind
	name string
}

// handover is a place at which a workflow hands that to a step. Without a step it goes to the whole job, and without a job to all.
type handover struct {
	job  *job
	step *step
	// subject is how the workflow spells what it hands over.
	subject string
	line    int
}

var (
	// everySecret has no name.
	everySecret = handed{kind: model.ReadsSecret}
	// pullCode is a pull request's code, whether its branch, its commit or its number names it.
	pullCode = handed{kind: model.UntrustedInput}
	// ownToken is the job's token. Any action can take it without being given it, so it is new only if the whole file lacked it.
	ownToken = handed{model.ReadsSecret, "GITHUB_TOKEN"}
)

// compareHandovers finds what reaches code that didn't have it, and the input that newly reaches a privileged workflow.
func (a *Acts) compareHandovers(e pipelineEdit, budget *limit.Budget) {
	earlier := e.earlier()
	isPrivileged := e.after.has(catalogue.PrivilegedTriggers)
	for _, what := range e.after.handed {
		var old []handover
		for _, p := range earlier {
			budget.Spend(len(p.triggers) + len(p.handovers[everySecret]))
			switch {
			case what.kind == model.ReadsSecret:
				old = slices.Concat(old, p.handovers[what], p.handovers[everySecret])
			case !isPrivileged || p.has(catalogue.PrivilegedTriggers):
				old = append(old, p.handovers[what]...)
			}
		}
		for _, h := range e.after.handovers[what] {
			if budget.Left() < 0 {
				return
			}
			isKnown := func(o handover) bool { return what == ownToken || o.covers(h, budget) }
			if !slices.ContainsFunc(old, isKnown) {
				a.gain(what.kind, view.SafeName(h.subject), "", h.line)
				break
			}
		}
	}
}

// covers reports whether a handover of the base already reached the code that one of the head reaches.
func (old handover) covers(h handover, budget *limit.Budget) bool {
	budget.Spend(1)
	switch {
	case old.job == nil || h.job == nil:
		return old.job == nil
	case old.step == nil || h.step == nil:
		return old.step == nil && old.job == h.job.counterpart
	case old.step.isAlike(h.step, budget):
		return true
	}
	// A command that was rewritten, or moved into a local action, is still the same step.
	isReplaced := func() bool {
		return !slices.ContainsFunc(h.job.steps, func(s *step) bool { return old.step.isAlike(s, budget) })
	}
	return old.job == h.job.counterpart && old.step.isOwnCode() && h.step.isOwnCode() && budget.Left() >= 0 && isReplaced()
}
