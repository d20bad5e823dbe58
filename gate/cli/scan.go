package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// scanOptions say which tree to scan, and under which policy.
type scanOptions struct {
	repo, rev, policy string
	// isQuiet leaves out the notices about the policy.
	isQuiet bool
}

func (a *app) scanCommand() *cobra.Command {
	var (
		o     scanOptions
		f     format
		tiers []surface.Tier
		all   bool
	)
	cmd := &cobra.Command{
		Use:   "scan",
		Short: "List everything in a tree that runs by itself",
		Long: `List everything in a committed tree that runs by itself: a summary, and then the files by tier and trigger,
with the chain that leads to each. A long listing folds the files that are alike, unless --all is given.`,
		Example: "  provenance-gate scan\n  provenance-gate scan --tier alarm,critical --all",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "policy"); err != nil {
				return err
			}
			inventory, _, err := a.scan(cmd.Context(), o)
			if err != nil {
				return err
			}
			inventory = inventory.Only(tiers)
			if f == formatJSON {
				return a.printEncoded(render.JSON(inventory.Shortened()))
			}
			return a.print(inventory.Text(all, a.terminal(a.stdout)))
		},
	}
	repoFlag(cmd, &o.repo)
	cmd.Flags().StringVar(&o.rev, "rev", "HEAD", "the `revision` to scan")
	policyFlag(cmd, &o.policy, "the one in --rev")
	choicesFlag(cmd, &tiers, "tier", "list only these tiers, separated by commas", surface.Alarm, surface.Critical, surface.High, surface.Medium)
	cmd.Flags().BoolVar(&all, "all", false, "list every file, and fold none")
	choiceFlag(cmd, &f, "format", "the report's format", formatText, formatJSON)
	return cmd
}

// scan lists what runs by itself at a revision, under that revision's policy or the one named.
func (a *app) scan(ctx context.Context, o scanOptions) (render.Inventory, gate.Policy, error) {
	repo, err := git.At(o.repo, a.env).Open(ctx, o.rev)
	if err != nil {
		return render.Inventory{}, gate.Policy{}, err
	}
	defer repo.Close()
	policy, err := usablePolicyAt(ctx, repo.Repo, repo.Revs[0], o.policy)
	if err != nil {
		return render.Inventory{}, gate.Policy{}, err
	}
	if !o.isQuiet {
		a.sayIgnoredEdit(ctx, o.repo, repo.Repo, policy)
		for _, warning := range policy.Warnings() {
			a.say("%s", warning)
		}
	}
	findings, err := gather.Scan(ctx, repo.Repo, repo.Revs[0], policy)
	return render.NewInventory(gate.SHA(repo.Revs[0]), findings), policy.Policy, err
}
