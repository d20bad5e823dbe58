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
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

const (
	perPage = 100
	// maxPages ends a list that a server never ends.
	maxPages = 300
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
		return "", "", fmt.Errorf("%q is no repository; write it as OWNER/REPO", repository)
	}
	return owner, name, nil
}

func connect(env environ.List, token, owner, name string) (*Client, error) {
	api := strings.TrimRight(cmp.Or(env.Get("GITHUB_API_URL"), "https://api.github.com"), "/")
	base, err := url.Parse(api + "/")
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return nil, errors.New("GITHUB_API_URL is no URL; set it to one such as https://api.github.com or https://HOST/api/v3")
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

// pager fetches one page of a list.
type pager[T any] func(gh.ListOptions) ([]T, *gh.Response, error)

// rawPages pages through a path, which may have a query.
func rawPages[T any](ctx context.Context, c *Client, path string) pager[T] {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return func(o gh.ListOptions) ([]T, *gh.Response, error) {
		return get[[]T](ctx, c, fmt.Sprintf("%s%sper_page=%d&page=%d", path, separator, o.PerPage, o.Page))
	}
}

// until collects pages until done says that one is enough.
func (fetch pager[T]) until(done func(page []T) bool) (items []T, more bool, err error) {
	options := gh.ListOptions{PerPage: perPage, Page: 1}
	for range maxPages {
		page, resp, err := fetch(options)
		if err != nil {
			return nil, false, err
		}
		items = append(items, page...)
		if enough := done(page); enough || resp.NextPage == 0 {
			return items, resp.NextPage != 0, nil
		}
		options.Page = resp.NextPage
	}
	return nil, false, fmt.Errorf("the list has over %d pages", maxPages)
}

func (fetch pager[T]) all() ([]T, error) {
	items, _, err := fetch.until(func([]T) bool { return false })
	return items, err
}

// Error is a failed call.
type Error struct {
	// Status is the HTTP status, or 0 when there was no answer.
	Status int
	// Limited is set when a rate limit, not a lack of permission, is behind a 403 or 429.
	Limited bool
	text    string
	cause   error
}

func (e *Error) Error() string { return e.text }
func (e *Error) Unwrap() error { return e.cause }

// explain says what failed and what to do. permission is the one that the call needs.
func explain(err error, doing, permission string) error {
	if err == nil {
		return nil
	}
	e, detail := &Error{cause: err}, err.Error()
	var (
		plain     *gh.ErrorResponse
		secondary *gh.AbuseRateLimitError
		network   *url.Error
	)
	switch {
	case errors.As(err, &plain):
		e.Status, e.Limited = plain.Response.StatusCode, plain.Response.Header.Get(limitedHeader) != ""
		detail = fmt.Sprintf("GitHub answered %d %s", e.Status, cmp.Or(plain.Message, http.StatusText(e.Status)))
	case errors.As(err, &secondary):
		e.Status, e.Limited, detail = http.StatusForbidden, true, "GitHub answered 403 "+secondary.Message
	case errors.As(err, &network):
		detail = network.Err.Error()
	}
	remedy := "run again later"
	switch {
	case e.Limited:
		remedy = "run again when the rate limit has reset"
	case isUntrusted(err):
		remedy = "for a private authority, use the native action and add it to the system's store, or on Linux to SSL_CERT_FILE"
	case e.Status == http.StatusUnauthorized:
		remedy = "give a valid token"
	case e.Status == http.StatusForbidden || e.Status == http.StatusNotFound:
		remedy = fmt.Sprintf("the token needs the permission %q", permission)
	case e.Status == http.StatusUnprocessableEntity:
		remedy = "check the names and values in the set-up"
	}
	e.text = fmt.Sprintf("can't %s: %s; %s", doing, strings.TrimSuffix(detail, "."), remedy)
	return e
}

// HasStatus reports whether a call ended with one of the statuses, and not for a rate limit.
func HasStatus(err error, statuses ...int) bool {
	var e *Error
	return errors.As(err, &e) && !e.Limited && slices.Contains(statuses, e.Status)
}

// IsHidden reports whether a call failed because the thing is absent, or closed to the token.
func IsHidden(err error) bool { return HasStatus(err, http.StatusForbidden, http.StatusNotFound) }

func account(u *gh.User) gate.Account { return gate.Account{Login: u.GetLogin(), ID: u.GetID()} }

// isOwn reports whether "owner/name" is the client's repository.
func (c *Client) isOwn(repository string) bool {
	return strings.EqualFold(repository, c.Owner+"/"+c.Name)
}

// IsLimited reports whether a call failed for a rate limit.
func IsLimited(err error) bool {
	var e *Error
	return errors.As(err, &e) && e.Limited
}

// IsOutage reports whether a call failed in a way that passes: with no answer, a server error or a rate limit.
func IsOutage(err error) bool {
	var e *Error
	return errors.As(err, &e) && (e.Status == 0 || e.Status >= http.StatusInternalServerError || e.Limited)
}
