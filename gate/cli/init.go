package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

func (a *app) initCommand() *cobra.Command {
	var (
		o                    setup.Options
		dir                  string
		simple, asApp, force bool
	)
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Write the gate's workflows and a policy",
		Long: `Write the gate's workflows and a short policy into .github/. By default these are two workflows, so that a
pull request can't edit the gate away. Nothing is committed, and nothing is overwritten without --force.`,
		Example: "  provenance-gate init --uses acme/provenance-gate@COMMIT\n  provenance-gate init --simple --preset solo",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "repo", "uses"); err != nil {
				return err
			}
			switch o.Wiring = setup.TwoWorkflows; {
			case simple && asApp:
				return usageError(cmd, errors.New("--simple and --app are different set-ups; give one"))
			case simple:
				o.Wiring = setup.OneFile
			case asApp:
				o.Wiring = setup.App
			}
			return a.initialise(cmd.Context(), dir, o, force)
		},
	}
	repoFlag(cmd, &dir)
	cmd.Flags().BoolVar(&simple, "simple", false, "write one workflow, which a pull request can edit")
	cmd.Flags().BoolVar(&asApp, "app", false, "set the status as a GitHub App, so that it can't be forged and teams work")
	choiceFlag(cmd, &o.Preset, "preset", "the policy: strict gates every writer, solo suits one maintainer", setup.Default, setup.Strict, setup.Solo)
	cmd.Flags().BoolVar(&o.Observe, "observe", false, "start by reporting only, with a status that stays green")
	cmd.Flags().StringVar(&o.Uses, "uses", "", "your copy of the Action, as `OWNER/REPO@COMMIT`")
	cmd.Flags().BoolVar(&o.Native, "native", false, "run the Action without Docker, as macOS, Windows and Kubernetes runners must")
	cmd.Flags().BoolVar(&force, "force", false, "overwrite the workflows and the policy")
	return cmd
}

func (a *app) initialise(ctx context.Context, dir string, o setup.Options, force bool) error {
	files, err := setup.Files(o)
	if err != nil {
		return err
	}
	clone := git.At(dir, a.env)
	top, err := clone.Query(ctx, "rev-parse", "--is-inside-work-tree", "--show-toplevel")
	if len(top) > 0 && top[0] == "false" {
		return errors.New("there is no work tree here; run this in a clone's files, or name one with --repo")
	} else if err != nil {
		return err
	}
	written, err := setup.Write(strings.Join(top[1:], "\n"), files, force)
	if err != nil {
		return err
	}
	return a.print("Wrote " + strings.Join(written, "\n      ") + "\n\n" + a.summary(ctx, clone, dir) + "\n" + setup.NextSteps(o, originName(ctx, clone)))
}

// summary says what runs by itself. The files are written by now, so a failure here isn't the command's.
func (a *app) summary(ctx context.Context, clone git.Clone, dir string) string {
	if _, err := clone.Query(ctx, "rev-parse", "--verify", "--quiet", "HEAD"); err != nil {
		return "There are no commits yet. Later, \"provenance-gate scan\" lists what runs by itself.\n"
	}
	inventory, _, err := a.scan(ctx, dir, "HEAD")
	if err != nil {
		a.say("can't list what runs by itself: %v", err)
		return "Once this is committed, \"provenance-gate scan\" lists what runs by itself.\n"
	}
	return inventory.Summary(a.terminal(a.stdout))
}

// originName returns the remote's OWNER/REPO, or those words.
func originName(ctx context.Context, clone git.Clone) string {
	urls, _ := clone.Query(ctx, "config", "--get", "remote.origin.url") // there may be none
	remote := regexp.MustCompile(`^(?:(?:https?|ssh)://[^/]+/|[^/]+:)(\w[\w-]*)/([\w.-]+?)(?:\.git)?/?$`)
	if m := remote.FindStringSubmatch(strings.Join(urls, "\n")); m != nil {
		return fmt.Sprintf("%s/%s", m[1], m[2])
	}
	return "OWNER/REPO"
}
