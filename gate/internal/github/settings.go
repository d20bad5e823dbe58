package github

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"

	gh "github.com/google/go-github/v62/github"
)

const readAdministration = "administration: read"

// WorkflowState returns "active", or why GitHub doesn't run the workflow at a path.
func (c *Client) WorkflowState(ctx context.Context, file string) (string, error) {
	w, _, err := get[gh.Workflow](ctx, c, c.path("actions/workflows/%s", url.PathEscape(path.Base(file))))
	return w.GetState(), explain(err, "read the state of "+file, "actions: read")
}

// ActionsSettings say which actions a repository may run.
type ActionsSettings struct {
	Enabled    bool
	Allowed    string `json:"allowed_actions"`
	OnlyPinned bool   `json:"sha_pinning_required"`
}

// ActionsSettings reads them, once.
func (c *Client) ActionsSettings(ctx context.Context) (ActionsSettings, error) {
	if c.actions != nil {
		return *c.actions, nil
	}
	s, _, err := get[ActionsSettings](ctx, c, c.path("actions/permissions"))
	if err == nil {
		c.actions = &s
	}
	return s, explain(err, "read the Actions settings", readAdministration)
}

// WorkflowsWrite reports whether a workflow that names no permissions gets a token that can write.
func (c *Client) WorkflowsWrite(ctx context.Context) (bool, error) {
	s, _, err := get[gh.DefaultWorkflowPermissionRepository](ctx, c, c.path("actions/permissions/workflow"))
	return s.GetDefaultWorkflowPermissions() == "write", explain(err, "read the workflows' default permissions", readAdministration)
}

// EnvironmentRefs lists the patterns, such as "branch main", that may use an environment. selected is false when it has no such list.
func (c *Client) EnvironmentRefs(ctx context.Context, name string) (patterns []string, selected bool, err error) {
	at := c.path("environments/%s", url.PathEscape(name))
	env, _, err := get[gh.Environment](ctx, c, at)
	selected = env.GetDeploymentBranchPolicy().GetCustomBranchPolicies()
	if selected {
		var policies []*gh.DeploymentBranchPolicy
		policies, err = pager[*gh.DeploymentBranchPolicy](func(o gh.ListOptions) ([]*gh.DeploymentBranchPolicy, *gh.Response, error) {
			pagePath := fmt.Sprintf("%s/deployment-branch-policies?per_page=%d&page=%d", at, o.PerPage, o.Page)
			page, resp, err := get[gh.DeploymentBranchPolicyResponse](ctx, c, pagePath)
			return page.BranchPolicies, resp, err
		}).all()
		for _, p := range policies {
			patterns = append(patterns, cmp.Or(p.GetType(), "branch")+" "+p.GetName())
		}
	}
	return patterns, selected, explain(err, fmt.Sprintf("read the environment %q", name), "actions: read")
}
