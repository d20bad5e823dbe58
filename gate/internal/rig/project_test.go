//go:build rig

package rig

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// The repository and its people. bot's token is the Action's.
const (
	repository = owner + "/shop"
	repoPath   = "/repos/" + repository

	owner    = "acme"
	author   = "dev"
	reviewer = "ann"
	bot      = "gate"
)

// project is a repository on Gitea whose main branch requires the gate's status, and the author's clone of it.
type project struct {
	*gitea
	clone string
}

func newProject(t *testing.T, g *gitea) project {
	t.Helper()
	p := project{g, t.TempDir()}
	check(t, g.call(owner, "POST /user/repos", gh.Repository{Name: gh.String("shop"), Private: gh.Bool(true), AutoInit: gh.Bool(true)}, nil))
	for _, login := range []string{author, reviewer, bot} {
		check(t, g.call(owner, "PUT "+repoPath+"/collaborators/"+login, gh.RepositoryAddCollaboratorOptions{Permission: "write"}, nil))
	}
	p.git(t, "clone", g.url+"/"+repository+".git", ".")
	p.push(t, ".github/CODEOWNERS", "* @"+reviewer, "Name the code owner")
	check(t, g.call(owner, "POST "+repoPath+"/branch_protections", struct {
		Branch   string   `json:"rule_name"`
		Required bool     `json:"enable_status_check"`
		Contexts []string `json:"status_check_contexts"`
	}{"main", true, []string{workflowfile.DefaultContext}}, nil))
	return p
}

// git runs git as the author.
func (p project) git(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=Dev", "-c", "user.email=" + author + "@example.com"}, args...)...)
	cmd.Dir, cmd.Env = p.clone, []string{
		"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "GIT_TERMINAL_PROMPT=0", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=http.extraHeader", "GIT_CONFIG_VALUE_0=Authorization: Basic " + git.Credential(p.tokens[author]),
	}
	return output(t, cmd)
}

// push commits one file to the current branch, and returns the commit.
func (p project) push(t *testing.T, path, text, message string) string {
	t.Helper()
	file := filepath.Join(p.clone, path)
	check(t, os.MkdirAll(filepath.Dir(file), 0o755))
	check(t, os.WriteFile(file, []byte(text+"\n"), 0o644))
	p.git(t, "add", path)
	p.git(t, "commit", "--message", message)
	p.git(t, "push", "origin", "HEAD")
	return p.git(t, "rev-parse", "HEAD")
}

// onMain returns a file's text on the server's main branch.
func (p project) onMain(t *testing.T, path string) string {
	t.Helper()
	p.git(t, "fetch", "origin")
	return p.git(t, "show", "origin/main:"+path)
}

// pullRequest is the author's pull request from the clone's current branch.
type pullRequest struct {
	project
	number int
	head   string
}

func (p project) open(t *testing.T, branch, path, text, message string) *pullRequest {
	t.Helper()
	p.git(t, "fetch", "origin")
	p.git(t, "switch", "--no-track", "--create", branch, "origin/main")
	head := p.push(t, path, text, message)
	var opened gh.PullRequest
	eventually(t, func() error {
		return p.call(author, "POST "+repoPath+"/pulls", gh.NewPullRequest{Title: &branch, Head: &branch, Base: gh.String("main")}, &opened)
	})
	return &pullRequest{p, opened.GetNumber(), head}
}

func (pr *pullRequest) path() string { return fmt.Sprintf("%s/pulls/%d", repoPath, pr.number) }

// add pushes a commit, and waits until the pull request has it.
func (pr *pullRequest) add(t *testing.T, path, text, message string) {
	t.Helper()
	pr.head = pr.push(t, path, text, message)
	eventually(t, func() error {
		if got := pr.git(t, "ls-remote", "origin", fmt.Sprintf("refs/pull/%d/head", pr.number)); !strings.HasPrefix(got, pr.head) {
			return fmt.Errorf("the pull request is at %s, want %s", got, pr.head)
		}
		return nil
	})
}

func (pr *pullRequest) approve(t *testing.T) {
	t.Helper()
	check(t, pr.call(reviewer, "POST "+pr.path()+"/reviews", gh.PullRequestReviewRequest{Event: gh.String("APPROVED"), CommitID: &pr.head}, nil))
}

// merge tries to merge as the author. It returns false only when the required status is what stops it.
func (pr *pullRequest) merge(t *testing.T) (merged bool) {
	t.Helper()
	eventually(t, func() error {
		err := pr.call(author, "POST "+pr.path()+"/merge", struct{ Do string }{"merge"}, nil)
		var r *refusal
		if merged = err == nil; errors.As(err, &r) && r.status == http.StatusMethodNotAllowed && strings.Contains(r.body, "required status checks") {
			return nil
		}
		return err
	})
	return merged
}

// status returns the state of the gate's status on the head.
func (pr *pullRequest) status(t *testing.T) string {
	t.Helper()
	var combined struct{ Statuses []giteaStatus }
	check(t, pr.call(owner, "GET "+repoPath+"/commits/"+pr.head+"/status", nil, &combined))
	for _, s := range combined.Statuses {
		if s.GetContext() == workflowfile.DefaultContext {
			return s.Status
		}
	}
	return "none"
}

func (pr *pullRequest) comments(t *testing.T) (comments []gh.IssueComment) {
	t.Helper()
	check(t, pr.call(owner, fmt.Sprintf("GET %s/issues/%d/comments", repoPath, pr.number), nil, &comments))
	return comments
}

func (pr *pullRequest) requested(t *testing.T) (logins []string) {
	t.Helper()
	var live gh.PullRequest
	check(t, pr.call(owner, "GET "+pr.path(), nil, &live))
	for _, user := range live.RequestedReviewers {
		logins = append(logins, user.GetLogin())
	}
	return logins
}

func (pr *pullRequest) event() gh.PullRequestEvent {
	return gh.PullRequestEvent{PullRequest: &gh.PullRequest{Number: &pr.number, Head: &gh.PullRequestBranch{SHA: &pr.head}}}
}
