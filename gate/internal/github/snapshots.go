package github

import (
	"context"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Snapshot is what one query shows of an open pull request: enough to tell whether its status is up to date.
type Snapshot struct {
	Head git.SHA
	// Statuses holds the head's latest status of each context, by its name in lower case.
	Statuses map[string]Status
	// Reviews lack their ID and Commit, and those that only comment are left out.
	Reviews []Review
}

// actor is an account as GraphQL shows it. It is zero for a deleted one.
type actor struct {
	Type  string `json:"__typename"`
	Login string
}

// botLogin spells an App's login as the REST API does.
func botLogin(login string) string { return strings.TrimSuffix(login, "[bot]") + "[bot]" }

func (a actor) account() gate.Account {
	if a.Type == "Bot" {
		return gate.Account{Login: botLogin(a.Login)}
	}
	return gate.Account{Login: a.Login}
}

// isWhole reports whether a list inside an answer is there, and has no further page.
func (c *connection[T]) isWhole() bool { return c != nil && c.Nodes != nil && !c.PageInfo.HasNextPage }

// queryOpenPulls asks for the same fields of every open pull request. Pages of 50 keep within GitHub's time limit.
func queryOpenPulls[Node any](ctx context.Context, c *Client, fields string) ([]Node, error) {
	type answer struct {
		Repository struct{ PullRequests *connection[Node] }
	}
	return queryAll(ctx, c, "read the open pull requests together", `query($owner: String!, $name: String!, $cursor: String) {
  repository(owner: $owner, name: $name) { pullRequests(states: OPEN, first: 50, after: $cursor) {
    nodes { number `+fields+` } pageInfo { hasNextPage endCursor } } } }`,
		variables{}, func(a answer) *connection[Node] { return a.Repository.PullRequests })
}

type snapshotNode struct {
	Number  int
	Reviews *connection[struct {
		State       string
		SubmittedAt time.Time
		Author      actor
	}]
	Commits connection[struct {
		Commit struct {
			OID    git.SHA
			Status struct {
				Contexts []struct {
					Context, State, Description, TargetURL string
					Creator                                actor
				}
			}
		}
	}]
}

// Snapshots returns the open pull requests by number. It leaves out any that the answer doesn't show whole.
func (c *Client) Snapshots(ctx context.Context) (map[int]Snapshot, error) {
	nodes, err := queryOpenPulls[snapshotNode](ctx, c, `
      reviews(first: 100, states: [APPROVED, CHANGES_REQUESTED, DISMISSED]) {
        nodes { state submittedAt author { __typename login } } pageInfo { hasNextPage } }
      commits(last: 1) { nodes { commit { oid status { contexts { context state description targetUrl creator { __typename login } } } } } }`)
	snapshots := map[int]Snapshot{}
	for _, n := range nodes {
		if n.Reviews.isWhole() && len(n.Commits.Nodes) == 1 {
			snapshots[n.Number] = n.snapshot()
		}
	}
	return snapshots, err
}

func (n snapshotNode) snapshot() Snapshot {
	head := n.Commits.Nodes[0].Commit
	s := Snapshot{Head: head.OID, Statuses: map[string]Status{}}
	for _, c := range head.Status.Contexts {
		s.Statuses[strings.ToLower(c.Context)] = Status{State(strings.ToLower(c.State)), c.Description, c.TargetURL, c.Creator.account()}
	}
	for _, r := range n.Reviews.Nodes {
		review := Review{Reviewer: r.Author.account(), IsUser: r.Author.Type == "User", State: reviewStates[r.State], At: r.SubmittedAt}
		s.Reviews = append(s.Reviews, review)
	}
	return s
}

// OpenComments returns the open pull requests' comments by number, where the answer shows them all.
// They lack their ID, and IsUser doesn't tell an App that acts in a person's name.
func (c *Client) OpenComments(ctx context.Context) (map[int][]Comment, error) {
	type node struct {
		Number   int
		Comments *connection[struct {
			Body                 string
			CreatedAt, UpdatedAt time.Time
			Author               actor
		}]
	}
	nodes, err := queryOpenPulls[node](ctx, c,
		"comments(first: 100) { nodes { body createdAt updatedAt author { __typename login } } pageInfo { hasNextPage } }")
	byNumber := map[int][]Comment{}
	for _, n := range nodes {
		if !n.Comments.isWhole() {
			continue
		}
		comments := make([]Comment, len(n.Comments.Nodes))
		for i, c := range n.Comments.Nodes {
			comments[i] = Comment{
				Author: c.Author.account(), IsUser: c.Author.Type == "User", Edited: !c.UpdatedAt.Equal(c.CreatedAt), Body: c.Body, At: c.CreatedAt,
			}
		}
		byNumber[n.Number] = comments
	}
	return byNumber, err
}
