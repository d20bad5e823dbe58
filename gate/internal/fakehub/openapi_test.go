//go:build contract

package fakehub

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

func TestViolationsAreRecorded(t *testing.T) {
	for _, c := range []struct {
		name, call, body string
		status           int
		answer, want     string
	}{
		{"a valid write", "POST /statuses/abc", `{"state": "pending"}`, 201, `{"state": "pending", "creator": null}`, ""},
		{"a branch with a slash", "GET /branches/release/1", "", 200, `{"protected": true}`, ""},
		{"a path below a branch", "GET /branches/release/1/protection", "", 200, `{"enforce_admins": {"enabled": true}}`, ""},
		{"one of several forms", "GET /issues/1/timeline", "", 200, `[{"event": "committed", "sha": "abc"}]`, ""},
		{"an error", "GET /pulls/1", "", 404, `{"message": "Not Found"}`, ""},

		{"an unknown path", "GET /pulls/1/approvals", "", 200, `[]`, "no such operation"},
		{"an unknown method", "DELETE /pulls/1", "", 200, `{}`, "no such operation"},
		{"a bad path value", "GET /pulls/one", "", 200, `{}`, `request: parameter "pull_number"`},
		{"a bad parameter", "GET /pulls?state=merged", "", 200, `[]`, `request: parameter "state"`},
		{"an unknown parameter", "GET /pulls?limit=5", "", 200, `[]`, `request: the parameter "limit" is not described`},
		{"a request without a required field", "POST /issues/1/comments", `{}`, 201, `{}`, `"body" is missing`},
		{"a request outside an enum", "POST /statuses/abc", `{"state": "green"}`, 201, `{}`, "not one of the allowed values"},
		{"a request with an unknown field", "POST /statuses/abc", `{"state": "error", "link": "x"}`, 201, `{}`, "request: $.link is not described"},

		{"an unknown status", "POST /statuses/abc", `{"state": "error"}`, 200, `{}`, "answer 200: the status is not described"},
		{"a wrong type", "GET /pulls/1", "", 200, `{"number": "1"}`, "$.number is no integer"},
		{"a forbidden null", "GET /pulls/1/reviews", "", 200, `null`, "$ is no array"},
		{"an answer outside an enum", "GET /pulls/1", "", 200, `{"state": "merged"}`, "$.state is merged"},
		{"an unknown field", "GET /pulls/1/reviews", "", 200, `[{"user": {"name": "Ann", "bot": false}}]`, "$[0].user.bot is not described"},
		{"a mix of forms", "GET /issues/1/timeline", "", 200, `[{"sha": "abc", "assignee": {}}]`, "$[0].sha is not described"},
		{"a malformed error", "GET /pulls/1", "", 404, `{"error": "Not Found"}`, "$.error is not described"},
	} {
		t.Run(c.name, func(t *testing.T) {
			method, path, _ := strings.Cut(c.call, " ")
			r := httptest.NewRequest(method, apiPrefix+"/repos/"+Repository+path, strings.NewReader(c.body))
			r.Header.Set("Content-Type", "application/json")
			h := Hub{site: &site{}}
			h.serveAPI(httptest.NewRecorder(), r, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(c.status)
				_, _ = io.WriteString(w, c.answer)
			}))
			if got := strings.Join(h.Traffic.Violations, "\n"); !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("the violations are %q, want %q", got, c.want)
			}
		})
	}
}

// TestEveryQueryIsRecorded gives the schema check the client's queries, whichever of them the scenarios reach.
func TestEveryQueryIsRecorded(t *testing.T) {
	h, err := Start(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	h.Pulls = []*Pull{{Number: 1}}
	client, err := github.New(h.Env(), Token, Repository)
	if err != nil {
		t.Fatal(err)
	}
	ctx := t.Context()
	_, self := client.Self(ctx)
	_, queue := client.Queue(ctx, "main")
	_, pushes := client.ForcePushes(ctx, 1)
	_, _, bodies := client.EarlierBodies(ctx, 1)
	_, authors := client.CommitAuthors(ctx, []git.SHA{git.SHA(strings.Repeat("a", 40))})
	if err := errors.Join(self, queue, pushes, bodies, authors); err != nil || len(h.Traffic.Violations) > 0 {
		t.Errorf("error: %v; violations: %v", err, h.Traffic.Violations)
	}
}
