package github

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// Organisation calls the API for an organisation. Its repositories' clients share its rate limit.
type Organisation struct {
	Name   string
	client *Client
}

// RepositoryID identifies a repository, whatever it is renamed to.
type RepositoryID int64

// Repository is an entry in the list of an organisation's repositories.
type Repository struct {
	ID RepositoryID
	// FullName is "owner/name".
	FullName      string `json:"full_name"`
	DefaultBranch string `json:"default_branch"`
	Archived      bool
}

// NewOrganisation returns a client for an organisation on the server that GITHUB_API_URL names.
func NewOrganisation(env environ.List, token, name string) (*Organisation, error) {
	if !isName(name) {
		return nil, fmt.Errorf("%q is not an organisation; give its name alone, such as acme", name)
	}
	client, err := connect(env, token, name, "")
	if err != nil {
		return nil, err
	}
	return &Organisation{Name: name, client: client}, nil
}

// For returns a client for a repository, "owner/name".
func (o *Organisation) For(repository string) (*Client, error) { return o.client.For(repository) }

// Repositories lists those that the token can see, by name.
func (o *Organisation) Repositories(ctx context.Context) ([]Repository, error) {
	// With the oldest first, one that is created or renamed meanwhile doesn't shift the pages.
	all, err := rawPages[Repository](ctx, o.client, "orgs/"+o.Name+"/repos?sort=created&direction=asc").all()
	err = explain(err, "list the repositories of "+o.Name, "metadata: read")
	if HasStatus(err, http.StatusNotFound) {
		return nil, fmt.Errorf("GitHub has no organisation %q; check the name, and that it isn't a personal account", o.Name)
	}
	slices.SortFunc(all, func(a, b Repository) int {
		return cmp.Compare(strings.ToLower(a.FullName), strings.ToLower(b.FullName))
	})
	return slices.Compact(all), err
}

// IsEmpty reports whether a repository has no commit on its default branch.
func (c *Client) IsEmpty(ctx context.Context, defaultBranch string) (bool, error) {
	_, err := c.IsProtected(ctx, defaultBranch)
	if HasStatus(err, http.StatusNotFound) {
		return true, nil
	}
	return false, err
}
