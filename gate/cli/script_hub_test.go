package cli_test

import (
	"cmp"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	gh "github.com/google/go-github/v62/github"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

var hubCommands = commands{"hub": locked(hub), "await-hang": awaitHang}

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
			command := commands{"hub": hub, "pr": pr}[args[3]]
			command(ts, false, args[4:])
		}})
	case "heal":
		w.Hooks = nil
	case "calls":
		show(ts, w.Traffic.Calls...)
	case "writes":
		show(ts, w.Traffic.Writes...)
	case "at-most":
		counts := map[string]int{"calls": len(w.Traffic.Calls), "fetches": w.Traffic.Fetches, "bytes": w.Traffic.Bytes}
		if got := counts[args[2]]; got == 0 || got > number(ts, args[1]) {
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
		return &fakehub.Hook{Match: args[1], Times: number(ts, optional(args, 2, "-1")), Hang: true}
	case "cut":
		return &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Cut: true}
	case "slow":
		return &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Delay: time.Duration(number(ts, args[3])) * time.Second}
	}
	hook := &fakehub.Hook{Match: args[1], Times: number(ts, args[2]), Status: number(ts, args[3]), Header: http.Header{}}
	for _, arg := range args[4:] {
		switch name, value, isHeader := strings.Cut(arg, ":"); {
		case isHeader:
			hook.Header.Set(name, value)
		case arg == "served":
			hook.Served = true
		default:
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
