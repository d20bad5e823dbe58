package cli_test

import (
	"fmt"

	"github.com/rogpeppe/go-internal/testscript"
)

var auditCommands = commands{"land": locked(land), "edit-body": locked(editBody)}

// land merges the current pull request into main as GitHub would, and stays on main: land merge|squash|rebase|fast-forward.
func land(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	p := w.current
	git(ts, "checkout", "-q", "main")
	tip := git(ts, "rev-parse", "HEAD")
	switch args[0] {
	case "merge":
		git(ts, "merge", "-q", "--no-ff", "-m", fmt.Sprintf("Merge pull request #%d from acme/%s", p.Number, p.HeadRef), p.Head)
	case "squash":
		git(ts, "merge", "-q", "--squash", p.Head)
		git(ts, "commit", "-q", "-m", fmt.Sprintf("Squash (#%d)", p.Number))
	case "rebase":
		git(ts, "-c", "alias.copy=!GIT_COMMITTER_NAME=GitHub git cherry-pick", "copy", tip+".."+p.Head)
	case "fast-forward":
		git(ts, "merge", "-q", "--ff-only", p.Head)
	default:
		ts.Fatalf("unknown way to land %q", args[0])
	}
	ts.Check(w.Push(ts.MkAbs(".")))
	w.MergeOnto(p, git(ts, "rev-parse", "HEAD"), tip)
}

// editBody replaces the current pull request's description, at the server's next moment.
func editBody(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	w.EditBody(w.current, unescape(ts, args[0]))
}
