package git

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// randomEdit returns two texts with many repeated lines, among which git has a choice or joins hunks.
func randomEdit(random *rand.Rand) (before, after string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	longest := 1 + random.IntN(6)
	for range random.IntN(16) {
		shared := pick("\n", "\n", "\n", "\n\n", "}\n", "a\n", "  b\r\n")
		before += shared + pick("", strings.Repeat("old\n", random.IntN(longest+1)))
		after += shared + pick("", strings.Repeat("new\n", random.IntN(longest+1)))
		if random.IntN(20) == 0 {
			after += pick("\n", "a\n", "old\n", "\x00\n")
		}
	}
	return pick("", "", "old\n") + before + pick("", "", "a"), pick("", "", "new\n") + after + pick("", "", "a")
}

func TestObviousHunksAgreeWithGit(t *testing.T) {
	r, random := emptyRepo(t), rand.New(rand.NewPCG(7, 8))
	work := patchWork{size: 1}
	var texts [][2]string
	var found [][]Hunk
	for len(found) < 1000 {
		before, after := randomEdit(random)
		hunks, isObvious := obviousHunksOf(before, after)
		if !isObvious {
			continue
		}
		beforeID, beforeErr := r.WriteBlob([]byte(before))
		afterID, afterErr := r.WriteBlob([]byte(after))
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			t.Fatal(err)
		}
		work.before, work.after = append(work.before, beforeID), append(work.after, afterID)
		texts, found = append(texts, [2]string{before, after}), append(found, hunks)
	}
	patches, err := r.patches(t.Context(), work, 0)
	if err != nil {
		t.Fatal(err)
	}
	for i, patch := range patches {
		if want := hunksIn(patch); !slices.Equal(found[i], want) {
			t.Fatalf("%q: got %v, want %v", texts[i], found[i], want)
		}
	}
}

func TestWhichHunksAreObvious(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		want                []Hunk
	}{
		{"a new file", "", "a\n\nb\n\nc\n", []Hunk{{Line: 1, Added: 5}}},
		{"a deleted file", "a\n", "", []Hunk{{BaseLine: 1, Deleted: 1}}},
		{"a new last newline", "a\nb", "a\nb\n", []Hunk{{BaseLine: 2, Deleted: 1, Line: 2, Added: 1}}},
		{"two new versions", "v1\na\nv1\n", "v2\na\nv2\n", []Hunk{{1, 1, 1, 1}, {3, 1, 3, 1}}},
		{"a repeated line", "a\n", "a\na\n", nil},
		{"a moved line", "a\nb\n", "b\na\n", nil},
		{"a binary file", "", "a\x00\n", nil},
	} {
		got, isObvious := obviousHunksOf(c.before, c.after)
		if isObvious != (c.want != nil) || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v (%v), want %v", c.name, got, isObvious, c.want)
		}
	}
}
