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
		Short: "Judge a coding agent's writes and commands (its hook)",
		Long: `The hook that "hooks install" gives to a coding agent. It reads the agent's event on standard input.

Before a write or a shell command it judges what would be written, under the committed policy: "ask" for review, for a
write outside the workspace or into a git directory, and for a command that approves, trusts or unhooks; "deny" for
block; otherwise no decision. Where no person would be asked, "ask" is "deny". What can't be judged is blocked.

After a command and at the end of a turn it tells the agent and you of each sensitive file that changed unasked.
It also records what the agent wrote, so that "stamp" can credit the agent in the commit.`,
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
	choiceFlag(cmd, &agent, "agent", "the hook protocol to speak", guard.Agents()...)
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
