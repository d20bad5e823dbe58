package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/guard"
)

func (a *app) guardCommand() *cobra.Command {
	var (
		agent           guard.Agent
		policy, extends string
		allowOutside    []string
	)
	cmd := &cobra.Command{
		Use:   "guard",
		Short: "Check a coding agent's writes and commands (an agent hook)",
		Long: `The hook that "hooks install" adds to a coding agent. It reads the agent's event on standard input.

Before a write or a shell command, it checks what would be written, under the committed policy. It answers:

  deny   if the policy blocks the write, or the write can't be checked
  ask    if the policy wants a review, if the write is outside the workspace or in a git directory,
         or if the command gives an approval, trusts a file or removes the hooks

Otherwise it gives no decision. If the agent won't show you a prompt, "ask" becomes "deny".

After a command, and at the end of a turn, it tells you and the agent about each sensitive file that changed
without your being asked. It also records what the agent wrote, so that "stamp" can credit the agent in the commit.`,
		Example: "  provenance-gate guard --agent claude < event.json",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var verdict guard.Verdict
			event, err := guard.ReadEvent(a.stdin, agent, a.env)
			if err == nil {
				err = rejectEmpty(cmd, "policy", "extends")
			}
			if err == nil {
				allowOutside, err = a.absoluteFolders(allowOutside)
			}
			if err == nil {
				options := guard.Options{Env: a.env, Today: today(), PolicyFile: policy, ExtendsFile: extends, AllowOutside: allowOutside}
				verdict, err = guard.Answer(cmd.Context(), event, options)
			}
			a.sayEach(verdict.Notices)
			switch {
			case err == nil:
			case !event.CanBlock(): // a failure would hide the tool's result, or keep the agent from stopping
				a.say("%v", err)
				verdict.ToPerson = strings.TrimSpace(verdict.ToPerson + " " + escape.Line(err.Error()))
			case event.Protocol.IgnoresExit:
				verdict = guard.Verdict{Permission: guard.Deny, Reason: "the write is blocked: " + escape.Line(err.Error())}
			default:
				return fmt.Errorf("the write is blocked: %w", err)
			}
			return a.printEncoded(event.Encode(verdict))
		},
	}
	choiceFlag(cmd, &agent, "agent", "the agent whose hook protocol to use", guard.Agents()...)
	policyFlag(cmd, &policy, "the committed one")
	extendsFlag(cmd, &extends)
	cmd.Flags().StringArrayVar(&allowOutside, "allow-outside", nil, "a `folder` outside the workspace where the agent may write; may be repeated")
	return cmd
}

// absoluteFolders completes the folders of --allow-outside. A hook may start without a shell, so it also expands "~".
func (a *app) absoluteFolders(folders []string) (all []string, err error) {
	for _, folder := range folders {
		if folder == "" {
			return nil, errors.New("--allow-outside is empty; give it a folder, or leave it out")
		}
		if rest, isInHome := strings.CutPrefix(folder, "~/"); isInHome {
			folder = filepath.Join(a.env.Home(), rest)
		}
		if folder, err = filepath.Abs(folder); err != nil {
			return nil, err
		}
		all = append(all, folder)
	}
	return all, nil
}
