package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
)

type auditOptions struct {
	repo, base, head, github, org string
	since, until                  string
	policy, extends               string
	failOn                        []audit.Outcome
	format                        format
}

func (a *app) auditCommand() *cobra.Command {
	var o auditOptions
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "List merged and pushed sensitive changes, and whether each was approved",
		Long: `List the sensitive changes that were merged or pushed, including those that were reverted later.
The policy comes from --policy if it is given, otherwise from --base, otherwise from --head.

With a token in GITHUB_TOKEN or GH_TOKEN, it also checks approvals. It sees each pull request as it was when it
was merged, under the policy of that time (or --policy) and with today's access rights. It also reads the original
commits of squashed pull requests, and finds direct pushes.

Exit status: 1 if any change is listed, 2 if some records couldn't be read, otherwise 0.
With --fail-on, only a change with one of the given outcomes causes status 1.`,
		Example: "  provenance-gate audit --since 2026-01-31\n  provenance-gate audit --since 8d --fail-on unapproved,direct-push\n" +
			"  provenance-gate audit --org acme --since 2026-01-01 --until 2026-03-31 --format html > audit.html\n" +
			"  provenance-gate audit --since 90d --policy draft.yml",
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkAuditFlags(cmd); err != nil {
				return err
			}
			since, until, err := parsePeriod(o.since, o.until, time.Now())
			if err != nil {
				return err
			}
			run := a.auditClone
			if o.org != "" {
				run = a.auditOrganisation
			}
			result, err := run(cmd.Context(), o, audit.Request{Since: since, Until: until, Today: today()})
			if err != nil {
				return err
			}
			if err := a.printAudit(result, o.format); err != nil {
				return err
			}
			return a.settleAudit(result, o.failOn)
		},
	}
	repoFlag(cmd, &o.repo)
	orgFlag(cmd, &o.org, "audit")
	cmd.Flags().StringVar(&o.base, "base", "", "leave out the commits that this `revision` already has (default: none)")
	cmd.Flags().StringVar(&o.head, "head", "HEAD", "the `revision` whose history is read")
	cmd.Flags().StringVar(&o.since, "since", "", "leave out changes before this `date`: 2026-01-31 (UTC), or 30d for days ago")
	cmd.Flags().StringVar(&o.until, "until", "", "leave out changes after this `date`, written as for --since")
	policyFlag(cmd, &o.policy, "the committed one")
	extendsFlag(cmd, &o.extends)
	cmd.Flags().StringVar(&o.github, "github", "", "the repository on GitHub, as `OWNER/REPO` (default: GITHUB_REPOSITORY, or the remote origin)")
	choicesFlag(cmd, &o.failOn, "fail-on", "exit 1 only for these outcomes (default: for any entry)", audit.Outcomes...)
	choiceFlag(cmd, &o.format, "format", "the report's format", formatText, formatJSON, formatMarkdown, formatCSV, formatHTML)
	return cmd
}

func checkAuditFlags(cmd *cobra.Command) error {
	for _, name := range []string{"repo", "base", "head", "github"} {
		if cmd.Flags().Changed("org") && cmd.Flags().Changed(name) {
			return usageError(cmd, fmt.Errorf("--org reads each repository's default branch, so it takes no --%s", name))
		}
	}
	return rejectEmpty(cmd, "repo", "org", "base", "head", "since", "until", "policy", "extends", "github")
}

func (a *app) printAudit(result audit.Result, as format) error {
	switch as {
	case formatJSON:
		return a.printEncoded(render.JSON(result))
	case formatCSV:
		a.sayEach(slices.Concat(result.Warnings, result.Summary.Caveats)) // a table has no place for them
		return a.printEncoded(render.AuditCSV(result))
	case formatMarkdown:
		return a.print(render.AuditMarkdown(result))
	case formatHTML:
		return a.printEncoded(render.AuditHTML(result, github.ServerURL(a.env)))
	}
	return a.print(render.AuditText(result, a.terminal(a.stdout)))
}

// settleAudit sets the exit status. An audit that couldn't read everything never passes.
func (a *app) settleAudit(result audit.Result, failOn []audit.Outcome) error {
	if result.Organisation != nil && len(result.Organisation.Failed) > 0 {
		for _, failure := range result.Organisation.Failed {
			a.say("%s wasn't audited: %s", failure.Repository, failure.Error)
		}
		return errReported
	}
	if len(result.Unread) > 0 {
		return fmt.Errorf("the audit is incomplete, as %s failed. The first error: %w",
			plural.Count(len(result.Unread), "look-up"), result.Unread[0])
	}
	counts := result.Summary.Outcomes
	a.held = len(result.Entries) > 0
	if len(failOn) > 0 {
		a.held = slices.ContainsFunc(failOn, func(o audit.Outcome) bool { return counts[o] > 0 })
	}
	if !a.held && counts[audit.Unknown] > 0 {
		unknown := plural.Count(counts[audit.Unknown], "change")
		return fmt.Errorf("the outcome of %s is unknown, so --fail-on can't pass; the report says why", unknown)
	}
	return nil
}
