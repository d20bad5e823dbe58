package github

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"time"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

const readPulls = "pull-requests: read"

// Pull is a pull request's live state.
type Pull struct {
	Number            int
	Open, Merged      bool
	Draft             bool
	Author            gate.Account
	Body              string
	CreatedAt         time.Time
	UpdatedAt         time.Time
	MergedAt          time.Time
	Head, MergeCommit git.SHA
	HeadRef, HeadRepo string
	BaseRef           string
	DefaultBranch     string
	// Fork is set when the head is in another repository.
	Fork bool
	// Stack is zero unless the pull request is in one of GitHub's stacks.
	Stack Stack
	// Commits is 0 in a list.
	Commits int
	// Requested are the people and teams whose review is awaited.
	Requested []gate.Approver
}

// Trunk returns the branch that the pull request ends up in, and whose rules it must meet.
func (p Pull) Trunk() string { return cmp.Or(p.Stack.Trunk, p.BaseRef) }

// IsUpperLayer reports whether the pull request is based on another of its stack.
func (p Pull) IsUpperLayer() bool { return p.Trunk() != p.BaseRef }

// pullAnswer adds to a pull request the field that go-github lacks.
type pullAnswer struct {
	gh.PullRequest
	Stack struct {
		Number int
		Base   struct{ Ref string }
	}
}

func (c *Client) pull(p pullAnswer) (Pull, error) {
	pull := Pull{
		Number: p.GetNumber(), Open: p.GetState() == "open", Merged: p.GetMerged() || p.MergedAt != nil, Draft: p.GetDraft(),
		Author: account(p.GetUser()), Body: p.GetBody(),
		CreatedAt: p.GetCreatedAt().Time, UpdatedAt: p.GetUpdatedAt().Time, MergedAt: p.GetMergedAt().Time,
		Head: git.SHA(p.GetHead().GetSHA()), MergeCommit: git.SHA(p.GetMergeCommitSHA()),
		HeadRef: p.GetHead().GetRef(), HeadRepo: p.GetHead().GetRepo().GetFullName(),
		BaseRef: p.GetBase().GetRef(), DefaultBranch: p.GetBase().GetRepo().GetDefaultBranch(), Commits: p.GetCommits(),
		Fork: !c.isOwn(p.GetHead().GetRepo().GetFullName()), Stack: Stack{p.Stack.Number, p.Stack.Base.Ref},
	}
	if !git.IsID(pull.Head) || pull.BaseRef == "" || p.GetState() == "" {
		return Pull{}, fmt.Errorf("GitHub's answer for pull request %d lacks its state, head or base; "+
			"check GITHUB_API_URL, or run again later", pull.Number)
	}
	for _, user := range p.RequestedReviewers {
		pull.Requested = append(pull.Requested, Approver(user.GetLogin()))
	}
	for _, team := range p.RequestedTeams {
		pull.Requested = append(pull.Requested, Approver(c.Owner+"/"+team.GetSlug()))
	}
	return pull, nil
}

// Pull reads one pull request.
func (c *Client) Pull(ctx context.Context, number int) (Pull, error) {
	p, _, err := get[pullAnswer](ctx, c, c.path("pulls/%d", number))
	if err != nil {
		return Pull{}, explain(err, fmt.Sprintf("read pull request %d", number), readPulls)
	}
	return c.pull(p)
}

// OpenPulls lists the open pull requests. Looking them up by commit would miss those from forks.
func (c *Client) OpenPulls(ctx context.Context) ([]Pull, error) {
	return c.pulls(rawPages[pullAnswer](ctx, c, c.path("pulls?state=open&sort=created&direction=asc")).all())
}

// RecentPulls lists, in one call, the open pull requests that changed last.
func (c *Client) RecentPulls(ctx context.Context) ([]Pull, error) {
	listed, _, err := get[[]pullAnswer](ctx, c, c.path("pulls?state=open&sort=updated&direction=desc&per_page=%d", perPage))
	return c.pulls(listed, err)
}

// ClosedPulls lists the closed pull requests from an owner's branch.
func (c *Client) ClosedPulls(ctx context.Context, owner, branch string) ([]Pull, error) {
	return c.pulls(rawPages[pullAnswer](ctx, c, c.path("pulls?state=closed&head=%s", url.QueryEscape(owner+":"+branch))).all())
}

// PullsWith lists the pull requests that brought a commit.
func (c *Client) PullsWith(ctx context.Context, commit git.SHA) ([]Pull, error) {
	return c.pulls(rawPages[pullAnswer](ctx, c, c.path("commits/%s/pulls", commit)).all())
}

func (c *Client) pulls(listed []pullAnswer, err error) ([]Pull, error) {
	if err != nil {
		return nil, explain(err, "list pull requests", readPulls)
	}
	pulls := make([]Pull, len(listed))
	for i, p := range listed {
		if pulls[i], err = c.pull(p); err != nil {
			return nil, err
		}
	}
	return pulls, nil
}

// DefaultBranch returns the name of the repository's default branch.
func (c *Client) DefaultBranch(ctx context.Context) (string, error) {
	repo, _, err := c.rest.Repositories.Get(ctx, c.Owner, c.Name)
	return repo.GetDefaultBranch(), explain(err, "read the repository", "metadata: read")
}
