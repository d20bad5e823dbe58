package github

import (
	"context"
	"net/http"
	"time"

	gh "github.com/google/go-github/v62/github"

	"github.com/provenancegate/provenance-gate/gate"
)

const writePulls = "pull-requests: write"

// Comment is a comment on a pull request.
type Comment struct {
	ID     int64
	Author gate.Account
	// IsUser is false for an App, also one that acts in a person's name.
	IsUser, Edited bool
	Body           string
	At             time.Time
}

// Comments lists a pull request's comments, oldest first.
func (c *Client) Comments(ctx context.Context, number int) ([]Comment, error) {
	type listedComment struct {
		gh.IssueComment
		App *struct{} `json:"performed_via_github_app"`
	}
	listed, err := rawPages[listedComment](ctx, c, c.path("issues/%d/comments", number)).all()
	comments := make([]Comment, len(listed))
	for i, l := range listed {
		comments[i] = Comment{
			ID: l.GetID(), Author: account(l.User), IsUser: l.User.GetType() == "User" && l.App == nil,
			Edited: !l.GetUpdatedAt().Equal(l.GetCreatedAt()), Body: l.GetBody(), At: l.GetCreatedAt().Time,
		}
	}
	return comments, explain(err, "read the comments", readPulls)
}

// CreateComment posts a comment. After a server error it may exist all the same, so it is not sent again.
func (c *Client) CreateComment(ctx context.Context, number int, body string) error {
	_, _, err := c.rest.Issues.CreateComment(context.WithValue(ctx, onceKey{}, true), c.Owner, c.Name, number, &gh.IssueComment{Body: &body})
	return explain(err, "post the comment", writePulls)
}

// EditComment replaces a comment's text.
func (c *Client) EditComment(ctx context.Context, id int64, body string) error {
	_, _, err := c.rest.Issues.EditComment(ctx, c.Owner, c.Name, id, &gh.IssueComment{Body: &body})
	return explain(err, "update the comment", writePulls)
}

// DeleteComment removes a comment, unless it is gone already.
func (c *Client) DeleteComment(ctx context.Context, id int64) error {
	_, err := c.rest.Issues.DeleteComment(ctx, c.Owner, c.Name, id)
	if err = explain(err, "delete a second comment", writePulls); HasStatus(err, http.StatusNotFound) {
		return nil
	}
	return err
}
