package action

import (
	"io"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// Git is given the token, so it must fetch from the server that the token is for. Setting up makes no request.
func TestGitFetchesFromTheTokensServer(t *testing.T) {
	for _, c := range []struct{ server, api, want string }{
		{"https://code.example/", "https://api.example", "https://code.example/acme/shop.git"},
		{"", "https://code.example/api/v3", "https://code.example/acme/shop.git"},
	} {
		env := environ.List{
			"GITHUB_SERVER_URL=" + c.server, "GITHUB_API_URL=" + c.api,
			"GITHUB_REPOSITORY=acme/shop", "GITHUB_EVENT_NAME=schedule", "INPUT_TOKEN=token",
		}
		r := &run{log: newRunner(env, io.Discard)}
		if err := r.setUp(env, "2026-01-01"); err != nil {
			t.Fatal(err)
		}
		if r.judge.RepoURL != c.want {
			t.Errorf("server %q, API %q: git fetches from %s, want %s", c.server, c.api, r.judge.RepoURL, c.want)
		}
	}
}
