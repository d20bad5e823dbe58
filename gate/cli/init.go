package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

func (a *app) initCommand() *cobra.Command {
	var (
		o                            setup.Options
		dir, extends                 string
		simple, asApp, force, update bool
	)
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Write the gate's workflows and a policy",
		Long: `Write the gate's workflows and a short policy into .github/. With the default set-up, a pull request can't turn
the gate off by editing it. Nothing is committed. If the files already exist, init stops.

--update refreshes the workflows and the pinned version of the Action instead. It keeps the policy, the inputs
and your other changes.`,
		Example: `  provenance-gate init --uses acme/provenance-gate@COMMIT
  provenance-gate init --simple --preset solo
  provenance-gate init --app --extends acme/.github
  provenance-gate init --update --uses acme/provenance-gate@NEW_COMMIT`,
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "repo", "uses", "extends"); err != nil {
				return err
			}
			if update {
				return a.update(cmd, dir, o)
			}
			if extends != "" {
				var err error
				if o.Extends, err = extendsForInit(cmd, extends); err != nil {
					return usageError(cmd, err)
				}
			}
			switch {
			case simple && asApp:
				return usageError(cmd, errors.New("--simple and --app are different set-ups; give one"))
			case simple:
				o.Wiring = setup.OneFile
			case asApp:
				o.Wiring = setup.App
			default:
				o.Wiring = setup.TwoWorkflows
			}
			return a.initialise(cmd.Context(), dir, o, force)
		},
	}
	repoFlag(cmd, &dir)
	cmd.Flags().BoolVar(&simple, "simple", false, "use the simplest set-up, in which a pull request can edit the gate's workflow")
	cmd.Flags().BoolVar(&asApp, "app", false, "set the status as a GitHub App, so that it can't be forged and teams can approve")
	choiceFlag(cmd, &o.Preset, "preset", "the policy: strict also holds people's and bots' changes; solo is for a single maintainer",
		setup.Default, setup.Strict, setup.Solo)
	cmd.Flags().StringVar(&extends, "extends", "", "start from the central policy in `OWNER/REPO[:PATH]`; a private one needs --app")
	cmd.Flags().BoolVar(&o.Observe, "observe", false, "start by reporting only, with a status that stays green")
	cmd.Flags().StringVar(&o.Uses, "uses", "", "your copy of the Action, as `OWNER/REPO@COMMIT`")
	cmd.Flags().BoolVar(&o.Native, "native", false, "run the Action without Docker, for macOS, Windows and Kubernetes runners")
	cmd.Flags().BoolVar(&update, "update", false, "refresh the workflows and the Action's pinned commit; keep the policy, inputs and mode")
	cmd.Flags().BoolVar(&force, "force", false, "overwrite the workflows and the policy, losing your changes to them")
	return cmd
}

func extendsForInit(cmd *cobra.Command, typed string) (gate.Extends, error) {
	if cmd.Flags().Changed("preset") {
		return "", errors.New("--preset and --extends each choose the policy; give one")
	}
	extends, err := gate.ParseExtends(typed)
	if err != nil {
		return "", fmt.Errorf("--extends %q: %w", typed, err)
	}
	return extends, nil
}

func (a *app) initialise(ctx context.Context, dir string, o setup.Options, force bool) error {
	clone := git.At(dir, a.env)
	o.Repository = central.OriginOf(ctx, clone)
	files, err := setup.Files(o)
	if err != nil {
		return err
	}
	top, err := workTreeRoot(ctx, clone)
	if err != nil {
		return err
	}
	written, err := setup.Write(top, files, force)
	if err != nil {
		return err
	}
	return a.print("Wrote " + strings.Join(written, "\n      ") + "\n\n" + a.summary(ctx, clone, dir) + "\n" + setup.NextSteps(o))
}

func (a *app) update(cmd *cobra.Command, dir string, o setup.Options) error {
	if err := rejectBesideUpdate(cmd); err != nil {
		return usageError(cmd, err)
	}
	pin := setup.Pin{Uses: o.Uses}
	if o.Native {
		pin.Form = setup.FormNative
	} else if cmd.Flags().Changed("native") {
		pin.Form = setup.FormDocker
	}
	top, err := workTreeRoot(cmd.Context(), git.At(dir, a.env))
	if err != nil {
		return err
	}
	account, err := setup.Update(top, pin)
	if err != nil {
		return err
	}
	return a.print(account)
}

// rejectBesideUpdate fails on a flag that chooses something which --update keeps.
func rejectBesideUpdate(cmd *cobra.Command) error {
	if cmd.Flags().Changed("force") {
		return errors.New("--force overwrites the policy and the inputs, which --update keeps; give one")
	}
	for _, flag := range []struct{ name, chooses string }{
		{"simple", "set-up"}, {"app", "set-up"}, {"preset", "policy"}, {"extends", "policy"}, {"observe", "mode"},
	} {
		if cmd.Flags().Changed(flag.name) {
			return fmt.Errorf("--update keeps the %s, so leave out --%s and make that change in the files", flag.chooses, flag.name)
		}
	}
	return nil
}

func workTreeRoot(ctx context.Context, clone git.Clone) (string, error) {
	lines, err := clone.Query(ctx, "rev-parse", "--is-inside-work-tree", "--show-toplevel")
	if len(lines) > 0 && lines[0] == "false" {
		return "", errors.New("there is no work tree here; run this in a clone's working folder, or name one with --repo")
	}
	if err != nil {
		return "", err
	}
	return strings.Join(lines[1:], "\n"), nil
}

// summary says what runs by itself. The files are written by now, so a failure here isn't the command's.
func (a *app) summary(ctx context.Context, clone git.Clone, dir string) string {
	if _, err := clone.Query(ctx, "rev-parse", "--verify", "--quiet", "HEAD"); err != nil {
		return "There are no commits yet. Later, \"provenance-gate scan\" lists what runs automatically.\n"
	}
	inventory, _, err := a.scan(ctx, scanOptions{repo: dir, rev: "HEAD", isQuiet: true})
	if err != nil {
		a.say("can't list what runs automatically: %v", err)
		return "Once this is committed, \"provenance-gate scan\" lists what runs automatically.\n"
	}
	return inventory.Summary(a.terminal(a.stdout))
}
