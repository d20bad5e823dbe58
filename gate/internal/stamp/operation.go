package stamp

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// operation is what git is doing as it asks for a message.
type operation struct {
	written.Commit
	// amended is the commit that an amend or a rebase's reword replaces, or nil.
	amended *git.Commit
}

func operationIn(ctx context.Context, c *git.Checkout, env environ.List) (op operation, err error) {
	if op.Staged, err = c.StagedChanges(ctx); err != nil {
		return op, err
	}
	rebase := rebaseIn(c)
	sources, err := c.Existing(ctx, append(rebase.replaying, "MERGE_HEAD", "CHERRY_PICK_HEAD")...)
	if err != nil {
		return op, err
	}
	op.Sources = slices.Collect(maps.Values(sources))
	op.IsReplay = rebase.replaying != nil || sources["CHERRY_PICK_HEAD"] != ""
	// A rebase and a merge stash by themselves, and pre-commit keeps unstaged work in a patch.
	op.HidesWork = rebase.isUnderWay || len(sources) > 0 || env.Get("PRE_COMMIT") != ""
	replaced := c.Head
	if op.IsReplay {
		replaced = rebase.reworded
	}
	if replaced == "" {
		return op, nil
	}
	commits, err := c.Commits(ctx, replaced)
	if err != nil {
		return op, err
	}
	if op.IsReplay || isAmend(commits[0], env) {
		op.amended = &commits[0]
	}
	return op, nil
}

// undoneTips returns the last commit of a squashed branch, and the commits that recent resets moved away from.
func undoneTips(c *git.Checkout) (tips []git.SHA) {
	const recentMoves = 20
	for _, move := range c.MovesSince(0, recentMoves) {
		if move.IsReset() {
			tips = append(tips, move.From)
		}
	}
	if squashed := c.Squashed(); squashed != "" {
		tips = append(tips, squashed)
	}
	return tips
}

// gitFile returns one of the files in which git keeps an operation's progress.
func gitFile(c *git.Checkout, name string) (text string, exists bool) {
	data, err := worktree.ReadFile(filepath.Join(c.GitDir, name))
	return string(data), err == nil
}

type rebase struct {
	isUnderWay bool
	// replaying names the commit that is being replayed. It is nil while the rebase waits for commits of the user's own.
	replaying []string
	reworded  git.SHA
}

func rebaseIn(c *git.Checkout) rebase {
	if _, isApplying := gitFile(c, "rebase-apply/next"); isApplying {
		return rebase{isUnderWay: true, replaying: []string{"REBASE_HEAD"}}
	}
	done, isUnderWay := gitFile(c, "rebase-merge/done")
	if !isUnderWay {
		return rebase{}
	}
	done = strings.TrimSpace(done)
	lastLine := done[strings.LastIndexByte(done, '\n')+1:]
	step := strings.Fields(lastLine)
	_, hasStoppedToEdit := gitFile(c, "rebase-merge/amend")
	isStep := func(verbs ...string) bool { return len(step) > 0 && slices.Contains(verbs, step[0]) }
	if isStep("break", "b", "exec", "x") || isStep("edit", "e") && hasStoppedToEdit {
		return rebase{isUnderWay: true}
	}
	r := rebase{isUnderWay: true, replaying: []string{"REBASE_HEAD"}}
	if i := slices.IndexFunc(step, git.IsID); i >= 0 { // a squash leaves no other trace of its commit
		r.replaying = append(r.replaying, step[i])
		if isStep("reword", "r") {
			r.reworded = git.SHA(step[i])
		}
	}
	return r
}

// isAmend reports whether the commit replaces head. Git doesn't tell its hooks, so this looks at git's own
// arguments. Where the system hides those, it goes by the author and the date, which an amend keeps.
func isAmend(head git.Commit, env environ.List) bool {
	if args := callingGit(); args != nil {
		return slices.ContainsFunc(args, IsAmendFlag)
	}
	isSameAuthor := env.Get("GIT_AUTHOR_EMAIL") == head.Authors[0].Email
	return isSameAuthor && strings.HasPrefix(env.Get("GIT_AUTHOR_DATE"), fmt.Sprintf("@%d ", head.Authored.Unix()))
}

// IsAmendFlag reports whether an argument of "git commit" is --amend, which may be abbreviated.
func IsAmendFlag(arg string) bool {
	return len(arg) >= len("--am") && strings.HasPrefix("--amend", arg)
}

// callingGit returns the arguments of the nearest git among the processes that started this one, or nil.
func callingGit() []string {
	const maxDepth = 8 // shells and hook managers stand between
	process := fmt.Sprint(os.Getppid())
	for range maxDepth {
		commandLine, err := os.ReadFile(filepath.Join("/proc", process, "cmdline"))
		if err != nil {
			return nil
		}
		args := strings.Split(string(commandLine), "\x00")
		if filepath.Base(args[0]) == "git" {
			return args
		}
		status, _ := os.ReadFile(filepath.Join("/proc", process, "status")) // a process that has ended stops the search
		_, rest, _ := strings.Cut(string(status), "\nPPid:\t")
		process, _, _ = strings.Cut(rest, "\n")
		if process == "" {
			return nil
		}
	}
	return nil
}
