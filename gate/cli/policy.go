package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/central"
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

// extendsFlag adds --extends.
func extendsFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVar(file, "extends", "", "a `file` with the central policy, to use instead of the one on GitHub")
	_ = cmd.MarkFlagFilename("extends", "yml", "yaml") // the flag exists
}

// withCentral joins a policy with its central one: the file of --extends, or else GitHub's, of which it keeps a copy.
// repository is the OWNER/REPO that is judged, or "" for that of the clone at dir.
func (a *app) withCentral(ctx context.Context, p gather.Policy, dir, repository, file string) (gather.Policy, error) {
	a.sayUnusedExtends(p, file)
	return central.Local{Env: a.env, Dir: dir, Repository: repository, File: file}.Online(ctx, p)
}

// withKeptCentral is withCentral for the commands that never use the network, and take that copy.
func (a *app) withKeptCentral(ctx context.Context, p gather.Policy, dir, file string) (gather.Policy, error) {
	a.sayUnusedExtends(p, file)
	return central.Local{Env: a.env, Dir: dir, File: file}.Offline(ctx, p)
}

func (a *app) sayUnusedExtends(p gather.Policy, file string) {
	if file != "" && p.Extends == "" && p.Invalid == nil {
		a.say(`--extends is ignored, as the policy has no "extends"; to try %s alone, give it to --policy`, file)
	}
}

// sayIgnoredEdit tells someone who has edited the policy in the repository at dir that a committed one is used instead.
func (a *app) sayIgnoredEdit(ctx context.Context, dir string, repo *git.Repo, used gather.Policy) {
	if used.IsNamed || !used.DiffersOnDisk(dir) {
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
