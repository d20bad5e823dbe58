package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/guard"
)

func (a *app) guardCommand() *cobra.Command {
	var (
		agent  guard.Agent
		policy string
	)
	cmd := &cobra.Command{
		Use:   "guard",
		Short: "Judge a write before a coding agent makes it, and record it afterwards",
		Long: `The hook that "hooks install" gives to a coding agent. It reads the agent's event on standard input.

Before a write it judges the proposed content under the committed policy: "ask" for review and for a write outside the
workspace or into a git directory, "deny" for block, and otherwise no decision. An agent that can't ask gets "deny".
What can't be read or judged blocks the write. It doesn't judge shell commands.

After a tool call it records which files the agent wrote, so that "stamp" can credit the agent in the commit.`,
		Example: "  provenance-gate guard --agent claude < event.json",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var verdict guard.Verdict
			event, err := guard.ReadEvent(a.stdin, agent, a.env)
			if err == nil {
				err = rejectEmpty(cmd, "policy")
			}
			if err == nil {
				verdict, err = guard.Answer(cmd.Context(), event, guard.Options{Env: a.env, Today: today(), PolicyFile: policy})
			}
			for _, notice := range verdict.Notices {
				a.say("%s", notice)
			}
			switch {
			case err == nil:
			case !event.CanBlock(): // a failure would hide the tool's result, or keep the agent from stopping
				a.say("%v", err)
			case event.Protocol.IgnoresExit:
				verdict = guard.Verdict{Permission: guard.Deny, Reason: "the write is blocked: " + escape.Line(err.Error())}
			default:
				return fmt.Errorf("the write is blocked: %w", err)
			}
			return a.printEncoded(event.Protocol.Encode(verdict))
		},
	}
	choiceFlag(cmd, &agent, "agent", "the hook protocol to speak", guard.Agents()...)
	policyFlag(cmd, &policy, "the committed one")
	return cmd
}
