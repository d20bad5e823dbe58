//go:build act

package actrig

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate/cli"
	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

const (
	author   = "dev"
	reviewer = "ann"
	branch   = "hook"
	hook     = ".husky/pre-commit"
	byAgent  = "Change the hook\n\nCo-Authored-By: Claude <noreply@anthropic.com>"
)

// project is a repository on the fake GitHub that init has set up, with an agent's pull request that adds a hook.
type project struct {
	hub   *fakehub.Hub
	pull  *fakehub.Pull
	clone string
}

func newProject(t *testing.T, initFlags ...string) *project {
	t.Helper()
	hub, err := fakehub.Start(t.TempDir())
	check(t, err)
	t.Cleanup(hub.Close)
	p := &project{hub: hub, clone: t.TempDir()}

	p.git(t, "init", "--initial-branch", "main")
	var said strings.Builder
	args := append([]string{"init", "--native", "--repo", p.clone}, initFlags...)
	code := cli.Run(t.Context(), args, []string{"PATH=" + os.Getenv("PATH")}, nil, &said, &said)
	if code != 0 {
		t.Fatalf("init failed:\n%s", &said)
	}
	p.push(t, ".github/CODEOWNERS", "* @"+reviewer, "Set up the gate")
	p.git(t, "switch", "--create", branch)
	p.push(t, hook, "echo hi", byAgent)
	p.setAccess(author, "write")
	p.setAccess(reviewer, "write")

	hub.Lock()
	defer hub.Unlock()
	hub.Protected["main"] = true
	p.pull, err = hub.Open(author, branch, "main")
	check(t, err)
	return p
}

func (p *project) git(t *testing.T, args ...string) {
	t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=Dev", "-c", "user.email=dev@example.com"}, args...)...)
	cmd.Dir = p.clone
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %s: %v\n%s", args[0], err, said)
	}
}

// push writes a file, commits all changes to the current branch, and pushes them.
func (p *project) push(t *testing.T, path, text, message string) {
	t.Helper()
	file := filepath.Join(p.clone, path)
	check(t, os.MkdirAll(filepath.Dir(file), 0o755))
	check(t, os.WriteFile(file, []byte(text+"\n"), 0o644))
	p.git(t, "add", "--all")
	p.git(t, "commit", "--message", message)
	p.hub.Lock()
	defer p.hub.Unlock()
	check(t, p.hub.Push(p.clone))
}

func (p *project) setAccess(login, permission string) {
	p.hub.Lock()
	defer p.hub.Unlock()
	p.hub.Access[login] = permission
}

func (p *project) approve() {
	p.hub.Lock()
	defer p.hub.Unlock()
	p.hub.Review(p.pull, reviewer, "APPROVED")
}

// workflows returns the folder of the workflows that init wrote.
func (p *project) workflows() string {
	return filepath.Join(p.clone, ".github", "workflows")
}

// wantStatus checks the gate's status on the pull request's head. A missing one has the state "".
func (p *project) wantStatus(t *testing.T, state string) {
	t.Helper()
	p.hub.Lock()
	defer p.hub.Unlock()
	status := p.hub.Status(p.pull.Head, workflowfile.DefaultContext)
	if status.GetState() != state {
		t.Fatalf("the status is %q (%s), want %q", status.GetState(), status.GetDescription(), state)
	}
}

// wantComment checks that the pull request has one comment, which is about the hook.
func (p *project) wantComment(t *testing.T, phrase string) {
	t.Helper()
	p.hub.Lock()
	defer p.hub.Unlock()
	if len(p.pull.Comments) != 1 {
		t.Fatalf("there are %d comments, want 1", len(p.pull.Comments))
	}
	body := p.pull.Comments[0].GetBody()
	if !strings.Contains(body, hook) || !strings.Contains(body, phrase) {
		t.Errorf("want a comment on %s with %q, got:\n%s", hook, phrase, body)
	}
}

// pullEvent is a pull_request or pull_request_review event for the current head.
func (p *project) pullEvent(name, activity string) event {
	pull := &gh.PullRequest{Number: &p.pull.Number, Head: &gh.PullRequestBranch{SHA: &p.pull.Head}}
	return event{name, payload{Action: activity, PullRequest: pull}}
}

// signalEvent is the workflow_run event that GitHub sends when the signal workflow has run for cause.
func (p *project) signalEvent(cause event) event {
	run := &gh.WorkflowRun{
		Event:          &cause.name,
		HeadSHA:        &p.pull.Head,
		HeadBranch:     gh.String(branch),
		HeadRepository: &gh.Repository{FullName: gh.String(fakehub.Repository)},
	}
	return event{"workflow_run", payload{Action: "completed", WorkflowRun: run}}
}

// commentEvent is the event for the reviewer's comment on the pull request.
func (p *project) commentEvent(body string) event {
	issue := &gh.Issue{Number: &p.pull.Number, PullRequestLinks: &gh.PullRequestLinks{URL: &p.hub.URL}}
	comment := &gh.IssueComment{Body: &body, User: &gh.User{Login: gh.String(reviewer), Type: gh.String("User")}}
	return event{"issue_comment", payload{Action: "created", Issue: issue, Comment: comment}}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
