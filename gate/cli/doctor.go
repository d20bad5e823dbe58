package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

var errNoAdminToken = errors.New(`there is no token; set GITHUB_TOKEN to an admin's token, such as "$(gh auth token)"`)

func (a *app) doctorCommand() *cobra.Command {
	var (
		status, organisation, central string
		output                        format
	)
	cmd := &cobra.Command{
		Use:   "doctor OWNER/REPO | --org ORG",
		Short: "Check that the gate is enforced on GitHub",
		Long: `Check that the gate is enforced on a repository's default branch on GitHub. It looks at the workflows, the policy,
the approvers, and the rules that require the gate's status. It changes nothing.
It needs a token in GITHUB_TOKEN or GH_TOKEN. Some settings are visible only to an admin's token.

With --org, print one table of the organisation's repositories, and check that each extends the central policy.

Exit status: 0 if the gate is enforced, 1 if there is a problem, 2 if it couldn't tell or a repository failed.`,
		Example: "  GITHUB_TOKEN=$(gh auth token) provenance-gate doctor acme/shop\n  provenance-gate doctor --org acme --format json",
		Args:    takesRepositoryOrOrg,
		PreRunE: checkContextFlag,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("org") {
				if err := rejectEmpty(cmd, "central"); err != nil {
					return err
				}
				return a.doctorOrganisation(cmd.Context(), organisation, central, status, output)
			}
			if cmd.Flags().Changed("central") {
				return usageError(cmd, errors.New("--central needs --org"))
			}
			return a.doctor(cmd.Context(), args[0], status, output)
		},
	}
	contextFlag(cmd, &status)
	orgFlag(cmd, &organisation, "check")
	cmd.Flags().StringVar(&central, "central", "",
		"with --org, the `policy` that each repository must extend: OWNER/REPO[:PATH], or none (default: ORG/.github)")
	choiceFlag(cmd, &output, "format", "the output's format", formatText, formatJSON)
	return cmd
}

func (a *app) doctor(ctx context.Context, repository, status string, output format) error {
	api, err := github.New(a.env, github.Token(a.env), repository)
	if err != nil {
		return err
	}
	if github.Token(a.env) == "" {
		return errNoAdminToken
	}
	exam, err := setup.Examine(ctx, api, status, today())
	if err != nil {
		return err
	}
	if err := exam.Enforcement(ctx); err != nil {
		return err
	}
	if output == formatJSON {
		err = a.printEncoded(render.JSON(exam.Diagnosis()))
	} else {
		err = a.print(render.Checkup(exam.Checks, exam.Place(), a.terminal(a.stdout)))
	}
	if err != nil {
		return err
	}
	return a.conclude(exam.Checks.Outcome())
}

func (a *app) doctorOrganisation(ctx context.Context, name, central, status string, output format) error {
	runner, err := a.orgRunner(name)
	if err != nil {
		return err
	}
	survey, err := setup.ExamineOrganisation(ctx, runner, cmp.Or(central, name+"/.github"), status, today())
	if err != nil {
		return err
	}
	if output == formatJSON {
		err = a.printEncoded(render.JSON(survey))
	} else {
		err = a.print(render.OrgSurvey(survey, a.terminal(a.stdout)))
	}
	if err != nil {
		return err
	}
	return a.conclude(survey.Outcome)
}

// conclude sets the exit status for an outcome that has been printed.
func (a *app) conclude(outcome setup.Outcome) error {
	if outcome == setup.Unknown {
		return errReported
	}
	a.held = outcome == setup.Problem
	return nil
}

func contextFlag(cmd *cobra.Command, status *string) {
	cmd.Flags().StringVar(status, "context", "", "the status's `name` (default: the one in the workflow, or provenance-gate)")
}

func checkContextFlag(cmd *cobra.Command, _ []string) error {
	name := cmd.Flag("context").Value.String()
	if name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return errors.New("--context must be one line, with no space at the start or end")
	}
	return rejectEmpty(cmd, "context")
}
