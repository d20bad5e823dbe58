package cli_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v62/github"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

var hubCommands = commands{"hub": locked(hub), "pr": locked(pr), "action": action, "next-event": nextEvent, "status": locked(status), "await-hang": awaitHang}

// locked keeps requests out while a command uses the server's state.
func locked(command func(*testscript.TestScript, bool, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		w := worldOf(ts)
		w.Lock()
		defer w.Unlock()
		command(ts, negated, args)
	}
}

func awaitHang(ts *testscript.TestScript, _ bool, _ []string) {
	select {
	case <-worldOf(ts).Hanging:
	case <-time.After(time.Minute):
		ts.Fatalf("no request came to hang")
	}
}

type worldKey struct{}

// world is a script's fake GitHub, and the pull request that "pr" acts on.
type world struct {
	*fakehub.Hub
	current *fakehub.Pull
}

func worldOf(ts *testscript.TestScript) *world {
	w, _ := ts.Value(worldKey{}).(*world)
	if w.Hub != nil {
		return w
	}
	var err error
	w.Hub, err = fakehub.Start(filepath.Join(ts.Getenv("WORK"), "hub.git"))
	ts.Check(err)
	w.Lock()
	defer w.Unlock()
	ts.Defer(func() {
		w.Close()
		if len(w.Traffic.Violations) > 0 {
			ts.Fatalf("traffic that GitHub's description doesn't allow:\n%s", strings.Join(w.Traffic.Violations, "\n"))
		}
	})
	w.Access = map[string]string{"dev": "write", "ann": "write", "bob": "write", "cat": "write", "root": "admin", "guest": "read"}
	w.Accounts["dev@example.com"] = "dev"
	for _, entry := range append(w.Env(), "INPUT_TOKEN="+fakehub.Token, "GITHUB_RUN_ID=7") {
		name, value, _ := strings.Cut(entry, "=")
		ts.Setenv(name, value)
	}
	ts.Setenv("TOKEN", fakehub.Token)
	return w
}

// hub changes or shows the server's state.
func hub(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	switch args[0] {
	case "push":
		ts.Check(w.Push(ts.MkAbs(".")))
	case "repeat-push":
		w.RepeatPush(number(ts, args[1]))
	case "wait":
		duration, err := time.ParseDuration(args[1])
		ts.Check(err)
		w.Wait(duration)
	case "gc":
		_, err := w.Git("gc", "--quiet", "--prune=now")
		ts.Check(err)
	case "access":
		w.Access[args[1]] = args[2]
	case "team":
		w.Teams[args[1]] = args[2:]
	case "account":
		w.Accounts[args[1]] = args[2]
	case "protect":
		w.Protected[args[1]] = true
	case "sign":
		w.Signed[git(ts, "rev-parse", args[1])] = true
	case "calls-left":
		w.CallsLeft = gh.Int(number(ts, args[1]))
	case "old-protocol":
		w.OldProtocol = true
	case "self":
		w.Self = args[1]
	case "read-only":
		w.ReadOnly = args[1] == "on"
	case "moves-reviews":
		w.MovesReviews = true
	case "queue":
		w.Queue = append(w.Queue, fakehub.QueueEntry{Number: number(ts, args[1]), Commit: git(ts, "rev-parse", args[2])})
	case "statuses":
		for head, n := git(ts, "rev-parse", "HEAD"), number(ts, args[1]); n > 0; n-- {
			w.SetStatus(head, args[2], &gh.RepoStatus{State: &args[3], Context: gh.String("Provenance-Gate")})
		}
	case "stack":
		var layers []*fakehub.Pull
		for _, n := range args[1:] {
			layers = append(layers, w.Pull(number(ts, n)))
		}
		w.Stack(layers...)
	case "tally":
		show(ts, tally(w))
	case "resume":
		w.Resume <- struct{}{}
	case "fail", "hang", "cut", "slow":
		w.Hooks = append(w.Hooks, fault(ts, args))
	case "after":
		w.Hooks = append(w.Hooks, &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Then: func() {
			map[string]func(*testscript.TestScript, bool, []string){"hub": hub, "pr": pr}[args[3]](ts, false, args[4:])
		}})
	case "heal":
		w.Hooks = nil
	case "calls":
		show(ts, w.Traffic.Calls...)
	case "writes":
		show(ts, w.Traffic.Writes...)
	case "at-most":
		if got := map[string]int{"calls": len(w.Traffic.Calls), "fetches": w.Traffic.Fetches, "bytes": w.Traffic.Bytes}[args[2]]; got == 0 || got > number(ts, args[1]) {
			ts.Fatalf("%d %s:\n%s", got, args[2], strings.Join(w.Traffic.Calls, "\n"))
		}
	default:
		ts.Fatalf("unknown hub command %q", args[0])
	}
}

