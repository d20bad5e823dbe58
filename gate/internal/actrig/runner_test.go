//go:build act

package actrig

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/offline"
)

// upstream is the Action that the workflows name. act is given a folder in its place.
const upstream = "provenancegate/provenance-gate@main"

// event is what starts a workflow.
type event struct {
	name    string
	payload payload
}

type payload struct {
	Action      string           `json:"action,omitempty"`
	PullRequest *gh.PullRequest  `json:"pull_request,omitempty"`
	WorkflowRun *gh.WorkflowRun  `json:"workflow_run,omitempty"`
	Issue       *gh.Issue        `json:"issue,omitempty"`
	Comment     *gh.IssueComment `json:"comment,omitempty"`
}

// run gives an event to the workflows at path, a file or a folder. A job must run and pass. It returns the log.
func (p *project) run(t *testing.T, path string, e event, env ...string) string {
	t.Helper()
	log, err := p.act(t, path, e, env...)
	if err != nil || !strings.Contains(log, "Job succeeded") {
		t.Fatalf("no job passed for %s (error: %v):\n%s", e.name, err, log)
	}
	return log
}

// act runs act in host mode, with a new home and none of this process's environment. env adds to the jobs' own.
func (p *project) act(t *testing.T, path string, e event, env ...string) (log string, err error) {
	t.Helper()
	check(t, offline.Check("act")) // at its start, act opens a socket towards a public address
	source := os.Getenv("ACT_SOURCE")
	if source == "" {
		t.Fatal(`ACT_SOURCE names no copy of the Action; run "bash .ci/run act"`)
	}
	home := t.TempDir()
	eventFile := filepath.Join(home, "event.json")
	encoded, err := json.Marshal(e.payload)
	check(t, err)
	check(t, os.WriteFile(eventFile, encoded, 0o644))

	args := []string{
		e.name, "--workflows", path, "--eventpath", eventFile,
		"--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--no-cache-server",
		"--action-offline-mode", "--local-repository", upstream + "=" + source,
		"--secret", "GITHUB_TOKEN=" + fakehub.Token,
	}
	for _, entry := range slices.Concat(serverAt(p.hub.URL), goCaches(t), env) {
		args = append(args, "--env", entry)
	}
	cmd := exec.CommandContext(t.Context(), "act", args...)
	cmd.Dir = p.clone
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "ACT_DISABLE_VERSION_CHECK=1"}
	printed, err := cmd.CombinedOutput()
	log = string(printed)
	// act masks the token itself, but not its encoded form.
	if strings.Contains(log, git.Credential(fakehub.Token)) {
		t.Fatal("the token reached the log")
	}
	return log, err
}

// serverAt points a job at the fake GitHub. For any of these that is left out, act would name the real one.
func serverAt(url string) []string {
	return []string{
		"GITHUB_SERVER_URL=" + url,
		"GITHUB_API_URL=" + url + "/api/v3",
		"GITHUB_GRAPHQL_URL=" + url + "/api/graphql",
		"GITHUB_REPOSITORY=" + fakehub.Repository,
	}
}

// goCaches lends the jobs Go's modules, as there is no network, and its build cache.
func goCaches(t *testing.T) []string {
	t.Helper()
	printed, err := exec.Command("go", "env", "-json", "GOMODCACHE", "GOCACHE").Output()
	check(t, err)
	var caches struct{ GOMODCACHE, GOCACHE string }
	check(t, json.Unmarshal(printed, &caches))
	return []string{"GOPROXY=off", "GOMODCACHE=" + caches.GOMODCACHE, "GOCACHE=" + caches.GOCACHE}
}
