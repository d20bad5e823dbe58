package action

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// payload holds the few fields that are read from any event. They only say where to look.
type payload struct {
	Before      git.SHA
	PullRequest *struct {
		Number   int
		Body     string
		MergedAt string `json:"merged_at"`
		Head     struct{ SHA git.SHA }
	} `json:"pull_request"`
	Changes struct{ Body struct{ From string } }
	Issue   struct {
		Number      int
		PullRequest *struct{} `json:"pull_request"`
	}
	Comment     struct{ Body string }
	WorkflowRun struct {
		Event          string
		HeadSHA        git.SHA `json:"head_sha"`
		HeadBranch     string  `json:"head_branch"`
		HeadRepository struct {
			FullName string `json:"full_name"`
		} `json:"head_repository"`
	} `json:"workflow_run"`
	MergeGroup struct {
		HeadSHA git.SHA `json:"head_sha"`
		HeadRef string  `json:"head_ref"`
	} `json:"merge_group"`
}

type targetKind int

const (
	nothing   targetKind = iota
	onePull              // by number
	oneHead              // by commit, from repo and branch
	oneGroup             // a merge queue's commit, on branch
	everyPull            // a sweep
)

// target is what an event asks to have judged.
type target struct {
	kind         targetKind
	number       int
	commit       git.SHA // where an error is posted when nothing better is known
	repo, branch string
	hint         pull.Hint
}

func readEvent(name, file string) (target, error) {
	switch name {
	case "schedule", "workflow_dispatch":
		return target{kind: everyPull}, nil
	case "":
		return target{}, errors.New(`GITHUB_EVENT_NAME is not set; "action" runs in a GitHub workflow, and "check" is for a local branch`)
	}
	var p payload
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &p)
	}
	if err != nil {
		return target{}, fmt.Errorf("can't read the event: %w; GITHUB_EVENT_PATH must name the event's JSON file", err)
	}
	t, supported := p.target(name)
	if !git.IsID(t.commit) {
		t.commit = ""
	}
	switch {
	case !supported:
		return t, fmt.Errorf("the event %q is not supported; run the gate on pull_request, pull_request_target, pull_request_review, "+
			"issue_comment, workflow_run, merge_group, schedule or workflow_dispatch", name)
	case t.kind == onePull && t.number < 1, (t.kind == oneHead || t.kind == oneGroup) && t.commit == "":
		return t, fmt.Errorf("the %s event doesn't name a pull request or commit; GITHUB_EVENT_PATH must name the event's JSON file", name)
	}
	return t, nil
}

func (p payload) target(event string) (t target, supported bool) {
	switch event {
	case "pull_request", "pull_request_target", "pull_request_review":
		t.kind = onePull
		if pr := p.PullRequest; pr != nil {
			t.number, t.hint = pr.Number, pull.Hint{Number: pr.Number, EarlierHead: p.Before}
			if pr.MergedAt == "" { // not even an error may replace a merged pull request's status
				t.commit = pr.Head.SHA
			}
			if event != "pull_request_review" { // there, the changed body is the review's
				t.hint.Bodies = []string{pr.Body, p.Changes.Body.From}
			}
		}
	case "issue_comment":
		// Editing or deleting an approving comment must be noticed too.
		isForGate := p.Issue.PullRequest != nil && (isCommand(p.Comment.Body) || isCommand(p.Changes.Body.From))
		isMalformed := p.Issue.Number == 0 // readEvent reports it
		if isForGate || isMalformed {
			t.kind, t.number = onePull, p.Issue.Number
		}
	case "workflow_run":
		run := p.WorkflowRun
		t = target{kind: oneHead, commit: run.HeadSHA, repo: run.HeadRepository.FullName, branch: run.HeadBranch}
		if run.Event == "merge_group" {
			t.kind = oneGroup
		}
	case "merge_group":
		t = target{kind: oneGroup, commit: p.MergeGroup.HeadSHA, branch: p.MergeGroup.HeadRef}
	default:
		return target{}, false
	}
	return t, true
}

func isCommand(comment string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(comment)), pull.Command)
}
