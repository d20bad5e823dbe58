package cli_test

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	gh "github.com/google/go-github/v62/github"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

var actionCommands = commands{"action": action, "next-event": nextEvent, "status": locked(status)}

// action runs the Action in an empty workspace: action STATUS [EVENT [JSON]].
// It leaves the outputs in $WORK/outputs, the summary in $WORK/summary and the report in $WORK/report.json.
func action(ts *testscript.TestScript, _ bool, args []string) {
	nextEvent(ts, false, args[1:])
	exits(ts, false, []string{args[0], "action"})
	if log := ts.ReadFile("stdout") + ts.ReadFile("stderr") + ts.ReadFile(ts.Getenv("GITHUB_STEP_SUMMARY")); strings.Contains(log, fakehub.Token) {
		ts.Fatalf("the token reached the log")
	}
	if m := regexp.MustCompile(`(?m)^report<<.*\n(.*)$`).FindStringSubmatch(ts.ReadFile(ts.Getenv("GITHUB_OUTPUT"))); m != nil {
		report := ts.ReadFile(filepath.Join(ts.Getenv("GITHUB_WORKSPACE"), m[1]))
		ts.Check(os.WriteFile(ts.Getenv("REPORT"), []byte(report), 0o644))
	}
}

// nextEvent sets up what the runner gives the Action, without running it: next-event [EVENT [JSON]].
func nextEvent(ts *testscript.TestScript, _ bool, args []string) {
	w, work := worldOf(ts), ts.Getenv("WORK")
	name := optional(args, 0, "pull_request")
	payload, err := json.Marshal(eventFor(name, w.current))
	ts.Check(err)
	if len(args) > 1 {
		payload = []byte(args[1])
	}
	workspace := filepath.Join(work, "workspace")
	ts.Check(os.RemoveAll(workspace))
	ts.Check(os.Mkdir(workspace, 0o755))
	ts.Setenv("GITHUB_WORKSPACE", workspace)
	ts.Setenv("GITHUB_EVENT_NAME", name)
	for variable, file := range map[string]string{"GITHUB_EVENT_PATH": "event.json", "GITHUB_OUTPUT": "outputs", "GITHUB_STEP_SUMMARY": "summary", "REPORT": "report.json"} {
		ts.Setenv(variable, filepath.Join(work, file))
		ts.Check(os.WriteFile(filepath.Join(work, file), nil, 0o644))
	}
	ts.Check(os.WriteFile(ts.Getenv("GITHUB_EVENT_PATH"), payload, 0o644))
	locked(settings)(ts, false, []string{"forget-traffic"})
}

// eventFor returns the payload that GitHub would send about a pull request.
func eventFor(name string, p *fakehub.Pull) any {
	switch {
	case p == nil, name == "schedule", name == "workflow_dispatch":
		return struct{}{}
	case name == "issue_comment":
		return gh.IssueCommentEvent{Issue: &gh.Issue{Number: &p.Number, PullRequestLinks: &gh.PullRequestLinks{}}, Comment: &gh.IssueComment{Body: gh.String("/provenance")}}
	case name == "workflow_run":
		return gh.WorkflowRunEvent{WorkflowRun: &gh.WorkflowRun{
			Event: gh.String("pull_request"), HeadSHA: &p.Head, HeadBranch: &p.HeadRef, HeadRepository: &gh.Repository{FullName: gh.String(fakehub.Repository)},
		}}
	}
	return gh.PullRequestEvent{PullRequest: &gh.PullRequest{Number: &p.Number, Head: &gh.PullRequestBranch{SHA: &p.Head}}}
}

// status checks the gate's latest status: status STATE|none [DESCRIPTION-PATTERN [REVISION]].
func status(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	commit := w.current.Head
	if len(args) > 2 {
		commit = git(ts, "rev-parse", args[2])
	}
	s := w.Status(commit, cmp.Or(ts.Getenv("INPUT_CONTEXT"), "provenance-gate"))
	if s == nil {
		s = &gh.RepoStatus{State: gh.String("none")}
	}
	if s.GetState() != args[0] || len(args) > 1 && !regexp.MustCompile(args[1]).MatchString(s.GetDescription()) {
		ts.Fatalf("the status is %s: %s", s.GetState(), s.GetDescription())
	}
}