// tally counts the open pull requests by the state of their status, as in "map[none:1 success:2]".
func tally(w *world) string {
	counts := map[string]int{}
	for _, p := range w.Pulls {
		if !p.Closed {
			counts[cmp.Or(w.Status(p.Head, "provenance-gate").GetState(), "none")]++
		}
	}
	return fmt.Sprint(counts)
}

// fault reads one of: hang MATCH [TIMES], cut MATCH TIMES, slow MATCH TIMES SECONDS,
// and fail MATCH TIMES STATUS [served] [HEADER:VALUE]... [MESSAGE].
func fault(ts *testscript.TestScript, args []string) *fakehub.Hook {
	switch args[0] {
	case "hang":
		return &fakehub.Hook{Match: args[1], Times: number(ts, append(args[2:], "-1")[0]), Hang: true}
	case "cut":
		return &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Cut: true}
	case "slow":
		return &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Delay: time.Duration(number(ts, args[3])) * time.Second}
	}
	hook := &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Status: number(ts, args[3]), Header: http.Header{}}
	for _, arg := range args[4:] {
		if name, value, ok := strings.Cut(arg, ":"); ok {
			hook.Header.Set(name, value)
		} else if hook.Served = arg == "served"; !hook.Served {
			hook.Message = arg
		}
	}
	return hook
}

func show(ts *testscript.TestScript, lines ...string) {
	out := ts.Stdout() // also clears the last command's
	for _, line := range lines {
		_, err := fmt.Fprintln(out, line)
		ts.Check(err)
	}
}

