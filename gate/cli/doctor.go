package cli

import (
	"errors"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

var errNoAdminToken = errors.New(`there is no token; set GITHUB_TOKEN to an admin's, such as "$(gh auth token)"`)

func (a *app) doctorCommand() *cobra.Command {
	var status string
	cmd := &cobra.Command{
		Use:   "doctor OWNER/REPO",
		Short: "Check that the gate is enforced on GitHub",
		Long: `Check a repository's default branch on GitHub: its workflows, policy and approvers, and what requires the status.
It only reads. Some settings show only to an admin's token, in GITHUB_TOKEN or GH_TOKEN.

Exit status: 0 the gate is enforced, 1 there is a problem, 2 couldn't tell.`,
		Example: "  GITHUB_TOKEN=$(gh auth token) provenance-gate doctor acme/shop",
		Args:    takes("OWNER/REPO"),
		PreRunE: checkContextFlag,
		RunE: func(cmd *cobra.Command, args []string) error {
			api, err := github.New(a.env, github.Token(a.env), args[0])
			if err != nil {
				return err
			} else if github.Token(a.env) == "" {
				return errNoAdminToken
			}
			exam, err := setup.Examine(cmd.Context(), api, status, today())
			if err == nil {
				err = exam.Enforcement(cmd.Context())
			}
			if err == nil {
				err = a.print(render.Checkup(exam.Checks, exam.Place(), a.terminal(a.stdout)))
			}
			if err != nil {
				return err
			} else if exam.Checks.Outcome() == setup.Unknown {
				return errReported
			}
			a.held = exam.Checks.Outcome() == setup.Problem
			return nil
		},
	}
	contextFlag(cmd, &status)
	return cmd
}

func contextFlag(cmd *cobra.Command, status *string) {
	cmd.Flags().StringVar(status, "context", "", "the status's `name` (default: the one in the workflow, or provenance-gate)")
}

func checkContextFlag(cmd *cobra.Command, _ []string) error {
	if name := cmd.Flag("context").Value.String(); name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return errors.New("--context must be one line, with no space at its ends")
	}
	return rejectEmpty(cmd, "context")
}
