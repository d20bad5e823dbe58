package github

import (
	"context"
	"errors"

	gh "github.com/google/go-github/v62/github"
)

// Protection is a branch's classic protection. The zero value is none.
type Protection struct {
	Checks                       []RequiredCheck
	BindsAdmins, CodeOwnerReview bool
}

// Protection reads a branch's classic protection.
func (c *Client) Protection(ctx context.Context, branch string) (Protection, error) {
	answer, _, err := get[gh.Protection](ctx, c, c.path("branches/%s/protection", escapeRef(branch)))
	var refusal *gh.ErrorResponse
	if errors.As(err, &refusal) && refusal.Message == "Branch not protected" {
		return Protection{}, nil
	}
	if err = explainRules(err, "read the classic branch protection", readAdministration); IsHidden(err) {
		if protected, again := c.IsProtected(ctx, branch); again == nil && !protected { // any reader can see this much
			return Protection{}, nil
		}
	}
	p := Protection{
		BindsAdmins:     answer.EnforceAdmins != nil && answer.EnforceAdmins.Enabled,
		CodeOwnerReview: answer.RequiredPullRequestReviews != nil && answer.RequiredPullRequestReviews.RequireCodeOwnerReviews,
	}
	required := answer.GetRequiredStatusChecks()
	for _, check := range required.GetChecks() {
		p.Checks = append(p.Checks, RequiredCheck{check.Context, AppID(max(check.GetAppID(), 0))}) // -1 is any source
	}
	if len(p.Checks) == 0 { // older servers list only names
		for _, name := range required.GetContexts() {
			p.Checks = append(p.Checks, RequiredCheck{Context: name})
		}
	}
	return p, err
}

// IsProtected reports whether a rule or classic protection covers a branch.
func (c *Client) IsProtected(ctx context.Context, branch string) (bool, error) {
	if protected, ok := c.protected[branch]; ok {
		return protected, nil
	}
	b, _, err := get[gh.Branch](ctx, c, c.path("branches/%s", escapeRef(branch)))
	if err == nil {
		c.protected[branch] = b.GetProtected()
	}
	return b.GetProtected(), explain(err, "read the base branch", "contents: read")
}