// pr acts on the current pull request, as people do.
func pr(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	switch p := w.current; args[0] {
	case "open":
		ts.Check(w.Push(ts.MkAbs(".")))
		var err error
		w.current, err = w.Open(args[1], git(ts, "branch", "--show-current"), append(args[2:], "main")[0])
		ts.Check(err)
	case "open-many":
		openMany(ts, w, number(ts, args[1]))
	case "use":
		w.current = w.Pull(number(ts, args[1]))
	case "review":
		for range number(ts, append(args[3:], "1")[0]) {
			w.Review(p, args[1], args[2])
		}
	case "approve-at":
		w.Review(p, args[1], "APPROVED").CommitID = gh.String(git(ts, "rev-parse", args[2]))
	case "dismiss":
		w.Dismiss(p, args[1])
	case "comment":
		for range number(ts, append(args[3:], "1")[0]) {
			w.Comment(p, args[1], unescape(ts, args[2]))
		}
	case "edit-comment":
		w.Edit(p.Comments[len(p.Comments)-1], args[1])
	case "body":
		p.Body = unescape(ts, args[1])
	case "earlier-body":
		for range number(ts, append(args[2:], "1")[0]) {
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

// action runs the Action in an empty workspace: action STATUS [EVENT [JSON]].
// It leaves the outputs in $WORK/outputs, the summary in $WORK/summary and the report in $WORK/report.json.
func action(ts *testscript.TestScript, _ bool, args []string) {
	nextEvent(ts, false, args[1:])
	exits(ts, false, []string{args[0], "action"})
	if log := ts.ReadFile("stdout") + ts.ReadFile("stderr") + ts.ReadFile(ts.Getenv("GITHUB_STEP_SUMMARY")); strings.Contains(log, fakehub.Token) {
		ts.Fatalf("the token reached the log")
	}
	if m := regexp.MustCompile(`(?m)^report<<.*\n(.*)$`).FindStringSubmatch(ts.ReadFile(ts.Getenv("GITHUB_OUTPUT"))); m != nil {
		report := ts.ReadFile(filepath.Join(ts.Getenv("GITHUB_WORKSPACE"), m[1]))
		ts.Check(os.WriteFile(ts.Getenv("REPORT"), []byte(report), 0o644))
	}
}

// nextEvent sets up what the runner gives the Action, without running it: next-event [EVENT [JSON]].
func nextEvent(ts *testscript.TestScript, _ bool, args []string) {
	w, work := worldOf(ts), ts.Getenv("WORK")
	name := append(slices.Clone(args), "pull_request")[0]
	payload, err := json.Marshal(eventFor(name, w.current))
	ts.Check(err)
	if len(args) > 1 {
		payload = []byte(args[1])
	}
	workspace := filepath.Join(work, "workspace")
	ts.Check(os.RemoveAll(workspace))
	ts.Check(os.Mkdir(workspace, 0o755))
	ts.Setenv("GITHUB_WORKSPACE", workspace)
	ts.Setenv("GITHUB_EVENT_NAME", name)
	for variable, file := range map[string]string{"GITHUB_EVENT_PATH": "event.json", "GITHUB_OUTPUT": "outputs", "GITHUB_STEP_SUMMARY": "summary", "REPORT": "report.json"} {
		ts.Setenv(variable, filepath.Join(work, file))
		ts.Check(os.WriteFile(filepath.Join(work, file), nil, 0o644))
	}
	ts.Check(os.WriteFile(ts.Getenv("GITHUB_EVENT_PATH"), payload, 0o644))
	locked(settings)(ts, false, []string{"forget-traffic"})
}

// eventFor returns the payload that GitHub would send about a pull request.
func eventFor(name string, p *fakehub.Pull) any {
	switch {
	case p == nil, name == "schedule", name == "workflow_dispatch":
		return struct{}{}
	case name == "issue_comment":
		return gh.IssueCommentEvent{Issue: &gh.Issue{Number: &p.Number, PullRequestLinks: &gh.PullRequestLinks{}}, Comment: &gh.IssueComment{Body: gh.String("/provenance")}}
	case name == "workflow_run":
		return gh.WorkflowRunEvent{WorkflowRun: &gh.WorkflowRun{
			Event: gh.String("pull_request"), HeadSHA: &p.Head, HeadBranch: &p.HeadRef, HeadRepository: &gh.Repository{FullName: gh.String(fakehub.Repository)},
		}}
	}
	return gh.PullRequestEvent{PullRequest: &gh.PullRequest{Number: &p.Number, Head: &gh.PullRequestBranch{SHA: &p.Head}}}
}

// status checks the gate's latest status: status STATE|none [DESCRIPTION-PATTERN [REVISION]].
func status(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	commit := w.current.Head
	if len(args) > 2 {
		commit = git(ts, "rev-parse", args[2])
	}
	context := ts.Getenv("INPUT_CONTEXT")
	if context == "" {
		context = "provenance-gate"
	}
	s := w.Status(commit, context)
	if s == nil {
		s = &gh.RepoStatus{State: gh.String("none")}
	}
	if s.GetState() != args[0] || len(args) > 1 && !regexp.MustCompile(args[1]).MatchString(s.GetDescription()) {
		ts.Fatalf("the status is %s: %s", s.GetState(), s.GetDescription())
	}
}
