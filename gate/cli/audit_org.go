package cli

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
)

// auditOrganisation audits the default branch of each repository. period holds the dates.
func (a *app) auditOrganisation(ctx context.Context, o auditOptions, period audit.Request) (audit.Result, error) {
	for _, file := range []string{o.policy, o.extends} {
		if file == "" {
			continue
		}
		if _, err := gather.ReadPolicyFile(file); err != nil { // once, and not for each repository
			return audit.Result{}, err
		}
	}
	runner, err := a.orgRunner(o.org)
	if err != nil {
		return audit.Result{}, err
	}
	policies := a.auditPolicies(o)
	results, err := org.Each(ctx, runner, func(ctx context.Context, api *github.Client, r github.Repository) (result audit.Result, err error) {
		err = gather.Recovering(func() error {
			result, err = a.auditRemote(ctx, api, r, policies, period)
			return err
		})
		return result, err
	})
	if err != nil {
		return audit.Result{}, err
	}
	return audit.Join(o.org, period, results), nil
}

// auditRemote audits one repository without a checkout.
func (a *app) auditRemote(
	ctx context.Context, api *github.Client, r github.Repository, policies *auditPolicies, req audit.Request,
) (audit.Result, error) {
	repo, err := a.connectForAudit(ctx, r.FullName)
	if err != nil {
		return audit.Result{}, err
	}
	defer repo.Close()
	heads, err := repo.Fetch(ctx, "refs/heads/"+r.DefaultBranch)
	if err != nil {
		return audit.Result{}, unlessEmpty(ctx, repo, err)
	}
	req.Repository, req.Head, req.Progress = r.FullName, heads[0], func(string, int, int) {}
	req.GitHub = &audit.GitHub{API: api, Repo: repo, Branch: r.DefaultBranch, PolicyAt: policies.at(api)}
	if req.Policy, err = req.GitHub.PolicyAt(ctx, repo, req.Head); err != nil {
		return audit.Result{}, err
	}
	if err := req.Policy.Usable(); err != nil {
		return audit.Result{}, err
	}
	result, err := audit.Run(ctx, repo, req)
	if i := slices.IndexFunc(result.Unread, github.IsLimited); i >= 0 { // the runner must know, so that it stops in time
		return audit.Result{}, result.Unread[i]
	}
	return result, err
}

// unlessEmpty returns a fetch's failure, or nil if the repository has no branch to fetch.
func unlessEmpty(ctx context.Context, repo *git.Repo, failure error) error {
	refs, err := repo.Refs(ctx)
	if err == nil && len(refs) == 0 {
		return nil
	}
	return failure
}
