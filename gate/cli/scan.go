package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/sandbox"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// scanOptions say which tree to scan, and under which policy.
type scanOptions struct {
	repo, rev, policy, extends string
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
		Short: "List everything in a tree that runs automatically",
		Long: `List everything in a committed tree that runs automatically: a summary, and then the files by tier and trigger,
with the chain of files that leads to each. With more than 50 files, it shows a few of each kind and counts
the rest, unless --all is given.

--format sandbox prints settings for sandbox-runtime instead. They allow writes in the workspace, except to files
that run automatically, committed or not. --tier then names the lowest tier to protect (default: high).`,
		Example: "  provenance-gate scan\n  provenance-gate scan --tier alarm,critical --all\n  provenance-gate scan --format sandbox",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "policy", "extends"); err != nil {
				return err
			}
			if f == formatSandbox {
				return a.printSandbox(cmd.Context(), o, lowestOf(tiers))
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
	extendsFlag(cmd, &o.extends)
	choicesFlag(cmd, &tiers, "tier", "list only these tiers, separated by commas", surface.Alarm, surface.Critical, surface.High, surface.Medium)
	cmd.Flags().BoolVar(&all, "all", false, "list every file, however long the list is")
	choiceFlag(cmd, &f, "format", "the report's format", formatText, formatJSON, formatSandbox)
	return cmd
}

// scan lists what runs by itself at a revision, under that revision's policy or the one named.
func (a *app) scan(ctx context.Context, o scanOptions) (render.Inventory, gate.Policy, error) {
	repo, err := git.At(o.repo, a.env).Open(ctx, o.rev)
	if err != nil {
		return render.Inventory{}, gate.Policy{}, err
	}
	defer repo.Close()
	repo.DoWithoutMissing()
	policy, err := a.scanPolicy(ctx, repo.Repo, repo.Revs[0], o)
	if err != nil {
		return render.Inventory{}, gate.Policy{}, err
	}
	findings, warnings, err := gather.Scan(ctx, repo.Repo, repo.Revs[0], policy)
	a.sayEach(warnings)
	return render.NewInventory(gate.SHA(repo.Revs[0]), findings), policy.Policy, err
}

// scanPolicy reads the policy for a scan, without the network, and prints its warnings.
func (a *app) scanPolicy(ctx context.Context, repo *git.Repo, commit git.SHA, o scanOptions) (gather.Policy, error) {
	policy, err := usablePolicyAt(ctx, repo, commit, o.policy)
	if err == nil {
		policy, err = a.withKeptCentral(ctx, policy, o.repo, o.extends)
	}
	if err == nil && !o.isQuiet {
		a.sayIgnoredEdit(ctx, o.repo, repo, policy)
		a.sayEach(policy.Warnings())
	}
	return policy, err
}

// lowestOf returns the least urgent of some tiers. Without any, it is the lowest that runs without being asked for.
func lowestOf(tiers []surface.Tier) surface.Tier {
	if len(tiers) == 0 {
		return surface.High
	}
	return slices.MinFunc(tiers, func(a, b surface.Tier) int { return cmp.Compare(a.Rank(), b.Rank()) })
}

// printSandbox prints the settings that keep a sandboxed program from writing what runs at a tier or above.
func (a *app) printSandbox(ctx context.Context, o scanOptions, lowest surface.Tier) error {
	workspace, err := a.scanWorkspace(ctx, o)
	if err != nil {
		return err
	}
	settings, warnings, err := sandbox.For(workspace, lowest)
	if err != nil {
		return err
	}
	a.sayEach(warnings)
	return a.printEncoded(render.JSON(settings))
}

// scanWorkspace scans a revision and the disk, both under that revision's policy or the one named.
func (a *app) scanWorkspace(ctx context.Context, o scanOptions) (sandbox.Workspace, error) {
	stateRoot, err := state.Root(a.env)
	if err != nil {
		return sandbox.Workspace{}, err
	}
	checkout, err := git.At(o.repo, a.env).Checkout(ctx)
	if err != nil {
		return sandbox.Workspace{}, err
	}
	defer checkout.Close()
	commit := checkout.Head
	if o.rev != "HEAD" {
		if commit, err = checkout.Resolve(ctx, o.rev); err != nil {
			return sandbox.Workspace{}, err
		}
	}
	policy, err := a.scanPolicy(ctx, checkout.Repo, commit, o)
	if err != nil {
		return sandbox.Workspace{}, err
	}
	disk, err := gather.ScanDisk(ctx, checkout, policy)
	if err != nil {
		return sandbox.Workspace{}, err
	}
	a.sayEach(disk.Warnings)
	workspace := sandbox.Workspace{
		Root: checkout.Root, GitDir: checkout.GitDir, CommonDir: checkout.CommonDir, State: stateRoot,
		OnDisk: disk.Findings, Git: disk.Git, Listed: policy.PathRules(),
	}
	if commit != "" {
		workspace.Committed, _, err = gather.Scan(ctx, checkout.Repo, commit, policy) // the disk's warnings cover it
	}
	return workspace, err
}
