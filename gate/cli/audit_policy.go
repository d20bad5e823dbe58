package cli

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// auditPolicies finds the policies of any number of commits and repositories, and reads each central one once.
type auditPolicies struct {
	// file is --policy, and standIn has --extends.
	file    string
	standIn central.Local
	reader  central.Reader
}

func (a *app) auditPolicies(o auditOptions) *auditPolicies {
	return &auditPolicies{file: o.policy, standIn: central.Local{Env: a.env, File: o.extends}}
}

// at returns what reads a commit's policy in the client's repository, joined with today's central one.
func (p *auditPolicies) at(api *github.Client) func(context.Context, *git.Repo, git.SHA) (gather.Policy, error) {
	standIn := p.standIn
	standIn.Repository = api.Owner + "/" + api.Name
	return func(ctx context.Context, repo *git.Repo, commit git.SHA) (gather.Policy, error) {
		policy, err := policyAt(ctx, repo, commit, p.file)
		if err != nil {
			return gather.Policy{}, err
		}
		if standIn.File != "" {
			return standIn.Offline(ctx, policy)
		}
		resolved, err := p.reader.Resolve(ctx, api, policy)
		return central.OrRepair(policy, resolved, err)
	}
}
