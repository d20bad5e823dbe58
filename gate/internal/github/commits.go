package github

import (
	"context"
	"fmt"
	"slices"
	"strings"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Commit is what GitHub adds to a commit: accounts for its addresses, and a checked signature.
type Commit struct {
	SHA git.SHA
	provenance.Commit
	// AuthorAccount and CommitterAccount are zero for an address that no account has.
	AuthorAccount, CommitterAccount gate.Account
	// VerifiedBot is the author's login when that is an App and it, or GitHub on its behalf, signed the commit.
	VerifiedBot string
}

// Commits passes a pull request's commits to visit, a page at a time, until it has enough. GitHub lists 250 at most.
func (c *Client) Commits(ctx context.Context, number int, visit func([]Commit) (enough bool)) error {
	pages := rawPages[*gh.RepositoryCommit](ctx, c, c.path("pulls/%d/commits", number))
	_, _, err := pages.until(func(page []*gh.RepositoryCommit) bool {
		commits := make([]Commit, len(page))
		for i, listed := range page {
			commits[i] = commit(listed)
		}
		return visit(commits)
	})
	return explain(err, "read the commits", readPulls)
}

func commit(listed *gh.RepositoryCommit) Commit {
	identity := func(a *gh.CommitAuthor) provenance.Identity {
		return provenance.Identity{Name: a.GetName(), Email: a.GetEmail()}
	}
	raw := listed.GetCommit()
	c := Commit{
		SHA:           git.SHA(listed.GetSHA()),
		Commit:        provenance.Commit{Author: identity(raw.GetAuthor()), Committer: identity(raw.GetCommitter()), Message: raw.GetMessage()},
		AuthorAccount: account(listed.GetAuthor()), CommitterAccount: account(listed.GetCommitter()),
	}
	// A signature vouches for the committer only, and anyone can sign a commit that names a bot as its author.
	byGitHub := c.CommitterAccount.Login == "web-flow" || c.Committer.Email == "noreply@github.com"
	byAuthor := c.CommitterAccount.Is(c.AuthorAccount)
	if raw.GetVerification().GetVerified() && (byGitHub || byAuthor) && strings.HasSuffix(c.AuthorAccount.Login, "[bot]") {
		c.VerifiedBot = c.AuthorAccount.Login
	}
	return c
}

// CommitAuthors returns the accounts of the commits' authors and co-authors, by address in lower case.
func (c *Client) CommitAuthors(ctx context.Context, commits []git.SHA) (map[string]gate.Account, error) {
	type object struct {
		Authors connection[struct {
			Email string
			User  struct {
				Login      string
				DatabaseID int64
			}
		}]
	}
	accounts := map[string]gate.Account{}
	for chunk := range slices.Chunk(commits, perPage) {
		var fields strings.Builder
		for i, sha := range chunk {
			fmt.Fprintf(&fields, "c%d: object(oid: %q) { ... on Commit { authors(first: 100) { nodes { email user { login databaseId } } } } }\n", i, sha)
		}
		data, err := query[struct{ Repository map[string]object }](ctx, c, "read the commits' co-authors",
			"query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) {\n"+fields.String()+"} }",
			variables{Owner: c.Owner, Name: c.Name})
		if err != nil {
			return nil, err
		}
		for _, o := range data.Repository {
			for _, a := range o.Authors.Nodes {
				accounts[strings.ToLower(a.Email)] = gate.Account{Login: a.User.Login, ID: a.User.DatabaseID}
			}
		}
	}
	return accounts, nil
}
