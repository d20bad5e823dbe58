package github

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

func TestMain(m *testing.M) {
	backoff.First = time.Millisecond
	m.Run()
}

func clientFor(t *testing.T, handle http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	c, err := New([]string{"GITHUB_API_URL=" + server.URL + "/"}, "secret", "acme/shop")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTokenStaysOnItsServer(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte(`{"default_branch": "main` + r.Header.Get("Authorization") + `"}`))
	}))
	defer other.Close()
	c := clientFor(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other.URL, http.StatusFound) })
	if branch, err := c.DefaultBranch(t.Context()); err != nil || branch != "main" {
		t.Errorf("got %q, %v", branch, err)
	}
}

func TestBrokenAnswersAreNoEmptyLists(t *testing.T) {
	for _, body := range []string{"", "<html>", `{"message": "hi"}`, `[{"id": 1`} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			c := clientFor(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(body)) })
			if _, err := c.Reviews(t.Context(), 1); err == nil {
				t.Error("it was read as no reviews")
			}
		})
	}
}

func TestRateLimitWaits(t *testing.T) {
	for _, c := range []struct {
		status        int
		header, value string
		body          string
		want          time.Duration // 0 for no retry
	}{
		{429, "Retry-After", "7", "", 7 * time.Second},
		{429, "", "", "", time.Minute},
		{403, "", "", "You have exceeded a secondary rate limit", time.Minute},
		{403, "X-RateLimit-Remaining", "0", "", time.Second},
		{403, "X-RateLimit-Remaining", "900", "Resource not accessible by integration", 0},
		{200, "X-RateLimit-Remaining", "0", "[]", 0},
	} {
		resp := &http.Response{StatusCode: c.status, Header: http.Header{"X-Ratelimit-Reset": {"1"}}}
		resp.Header.Set(c.header, c.value)
		if wait, limited := rateLimit(resp, []byte(c.body)); limited != (c.want > 0) || limited && wait != c.want {
			t.Errorf("%+v: got %s, %v", c, wait, limited)
		}
	}
}

func TestGraphQLAddress(t *testing.T) {
	for api, want := range map[string]string{
		"": "https://api.github.com/graphql", "https://ghe.example/api/v3": "https://ghe.example/api/graphql", "https://api.acme.ghe.example": "https://api.acme.ghe.example/graphql",
	} {
		if c, err := New([]string{"GITHUB_API_URL=" + api}, "", "acme/shop"); err != nil || c.graphqlURL != want || !strings.HasPrefix(c.rest.BaseURL.String(), api) {
			t.Errorf("%q: %+v, %v", api, c, err)
		}
	}
}
