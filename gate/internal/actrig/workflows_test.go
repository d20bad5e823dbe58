//go:build act

package actrig

import (
	"strings"
	"testing"
)

// wiring is a set-up that init writes.
type wiring struct {
	name      string
	initFlags []string
	// deliver runs the workflows that GitHub would run for an event on the pull request.
	deliver func(*testing.T, *project, event)
}

// act picks the workflows in a folder by their "on" keys, so a missing trigger runs no job.
var wirings = []wiring{
	{"one file", []string{"--simple"}, func(t *testing.T, p *project, e event) {
		p.run(t, p.workflows(), e)
	}},
	{"two workflows", nil, func(t *testing.T, p *project, e event) {
		p.run(t, p.workflows(), e)
		p.run(t, p.workflows(), p.signalEvent(e))
	}},
}

func forEachWiring(t *testing.T, test func(*testing.T, *project, wiring)) {
	for _, w := range wirings {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			test(t, newProject(t, w.initFlags...), w)
		})
	}
}

func TestAnApprovalClearsOnlyTheBytesThatItSaw(t *testing.T) {
	forEachWiring(t, func(t *testing.T, p *project, w wiring) {
		w.deliver(t, p, p.pullEvent("pull_request", "opened"))
		p.wantStatus(t, "pending")
		p.wantComment(t, "awaiting approval")

		p.approve()
		w.deliver(t, p, p.pullEvent("pull_request_review", "submitted"))
		p.wantStatus(t, "success")
		p.wantComment(t, "approved by `@"+reviewer+"`")

		p.push(t, hook, "echo bye", byAgent)
		w.deliver(t, p, p.pullEvent("pull_request", "synchronize"))
		p.wantStatus(t, "pending")
		p.wantComment(t, "awaiting approval")
	})
}

func TestTheSweepRepairsWhatNoEventAnnounced(t *testing.T) {
	forEachWiring(t, func(t *testing.T, p *project, _ wiring) {
		p.approve()
		log := p.run(t, p.workflows(), event{name: "schedule"})
		p.wantStatus(t, "success")
		if !strings.Contains(log, "[provenance-sweep/") {
			t.Errorf("the schedule didn't start the sweep's workflow:\n%s", log)
		}

		p.setAccess(reviewer, "read")
		p.run(t, p.workflows(), event{name: "workflow_dispatch"})
		p.wantStatus(t, "pending")
	})
}

func TestOnlyACommandInACommentStartsTheJob(t *testing.T) {
	forEachWiring(t, func(t *testing.T, p *project, _ wiring) {
		log, err := p.act(t, p.workflows(), p.commentEvent("hi"))
		if err != nil || strings.Contains(log, "Set up job") {
			t.Fatalf("the job wasn't skipped (error: %v):\n%s", err, log)
		}

		p.run(t, p.workflows(), p.commentEvent("/provenance"))
		p.wantStatus(t, "pending")
	})
}
