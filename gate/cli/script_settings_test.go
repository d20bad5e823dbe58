package cli_test

import (
	"encoding/json"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

var settingsCommands = commands{"settings": locked(settings), "swap": swap, "publish": publish}

// settings changes or shows what an admin configures on the fake GitHub.
func settings(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	switch s := &w.Settings; args[0] {
	case "admin":
		s.NotAdmin = args[1] == "off"
	case "free-private":
		s.FreePrivate = true
	case "ruleset": // FILE [COPIES]
		for range number(ts, optional(args, 2, "1")) {
			var r fakehub.Ruleset
			ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[1])), &r))
			s.AddRuleset(r)
		}
	case "set": // ID KEY JSON
		s.Rulesets[number(ts, args[1])-1][args[2]] = json.RawMessage(args[3])
	case "show": // ID
		text, err := json.Marshal(s.Rulesets[number(ts, args[1])-1])
		ts.Check(err)
		show(ts, string(text))
	case "classic":
		s.Classic, w.Protected["main"] = json.RawMessage(args[1]), true
	case "actions":
		s.Actions = json.RawMessage(args[1])
	case "environment": // JSON [BRANCH...]
		s.Environment, s.EnvironmentBranches = json.RawMessage(args[1]), args[2:]
	case "workflow": // FILE STATE
		s.WorkflowStates = map[string]string{args[1]: args[2]}
	case "workflows-write":
		s.WorkflowsWrite = true
	case "writers": // LOGIN..., who replace everyone
		clear(w.Access)
		for _, login := range args[1:] {
			w.Access[login] = "admin"
		}
	case "forget-traffic":
		w.Traffic = fakehub.Traffic{Violations: w.Traffic.Violations}
	default:
		ts.Fatalf("unknown settings command %q", args[0])
	}
}

// swap replaces a text that must be in a file: swap FILE OLD NEW.
func swap(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), unescape(ts, args[1]))
	if !found {
		ts.Fatalf("%s doesn't hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+unescape(ts, args[2])+after), 0o644))
}

// publish commits everything as a person, pushes it to the fake GitHub, and gives commands its token.
func publish(ts *testscript.TestScript, _ bool, _ []string) {
	commit(ts, false, []string{"human"})
	locked(hub)(ts, false, []string{"push"})
	ts.Setenv("GITHUB_TOKEN", fakehub.Token)
}
