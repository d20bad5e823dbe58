package pull

import (
	"strings"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

func TestReviewedCommit(t *testing.T) {
	id := func(digit string) git.SHA { return git.SHA(strings.Repeat(digit, 40)) }
	push := func(before, after string, second int64) github.Push {
		return github.Push{Before: id(before), After: id(after), At: time.Unix(second, 0)}
	}
	type pushes = []github.Push
	// Every review is submitted at second 10. Commit 1 is the parent of 2; the others are unrelated.
	for name, c := range map[string]struct {
		forced, log   pushes
		claimed, want string
	}{
		"no pushes":                          {nil, nil, "1", "1"},
		"no commit_id":                       {nil, nil, "", ""},
		"force-push before":                  {pushes{push("1", "3", 5)}, nil, "3", "3"},
		"id stayed":                          {pushes{push("2", "3", 20)}, nil, "1", "1"},
		"id moved, no log":                   {pushes{push("2", "3", 20)}, nil, "3", ""},
		"id moved on to a later plain push":  {pushes{push("2", "3", 20)}, nil, "4", ""},
		"id moved back to an ancestor":       {pushes{push("2", "1", 20)}, nil, "1", ""},
		"id moved, force-push in its second": {pushes{push("2", "3", 10)}, pushes{push("0", "2", 1), push("2", "3", 10)}, "3", ""},
		"id moved, log":                      {pushes{push("2", "3", 20)}, pushes{push("0", "1", 1), push("1", "2", 15), push("2", "3", 20)}, "3", "1"},
		"id moved, log starts too late":      {pushes{push("2", "3", 20)}, pushes{push("2", "3", 20)}, "3", ""},
		"id moved, log has a gap":            {pushes{push("2", "3", 20)}, pushes{push("0", "1", 1), push("2", "3", 20)}, "3", ""},
		"id moved between two force-pushes":  {pushes{push("5", "2", 5), push("2", "3", 20)}, nil, "3", "2"},
		"id moved by a plain push":           {nil, pushes{push("0", "1", 1), push("1", "2", 20)}, "2", "1"},
		"stale page, then a force-push":      {pushes{push("4", "5", 5), push("5", "3", 20)}, pushes{push("4", "5", 5), push("5", "3", 20)}, "4", "4"},
		"stale page, or moved back":          {pushes{push("4", "5", 5), push("5", "4", 20)}, pushes{push("4", "5", 5), push("5", "4", 20)}, "4", ""},
		"replaced head lost":                 {pushes{push("", "3", 20)}, nil, "1", ""},
	} {
		reaches := func(head, commit git.SHA) bool { return head == commit || head == id("2") && commit == id("1") }
		if got := (headHistory{c.forced, c.log, reaches}).reviewedCommit(id(c.claimed), time.Unix(10, 0)); got != id(c.want) {
			t.Errorf("%s: got %q, want %q", name, got.Short(), c.want)
		}
	}
}
