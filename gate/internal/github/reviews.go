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

// Review is a submitted review. State is empty for one that only comments.
type Review struct {
	ID       gate.ReviewID
	Reviewer gate.Account
	// IsUser is false for an App and for a deleted account.
	IsUser bool
	State  gate.ReviewState
	// Commit is the review's commit_id, which GitHub can move after a force-push.
	Commit git.SHA
	At     time.Time
}

var reviewStates = map[string]gate.ReviewState{
	"APPROVED": gate.ReviewApproved, "CHANGES_REQUESTED": gate.ReviewChangesRequested, "DISMISSED": gate.ReviewDismissed,
}

// Reviews lists a pull request's submitted reviews, oldest first.
func (c *Client) Reviews(ctx context.Context, number int) ([]Review, error) {
	listed, err := rawPages[*gh.PullRequestReview](ctx, c, c.path("pulls/%d/reviews", number)).all()
	var reviews []Review
	for _, r := range listed {
		if state := strings.ToUpper(r.GetState()); state != "PENDING" {
			reviews = append(reviews, Review{
				gate.ReviewID(r.GetID()), account(r.GetUser()), r.GetUser().GetType() == "User",
				reviewStates[state], git.SHA(r.GetCommitID()), r.GetSubmittedAt().Time,
			})
		}
	}
	// A review is listed where it was begun, which can be long before it was submitted.
	slices.SortStableFunc(reviews, func(a, b Review) int { return a.At.Compare(b.At) })
	return reviews, explain(err, "read the reviews", readPulls)
}

// RequestReviews asks people, or teams, for a review. One name that GitHub refuses fails the whole request.
func (c *Client) RequestReviews(ctx context.Context, number int, approvers ...gate.Approver) error {
	var request gh.ReviewersRequest
	for _, a := range approvers {
		if name, team, isTeam := strings.Cut(string(a[1:]), "/"); isTeam {
			request.TeamReviewers = append(request.TeamReviewers, team)
		} else {
			request.Reviewers = append(request.Reviewers, name)
		}
	}
	_, _, err := c.rest.PullRequests.RequestReviewers(ctx, c.Owner, c.Name, number, request)
	return explain(err, "request reviewers", writePulls)
}
