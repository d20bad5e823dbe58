package git

import (
	"strings"
	"testing"
)

func storedObject(t *testing.T, r *Repo, kind, content string) SHA {
	t.Helper()
	id, err := r.write(kind, []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return SHA(id)
}

// commitText has the parent lines as they are given.
func commitText(r *Repo, parents ...string) string {
	text := "tree " + string(r.EmptyTree()) + "\n"
	for _, parent := range parents {
		text += "parent " + parent + "\n"
	}
	return text + "author A <a@example.com> 200 +0000\ncommitter A <a@example.com> 200 +0000\n\nhi"
}

func TestAParentInUpperCaseHidesNoCommit(t *testing.T) {
	r := emptyRepo(t)
	tip := datedCommit(t, r, 100, "root")
	hidden := datedCommit(t, r, 101, "hi", tip)
	upper := strings.ToUpper(string(hidden))
	for _, parents := range [][]string{{upper}, {string(tip), upper}} {
		span, err := r.Span(t.Context(), tip, storedObject(t, r, "commit", commitText(r, parents...)))
		if err != nil || len(span.Commits) != 2 || span.Commits[0].SHA != hidden {
			t.Errorf("with the parents %v: got %+v (%v)", parents, span.Commits, err)
		}
	}
}

func TestSpanFailsOnAHistoryThatGitCannotWalk(t *testing.T) {
	r := emptyRepo(t)
	tip := datedCommit(t, r, 100, "root")
	for name, parent := range map[string]SHA{
		"a blob for a parent": storedObject(t, r, "blob", commitText(r, string(tip))),
		"a malformed parent":  storedObject(t, r, "commit", commitText(r, string(tip), strings.Repeat("z", 40))),
		"a missing parent":    SHA(strings.Repeat("a", 40)),
	} {
		if span, err := r.Span(t.Context(), tip, datedCommit(t, r, 201, "hi", parent)); err == nil {
			t.Errorf("%s: got %+v", name, span)
		}
	}
}
