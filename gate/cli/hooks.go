package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/guard"
	"github.com/provenancegate/provenance-gate/gate/internal/hooks"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

// hooksAction is one of the subcommands of hooks.
type hooksAction struct {
	name, short string
	run         func(*hooks.Machine, context.Context) (setup.Checkup, error)
	// onlyLooks is set when the action changes nothing. A problem then gives exit status 1, not 2.
	onlyLooks bool
}

func (a *app) hooksCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hooks",
		Short: "Set up your coding agents and this repository, so that agents' work is marked",
		Long: `"hooks install" adds "guard" to the user-level settings of each coding agent on this machine, and "stamp" to this
repository's git hooks. Commits that contain an agent's work then get an "Assisted-by" trailer, whoever makes them.

This marks the work of honest agents. It doesn't stop a hostile agent.`,
		Example: "  provenance-gate hooks install\n  provenance-gate hooks status\n  provenance-gate hooks remove --agent codex",
		Args:    cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, errors.New("say what to do: install, remove or status"))
			}
			return usageError(cmd, fmt.Errorf("unknown action %q; use install, remove or status", args[0]))
		},
	}
	for _, action := range []hooksAction{
		{name: "install", short: "Add guard to your agents, and stamp to this repository's git hooks", run: (*hooks.Machine).Install},
		{name: "remove", short: "Remove guard and stamp; with --agent, remove only that agent's guard", run: (*hooks.Machine).Remove},
		{name: "status", short: "Show whether each hook would run; exit status 1 if one wouldn't", run: (*hooks.Machine).Status, onlyLooks: true},
	} {
		cmd.AddCommand(a.hooksActionCommand(action))
	}
	return cmd
}

func (a *app) hooksActionCommand(action hooksAction) *cobra.Command {
	var (
		repo   string
		agents []guard.Agent
	)
	cmd := &cobra.Command{
		Use:   action.name,
		Short: action.short,
		Args:  takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "repo"); err != nil {
				return err
			}
			machine, err := hooks.Open(cmd.Context(), a.env, repo, agents)
			if err != nil {
				return err
			}
			defer machine.Close()
			report, err := action.run(machine, cmd.Context())
			if err != nil {
				return err
			}
			if err := a.print(render.Checks(report, a.terminal(a.stdout))); err != nil {
				return err
			}
			a.held = report.Outcome() == setup.Problem
			if a.held && !action.onlyLooks {
				return fmt.Errorf("hooks %s didn't finish; fix each problem above, and run it again", action.name)
			}
			return nil
		},
	}
	repoFlag(cmd, &repo)
	choicesFlag(cmd, &agents, "agent", "only these agents (default: all that are found)", hooks.Agents()...)
	return cmd
}
