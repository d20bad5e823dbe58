package github

import (
	"context"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Timeline is what GitHub recorded on a pull request, oldest first. Its times are the server's.
type Timeline struct {
	// ForcePushes lack Before.
	ForcePushes []Push
	// Retargets are when the pull request moved to another base branch, and BaseRewrites when its base was force-pushed.
	Retargets, BaseRewrites []time.Time
	Requests                []Request
	Assignments             []Assignment
	Starts                  []Start
	Dismissals              []Dismissal
}

// Dismissal is a review being dismissed. Was is its state until then.
type Dismissal struct {
	Review gate.ReviewID
	Was    gate.ReviewState
	At     time.Time
}

// Start is someone setting Copilot to work.
type Start struct {
	By gate.Account
	// App is the slug of the App that did the work, which may be a review. It is empty where the record has none.
	App string
	At  time.Time
}

// Push moved a branch.
type Push struct {
	Before, After git.SHA
	At            time.Time
	Forced        bool
}

// Request is a request for a review.
type Request struct {
	Of gate.Approver
	At time.Time
}

// Assignment is someone being assigned to the pull request.
type Assignment struct {
	By, Of gate.Account
	At     time.Time
}

type timelineEvent struct {
	Event                     string
	CreatedAt                 time.Time `json:"created_at"`
	CommitID                  git.SHA   `json:"commit_id"`
	Actor, Assignee, Assigner *gh.User
	RequestedReviewer         *gh.User           `json:"requested_reviewer"`
	RequestedTeam             *gh.Team           `json:"requested_team"`
	App                       *gh.App            `json:"performed_via_github_app"`
	Dismissed                 gh.DismissedReview `json:"dismissed_review"`
}

// Timeline reads the records of a pull request with a number of commits.
func (c *Client) Timeline(ctx context.Context, number, commits int) (t Timeline, err error) {
	timeline := rawPages[timelineEvent](ctx, c, c.path("issues/%d/timeline", number))
	var events []timelineEvent
	long := commits >= perPage
	if !long {
		events, long, err = timeline.until(func([]timelineEvent) bool { return true })
	}
	if long {
		// The timeline grows with every commit and comment; the list of events leaves those out.
		events, err = rawPages[timelineEvent](ctx, c, c.path("issues/%d/events", number)).all()
		if IsHidden(explain(err, "", "")) {
			events, err = timeline.all()
		}
	}
	slices.SortStableFunc(events, func(a, b timelineEvent) int { return a.CreatedAt.Compare(b.CreatedAt) })
	for _, e := range events {
		switch e.Event {
		case "head_ref_force_pushed":
			t.ForcePushes = append(t.ForcePushes, Push{After: e.CommitID, At: e.CreatedAt, Forced: true})
		case "base_ref_force_pushed":
			t.BaseRewrites = append(t.BaseRewrites, e.CreatedAt)
		case "base_ref_changed", "automatic_base_change_succeeded":
			t.Retargets = append(t.Retargets, e.CreatedAt)
		case "review_requested":
			if e.RequestedTeam != nil {
				t.Requests = append(t.Requests, Request{Approver(c.Owner + "/" + e.RequestedTeam.GetSlug()), e.CreatedAt})
			} else {
				t.Requests = append(t.Requests, Request{Approver(e.RequestedReviewer.GetLogin()), e.CreatedAt})
			}
		case "assigned":
			if e.Assigner != nil { // in the list of events, the actor is the assignee
				e.Actor = e.Assigner
			}
			t.Assignments = append(t.Assignments, Assignment{account(e.Actor), account(e.Assignee), e.CreatedAt})
		case "copilot_work_started":
			t.Starts = append(t.Starts, Start{account(e.Actor), e.App.GetSlug(), e.CreatedAt})
		case "review_dismissed":
			was := reviewStates[strings.ToUpper(e.Dismissed.GetState())]
			t.Dismissals = append(t.Dismissals, Dismissal{gate.ReviewID(e.Dismissed.GetReviewID()), was, e.CreatedAt})
		}
	}
	return t, explain(err, "read the timeline", readPulls)
}

// timelineItems reads fields of a pull request's events of some types, for what the REST timeline leaves out.
func timelineItems[Node any](ctx context.Context, c *Client, doing string, number int, types, fields string) ([]Node, error) {
	type answer struct {
		Repository struct {
			PullRequest struct{ TimelineItems *connection[Node] }
		}
	}
	return queryAll(ctx, c, doing, `query($owner: String!, $name: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    timelineItems(first: 100, after: $cursor, itemTypes: [`+types+`]) {
      nodes { `+fields+` }
      pageInfo { hasNextPage endCursor } } } } }`,
		variables{Number: number}, func(a answer) *connection[Node] { return a.Repository.PullRequest.TimelineItems })
}

// ForcePushes lists a pull request's force-pushes, oldest first. Before is empty where GitHub has lost the commit.
func (c *Client) ForcePushes(ctx context.Context, number int) ([]Push, error) {
	type node struct {
		CreatedAt                 time.Time
		BeforeCommit, AfterCommit oid
	}
	const fields = "... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } }"
	nodes, err := timelineItems[node](ctx, c, "read the force-pushes", number, "HEAD_REF_FORCE_PUSHED_EVENT", fields)
	pushes := make([]Push, len(nodes))
	for i, n := range nodes {
		pushes[i] = Push{n.BeforeCommit.OID, n.AfterCommit.OID, n.CreatedAt, true}
	}
	return pushes, err
}
