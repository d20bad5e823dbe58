package cli

import (
	"context"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// policyAt reads the policy from a file on disk if one is named, and otherwise from a commit.
func policyAt(ctx context.Context, repo *git.Repo, commit git.SHA, file string) (gather.Policy, error) {
	if file != "" {
		return gather.ReadPolicyFile(file)
	}
	return gather.PolicyAt(ctx, repo, commit)
}

// usablePolicyAt is policyAt for commands that have no change to repair an invalid policy with.
func usablePolicyAt(ctx context.Context, repo *git.Repo, commit git.SHA, file string) (gather.Policy, error) {
	policy, err := policyAt(ctx, repo, commit, file)
	if err == nil {
		err = policy.Usable()
	}
	return policy, err
}

// sayIgnoredEdit tells someone who has edited the policy in the repository at dir that a committed one is used instead.
func (a *app) sayIgnoredEdit(ctx context.Context, dir string, repo *git.Repo, used gather.Policy) {
	if used.IsNamed {
		return
	}
	// A bare repository gives no line, and one without commits only the first.
	lines, _ := git.At(dir, a.env).Query(ctx, "rev-parse", "--show-toplevel", "--verify", "--quiet", "HEAD")
	if len(lines) == 0 {
		return
	}
	var head git.SHA
	if len(lines) > 1 {
		head = git.SHA(lines[1])
	}
	if notice := used.IgnoredEdit(ctx, repo, lines[0], head); notice != "" {
		a.say("%s", notice)
	}
}
