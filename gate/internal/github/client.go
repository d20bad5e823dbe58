// Package github is the gate's view of GitHub's API: the calls it needs, in its own types, with retries.
package github

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strings"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// Client calls the API for one repository. It is not safe for concurrent use.
type Client struct {
	rest        *gh.Client
	transport   *transport
	graphqlURL  string
	Owner, Name string

	self      gate.Account
	access    map[string]gate.Access
	protected map[string]bool
	members   map[membership]bool
	actions   *ActionsSettings
}

// New returns a client for "owner/name" on the server that GITHUB_API_URL names.
func New(env environ.List, token, repository string) (*Client, error) {
	owner, name, err := splitRepository(repository)
	if err != nil {
		return nil, err
	}
	return connect(env, token, owner, name)
}

// For returns a client for another repository, "owner/name". The two share the token and the rate limit,
// so they must not be used at the same time.
func (c *Client) For(repository string) (*Client, error) {
	owner, name, err := splitRepository(repository)
	if err != nil {
		return nil, err
	}
	other := &Client{
		rest: c.rest, transport: c.transport, graphqlURL: c.graphqlURL, self: c.self,
		Owner: owner, Name: name, protected: map[string]bool{},
	}
	other.Forget()
	return other, nil
}

func splitRepository(repository string) (owner, name string, err error) {
	owner, name, _ = strings.Cut(repository, "/")
	if !isName(owner) || !isName(name) {
		return "", "", fmt.Errorf("%q is not a repository; write it as OWNER/REPO", repository)
	}
	return owner, name, nil
}

func connect(env environ.List, token, owner, name string) (*Client, error) {
	api := strings.TrimRight(cmp.Or(env.Get("GITHUB_API_URL"), "https://api.github.com"), "/")
	base, err := url.Parse(api + "/")
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return nil, errors.New("GITHUB_API_URL is not a URL; set it to one such as https://api.github.com or https://HOST/api/v3")
	}
	timeout, err := env.Seconds("PROVENANCE_GATE_API_TIMEOUT", answerTimeout)
	if err != nil {
		return nil, err
	}
	c := &Client{
		transport:  &transport{origin: base.Scheme + "://" + base.Host, token: token, timeout: timeout, callsLeft: math.MaxInt},
		graphqlURL: cmp.Or(env.Get("GITHUB_GRAPHQL_URL"), strings.TrimSuffix(api, "/v3")+"/graphql"),
		Owner:      owner, Name: name, protected: map[string]bool{},
	}
	c.Forget()
	c.rest = gh.NewClient(&http.Client{Transport: withRetries(c.transport)})
	c.rest.BaseURL, c.rest.UserAgent = base, "provenance-gate" // WithEnterpriseURLs would add a second api/v3
	return c, nil
}

// Forget drops what the client remembers of people's access and teams, which can change during a long run.
func (c *Client) Forget() {
	c.access, c.members = map[string]gate.Access{}, map[membership]bool{}
}

// SpareCalls returns how many calls can be made before the rate limit is down to what urgent ones need.
func (c *Client) SpareCalls() int { return c.transport.callsLeft - reserve }

// Token returns the token that commands use, or "".
func Token(env environ.List) string {
	return strings.TrimSpace(cmp.Or(env.Get("GITHUB_TOKEN"), env.Get("GH_TOKEN")))
}

func isName(name string) bool {
	return strings.Trim(name, ".") != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789-_.") == ""
}

// path returns a path below the repository.
func (c *Client) path(format string, args ...any) string {
	return strings.TrimSuffix("repos/"+c.Owner+"/"+c.Name+"/"+fmt.Sprintf(format, args...), "/")
}

// escapeRef escapes a branch's name for a path, keeping its slashes.
func escapeRef(name string) string { return strings.ReplaceAll(url.PathEscape(name), "%2F", "/") }

// get decodes an answer into a type of ours, where go-github lacks the call or a field.
func get[T any](ctx context.Context, c *Client, path string) (value T, resp *gh.Response, err error) {
	req, err := c.rest.NewRequest(http.MethodGet, path, nil)
	if err == nil {
		resp, err = c.rest.Do(ctx, req, &value)
	}
	return value, resp, err
}

func account(u *gh.User) gate.Account { return gate.Account{Login: u.GetLogin(), ID: u.GetID()} }

// isOwn reports whether "owner/name" is the client's repository.
func (c *Client) isOwn(repository string) bool {
	return strings.EqualFold(repository, c.Owner+"/"+c.Name)
}
