package guard

import (
	"context"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/stamp"
	"github.com/provenancegate/provenance-gate/provenance"
)

// trailerOption is quoted so that both a POSIX shell and PowerShell read it.
func trailerOption(agent provenance.AgentID) string {
	return ` --trailer "` + stamp.Trailer(agent) + `"`
}

// uncredited returns a command as it was before credited changed it.
func uncredited(command string, agent provenance.AgentID) string {
	return strings.ReplaceAll(command, trailerOption(agent), "")
}

// credited returns an event's command with the agent's trailer on each "git commit", or "" if that changes nothing.
// It stands in for stamp where git's hooks don't run.
func credited(ctx context.Context, e Event, o Options) string {
	if !strings.Contains(e.command, "commit") {
		return ""
	}
	c := creditor{agent: e.Protocol.writer, dir: e.commandDir, Options: o}
	if command := c.rewrite(ctx, e.command); command != e.command {
		return command
	}
	return ""
}

// creditor adds the trailer to the commits in a script. It goes through the commands in order.
type creditor struct {
	Options
	agent provenance.AgentID
	dir   string
	// mayHaveStaged is set once a command has been passed that could change what the next commit holds.
	mayHaveStaged bool
}

// literal returns a word's text, or "" if the shell would compute it.
func literal(word *syntax.Word) string {
	isFixed := true
	syntax.Walk(word, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.ParamExp, *syntax.CmdSubst, *syntax.ArithmExp, *syntax.ProcSubst:
			isFixed = false
		}
		return isFixed
	})
	if !isFixed {
		return ""
	}
	text, _ := expand.Literal(nil, word) // a word that can't be expanded is no "git"
	return text
}

func (c *creditor) rewrite(ctx context.Context, script string) string {
	parsed, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return script
	}
	var out strings.Builder
	copied := uint(0)
	replace := func(from, to syntax.Pos, text string) {
		if from.Offset() >= copied {
			out.WriteString(script[copied:from.Offset()] + text)
			copied = to.Offset()
		}
	}
	syntax.Walk(parsed, func(node syntax.Node) bool {
		statement, ok := node.(*syntax.Stmt)
		if !ok {
			return true
		}
		call, ok := statement.Cmd.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		words := make([]string, len(call.Args))
		for i, word := range call.Args {
			words[i] = literal(word)
		}
		if at := innerScript(words); at > 0 {
			inner := c.rewrite(ctx, words[at])
			if quoted, err := syntax.Quote(inner, syntax.LangBash); err == nil && inner != words[at] {
				replace(call.Args[at].Pos(), call.Args[at].End(), quoted)
			}
			return true
		}
		at := c.commitToCredit(ctx, words)
		if at > 0 && !c.isCreditedIn(script[statement.Pos().Offset():statement.End().Offset()]) {
			replace(call.Args[at].End(), call.Args[at].End(), trailerOption(c.agent))
		}
		return true
	})
	return out.String() + script[copied:]
}

func (c *creditor) isCreditedIn(command string) bool {
	return strings.Contains(strings.ToLower(command), strings.ToLower(stamp.Trailer(c.agent)))
}

// innerScript returns the position of the script in "bash -c SCRIPT", or 0.
func innerScript(words []string) int {
	isShell := slices.Contains([]string{"sh", "bash", "zsh", "dash"}, path.Base(words[0]))
	if isShell && len(words) > 2 && strings.HasPrefix(words[1], "-") && strings.HasSuffix(words[1], "c") {
		return 2
	}
	return 0
}

// stageNothing are subcommands of git, and other programs, that can't change what the next commit holds.
var stageNothing = []string{"status", "log", "diff", "show", "fetch", "push", "branch", "remote", "echo", "ls", "pwd"}

// commitToCredit returns the position of "commit" in a git command whose commit needs the trailer, or 0.
func (c *creditor) commitToCredit(ctx context.Context, words []string) int {
	at, dir := c.gitSubcommand(words)
	switch {
	case words[0] == "cd" && len(words) == 2:
		c.dir = joinPath(c.dir, words[1])
		return 0
	case at == 0 || words[at] != "commit":
		c.mayHaveStaged = c.mayHaveStaged || !slices.Contains(stageNothing, words[at])
		return 0
	case slices.ContainsFunc(words[at:], stamp.IsAmendFlag) && !c.amendNeedsTrailer(ctx, dir, words[at+1:]):
		return 0
	}
	c.mayHaveStaged = true
	return at
}

// gitSubcommand returns the position of git's subcommand, or 0, and the folder that it runs in.
func (c *creditor) gitSubcommand(words []string) (at int, dir string) {
	isGit := func(word string) bool { return strings.TrimSuffix(path.Base(word), ".exe") == "git" }
	isWrapper := slices.Contains([]string{"env", "command", "exec", "time", "timeout", "nice", "nohup", "sudo"}, path.Base(words[0]))
	at, dir = slices.IndexFunc(words, isGit), c.dir
	if at < 0 || at > 0 && !isWrapper {
		return 0, dir
	}
	for at++; at < len(words); at++ {
		takesValue := slices.Contains([]string{"-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env"}, words[at])
		switch {
		case !strings.HasPrefix(words[at], "-"):
			return at, dir
		case takesValue && at+1 < len(words):
			if words[at] == "-C" {
				dir = joinPath(dir, words[at+1])
			}
			at++
		}
	}
	return 0, dir
}

// amendNeedsTrailer is false for an amend that only rewords, and for one that keeps a message with the trailer.
func (c *creditor) amendNeedsTrailer(ctx context.Context, dir string, args []string) bool {
	checkout, err := git.At(dir, c.Env).Checkout(ctx)
	if err != nil {
		return true
	}
	defer checkout.Close()
	head, err := checkout.Commits(ctx, checkout.Head)
	if err != nil {
		return true
	}
	hasNewMessage, addsFiles := readAmend(args)
	if slices.Contains(stamp.Credited(head[0].Message), c.agent) {
		return hasNewMessage
	}
	staged, err := checkout.StagedChanges(ctx)
	return err != nil || len(staged) > 0 || addsFiles || c.mayHaveStaged
}

// readAmend reads the arguments of "git commit --amend".
func readAmend(args []string) (hasNewMessage, addsFiles bool) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		name, _, hasValue := strings.Cut(arg, "=")
		switch {
		case slices.Contains([]string{"--message", "--file"}, name):
			hasNewMessage = true
			if !hasValue {
				i++
			}
		case slices.Contains([]string{"--author", "--date", "--trailer"}, arg):
			i++
		case arg == "--all", !strings.HasPrefix(arg, "-"):
			addsFiles = true
		case !strings.HasPrefix(arg, "--"): // short options, as in "-am". After -m or -F, the rest is its value
			letters, value, givesMessage := strings.Cut(strings.Replace(arg, "F", "m", 1), "m")
			hasNewMessage = hasNewMessage || givesMessage
			addsFiles = addsFiles || strings.Contains(letters, "a")
			if givesMessage && value == "" {
				i++
			}
		}
	}
	return hasNewMessage, addsFiles
}
