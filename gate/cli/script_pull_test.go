package cli_test

import (
	"fmt"

	gh "github.com/google/go-github/v62/github"
	"github.com/rogpeppe/go-internal/testscript"
)

var pullCommands = commands{"pr": locked(pr)}

// pr acts on the current pull request, as people do.
func pr(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	switch p := w.current; args[0] {
	case "open":
		ts.Check(w.Push(ts.MkAbs(".")))
		var err error
		w.current, err = w.Open(args[1], git(ts, "branch", "--show-current"), optional(args, 2, "main"))
		ts.Check(err)
	case "open-many":
		openMany(ts, w, number(ts, args[1]))
	case "use":
		w.current = w.Pull(number(ts, args[1]))
	case "review":
		for range number(ts, optional(args, 3, "1")) {
			w.Review(p, args[1], args[2])
		}
	case "approve-at":
		w.Review(p, args[1], "APPROVED").CommitID = gh.String(git(ts, "rev-parse", args[2]))
	case "dismiss":
		w.Dismiss(p, args[1])
	case "comment":
		for range number(ts, optional(args, 3, "1")) {
			w.Comment(p, args[1], unescape(ts, args[2]))
		}
	case "edit-comment":
		w.Edit(p.Comments[len(p.Comments)-1], args[1])
	case "body":
		p.Body = unescape(ts, args[1])
	case "earlier-body":
		for range number(ts, optional(args, 2, "1")) {
			p.EarlierBodies = append(p.EarlierBodies, args[1])
		}
	case "copilot":
		w.StartCopilot(p, args[1], args[2])
	case "retarget-above":
		w.RetargetAbove(p)
	case "retarget":
		w.Retarget(p, args[1])
	case "assign":
		w.Assign(p, args[1], args[2])
	case "unrequest":
		p.Requested = nil
	case "draft":
		p.Draft = args[1] == "on"
	case "fork":
		p.Fork = true
	case "close":
		p.Closed = true
	case "merged":
		w.Merge(p, git(ts, "rev-parse", args[1]))
	case "requested":
		show(ts, fmt.Sprint(p.Requested))
	case "comments":
		show(ts)
		for _, c := range p.Comments {
			show(ts, c.GetUser().GetLogin()+" wrote:", c.GetBody())
		}
	default:
		ts.Fatalf("unknown pr command %q", args[0])
	}
}

// openMany opens pull requests that each add an empty commit to the current branch.
func openMany(ts *testscript.TestScript, w *world, count int) {
	var branches []string
	for i := range count {
		name := fmt.Sprintf("many/%d", len(w.Pulls)+i+1)
		git(ts, "branch", name, git(ts, "commit-tree", "-p", "HEAD", "-m", name, "HEAD^{tree}"))
		branches = append(branches, name)
	}
	ts.Check(w.Push(ts.MkAbs(".")))
	for _, name := range branches {
		var err error
		w.current, err = w.Open("dev", name, "main")
		ts.Check(err)
	}
}
