package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/stamp"
)

// stampTimeout keeps a commit from waiting on stamp.
const stampTimeout = 20 * time.Second

func (a *app) stampCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "stamp MESSAGE_FILE",
		Short: "Add an Assisted-by trailer to a commit message (a git hook)",
		Long: `The git hook that "hooks install" adds. It adds "Assisted-by: AGENT" to a commit's message when an agent is
committing, or wrote some of what is staged. It never fails a commit: a problem is only a warning.

It marks the work of honest agents. It doesn't stop a hostile agent, which can skip the hook.`,
		Example: `  provenance-gate stamp "$@"   # in .git/hooks/commit-msg`,
		Args: func(cmd *cobra.Command, args []string) error {
			// Git gives prepare-commit-msg the message's source, and sometimes a commit.
			if len(args) == 2 || len(args) == 3 {
				return nil
			}
			return takes("MESSAGE_FILE")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			message := stamp.Message{File: args[0], IsTemplate: len(args) > 1 && args[1] == "template"}
			ctx, stop := context.WithTimeoutCause(cmd.Context(), stampTimeout, errors.New("it took too long"))
			defer stop()
			if err := gather.Recovering(func() error { return message.Stamp(ctx, a.env) }); err != nil {
				a.say("this commit may lack an agent's trailer: %v", err)
			}
			return nil
		},
	}
}
