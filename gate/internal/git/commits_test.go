package git

import (
	"strings"
	"testing"
)

func TestAParentInUpperCaseHidesNoCommit(t *testing.T) {
	r := emptyRepo(t)
	tip := datedCommit(t, r, 100, "root")
	hidden := datedCommit(t, r, 101, "hi", tip)
	upper := SHA(strings.ToUpper(string(hidden)))
	for _, parents := range [][]SHA{{upper}, {tip, upper}} {
		span, err := r.Span(t.Context(), tip, datedCommit(t, r, 200, "hi", parents...))
		if err != nil || len(span.Commits) != 2 || span.Commits[0].SHA != hidden {
			t.Errorf("with the parents %v: got %+v (%v)", parents, span.Commits, err)
		}
	}
}

func TestSpanFailsOnAHistoryThatGitCannotWalk(t *testing.T) {
	r := emptyRepo(t)
	tip := datedCommit(t, r, 100, "root")
	for name, parent := range map[string]SHA{
		"a blob for a parent": storedObject(t, r, "blob", commitText(r, 200, "hi", tip)),
		"a malformed parent":  datedCommit(t, r, 200, "hi", tip, SHA(strings.Repeat("z", 40))),
		"a missing parent":    SHA(strings.Repeat("a", 40)),
	} {
		if span, err := r.Span(t.Context(), tip, datedCommit(t, r, 201, "hi", parent)); err == nil {
			t.Errorf("%s: got %+v", name, span)
		}
	}
}
