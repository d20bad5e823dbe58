package action

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// project is a repository, the fake GitHub and the Action, for a model to be held against.
type project struct {
	*rapid.T
	dir, workspace string
	hub            *fakehub.Hub
	commits        int
}

// newProject returns one with an empty repository. The caller closes its hub.
func newProject(t *testing.T, rt *rapid.T) *project {
	p := &project{T: rt, dir: t.TempDir(), workspace: t.TempDir()}
	var err error
	p.hub, err = fakehub.Start(t.TempDir())
	p.check(err)
	p.hub.Access = map[string]string{"ann": "write", "bob": "admin", "dev": "write", "guest": "read"}
	p.git("init", "-q", "-b", "main")
	return p
}

func (p *project) check(err error) {
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) git(args ...string) {
	cmd := exec.Command("git", append([]string{"-c", "user.name=Dev", "-c", "user.email=dev@example.com", "-c", "maintenance.auto=false"}, args...)...)
	cmd.Dir, cmd.Env = p.dir, []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	if out, err := cmd.CombinedOutput(); err != nil {
		p.Fatalf("git %v: %v: %s", args, err, out)
	}
}

// commitAll commits the work tree as an agent.
func (p *project) commitAll() {
	p.commits++
	p.git("add", "-A")
	p.git("commit", "-q", "--allow-empty", "-m", fmt.Sprintf("Change %d\n\nMade-with: Cursor", p.commits))
}

// sweep runs the Action as in a busy repository, where it trusts the stamps of unchanged pull requests.
func (p *project) sweep() { p.run("GITHUB_EVENT_NAME=schedule") }

// announce runs the Action for an event on one pull request.
func (p *project) announce(pull *fakehub.Pull) {
	file := filepath.Join(p.workspace, "event.json")
	p.check(os.WriteFile(file, fmt.Appendf(nil, `{"pull_request": {"number": %d}}`, pull.Number), 0o600))
	p.run("GITHUB_EVENT_NAME=pull_request", "GITHUB_EVENT_PATH="+file)
}

func (p *project) run(event ...string) {
	runner := []string{"PATH=" + os.Getenv("PATH"), "INPUT_TOKEN=" + fakehub.Token, "GITHUB_WORKSPACE=" + p.workspace}
	env := slices.Concat(p.hub.Env(), runner, event)
	r := &run{log: newRunner(env, io.Discard), judgeAllUpTo: 0}
	_, err := r.handle(p.Context(), env, "2026-01-01")
	p.check(err)
}

// expect checks that a pull request's status is green or pending.
func (p *project) expect(pull *fakehub.Pull, green bool, model any) {
	want := "pending"
	if green {
		want = "success"
	}
	if status := p.hub.Status(pull.Head, workflowfile.DefaultContext); status.GetState() != want {
		p.Fatalf("the status of #%d is %q (%s) for %+v", pull.Number, status.GetState(), status.GetDescription(), model)
	}
}
