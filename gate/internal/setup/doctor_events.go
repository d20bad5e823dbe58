package setup

import (
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// hears reports whether each of the activities starts the gate, directly or through a signal.
func (e *Exam) hears(on event, activities ...string) bool {
	return e.hearsInto(branches(e.Branch), on, activities...)
}

// hearsInto is hears for pull requests into other branches than the default one.
func (e *Exam) hearsInto(into branches, on event, activities ...string) bool {
	// A signal passes on only a commit, which names no pull request for a comment or a schedule.
	canSignal := on != onComment && on != onSchedule
	for _, activity := range activities {
		fires := func(w *workflow) bool {
			return w.On.fires(on, activity, into) || on == onPull && w.On.fires(onPullTarget, activity, into)
		}
		directly := slices.ContainsFunc(e.steps, func(s gateStep) bool { return fires(s.workflow) })
		bySignal := canSignal && slices.ContainsFunc(e.signals, fires)
		if !directly && !bySignal {
			return false
		}
	}
	return true
}

// runsOn reports whether a workflow with the gate in it has one of the triggers itself.
func (e *Exam) runsOn(events ...event) bool {
	return slices.ContainsFunc(e.steps, func(s gateStep) bool {
		return slices.ContainsFunc(events, s.workflow.On.has)
	})
}

func (e *Exam) checkEvents() {
	if len(e.steps) == 0 {
		return
	}
	if e.runsOn(onCall) {
		e.unknown(errors.New("the gate is in a reusable workflow, whose callers' events aren't checked; compare them with those that init writes"))
		return
	}
	pushes, reviews := e.hears(onPull, "opened", "reopened", "synchronize"), e.hears(onReview, "submitted", "dismissed")
	if !pushes {
		e.problem("some pull requests into "+e.Branch+" never start the gate",
			"trigger on pull_request: opened, reopened, synchronize and edited, with no filter on paths")
	} else if !e.hears(onPull, "edited") {
		e.note("a pull request that is moved to another base keeps its status until the next run", `add "edited" to the types of pull_request`)
	}
	if !reviews {
		e.problem("an approval or its dismissal doesn't start the gate", "trigger on pull_request_review: submitted and dismissed")
	}
	if pushes && reviews {
		e.ok("pushes and reviews start the gate")
	}
	const commentFix = "trigger on issue_comment: created, edited and deleted"
	if e.hasWholePolicy() && !e.policy.Approval.Independent && !e.hears(onComment, "created", "edited", "deleted") {
		e.problem("an approving comment or its withdrawal doesn't start the gate", commentFix)
	} else if !e.hears(onComment, "created") {
		e.note("a /provenance comment doesn't start the gate", commentFix)
	}
	e.checkSweep()
	if e.runsOn(onPull, onReview, onQueue) {
		e.note("a pull request runs its own copy of the gate's workflow, and can edit it", "use the set-up that init writes by default")
	}
}

func (e *Exam) checkQueue() {
	hasQueue := slices.ContainsFunc(e.rules, func(r github.Rule) bool { return r.Type == github.RuleMergeQueue })
	covered := e.hears(onQueue, "checks_requested")
	switch {
	case len(e.steps) == 0 || e.runsOn(onCall):
	case covered && hasQueue:
		e.ok("the merge queue starts the gate")
	case covered:
		e.ok("a merge queue would start the gate")
	case hasQueue:
		e.problem("the merge queue doesn't start the gate, so it waits for the status until it times out", "trigger on merge_group")
	default: // a queue under classic protection doesn't show in the REST API
		e.note("a merge queue wouldn't start the gate", "trigger on merge_group before using one")
	}
}
