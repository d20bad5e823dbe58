package git

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// randomHistory is mostly a line, with some branches, merges and dates that go back.
func randomHistory(t *testing.T, r *Repo, random *rand.Rand) []SHA {
	t.Helper()
	ids := []SHA{datedCommit(t, r, 100, "root")}
	for i := range 14 {
		date, parents := 101+i, []SHA{ids[i]}
		other := ids[random.IntN(len(ids))]
		switch random.IntN(8) {
		case 0:
			parents = []SHA{other}
		case 1:
			parents = append(parents, other)
		case 2:
			date -= 10
		}
		ids = append(ids, datedCommit(t, r, date, "hi", parents...))
	}
	return ids
}

func TestShortLineAgreesWithGit(t *testing.T) {
	r, random, lines := emptyRepo(t), rand.New(rand.NewPCG(5, 6)), 0
	for range 4 {
		ids := randomHistory(t, r, random)
		for _, tip := range ids {
			for _, head := range ids {
				line := r.shortLine(t.Context(), tip, head)
				if line == nil {
					continue
				}
				lines++
				want, err := r.walk(t.Context(), head, "^"+tip)
				if err != nil || !reflect.DeepEqual(line, want) {
					t.Fatalf("%s..%s: got %v, want %v (%v)", tip, head, line, want, err)
				}
			}
		}
	}
	if lines < 100 {
		t.Errorf("only %d ranges were short lines", lines)
	}
}

func TestSpanOfWhatIsNoShortLine(t *testing.T) {
	r := emptyRepo(t)
	tip := datedCommit(t, r, 100, "root")
	long := tip
	for range longestLine + 1 {
		long = datedCommit(t, r, 101, "hi", long)
	}
	for name, c := range map[string]struct {
		head    SHA
		commits int
	}{
		"no commit":       {tip, 0},
		"many commits":    {long, longestLine + 1},
		"a large message": {datedCommit(t, r, 101, strings.Repeat("hi\n", largestInLine), tip), 1},
		"an early date":   {datedCommit(t, r, 99, "hi", datedCommit(t, r, 101, "hi", tip)), 2},
	} {
		if line := r.shortLine(t.Context(), tip, c.head); line != nil {
			t.Errorf("%s: got a line of %d", name, len(line))
		}
		span, err := r.Span(t.Context(), tip, c.head)
		if err != nil || len(span.Commits) != c.commits || span.Bases[0] != tip {
			t.Errorf("%s: got %d commits on %v (%v), want %d on %s", name, len(span.Commits), span.Bases, err, c.commits, tip)
		}
	}
}
