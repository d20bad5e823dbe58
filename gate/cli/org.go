package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
)

// orgFlag adds --org. verb says what the command does to each repository.
func orgFlag(cmd *cobra.Command, name *string, verb string) {
	cmd.Flags().StringVar(name, "org", "", verb+" each repository of this `organisation` that isn't archived")
}

// takesRepositoryOrOrg accepts OWNER/REPO, or --org in its place.
func takesRepositoryOrOrg(cmd *cobra.Command, args []string) error {
	if !cmd.Flags().Changed("org") {
		return takes("OWNER/REPO")(cmd, args)
	}
	if len(args) > 0 {
		return usageError(cmd, errors.New("give OWNER/REPO or --org, not both"))
	}
	return nil
}

// orgRunner returns what goes through an organisation's repositories, with its progress on standard error.
func (a *app) orgRunner(name string) (*org.Runner, error) {
	token := github.Token(a.env)
	api, err := github.NewOrganisation(a.env, token, name)
	if err != nil {
		return nil, err
	}
	if token == "" {
		return nil, errors.New(`--org needs a token; set GITHUB_TOKEN to one that can read the repositories, such as "$(gh auth token)"`)
	}
	return org.NewRunner(api, a.say), nil
}
