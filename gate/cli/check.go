package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

type checkOptions struct {
	repo, base, head, policy, extends string
	staged, worktree, lines           bool
	format                            format
}

// checked is a report, with the held files' lines by path if they were asked for.
type checked struct {
	gate.Report
	excerpts map[string]git.Excerpt
}

func (a *app) checkCommand() *cobra.Command {
	var o checkOptions
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Check a branch's changes, or uncommitted work",
		Long: `Check the changes from --base to --head: who wrote each file, and whether it runs automatically.
Nothing is checked out or run. Approvals aren't checked, since they exist only on a pull request.

The policy is read from --base. If it extends a central policy, that one is read from GitHub with the token in
GITHUB_TOKEN or GH_TOKEN, or from the file given to --extends.

--staged and --worktree check uncommitted work as if an agent wrote it. They compare with HEAD and use HEAD's
policy. With --base, they check every change since the merge base, committed or not, and use that
revision's policy. They never use the network: the central policy is the copy that the last "check" or "audit" saved.

--worktree leaves out the files that you have accepted with "trust", until they change again.`,
		Example: "  provenance-gate check\n  provenance-gate check --base main --head codex/fix --format json\n  provenance-gate check --worktree",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "repo", "base", "head", "policy", "extends"); err != nil {
				return err
			}
			if o.lines && o.format != formatText {
				return fmt.Errorf("--lines prints file content, which a %s report never holds; leave out --lines or --format", o.format)
			}
			check := a.check
			if o.staged || o.worktree {
				check = a.checkUncommitted
			}
			result, err := check(cmd.Context(), o)
			if err != nil {
				return err
			}
			return a.report(result, o.format)
		},
	}
	repoFlag(cmd, &o.repo)
	cmd.Flags().StringVar(&o.base, "base", "", "the `revision` to merge into (default: the default branch)")
	cmd.Flags().StringVar(&o.head, "head", "", "the `revision` to check (default: HEAD)")
	cmd.Flags().BoolVar(&o.staged, "staged", false, "check what is staged for the next commit")
	cmd.Flags().BoolVar(&o.worktree, "worktree", false, "check the folder as it is, including untracked and ignored files, hooks and git settings")
	cmd.Flags().BoolVar(&o.lines, "lines", false, "also print each held file's changed lines; only with --format text")
	policyFlag(cmd, &o.policy, "the one in --base")
	extendsFlag(cmd, &o.extends)
	reportFormatFlag(cmd, &o.format)
	return cmd
}

func (a *app) check(ctx context.Context, o checkOptions) (_ checked, err error) {
	go surface.Preload()
	clone := git.At(o.repo, a.env)
	if o.base == "" {
		if o.base, err = clone.DefaultBranch(ctx); err != nil {
			return checked{}, err
		}
	}
	repo, err := clone.Open(ctx, o.base, cmp.Or(o.head, "HEAD"))
	if err != nil {
		return checked{}, err
	}
	defer repo.Close()
	repo.DoWithoutMissing()
	req := gather.Request{Tip: repo.Revs[0], Head: repo.Revs[1]}
	req.Listing = gather.StartListing(ctx, repo.Repo, req.Head)
	defer req.Listing.Stop()
	own, err := policyAt(ctx, repo.Repo, req.Tip, o.policy)
	if err != nil {
		return checked{}, err
	}
	a.sayIgnoredEdit(ctx, o.repo, repo.Repo, own)
	joined, err := a.withCentral(ctx, own, o.repo, "", o.extends)
	if req.Policy, err = central.OrRepair(own, joined, err); err != nil {
		return checked{}, err
	}
	change, err := gather.Range(ctx, repo.Repo, req)
	if err != nil {
		return checked{}, err
	}
	if err := change.SetOwners(ctx, change.Tip().Tree); err != nil {
		return checked{}, err
	}
	facts := change.Facts(today())
	facts.Inferred = change.Detector.PullRequest(provenance.PullRequest{Branch: repo.Branch})
	return decide(ctx, change, facts, o.lines)
}

func (a *app) checkUncommitted(ctx context.Context, o checkOptions) (checked, error) {
	if o.staged && o.worktree || o.head != "" {
		return checked{}, errors.New("--staged, --worktree and --head each say what to check; give only one")
	}
	checkout, err := git.At(o.repo, a.env).Checkout(ctx)
	if err != nil {
		return checked{}, err
	}
	defer checkout.Close()
	local := gather.Local{Checkout: checkout, Tip: checkout.Head, KeepsLines: o.lines, DigestsDeeply: true}
	if o.base != "" {
		if local.Tip, err = checkout.Resolve(ctx, o.base); err != nil {
			return checked{}, err
		}
	}
	tree, err := local.TipTree(ctx)
	if err != nil {
		return checked{}, err
	}
	if o.policy != "" {
		local.Policy, err = policyAt(ctx, checkout.Repo, local.Tip, o.policy)
	} else {
		local.Policy, err = gather.ReadPolicy(ctx, checkout.Repo, tree, "")
	}
	if err != nil {
		return checked{}, err
	}
	a.sayIgnoredEdit(ctx, o.repo, checkout.Repo, local.Policy)
	if local.Policy, err = a.withKeptCentral(ctx, local.Policy, o.repo, o.extends); err != nil {
		return checked{}, err
	}
	source, collect := gate.Staged, gather.Staged
	if o.worktree {
		source, collect = gate.Worktree, gather.Worktree
	}
	change, err := collect(ctx, local)
	if err == nil {
		err = change.SetOwners(ctx, tree)
	}
	if err != nil {
		return checked{}, err
	}
	if o.worktree {
		if count := a.trustedFiles(checkout.Root).LeaveOut(change); count > 0 {
			a.say("left out, as you have trusted them: %s", plural.Count(count, "file"))
		}
	}
	facts := change.Facts(today())
	facts.Uncommitted = source
	return decide(ctx, change, facts, o.lines)
}

func decide(ctx context.Context, change *gather.Change, facts gate.Facts, withLines bool) (result checked, err error) {
	result.Report = gate.Decide(facts)
	if withLines {
		result.excerpts, err = change.Excerpts(ctx, render.GravestFirst(result.Held()))
	}
	return result, err
}

func reportFormatFlag(cmd *cobra.Command, f *format) {
	choiceFlag(cmd, f, "format", "the report's format", formatText, formatJSON, formatMarkdown, formatSARIF)
}

// report prints a report, and makes its verdict the exit status.
func (a *app) report(result checked, f format) error {
	r := result.Report
	a.held = r.Verdict != gate.VerdictPass
	switch f {
	case formatJSON:
		return a.printEncoded(render.JSON(r))
	case formatSARIF:
		return a.printEncoded(render.SARIF(r))
	case formatMarkdown:
		return a.print(render.Markdown(r, render.Comment{}))
	}
	return a.print(render.TextWithLines(r, result.excerpts, a.terminal(a.stdout)))
}
