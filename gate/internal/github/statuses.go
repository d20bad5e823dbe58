package github

import (
	"cmp"
	"context"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// State is a commit status's state.
type State string

// The states.
const (
	Success State = "success"
	Pending State = "pending"
	Failure State = "failure"
	Errored State = "error"
)

// ActionsLogin is the account behind a workflow's own token.
const ActionsLogin = "github-actions[bot]"

// Status is a commit status.
type Status struct {
	State       State
	Description string
	Link        string
	Creator     gate.Account
}

// Statuses lists a commit's statuses of one context, newest first. Unless all are wanted, it stops at the first page with one.
func (c *Client) Statuses(ctx context.Context, commit git.SHA, name string, all bool) ([]Status, error) {
	ours := func(s *gh.RepoStatus) bool { return strings.EqualFold(s.GetContext(), name) }
	pages := rawPages[*gh.RepoStatus](ctx, c, c.path("commits/%s/statuses", escapeRef(string(commit))))
	listed, _, err := pages.until(func(page []*gh.RepoStatus) bool { return !all && slices.ContainsFunc(page, ours) })
	var statuses []Status
	for _, s := range listed {
		if ours(s) {
			statuses = append(statuses, Status{State(s.GetState()), s.GetDescription(), s.GetTargetURL(), account(s.GetCreator())})
		}
	}
	return statuses, explain(err, "read the commit's statuses", "statuses: read")
}

// SetStatus posts a commit status.
func (c *Client) SetStatus(ctx context.Context, commit git.SHA, name string, s Status) error {
	status := &gh.RepoStatus{State: gh.String(string(s.State)), Context: &name, Description: &s.Description}
	if s.Link != "" {
		status.TargetURL = &s.Link
	}
	posted, _, err := c.rest.Repositories.CreateStatus(ctx, c.Owner, c.Name, string(commit), status)
	if creator := account(posted.GetCreator()); creator.Login != "" {
		c.self = creator
	}
	return explain(err, "set the commit status", "statuses: write")
}

// Self returns the account that the token writes as.
func (c *Client) Self(ctx context.Context) (gate.Account, error) {
	if c.self.Login != "" {
		return c.self, nil
	}
	isAppToken := strings.HasPrefix(c.transport.token, "ghs_") // only GraphQL names an App's account
	if !isAppToken {
		user, _, err := c.rest.Users.Get(ctx, "")
		if err = explain(err, "read the token's account", "metadata: read"); !IsHidden(err) {
			c.self = account(user)
			return c.self, err
		}
	}
	data, err := query[struct{ Viewer struct{ Login string } }](ctx, c, "read the token's account", "query { viewer { login } }", variables{})
	if err != nil && !IsUnanswerable(err) {
		return gate.Account{}, err
	}
	c.self.Login = botLogin(cmp.Or(data.Viewer.Login, ActionsLogin))
	return c.self, nil
}
