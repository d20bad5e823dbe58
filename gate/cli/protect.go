package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

func (a *app) protectCommand() *cobra.Command {
	var (
		wish                           setup.Wish
		organisation                   string
		apply, noBypass, perRepository bool
	)
	cmd := &cobra.Command{
		Use:   "protect OWNER/REPO | --org ORG",
		Short: "Make the gate's status required on the default branch",
		Long: `Print the ruleset that makes the gate's status required on the default branch. With --apply, save it.
Only the ruleset named provenance-gate is changed, and it keeps the settings that no flag mentions.
Saving needs an admin's token, in GITHUB_TOKEN or GH_TOKEN.

With --org, print what would be done for each repository. With --apply, save one ruleset for the organisation if
its GitHub plan allows that, and otherwise one for each repository. A repository is skipped if no workflow in it
would set the status. The exit status is 2 if a repository failed.`,
		Example: "  provenance-gate protect acme/shop\n  provenance-gate protect --apply --app-id 123456 acme/shop\n  provenance-gate protect --org acme",
		Args:    takesRepositoryOrOrg,
		PreRunE: checkContextFlag,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("app-id") && wish.Check.App < 1 {
				return errors.New(`--app-id must be the number that the App's settings page shows as "App ID"`)
			}
			if noBypass {
				wish.Bypass = setup.BypassNobody
			} else if cmd.Flags().Changed("no-bypass") {
				wish.Bypass = setup.BypassAdmins
			}
			if cmd.Flags().Changed("org") {
				return a.protectOrganisation(cmd.Context(), organisation, setup.OrgWish{Wish: wish, Apply: apply, PerRepository: perRepository})
			}
			if perRepository {
				return usageError(cmd, errors.New("--per-repository needs --org"))
			}
			return a.protect(cmd.Context(), args[0], wish, apply)
		},
	}
	cmd.Flags().BoolVar(&apply, "apply", false, "create or update the ruleset")
	cmd.Flags().Int64Var((*int64)(&wish.Check.App), "app-id", 0, "accept the status only from the App with this `ID` (its App ID, not its client ID)")
	cmd.Flags().BoolVar(&noBypass, "no-bypass", false, "don't let admins bypass the ruleset; --no-bypass=false lets them again")
	contextFlag(cmd, &wish.Check.Context)
	orgFlag(cmd, &organisation, "protect")
	cmd.Flags().BoolVar(&perRepository, "per-repository", false, "with --org, give each repository its own ruleset, on any GitHub plan")
	return cmd
}

func (a *app) protectOrganisation(ctx context.Context, name string, wish setup.OrgWish) error {
	runner, err := a.orgRunner(name)
	if err != nil {
		return err
	}
	rollout, err := setup.ProtectOrganisation(ctx, runner, wish, today())
	if err != nil {
		return err
	}
	if err := a.print(render.OrgRollout(rollout, a.terminal(a.stdout))); err != nil {
		return err
	}
	if len(rollout.Failed) > 0 {
		return errReported
	}
	return nil
}

func (a *app) protect(ctx context.Context, repository string, wish setup.Wish, apply bool) error {
	api, err := github.New(a.env, github.Token(a.env), repository)
	if err != nil {
		return err
	}
	var own github.Ruleset
	switch {
	case github.Token(a.env) != "":
		own, err = a.inspect(ctx, api, &wish)
		if github.IsHidden(err) && !apply && wish.Branch != "" {
			a.say("warning: %v. This is a new ruleset, which ignores any that the repository has", err)
		} else if err != nil {
			return err
		}
	case apply:
		return errNoAdminToken
	default:
		a.say("warning: GITHUB_TOKEN is not set, so this is a new ruleset, which ignores any that the repository has")
		wish.Check.Context = cmp.Or(wish.Check.Context, workflowfile.DefaultContext)
	}
	plan, err := setup.NewPlan(own, wish)
	if err != nil {
		return err
	}
	verb, done := "update", "Updated"
	if plan.ID == 0 {
		verb, done = "create", "Created"
	}
	changes := strings.Join(plan.Changes, ", ")
	if !apply {
		if changes == "" {
			a.say("the ruleset is already as shown")
		} else {
			a.say("nothing was changed; --apply would %s this ruleset: %s", verb, changes)
		}
		return a.print(string(escape.JSON(plan.Ruleset)) + "\n")
	}
	outcome := fmt.Sprintf("The ruleset of %s already requires %q; nothing was changed.", repository, wish.Check.Context)
	if changes != "" {
		if err := api.SaveRuleset(ctx, plan.ID, plan.Ruleset); err != nil {
			return err
		}
		outcome = fmt.Sprintf("%s the ruleset of %s: %s.", done, repository, changes)
	}
	return a.print(escape.Line(outcome) + "\n" +
		"Changes now reach " + escape.Line(wish.Branch) + " only with a green status, so direct pushes are rejected.\n" +
		"Check the whole set-up: provenance-gate doctor " + repository + "\n")
}

// inspect fills in a wish's status name and branch from the repository, and returns the existing ruleset.
// It warns of anything that would keep the status from turning green.
func (a *app) inspect(ctx context.Context, api *github.Client, wish *setup.Wish) (github.Ruleset, error) {
	exam, err := setup.Examine(ctx, api, wish.Check.Context, today())
	if err != nil {
		return github.Ruleset{}, err
	}
	wish.Check.Context, wish.Branch = exam.Context, exam.Branch
	exam.Source(ctx, wish.Check.App)
	for _, c := range exam.Checks {
		switch c.Outcome {
		case setup.Problem:
			a.say("warning: %s. Fix: %s", c.Text, c.Fix)
		case setup.Unknown:
			a.say("warning: %s", c.Text)
		}
	}
	return setup.OwnRuleset(ctx, api)
}
