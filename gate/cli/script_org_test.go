package cli_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

var orgCommands = commands{"org": locked(organisation)}

// organisation changes or shows the organisation acme on the fake GitHub.
func organisation(ts *testscript.TestScript, _ bool, args []string) {
	w := worldOf(ts)
	named := func() *fakehub.Hub {
		h, err := w.Sibling(args[1])
		ts.Check(err)
		return h
	}
	switch args[0] {
	case "publish": // NAME
		ts.Check(named().Push(ts.MkAbs(".")))
		ts.Setenv("GITHUB_TOKEN", fakehub.Token)
	case "use": // NAME
		w.Hub, w.current = named(), nil
		ts.Setenv("GITHUB_REPOSITORY", w.FullName())
	case "copy": // NAME COUNT PREFIX
		var names []string
		for i := range number(ts, args[2]) {
			names = append(names, fmt.Sprintf("%s%03d", args[3], i+1))
		}
		ts.Check(named().Copy(names...))
	case "empty": // NAME
		named()
	case "archive": // NAME
		named().Archived = true
	case "private": // NAME
		named().Private = true
	case "hide", "show": // NAME
		named().Hidden = args[0] == "hide"
	case "break": // NAME [STATUS]
		path, status := "/"+named().FullName(), number(ts, optional(args, 2, "500"))
		for _, end := range []string{"$", "/", ".git/"} {
			w.Hooks = append(w.Hooks, &fakehub.Hook{Match: "* " + path + end, Times: -1, Status: status})
		}
	case "rate-limit": // CALLS SECONDS
		w.CallsLeft = new(int)
		w.Window = &fakehub.Window{Calls: number(ts, args[1]), Length: time.Duration(number(ts, args[2])) * time.Second}
	case "free":
		w.Organisation.FreePrivate = true
	case "owner": // on|off
		w.Organisation.NotAdmin = args[1] == "off"
	case "id": // NAME VARIABLE
		ts.Setenv(args[2], strconv.FormatInt(named().ID(), 10))
	case "set": // KEY JSON
		w.Organisation.Rulesets[0][args[1]] = json.RawMessage(args[2])
	case "ruleset":
		text, err := json.Marshal(w.Organisation.Rulesets[0])
		ts.Check(err)
		show(ts, string(text))
	case "calls": // [NAME]
		show(ts, strconv.Itoa(callsAbout(w, optional(args, 1, ""))))
	case "over-limit":
		show(ts, strconv.Itoa(w.Traffic.OverLimit))
	default:
		ts.Fatalf("unknown org command %q", args[0])
	}
}

// callsAbout counts the API calls whose path names a repository, or all of them for "".
func callsAbout(w *world, name string) (count int) {
	for _, call := range w.Traffic.Calls {
		if name == "" || strings.Contains(call+"/", "/repos/acme/"+name+"/") {
			count++
		}
	}
	return count
}
